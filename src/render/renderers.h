/* The ways to draw a scene, and the choice among them. */
#ifndef LP_RENDER_RENDERERS_H
#define LP_RENDER_RENDERERS_H

#include "render/scene.h"

/* Whether the scene's size suits the format, and for text the terminal. */
bool lp_scene_fits(const scene *s);

/* Draws the scene, or says which format can, and releases it. */
leaper_status lp_scene_finish(scene *s, leaper_error *error);

bool lp_fits_terminal(const scene *s);
void lp_render_terminal(const scene *s, sink *out);
void lp_render_svg(const scene *s, sink *out);
/* Fails only for lack of memory. */
bool lp_render_png(const scene *s, sink *out);

#endif
