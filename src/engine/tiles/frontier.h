/* Turning one form of the tile engine's frontier into another. These fail only without memory. */
#ifndef LP_FRONTIER_H
#define LP_FRONTIER_H

#include "engine/tiles/state.h"

bool lp_patches_from_spots(lp_wave *wave);
/* `width` is the number of squares in the patches. */
bool lp_spots_from_patches(lp_wave *wave, uint64_t width);
bool lp_nodes_from_patches(const lp_wave *wave, uint64_t width, lp_nodes *nodes);
bool lp_nodes_from_spots(const lp_wave *wave, lp_nodes *nodes);

#endif
