/* An installation may have been moved, so its folders are found from the file that this code runs
 * from: the program, or the shared library. The build tree has a folder of links instead. */
#include "config.h"

#include "os/paths.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "installation.h"

static const char anchor = 0; /* any address in this file */

/* Linux names each mapped file in full, which no change of the current folder can spoil. */
static bool find_mapped_file(char path[PATH_MAX])
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char line[PATH_MAX];
    bool is_found = false;
    while (maps && !is_found && fgets(line, sizeof line, maps)) {
        char *end = NULL;
        const uintptr_t first = (uintptr_t)strtoull(line, &end, 16);
        is_found = *end == '-' && first <= (uintptr_t)&anchor &&
                   (uintptr_t)&anchor < strtoull(end + 1, NULL, 16) && strchr(line, '/');
    }
    if (is_found)
        (void)snprintf(path, PATH_MAX, "%s", strchr(line, '/'));
    if (maps)
        (void)fclose(maps);
    return is_found;
}

/* Finds the folder of the file that holds this code, and the folder it was to be installed in. */
static bool find_home(char home[PATH_MAX], const char **planned)
{
    Dl_info about;
    const char *file = dladdr(&anchor, &about) && about.dli_fname ? about.dli_fname : "";
    lp_span stem = lp_file_stem(file);
    const bool is_library = lp_take_prefix(&stem, "libleaper");
    *planned = is_library ? LP_LIBDIR : LP_BINDIR;
    if (!find_mapped_file(home) && (!strchr(file, '/') || !realpath(file, home)))
        return false;
    *strrchr(home, '/') = '\0';
    return true;
}

/* The path that is to `home` as `target` is to `planned`. */
static char *relocate(const char *home, const char *planned, const char *target)
{
    size_t shared = 0;
    for (size_t i = 0; planned[i] && planned[i] == target[i]; i++)
        if (planned[i] == '/')
            shared = i + 1;
    lp_span base = lp_span_of(home);
    for (const char *at = planned + shared; *at; at++)
        if (*at != '/' && (at[1] == '/' || at[1] == '\0'))
            while (lp_length(base) && *--base.end != '/')
                continue;
    return lp_format("%.*s/%s", (int)lp_length(base), base.begin, target + shared);
}

char *lp_bundled_folder(bool plugins)
{
    const char *installed = plugins ? LP_PLUGINDIR : LP_RULESDIR;
    const char *planned = NULL;
    char home[PATH_MAX];
    if (!find_home(home, &planned))
        return lp_format("%s", installed);
    char *folder = lp_format("%s/.bundled/%s", home, plugins ? "plugins" : "rules");
    if (!folder || access(folder, F_OK) == 0)
        return folder;
    lp_free(folder);
    folder = relocate(home, planned, installed);
    if (!folder || access(folder, F_OK) == 0)
        return folder;
    lp_free(folder);
    return lp_format("%s", installed);
}
