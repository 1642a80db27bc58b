/* A piece's zones, each as a small board with its name. */
#ifndef LP_RENDER_ZONES_H
#define LP_RENDER_ZONES_H

#include "render/svg_shapes.h"

void lp_put_zones(const canvas *on);

/* One below another, from `top`, but for zones of ranks, which a diagram's notes spell out. Returns
 * their height; with no sink it only measures. */
int64_t lp_svg_zones(sink *out, const canvas *on, point top);

#endif
