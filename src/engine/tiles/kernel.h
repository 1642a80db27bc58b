/* The passes of the tile search, which kernel_body.h explains, for each kind of processor. */
#ifndef LP_KERNEL_H
#define LP_KERNEL_H

#include "engine/tiles/state_planes.h"

/* Tiles that are pulled together, to share the reading of the plan. */
enum { LP_BATCH = 4 };

typedef struct lp_kernel {
    /* Adds the tiles that these squares spill into. */
    void (*wake)(const lp_tile_list *list, const lp_spills *spills, lp_bitset *awake);
    /* Works out the new squares of the state's listed tiles, and keeps the tiles that have any. The
     * list must be filled up to whole batches, and its squares have room for as many. */
    void (*pull)(lp_state_planes *planes, size_t height);
    /* Adds the state's newest squares to those that it has visited, and counts them. */
    void (*commit)(lp_state_planes *planes);
} lp_kernel;

const lp_kernel *lp_portable_kernel(void);
/* NULL if this processor cannot run it. */
const lp_kernel *lp_avx2_kernel(void);

#endif
