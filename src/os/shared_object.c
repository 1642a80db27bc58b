#include "os/shared_object.h"

#include <dlfcn.h>

#include "base/text.h"

leaper_status lp_shared_object_open(const char *path, void **object, leaper_error *error)
{
    /* Without a slash, dlopen would search the system's libraries instead. */
    char *explicit = lp_format("%s%s", strchr(path, '/') ? "" : "./", path);
    if (!explicit)
        return LP_NO_MEMORY(error);
    *object = dlopen(explicit, RTLD_NOW | RTLD_LOCAL);
    lp_free(explicit);
    if (!*object)
        return LP_FAIL_AT(error, LEAPER_PLUGIN_ERROR, ((lp_place){path, 0, 0}),
                          "cannot load the plugin: %s", dlerror());
    return LEAPER_OK;
}

lp_function *lp_shared_object_function(void *object, const char *name)
{
    void *symbol = dlsym(object, name);
    lp_function *function = NULL;
    memcpy(&function, &symbol, sizeof function); /* ISO C has no cast for this */
    return function;
}

void lp_shared_object_close(void *object)
{
    if (object)
        (void)dlclose(object);
}
