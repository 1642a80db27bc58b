#include "loader/loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/spelling.h"
#include "os/paths.h"
#include "piece/yaml/read.h"
#include "plugin/plugin.h"

const char *const lp_rule_extensions[3] = {".yaml", ".yml", LP_PLUGIN_EXTENSION};

/* Takes over `path`, which may be NULL for lack of memory. */
static bool keep_folder(leaper_loader *loader, char *path)
{
    if (path && LP_PUSH(&loader->folders, path))
        return true;
    lp_free(path);
    return false;
}

/* An empty entry is skipped: it must not bring in plugins from the current folder. */
static bool keep_search_path(leaper_loader *loader, const char *list)
{
    while (list && *list) {
        const size_t length = strcspn(list, ":");
        if (length > 0 && !keep_folder(loader, lp_copy_text(list, length)))
            return false;
        list += length + (list[length] == ':');
    }
    return true;
}

leaper_status leaper_loader_new(leaper_loader **loader, leaper_error *error)
{
    *loader = lp_alloc(1, sizeof **loader);
    if (*loader && keep_search_path(*loader, getenv("LEAPER_PATH")) &&
        keep_folder(*loader, lp_bundled_folder(false)) &&
        keep_folder(*loader, lp_bundled_folder(true)))
        return LEAPER_OK;
    leaper_loader_free(*loader);
    *loader = NULL;
    return LP_NO_MEMORY(error);
}

void leaper_loader_free(leaper_loader *loader)
{
    if (!loader)
        return;
    for (size_t i = 0; i < loader->folders.count; i++)
        lp_free(loader->folders.items[i]);
    for (size_t i = 0; i < loader->params.count; i++) {
        lp_free(loader->params.items[i].key);
        lp_free(loader->params.items[i].value);
    }
    lp_free(loader->folders.items);
    lp_free(loader->params.items);
    lp_free(loader);
}

leaper_status leaper_loader_add_folder(leaper_loader *loader, const char *path, leaper_error *error)
{
    char *copy = lp_copy_text(path, strlen(path));
    if (!keep_folder(loader, copy))
        return LP_NO_MEMORY(error);
    char **slot = &loader->folders.items[loader->added_folders++];
    memmove(slot + 1, slot, (loader->folders.count - loader->added_folders) * sizeof *slot);
    *slot = copy;
    return LEAPER_OK;
}

void leaper_loader_allow_plugins(leaper_loader *loader, bool allow)
{
    loader->allows_plugins = allow;
}

leaper_status leaper_loader_set_param(leaper_loader *loader, const char *key, const char *value,
                                      leaper_error *error)
{
    const lp_param param = {lp_copy_text(key, strlen(key)), lp_copy_text(value, strlen(value))};
    if (param.key && param.value && LP_PUSH(&loader->params, param))
        return LEAPER_OK;
    lp_free(param.key);
    lp_free(param.value);
    return LP_NO_MEMORY(error);
}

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

static leaper_status find_rule(const leaper_loader *loader, const char *rule, char **path,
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
        return LP_REFUSE(error, LP_NOWHERE,
                         "no file or game named '%.300s'; chess, janggi and xiangqi are bundled",
                         name);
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
    const leaper_status status = lp_read_rule(input, &loader->params, piece, error);
    leaper_input_free(input);
    return status;
}

leaper_status leaper_loader_load(const leaper_loader *loader, const char *rule,
                                 leaper_piece **piece, leaper_error *error)
{
    *piece = NULL;
    char *path = NULL;
    struct stat about;
    LP_TRY(find_rule(loader, rule, &path, error));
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
