/* A loaded plugin, as the parts of the host share it. */
#ifndef LP_INSTANCE_H
#define LP_INSTANCE_H

#include <pthread.h>

#include "leaper_plugin.h"
#include "piece/piece.h"

struct lp_plugin {
    void *shared_object;
    char *path;
    leaper_plugin descriptor;
    void *self;
    bool started;
    pthread_mutex_t turn; /* held during moves(), unless the plugin is thread-safe */
};

#define LP_PLUGIN_FAIL(error, plugin, ...)                                                         \
    LP_FAIL_AT(error, LEAPER_PLUGIN_ERROR, ((lp_place){(plugin)->path, 0, 0}), __VA_ARGS__)

#endif
