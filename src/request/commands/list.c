/* The pieces that can be found by name. */
#include <limits.h>

#include "render/record.h"
#include "request/command.h"

typedef struct entry {
    char name[PATH_MAX], path[PATH_MAX];
    bool is_plugin, is_broken;
    const char *description; /* or what is wrong with it */
} entry;

static void put_entry(const canvas *on, const entry *e)
{
    if (on->style->format == AS_JSON) {
        record r = lp_record_begin(on->style, on->out);
        lp_record_text(&r, "name", e->name);
        lp_record_text(&r, "kind", e->is_plugin ? "plugin" : "rule");
        lp_record_text(&r, "path", e->path);
        lp_record_text(&r, e->is_broken ? "error" : "description", e->description);
        lp_record_end(&r);
    } else if (e->is_plugin) {
        lp_put_format(on->out, "%-16s  A plugin; 'leaper show --rule %s' describes it.\n", e->name,
                      e->name);
    } else {
        lp_put_format(on->out, "%-16s  %s%s\n", e->name, e->is_broken ? "BROKEN: " : "",
                      e->description);
    }
}

/* A plugin is not loaded to describe it: a listing must run nobody's code. */
static bool list_one(void *context, const char *name, const char *path, bool plugin)
{
    const canvas *on = context;
    leaper_input *input = NULL;
    leaper_piece *piece = NULL;
    leaper_error error = {0};
    entry e = {.is_plugin = plugin};
    e.is_broken = !plugin && (leaper_input_open(path, &input, &error) != LEAPER_OK ||
                              leaper_piece_read(input, &piece, &error) != LEAPER_OK);
    e.description = piece ? leaper_piece_description(piece) : error.message;
    leaper_printable(e.name, sizeof e.name, name);
    leaper_printable(e.path, sizeof e.path, path);
    if (error.status == LEAPER_NO_MEMORY)
        on->out->failure = error.status;
    put_entry(on, &e);
    leaper_piece_free(piece);
    leaper_input_free(input);
    return !on->out->failure;
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    canvas context = *on;
    return leaper_loader_list(answer->job->rules->loader, list_one, &context, error);
}

const lp_command lp_list_command = {{"list", "list [OPTION]...",
                                     "List the pieces that can be loaded by name",
                                     "leaper list --format json", "text|json"},
                                    .takes = {TAKES_ALWAYS},
                                    .load = lp_load_loaders,
                                    .write = write_answer};
