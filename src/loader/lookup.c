/* From the name of a rule or a game to its file. */
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/spelling.h"
#include "loader/kept_files.h"
#include "piece/yaml/read.h"
#include "plugin/plugin.h"

const char *const lp_rule_extensions[3] = {".yaml", ".yml", LP_PLUGIN_EXTENSION};

/* A compiled program that happens to have a piece's name is no rule file. */
static bool is_program(const char *path, const struct stat *about)
{
    char start[4] = "";
    FILE *file = S_ISREG(about->st_mode) && about->st_mode & S_IXUSR &&
                         !lp_ends_with(path, LP_PLUGIN_EXTENSION)
                     ? fopen(path, "rbe")
                     : NULL;
    if (!file)
        return false;
    const bool is_one =
        fread(start, sizeof start, 1, file) == 1 &&
        (memcmp(start, "\177ELF", 4) == 0 || memcmp(start, "\xCF\xFA\xED\xFE", 4) == 0);
    (void)fclose(file);
    return is_one;
}

/* Looks for `rule` in one folder, as given and with the first `extensions` of the usual ones. */
static leaper_status look_in(const char *folder, const char *rule, size_t extensions, char **path,
                             leaper_error *error)
{
    for (size_t i = 0; i <= extensions && !*path; i++) {
        char *candidate = lp_format("%s%s%s%s", folder, *folder ? "/" : "", rule,
                                    i ? lp_rule_extensions[i - 1] : "");
        struct stat about;
        if (!candidate)
            return LP_NO_MEMORY(error);
        if (stat(candidate, &about) == 0 && !S_ISDIR(about.st_mode) &&
            !is_program(candidate, &about))
            *path = candidate;
        else
            lp_free(candidate);
    }
    return LEAPER_OK;
}

leaper_status lp_find_rule(const leaper_loader *loader, const char *rule, char **path,
                           leaper_error *error)
{
    const size_t all = LP_COUNT(lp_rule_extensions);
    LP_TRY(look_in("", rule, all - 1, path, error)); /* a bare name loads no code from here */
    for (size_t i = 0; i < loader->folders.count && rule[0] != '/'; i++)
        LP_TRY(look_in(loader->folders.items[i], rule, all, path, error));
    return LEAPER_OK;
}

leaper_status lp_find_game(const leaper_loader *loader, const char *name, char **path,
                           leaper_error *error)
{
    const size_t yaml = LP_COUNT(lp_rule_extensions) - 1;
    char *below = lp_format("games/%s", name);
    leaper_status status = below ? look_in("", name, yaml, path, error) : LP_NO_MEMORY(error);
    for (size_t i = 0; i < 2 * loader->folders.count && status == LEAPER_OK && name[0] != '/'; i++)
        status = look_in(loader->folders.items[i / 2], i % 2 ? name : below, yaml, path, error);
    lp_free(below);
    if (status == LEAPER_OK && !*path)
        return LP_REFUSE(
            error, LP_NOWHERE,
            "no file or game named '%.300s'; chess, janggi, shogi and xiangqi are bundled", name);
    return status;
}

typedef struct guesses {
    lp_suggestion nearest;
    char wholes[200]; /* the names of which the typed word is a part, as horse is of janggi-horse */
} guesses;

static bool has_part(const char *name, lp_span part)
{
    for (const char *at = name;; at += strcspn(at, "-") + 1) {
        if (strcspn(at, "-") == lp_length(part) &&
            strncasecmp(at, part.begin, lp_length(part)) == 0)
            return true;
        if (!strchr(at, '-'))
            return false;
    }
}

static bool consider(void *context, const char *name, const char *path, bool plugin)
{
    (void)path;
    (void)plugin;
    guesses *g = context;
    const size_t used = strlen(g->wholes);
    lp_consider_word(&g->nearest, name);
    if (has_part(name, g->nearest.typed) &&
        used + strlen(name) + sizeof " or ''" <= sizeof g->wholes)
        (void)snprintf(g->wholes + used, sizeof g->wholes - used, "%s'%s'", used ? " or " : "",
                       name);
    return true;
}

static leaper_status refuse_unknown(const leaper_loader *loader, const char *rule,
                                    leaper_error *error)
{
    guesses g = {.nearest.typed = lp_file_stem(rule)};
    LP_TRY(leaper_loader_list(loader, consider, &g, error));
    if (!*g.wholes && lp_is_likely(&g.nearest))
        (void)snprintf(g.wholes, sizeof g.wholes, "'%s'", g.nearest.word);
    if (*g.wholes)
        return LP_REFUSE(error, LP_NOWHERE, "no file or piece named '%.300s'; did you mean %s?",
                         rule, g.wholes);
    return LP_REFUSE(error, LP_NOWHERE,
                     "no file or piece named '%.300s'; 'leaper list' shows the pieces", rule);
}

/* Takes over the input. */
static leaper_status read_rule(const leaper_loader *loader, leaper_input *input,
                               leaper_piece **piece, leaper_error *error)
{
    const leaper_status status = lp_read_rule(input, &loader->params, loader->hex, piece, error);
    leaper_input_free(input);
    return status;
}

static leaper_status load_file(const leaper_loader *loader, const char *path, leaper_piece **piece,
                               leaper_error *error)
{
    const lp_place place = {path, 0, 0};
    if (lp_ends_with(path, LP_PLUGIN_EXTENSION))
        return loader->allows_plugins
                   ? lp_plugin_load(path, &loader->params, piece, error)
                   : LP_FAIL_AT(error, LEAPER_UNSUPPORTED, place, "this program loads no plugins");
    leaper_input *input = NULL;
    LP_TRY(leaper_input_open(path, &input, error));
    return read_rule(loader, input, piece, error);
}

leaper_status leaper_loader_load(const leaper_loader *loader, const char *rule,
                                 leaper_piece **piece, leaper_error *error)
{
    *piece = NULL;
    char *path = NULL;
    struct stat about;
    leaper_input *kept = NULL;
    LP_TRY(lp_open_kept_file(loader->kept_files, "rule", rule, &kept, error));
    if (kept)
        return read_rule(loader, kept, piece, error);
    if (rule[0] == '{' && stat(rule, &about) != 0) {
        LP_TRY(leaper_input_from_memory(rule, strlen(rule), "rule", &kept, error));
        return read_rule(loader, kept, piece, error);
    }
    LP_TRY(lp_find_rule(loader, rule, &path, error));
    if (!path && stat(rule, &about) != 0)
        return refuse_unknown(loader, rule, error);
    if (!path && is_program(rule, &about))
        return LP_REFUSE(error, ((lp_place){rule, 0, 0}),
                         "this is a compiled program, not a rule file; a plugin's name ends "
                         "in " LP_PLUGIN_EXTENSION);
    /* With no path, `rule` is a folder, and opening it says so. */
    const leaper_status status = load_file(loader, path ? path : rule, piece, error);
    lp_free(path);
    return status;
}
