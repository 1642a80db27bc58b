/* A game's own board and pieces. */
#ifndef LP_RENDER_SVG_GAME_H
#define LP_RENDER_SVG_GAME_H

#include "render/svg_shapes.h"

/* Whether the board is drawn with lines, and not chequered. */
bool lp_is_lined(const scene *s);

/* The lines of the whole board, with palaces and a river if it has the game's size. */
void lp_svg_lines(sink *out, const scene *s);
/* A line between each two rows and each two columns. */
void lp_svg_borders(sink *out, const scene *s);

/* White's are hollow and black's solid, but shogi's differ by the way that they point. One that has
 * no symbol shows its label. */
void lp_svg_game_piece(sink *out, const scene *s, leaper_square square, const char *label);

#endif
