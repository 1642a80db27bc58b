/* The pictures, each drawn in the format that the style asks for. */
#ifndef LP_RENDER_PICTURES_H
#define LP_RENDER_PICTURES_H

#include "render/scene.h"

/* An image of a larger board is cropped to its route, which would be lost in it. */
enum { MOST_UNCROPPED_SIDE = 64 };

/* The route must have its legs. */
leaper_status lp_draw_route(const canvas *on, const leaper_set *from, const leaper_set *to,
                            const leaper_route *route, leaper_error *error);
/* A route of -1 moves shows only the question. Either set may be NULL. */
leaper_status lp_draw_tour(const canvas *on, const leaper_set *from, const leaper_set *to,
                           const leaper_route *tour, bool is_closed, leaper_error *error);
/* The moves from one square of the board. */
leaper_status lp_draw_landings(const canvas *on, const leaper_set *from, const leaper_set *quiet,
                               const leaper_set *captures, leaper_error *error);
/* As much of the board as fits, from its top left. Either set may be NULL. */
leaper_status lp_draw_board(const canvas *on, const leaper_set *from, const leaper_set *to,
                            leaper_error *error);
/* One of the two sets is NULL. */
leaper_status lp_draw_map(const canvas *on, const leaper_set *from, const leaper_set *to,
                          const leaper_map *map, leaper_error *error);
/* Each component in a colour of its own. */
leaper_status lp_draw_components(const canvas *on, const leaper_analysis *analysis,
                                 leaper_error *error);
/* The moves of one named state, turned so many quarters to the right. `sample` is NULL for a table,
 * and else a map of one move from its middle. */
leaper_status lp_draw_moves(const canvas *on, size_t state, uint32_t heading,
                            const leaper_map *sample, leaper_error *error);

/* Refuses an SVG or a PNG of so many squares, if it cannot be drawn. */
leaper_status lp_check_image(format f, int64_t rows, int64_t cols, leaper_error *error);

#endif
