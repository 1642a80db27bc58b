/* A plugin whose callback is a function of the test that loads it. The parameter `to` is the
 * address of a `relay`. */
#include <stdio.h>

#include "relay.h"

static int32_t start(leaper_setup *setup, void **self)
{
    const char *address = setup->param(setup, "to");
    if (!address || sscanf(address, "%p", self) != 1)
        return setup->fail(setup, "no address");
    return setup->set_states(setup, ((const relay *)*self)->states);
}

static int32_t moves(void *self, leaper_probe *probe)
{
    const relay *to = self;
    return to->moves(to->context, probe);
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {
        .size = sizeof plugin, .abi = LEAPER_PLUGIN_ABI, .start = start, .moves = moves};
    return &plugin;
}
