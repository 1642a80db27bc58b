/* Distances on the infinite board. docs/infinite.md gives the argument and its bounds. */
#ifndef LP_FAR_H
#define LP_FAR_H

#include "base/progress.h"
#include "piece/piece.h"

/* Refuses a piece that the infinite board cannot take, with the way round. */
leaper_status lp_far_check_piece(const leaper_piece *piece, leaper_error *error);

/* Whether a leap can be made from a square, counted from a target that is to be captured. */
bool lp_far_allows(const leaper_piece *piece, const lp_leap *leap, leaper_offset from);

/* The fewest moves to a target at `aim` from the start, or -1. */
leaper_status lp_far_distance(const leaper_piece *piece, leaper_square aim, bool captures,
                              lp_progress *progress, int64_t *moves, leaper_error *error);

#endif
