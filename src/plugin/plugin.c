#include "plugin/plugin.h"

#include "os/shared_object.h"
#include "plugin/host_start.h"
#include "plugin/instance.h"

#define ENTRY_NAME "leaper_plugin_entry"

/* Every descriptor has at least the fields of the first version. */
#define FIRST_DESCRIPTOR_SIZE (offsetof(leaper_plugin, stop) + sizeof(void (*)(void *)))

typedef const leaper_plugin *entry_point(void);

static leaper_status open_file(lp_plugin *plugin, const leaper_plugin **descriptor,
                               leaper_error *error)
{
    LP_TRY(lp_shared_object_open(plugin->path, &plugin->shared_object, error));
    entry_point *entry =
        (entry_point *)lp_shared_object_function(plugin->shared_object, ENTRY_NAME);
    if (!entry)
        return LP_PLUGIN_FAIL(error, plugin, "not a leaper plugin: the symbol %s is missing",
                              ENTRY_NAME);
    *descriptor = entry();
    return LEAPER_OK;
}

static leaper_status read_descriptor(lp_plugin *plugin, const leaper_plugin *theirs,
                                     leaper_error *error)
{
    if (theirs && theirs->abi > LEAPER_PLUGIN_ABI)
        return LP_PLUGIN_FAIL(
            error, plugin, "the plugin needs a newer leaper: its ABI is %u, and this one's is %d",
            (unsigned)theirs->abi, LEAPER_PLUGIN_ABI);
    if (!theirs || theirs->abi == 0 || theirs->size < FIRST_DESCRIPTOR_SIZE)
        return LP_PLUGIN_FAIL(error, plugin,
                              "%s must return a descriptor with its size and abi set", ENTRY_NAME);
    /* What only one side knows of is left out, or left zero. */
    memcpy(&plugin->descriptor, theirs,
           theirs->size < sizeof plugin->descriptor ? theirs->size : sizeof plugin->descriptor);
    return LEAPER_OK;
}

static void close_plugin(lp_plugin *plugin)
{
    if (plugin->started && plugin->descriptor.stop)
        plugin->descriptor.stop(plugin->self);
    lp_shared_object_close(plugin->shared_object);
    (void)pthread_mutex_destroy(&plugin->turn);
    lp_free(plugin->path);
    lp_free(plugin);
}

static leaper_status attach_plugin(leaper_piece *piece, const char *path, leaper_error *error)
{
    lp_plugin *plugin = lp_alloc(1, sizeof *plugin);
    if (!plugin || pthread_mutex_init(&plugin->turn, NULL) != 0) {
        lp_free(plugin);
        return LP_NO_MEMORY(error);
    }
    piece->plugin = plugin;
    piece->close_plugin = close_plugin;
    plugin->path = lp_copy_text(path, strlen(path));
    return lp_allocated(plugin->path, error);
}

static leaper_status fill_piece(leaper_piece *piece, const leaper_plugin *descriptor,
                                const lp_params *params, leaper_error *error)
{
    lp_plugin *plugin = piece->plugin;
    LP_TRY(read_descriptor(plugin, descriptor, error));
    piece->has_callback = plugin->descriptor.moves;
    piece->takes_turns =
        piece->has_callback && !(plugin->descriptor.flags & LEAPER_PLUGIN_THREAD_SAFE);
    if (plugin->descriptor.name)
        LP_TRY(lp_piece_set_text(&piece->name, lp_span_of(plugin->descriptor.name), error));
    if (plugin->descriptor.description)
        LP_TRY(lp_piece_set_text(&piece->description, lp_span_of(plugin->descriptor.description),
                                 error));
    return lp_start_plugin(piece, params, error);
}

leaper_status lp_plugin_load(const char *path, const lp_params *params, leaper_piece **piece,
                             leaper_error *error)
{
    const leaper_plugin *descriptor = NULL;
    leaper_status status = lp_piece_new(lp_file_stem(path), piece, error);
    if (status == LEAPER_OK)
        status = attach_plugin(*piece, path, error);
    if (status == LEAPER_OK)
        status = open_file((*piece)->plugin, &descriptor, error);
    if (status == LEAPER_OK)
        status = fill_piece(*piece, descriptor, params, error);
    return lp_piece_finish(piece, status, error);
}

leaper_status leaper_piece_from_plugin(const leaper_plugin *descriptor, void *self,
                                       leaper_piece **piece, leaper_error *error)
{
    leaper_status status = lp_piece_new(lp_span_of("plugin"), piece, error);
    if (status == LEAPER_OK)
        status = attach_plugin(*piece, "plugin", error);
    if (status == LEAPER_OK) {
        (*piece)->plugin->self = self;
        status = fill_piece(*piece, descriptor, &(lp_params){0}, error);
    }
    return lp_piece_finish(piece, status, error);
}
