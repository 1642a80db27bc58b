/* An (m, n) leaper, as a table. A lame one walks straight until the rest of the way is diagonal,
 * and every square that it walks over blocks. So m=2, n=3, lame=yes is the Janggi elephant. */
#include <string.h>

#include "leaper_plugin.h"

enum { LONGEST_LEAP = 1000 };

static int32_t start(leaper_setup *setup, void **self)
{
    int32_t m = 1;
    int32_t n = 2;
    (void)self;
    setup->number_param(setup, "m", 0, LONGEST_LEAP, &m);
    setup->number_param(setup, "n", 0, LONGEST_LEAP, &n);
    const char *lame = setup->param(setup, "lame");
    if (lame && strcmp(lame, "yes") != 0 && strcmp(lame, "no") != 0)
        return setup->fail(setup, "lame must be yes or no");
    if (m == 0 && n == 0)
        return setup->fail(setup, "m and n cannot both be 0");

    const int32_t ahead = m > n ? m : n;
    const int32_t aside = m > n ? n : m;
    const int32_t straight = ahead - aside;
    setup->add_move(setup, -ahead, aside, LEAPER_SYMMETRY_ALL, LEAPER_MAY_BOTH);
    for (int32_t step = 1; lame && strcmp(lame, "yes") == 0 && step < ahead; step++)
        setup->add_blocking(setup, -step, step > straight ? step - straight : 0);
    return 0;
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {
        .size = sizeof plugin,
        .abi = LEAPER_PLUGIN_ABI,
        .name = "mn-leaper",
        .description = "Leaps m squares one way and n the other. Parameters: m (1), n (2), "
                       "lame=yes|no (no).",
        .flags = LEAPER_PLUGIN_THREAD_SAFE,
        .start = start,
    };
    return &plugin;
}
