/* The distance between two squares. On a small board, queries share work through a memo of every
 * pair: an entry is the distance plus two, or 0 while it is unknown. */
#include "question/search.h"

enum { MOST_MEMO_SQUARES = 2048, MEMO_BIAS = 2 };

static uint64_t count_squares(const leaper_board *board)
{
    return (uint64_t)board->rows * (uint64_t)board->cols;
}

/* NULL if there is no memo, or no such pair of squares. */
static inline uint16_t *memo_entry(const leaper_search *search, leaper_square from,
                                   leaper_square to)
{
    const leaper_board *board = search->context.board;
    if (!search->memo || !lp_board_has(board, from) || !lp_board_has(board, to))
        return NULL;
    return search->memo + ((to.row * board->cols + to.col) * board->rows + from.row) * board->cols +
           from.col;
}

/* An empty start changes nothing on the board, so one sweep back from the target answers for all.
 */
static leaper_status fill_memo(leaper_search *search, const leaper_set *to, leaper_error *error)
{
    const leaper_board *board = search->context.board;
    const leaper_square target = lp_set_first(to);
    leaper_map *flow = NULL;
    LP_TRY(leaper_search_map_to(search, to, 0, &flow, error));
    for (leaper_square from = {0, 0}; from.row < board->rows; from.row++)
        for (from.col = 0; from.col < board->cols; from.col++)
            if (lp_board_kind(board, lp_point_at(from)) == LEAPER_EMPTY)
                *memo_entry(search, from, target) =
                    (uint16_t)(leaper_map_distance(flow, from) + MEMO_BIAS);
    leaper_map_free(flow);
    return LEAPER_OK;
}

/* A single query is not worth a memo. With states or costs a distance might not fit in one, and in
 * a position a flow field does not give the distances. */
static bool wants_memo(leaper_search *search)
{
    const lp_settings *settings = &search->settings;
    return ++search->queries > 1 && count_squares(search->context.board) - 1 < MOST_MEMO_SQUARES &&
           search->context.piece->states == 1 && !leaper_search_has_costs(search) &&
           !search->closest.is_wanted && !settings->collects &&
           lp_set_is_empty(&settings->captures) && !settings->guards.count;
}

static leaper_status prepare_memo(leaper_search *search, leaper_error *error)
{
    const leaper_board *board = search->context.board;
    if (search->memo_version != board->version)
        lp_search_forget(search);
    search->memo_version = board->version;
    if (search->memo || !wants_memo(search))
        return LEAPER_OK;
    search->memo = lp_alloc(count_squares(board) * count_squares(board), sizeof *search->memo);
    return lp_allocated(search->memo, error);
}

static leaper_status search_between(leaper_search *search, const leaper_set *from,
                                    const leaper_set *to, int64_t *moves, leaper_error *error)
{
    lp_space *space = NULL;
    *moves = -1;
    if (search->closest.is_wanted && to)
        return lp_search_finish(search, lp_approach_cost(search, from, to, moves, error));
    const leaper_status status = lp_search_solve(search, from, to, LP_COST, &space, error);
    *moves = status == LEAPER_OK ? lp_space_outcome(space)->cost : -1;
    return lp_search_finish(search, status);
}

/* Kept apart, so that an answer from the memo does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status search_pair(leaper_search *search,
                                                           leaper_square from, leaper_square to,
                                                           int64_t *moves, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, to);
    *moves = -1;
    LP_TRY(prepare_memo(search, error));
    uint16_t *entry = memo_entry(search, from, to);
    /* A plugin could fail on a square that the search for this target never comes to. */
    if (entry && !search->context.piece->has_callback &&
        leaper_board_kind(search->context.board, from) == LEAPER_EMPTY) {
        LP_TRY(fill_memo(search, &pair.to, error));
        *moves = *entry - MEMO_BIAS;
        return LEAPER_OK;
    }
    LP_TRY(search_between(search, &pair.from, &pair.to, moves, error));
    if (entry)
        *entry = (uint16_t)(*moves + MEMO_BIAS);
    return LEAPER_OK;
}

leaper_status leaper_search_distance(leaper_search *search, leaper_square from, leaper_square to,
                                     int64_t *moves, leaper_error *error)
{
    const uint16_t *entry = memo_entry(search, from, to);
    if (!entry || *entry == 0 || search->memo_version != search->context.board->version)
        return search_pair(search, from, to, moves, error);
    *moves = *entry - MEMO_BIAS;
    return LEAPER_OK;
}

leaper_status leaper_search_distance_between(leaper_search *search, const leaper_set *from,
                                             const leaper_set *to, int64_t *moves,
                                             leaper_error *error)
{
    if (to && lp_set_is_single(from) && lp_set_is_single(to))
        return leaper_search_distance(search, lp_set_first(from), lp_set_first(to), moves, error);
    return search_between(search, from, to, moves, error);
}
