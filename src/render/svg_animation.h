/* A solution as an animation, in SMIL. Where that is off, each piece stays on its first square. */
#ifndef LP_RENDER_SVG_ANIMATION_H
#define LP_RENDER_SVG_ANIMATION_H

#include "render/placement.h"

/* Opens a group that moves as the piece on this square does in the scene's solution. */
void lp_svg_begin_actor(sink *out, const scene *s, leaper_square home);

#endif
