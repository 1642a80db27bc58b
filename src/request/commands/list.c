#include <limits.h>

#include "cli/commands.h"
#include "render/record.h"

typedef struct entry {
    char name[PATH_MAX], path[PATH_MAX];
    bool is_plugin, is_broken;
    const char *description; /* or what is wrong with it */
} entry;

static void put_entry(context *c, const entry *e)
{
    if (c->options.style.format == AS_JSON) {
        record r = lp_record_begin(&c->options.style, &c->out);
        lp_record_text(&r, "name", e->name);
        lp_record_text(&r, "kind", e->is_plugin ? "plugin" : "rule");
        lp_record_text(&r, "path", e->path);
        lp_record_text(&r, e->is_broken ? "error" : "description", e->description);
        lp_record_end(&r);
    } else if (e->is_plugin) {
        lp_put_format(&c->out, "%-16s  A plugin; 'leaper show --rule %s' describes it.\n", e->name,
                      e->name);
    } else {
        lp_put_format(&c->out, "%-16s  %s%s\n", e->name, e->is_broken ? "BROKEN: " : "",
                      e->description);
    }
}

/* A plugin is not loaded to describe it: a listing must run nobody's code. */
static bool list_one(void *self, const char *name, const char *path, bool plugin)
{
    context *c = self;
    leaper_input *input = NULL;
    leaper_piece *piece = NULL;
    leaper_error error = {0};
    entry e = {.is_plugin = plugin};
    e.is_broken = !plugin && (leaper_input_open(path, &input, &error) != LEAPER_OK ||
                              leaper_piece_read(input, &piece, &error) != LEAPER_OK);
    e.description = piece ? leaper_piece_description(piece) : error.message;
    leaper_printable(e.name, sizeof e.name, name);
    leaper_printable(e.path, sizeof e.path, path);
    put_entry(c, &e);
    leaper_piece_free(piece);
    leaper_input_free(input);
    return !c->out.failure;
}

outcome run_list(context *c)
{
    leaper_error error;
    REQUIRE(load_loader(c));
    return checked(leaper_loader_list(c->loader, list_one, c, &error), &error);
}
