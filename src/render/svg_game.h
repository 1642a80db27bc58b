/* A game's own board and pieces. */
#ifndef RENDER_SVG_GAME_H
#define RENDER_SVG_GAME_H

#include "render/svg_shapes.h"

/* Whether pieces stand on the crossings of lines. */
bool is_lined(const scene *s);

/* The lines of the whole board, with palaces and a river if it has the game's size. */
void svg_lines(sink *out, const scene *s);

/* White's are hollow and black's solid. One that has no symbol shows its label. */
void svg_game_piece(sink *out, point centre, leaper_style look, leaper_side side,
                    const char *label);

#endif
