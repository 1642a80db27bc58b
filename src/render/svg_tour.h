/* A tour as one line, whose colour changes from its beginning to its end. */
#ifndef LP_SVG_TOUR_H
#define LP_SVG_TOUR_H

#include "render/svg_shapes.h"

void lp_svg_tour(sink *out, const scene *s);

#endif
