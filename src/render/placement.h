/* Where the cells of a scene lie in a picture: squares or hexagons, with layers side by side. */
#ifndef LP_PLACEMENT_H
#define LP_PLACEMENT_H
#include "render/scene.h"

enum { SQUARE = 40 }; /* a square's side, and a hexagon's width, in the picture's own units */
enum { HEX_RADIUS = 23, HEX_SPACING = 35, LAYER_GAP = SQUARE };

typedef struct point {
    int64_t x, y;
} point;

static inline int64_t lp_scene_layer_rows(const scene *s)
{
    return s->layers ? s->rows / s->layers : s->rows;
}

/* By how many half cells one of the scene's rows is shifted, or with flat tops one of its columns.
 * It counts from the scene's corner, within a layer. */
int64_t lp_scene_shift(const scene *s, int64_t line);
int64_t lp_scene_most_shift(const scene *s);

/* The size of one layer, how many stand side by side, and the top left corner of one. */
point lp_layer_size(const scene *s);
int64_t lp_layers_across(const scene *s);
point lp_layer_corner(const scene *s, int64_t layer);
point lp_scene_size(const scene *s);

point lp_centre_of(const scene *s, leaper_square square);
/* The cell under a point, counted from the scene's corner. False if there is none. */
bool lp_cell_under(const scene *s, point at, leaper_square *cell);

#endif
