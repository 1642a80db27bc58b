/* Pictures of a puzzle in which several pieces move. */
#ifndef LP_RENDER_SOLUTION_H
#define LP_RENDER_SOLUTION_H

#include "render/scene.h"
#include "space/arrange/arrangement.h"

/* In text, each position in turn. In SVG, an animation beside the last position, under the moves in
 * words. */
leaper_status lp_draw_solution(const canvas *on, const leaper_route *route, leaper_error *error);
/* The start and the goal. In SVG, the canvas must write to the parts of a sheet. */
leaper_status lp_draw_arrangement(const canvas *on, const lp_arrangement *puzzle,
                                  leaper_error *error);

#endif
