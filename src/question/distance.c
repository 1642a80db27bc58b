/* The distance between two squares. On a small board, queries share work through a memo of every
 * pair: an entry is the distance plus two, or 0 while it is unknown. */
#include "engine/driver.h"
#include "question/problem.h"

enum { MOST_MEMO_SQUARES = 2048, MEMO_BIAS = 2 };

static size_t number_of(const leaper_board *board, leaper_square square)
{
    return (size_t)(square.row * board->cols + square.col);
}

static uint16_t *memo_row(const leaper_search *search, leaper_square from)
{
    return search->memo + number_of(search->board, from) * lp_view_squares(&search->view);
}

/* NULL if there is no memo, or no such pair of squares. */
static inline uint16_t *memo_entry(const leaper_search *search, leaper_square from,
                                   leaper_square to)
{
    if (!search->memo || !lp_board_has(search->board, from) || !lp_board_has(search->board, to))
        return NULL;
    return memo_row(search, from) + number_of(search->board, to);
}

static leaper_status note_level(void *context, lp_engine *engine, leaper_error *error)
{
    uint16_t *row = context;
    const lp_node *nodes = engine->ops->frontier(engine);
    if (!nodes)
        return LP_NO_MEMORY(error);
    for (size_t i = 0; i < engine->width; i++)
        row[lp_view_index(engine->view, nodes[i])] = (uint16_t)(engine->level + MEMO_BIAS);
    return LEAPER_OK;
}

/* An empty target that is only to be reached changes nothing on the board, so one sweep from the
 * start answers for all such targets. */
static leaper_status fill_memo_row(leaper_search *search, leaper_square from, leaper_error *error)
{
    uint16_t *row = memo_row(search, from);
    lp_run run = {.consume = note_level, .context = row};
    LP_TRY(lp_pose_sweep(search, from, error));
    LP_TRY(lp_drive(search, &run, error));
    for (size_t i = 0; i < lp_view_squares(&search->view); i++)
        if (!row[i] && lp_board_kind(search->board, lp_point_of(lp_view_node(&search->view, i))) ==
                           LEAPER_EMPTY)
            row[i] = MEMO_BIAS - 1;
    return LEAPER_OK;
}

static leaper_status search_pair(leaper_search *search, leaper_square from, leaper_square to,
                                 int64_t *moves, leaper_error *error)
{
    lp_run run = {0};
    LP_TRY(lp_pose(search, from, to, error));
    LP_TRY(lp_drive(search, &run, error));
    *moves = run.moves;
    return LEAPER_OK;
}

static leaper_status fill_memo(leaper_search *search, leaper_square from, leaper_square to,
                               uint16_t *entry, leaper_error *error)
{
    /* A plugin could fail on a square that the search for this target never comes to. */
    if (leaper_search_goal(search, to) == LEAPER_REACH && !search->piece->has_callback &&
        leaper_board_kind(search->board, to) == LEAPER_EMPTY)
        return fill_memo_row(search, from, error);
    int64_t moves = 0;
    LP_TRY(search_pair(search, from, to, &moves, error));
    *entry = (uint16_t)(moves + MEMO_BIAS);
    return LEAPER_OK;
}

/* A single query is not worth a memo, and with states a distance might not fit in one. */
static bool wants_memo(leaper_search *search)
{
    return ++search->queries > 1 && search->piece->states == 1 &&
           lp_view_squares(&search->view) <= MOST_MEMO_SQUARES;
}

/* Kept apart, so that an answer from the memo does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status work_out(leaper_search *search, leaper_square from,
                                                        leaper_square to, int64_t *moves,
                                                        leaper_error *error)
{
    const leaper_board *board = search->board;
    *moves = -1;
    if (lp_board_is_infinite(board)) {
        LP_TRY(lp_pose_far(search, from, to, moves, error));
        *moves = *moves > search->settings.max_moves ? -1 : *moves;
        return LEAPER_OK;
    }
    if (!search->memo && wants_memo(search)) {
        const size_t squares = lp_view_squares(&search->view);
        search->memo = lp_alloc(squares * squares, sizeof *search->memo);
        LP_TRY(lp_allocated(search->memo, error));
    }
    uint16_t *entry = memo_entry(search, from, to);
    if (!entry)
        return search_pair(search, from, to, moves, error);
    LP_TRY(fill_memo(search, from, to, entry, error));
    *moves = *entry - MEMO_BIAS;
    return LEAPER_OK;
}

leaper_status leaper_search_distance(leaper_search *search, leaper_square from, leaper_square to,
                                     int64_t *moves, leaper_error *error)
{
    const uint16_t *entry = memo_entry(search, from, to);
    if (!entry || *entry == 0)
        return work_out(search, from, to, moves, error);
    *moves = *entry - MEMO_BIAS;
    return LEAPER_OK;
}
