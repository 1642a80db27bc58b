/* The convex hull of a piece's steps and the origin: the directions in which it can travel. */
#ifndef LP_HULL_H
#define LP_HULL_H

#include "base/arith.h"
#include "piece/piece.h"

/* An edge of the hull that does not pass through the origin, with lp_cross(a, b) > 0. If all steps
 * lie on one line, `a` is the longest one way and `b` merely completes the basis. */
typedef struct lp_hull_side {
    leaper_offset a, b;
} lp_hull_side;

/* Starts zeroed. */
typedef struct lp_hull {
    lp_offsets steps; /* sorted, each once */
    LP_LIST(lp_hull_side) edges;
    bool is_flat;
} lp_hull;

static inline leaper_square lp_widen(leaper_offset offset)
{
    return (leaper_square){offset.row, offset.col};
}

static inline lp_wide lp_cross(leaper_square a, leaper_square b)
{
    return (lp_wide)a.row * b.col - (lp_wide)a.col * b.row;
}

/* Takes the moves that need not capture, or all of them: a leaper's leaps, or another piece's
 * steps. Fails only for lack of memory. */
bool lp_hull_build(lp_hull *hull, const leaper_piece *piece, bool with_captures);
void lp_hull_release(lp_hull *hull);

/* The edge that a ray in this direction leaves by, or NULL if no sum of steps points that way. */
const lp_hull_side *lp_hull_edge(const lp_hull *hull, leaper_square direction);

/* The share of a large square, centred on the origin, that lies in the hull's directions. */
void lp_hull_share(const lp_hull *hull, int64_t *numerator, int64_t *denominator);

#endif
