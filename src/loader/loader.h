/* The folders in which pieces are looked for. */
#ifndef LP_LOADER_H
#define LP_LOADER_H

#include "base/text.h"
#include "piece/params.h"

#define LP_PLUGIN_EXTENSION ".so"

/* What a piece's file may end with, in order of precedence. Plugins come last. */
extern const char *const lp_rule_extensions[3];

struct leaper_loader {
    LP_LIST(char *) folders;
    size_t added_folders; /* these come first */
    lp_params params;
    leaper_hex hex;
    bool allows_plugins;
    lp_span kept_files; /* see kept_files.h; they must outlive the loader */
};

/* These set `*path` to a new string. The first leaves it NULL if there is no such rule. */
leaper_status lp_find_rule(const leaper_loader *loader, const char *rule, char **path,
                           leaper_error *error);
leaper_status lp_find_game(const leaper_loader *loader, const char *name, char **path,
                           leaper_error *error);

#endif
