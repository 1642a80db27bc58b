/* What stands below the squares of an SVG picture, and says what they show. */
#ifndef LP_RENDER_SVG_LEGEND_H
#define LP_RENDER_SVG_LEGEND_H

#include "render/svg_shapes.h"

enum { MARGIN = 16 }; /* of the whole picture, in pixels */

typedef struct legend {
    const scene *scene;
    sink *out;
    int64_t width, top, terrain_top, notes_top, zones_top, bottom;
    uint32_t keys;      /* a bit for each that is shown */
    uint32_t grounds;   /* the same */
    uint32_t bare_keys; /* those that stand alone somewhere, and not only round a game's piece */
} legend;

legend lp_lay_out_legend(const scene *s, sink *out, int64_t top, int64_t width);
void lp_put_legend(const legend *l);

#endif
