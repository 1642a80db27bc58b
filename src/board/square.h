/* Checking the squares that users and callers name. */
#ifndef LP_SQUARE_H
#define LP_SQUARE_H

#include "board/board.h"

leaper_status lp_check_origin(int64_t origin, leaper_error *error);

/* Turns a row and a column that count from `origin` into a square of the board, or refuses them. */
leaper_status lp_locate(const leaper_board *board, leaper_square typed, int64_t origin,
                        lp_place place, leaper_square *square, leaper_error *error);

enum { LP_MOST_AXES = 3 };

/* How many numbers name a square: the row and the column, after any layer. */
static inline size_t lp_axis_count(const leaper_board *board)
{
    return board && board->layers ? 3 : 2;
}

static inline bool lp_is_numeric(leaper_notation notation)
{
    return notation == LEAPER_ROW_COL || notation == LEAPER_XY;
}

/* From the order layer, row, column to the order x, y, layer, or back. */
static inline void lp_reverse_axes(int64_t *numbers, size_t count)
{
    const int64_t first = numbers[0];
    numbers[0] = numbers[count - 1];
    numbers[count - 1] = first;
}

/* As lp_locate(), for that many numbers, in either order. */
leaper_status lp_locate_numbers(const leaper_board *board, const int64_t *typed, bool is_xy,
                                int64_t origin, lp_place place, leaper_square *square,
                                leaper_error *error);
/* The other way round. Returns how many they are. The board may be NULL. */
size_t lp_coordinates_of(const leaper_board *board, leaper_square square, int64_t origin,
                         int64_t numbers[LP_MOST_AXES]);

/* As leaper_square_parse(), for a valid origin. */
leaper_status lp_parse_square(const leaper_board *board, lp_span name, int64_t origin,
                              leaper_notation *notation, leaper_square *square,
                              leaper_error *error);

/* Refuses a square that lp_locate() could not have given. */
leaper_status lp_board_check_square(const leaper_board *board, leaper_square square,
                                    leaper_error *error);
leaper_status lp_board_check_set(const leaper_board *board, const leaper_set *set,
                                 leaper_error *error);

/* Whether a word has the form of a file and a rank, or is a label that stands once. */
bool lp_could_name_square(const leaper_board *board, lp_span word);

#endif
