#include "loader/loader.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/paths.h"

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

void leaper_loader_set_hex(leaper_loader *loader, leaper_hex hex)
{
    loader->hex = (uint32_t)hex <= LEAPER_AXIAL_Q ? hex : LEAPER_NO_HEX;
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
