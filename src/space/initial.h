/* The values with which some starts or targets of a map begin. */
#ifndef LP_INITIAL_H
#define LP_INITIAL_H

#include "board/board.h"
#include "model/cost.h"

typedef struct lp_initial_value {
    lp_point at;
    int64_t units;
} lp_initial_value;

/* Starts zeroed. */
typedef struct lp_initial {
    LP_LIST(lp_initial_value) values; /* in reading order, one for each square */
    int32_t places;
} lp_initial;

/* Fills in a zeroed one, which must be released even after a failure. */
leaper_status lp_initial_make(lp_initial *initial, const leaper_board *board,
                              const leaper_initial *values, size_t count, leaper_error *error);

/* Reads the values of squares that come in reading order. Starts zeroed but for the first two. */
typedef struct lp_initial_cursor {
    const lp_initial *initial;
    int32_t places; /* in which it counts; at least those of the values */
    size_t next;
} lp_initial_cursor;

/* 0 for a square that has none. */
lp_cost lp_initial_value_of(lp_initial_cursor *cursor, leaper_square square);

#endif
