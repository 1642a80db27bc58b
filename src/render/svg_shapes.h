/* The shapes that an SVG picture and its legend are made of. */
#ifndef LP_RENDER_SVG_SHAPES_H
#define LP_RENDER_SVG_SHAPES_H

#include "render/palette.h"
#include "render/svg_text.h"

/* Opens a picture, with its paper and its title. */
void lp_svg_begin(sink *out, point size, const char *title, int64_t title_size);
/* The same for a part of a sheet, which has the sheet's paper and arrowheads. */
void lp_svg_begin_part(sink *out, point size, const char *title, int64_t title_size);
/* The size that a picture was begun with. */
point lp_svg_size(const char *picture);

void lp_svg_box(sink *out, point corner, int64_t width, int64_t height, uint32_t colour);
void lp_svg_hexagon(sink *out, point centre, bool has_flat_top, uint32_t colour);
void lp_svg_disc(sink *out, point centre, int32_t radius, uint32_t fill, uint32_t rim);
void lp_svg_piece(sink *out, point centre, const char *label);

/* Draws the marks of one square, with the numbers of the moves that end there. On a piece that is
 * to stay in view, they go round it. */
void lp_svg_marks(sink *out, point centre, uint32_t flags, const char *numbers);
void lp_svg_marks_on_piece(sink *out, point centre, uint32_t flags, const char *numbers);
void lp_svg_attack(sink *out, point centre);
/* On the start's disc: which way the piece faces, and an arrow for each bit of `turns`. */
void lp_svg_heading(sink *out, point centre, uint32_t heading, uint32_t turns);

/* An arrow is begun, given its points, and ended. */
void lp_svg_begin_arrow(sink *out);
void lp_svg_arrow_point(sink *out, point at, bool draws);
void lp_svg_step(sink *out, const scene *s, leaper_square from, leaper_square to);
void lp_svg_end_arrow(sink *out, stroke line);

#endif
