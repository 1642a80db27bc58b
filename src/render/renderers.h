/* The ways to draw a scene, and the choice among them. */
#ifndef RENDER_RENDERERS_H
#define RENDER_RENDERERS_H

#include "render/scene.h"

/* Whether the scene's size suits the format, and for text the terminal. */
bool scene_fits(const scene *s);

/* Draws the scene, or says which format can, and releases it. */
leaper_status scene_finish(scene *s, leaper_error *error);

bool fits_terminal(const scene *s);
void render_terminal(const scene *s, sink *out);
void render_svg(const scene *s, sink *out);
/* Fails only for lack of memory. */
bool render_png(const scene *s, sink *out);

#endif
