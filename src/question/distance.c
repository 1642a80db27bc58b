/* The distance between two squares. On a small board, queries share work through a memo of every
 * pair: an entry is the distance plus two, or 0 while it is unknown. */
#include "question/map.h"
#include "question/solve.h"
#include "space/infinite/window.h"
#include "space/positions/positions.h"

enum { MOST_MEMO_SQUARES = 2048, MEMO_BIAS = 2 };

static uint64_t count_squares(const leaper_board *board)
{
    return (uint64_t)board->rows * (uint64_t)board->cols;
}

/* NULL if there is no memo, or no such pair of squares. */
static inline uint16_t *memo_entry(const leaper_search *search, leaper_square from,
                                   leaper_square to)
{
    const leaper_board *board = search->board;
    if (!search->memo || !lp_board_has(board, from) || !lp_board_has(board, to))
        return NULL;
    return search->memo + ((to.row * board->cols + to.col) * board->rows + from.row) * board->cols +
           from.col;
}

/* An empty start changes nothing on the board, so one sweep back from the target answers for all.
 */
static leaper_status fill_memo(leaper_search *search, leaper_square to, leaper_error *error)
{
    const leaper_board *board = search->board;
    leaper_map *flow = NULL;
    LP_TRY(leaper_search_map_to(search, &search->singles[1], 0, &flow, error));
    for (leaper_square from = {0, 0}; from.row < board->rows; from.row++)
        for (from.col = 0; from.col < board->cols; from.col++)
            if (lp_board_kind(board, lp_point_at(from)) == LEAPER_EMPTY)
                *memo_entry(search, from, to) =
                    (uint16_t)(lp_map_distance(flow, lp_point_at(from)) + MEMO_BIAS);
    leaper_map_free(flow);
    return LEAPER_OK;
}

/* A single query is not worth a memo, and with states or costs a distance might not fit in one. */
static bool wants_memo(leaper_search *search)
{
    return ++search->queries > 1 && search->piece->states == 1 &&
           !leaper_search_has_costs(search) && count_squares(search->board) - 1 < MOST_MEMO_SQUARES;
}

static leaper_status search_pair(leaper_search *search, leaper_square from, leaper_square to,
                                 int64_t *moves, leaper_error *error)
{
    const uint64_t squares = count_squares(search->board);
    LP_TRY(lp_search_take_pair(search, from, to, error));
    if (lp_has_objectives(&search->objectives))
        return lp_position_route(search, &search->singles[0], &search->singles[1], 0, moves, NULL,
                                 error);
    if (!search->memo && wants_memo(search)) {
        search->memo = lp_alloc(squares * squares, sizeof *search->memo);
        LP_TRY(lp_allocated(search->memo, error));
    }
    uint16_t *entry = memo_entry(search, from, to);
    /* A plugin could fail on a square that the search for this target never comes to. */
    if (entry && !search->piece->has_callback &&
        leaper_board_kind(search->board, from) == LEAPER_EMPTY) {
        LP_TRY(fill_memo(search, to, error));
        *moves = *entry - MEMO_BIAS;
        return LEAPER_OK;
    }
    LP_TRY(lp_solve(search, &search->singles[0], &search->singles[1], LP_COST, error));
    *moves = search->solution.result.cost;
    if (entry)
        *entry = (uint16_t)(*moves + MEMO_BIAS);
    return LEAPER_OK;
}

/* Kept apart, so that an answer from the memo does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status work_out(leaper_search *search, leaper_square from,
                                                        leaper_square to, int64_t *moves,
                                                        leaper_error *error)
{
    *moves = -1;
    lp_search_refresh(search);
    if (!lp_is_open_plain(search->board))
        return lp_search_finish(search, search_pair(search, from, to, moves, error));
    LP_TRY(lp_far_moves(search, from, to, moves, error));
    *moves = *moves > search->settings.limit ? -1 : *moves;
    return LEAPER_OK;
}

leaper_status leaper_search_distance(leaper_search *search, leaper_square from, leaper_square to,
                                     int64_t *moves, leaper_error *error)
{
    const uint16_t *entry = memo_entry(search, from, to);
    if (!entry || *entry == 0 || search->board_version != search->board->version)
        return work_out(search, from, to, moves, error);
    *moves = *entry - MEMO_BIAS;
    return LEAPER_OK;
}

leaper_status leaper_search_distance_between(leaper_search *search, const leaper_set *from,
                                             const leaper_set *to, int64_t *moves,
                                             leaper_error *error)
{
    if (lp_has_objectives(&search->objectives))
        return lp_position_route(search, from, to, 0, moves, NULL, error);
    if (to && lp_set_is_single(from) && lp_set_is_single(to))
        return leaper_search_distance(search, lp_set_first(from), lp_set_first(to), moves, error);
    const leaper_status status = lp_solve(search, from, to, LP_COST, error);
    *moves = status == LEAPER_OK ? search->solution.result.cost : -1;
    return lp_search_finish(search, status);
}
