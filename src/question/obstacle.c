/* The causes are tried from the most particular to the most general. */
#include "question/obstacle.h"

/* Whether a move begins on one of these squares in one of these states, or else ends there. */
static leaper_status has_move(lp_space *space, lp_direction direction, const leaper_set *squares,
                              const lp_states *states, bool *has, leaper_error *error)
{
    *has = false;
    for (lp_set_cursor at = {.set = squares}; !*has && lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count && !*has; i++) {
            lp_vertex vertex;
            const lp_edges *moves = NULL;
            LP_TRY(lp_space_vertex(space, (lp_placement){at.square, states->list.items[i]}, &vertex,
                                   error));
            LP_TRY(lp_space_edges(space, direction, LP_MOVES, vertex, &moves, error));
            *has = moves->count > 0;
        }
    return LEAPER_OK;
}

/* A callback must be asked about every square, so only a small board is looked into, and only if
 * the piece has one state and the board stays as it is. Otherwise it is taken that something lands.
 */
static leaper_status callback_lands(lp_space *space, const leaper_set *ends, bool *lands,
                                    leaper_error *error)
{
    enum { MOST_SIDE = 129 };
    const lp_context *context = lp_space_context(space);
    const lp_query *query = lp_space_query(space);
    const leaper_board *board = context->board;
    *lands = board->rows > MOST_SIDE || board->cols > MOST_SIDE || context->piece->states > 1 ||
             !lp_set_is_empty(&query->capturable);
    for (leaper_square from = {0, 0}; from.row < board->rows && !*lands; from.row++)
        for (from.col = 0; from.col < board->cols && !*lands; from.col++) {
            lp_vertex vertex;
            const lp_edges *moves = NULL;
            if (lp_query_kind(query, board, from) != LP_EMPTY || lp_set_has(ends, from))
                continue;
            LP_TRY(lp_space_vertex(space, (lp_placement){from, 0}, &vertex, error));
            LP_TRY(lp_space_edges(space, LP_FORWARD, LP_MOVES, vertex, &moves, error));
            for (size_t i = 0; i < moves->count; i++)
                *lands |=
                    lp_set_has(ends, lp_space_placement(space, moves->items[i].vertex).square);
        }
    return LEAPER_OK;
}

/* A stop, unlike a target, may be landed on in any state. */
static leaper_status can_land(lp_space *space, const leaper_set *ends, bool *lands,
                              leaper_error *error)
{
    const lp_context *context = lp_space_context(space);
    if (context->piece->has_callback)
        return callback_lands(space, ends, lands, error);
    if (lp_space_query(space)->has_targets)
        return has_move(space, LP_BACKWARD, ends, &context->states.spent_ends, lands, error);
    lp_states all = {0};
    const leaper_status status = lp_states_add_all(&all, context->piece->states)
                                     ? has_move(space, LP_BACKWARD, ends, &all, lands, error)
                                     : LP_NO_MEMORY(error);
    lp_states_release(&all);
    return status;
}

/* `ends` is the query's targets, or its one stop. */
static leaper_status blame_ends(lp_spaces *spaces, lp_space *space, lp_query query,
                                const leaper_set *ends, leaper_reason *reason, leaper_error *error)
{
    const lp_context *context = lp_space_context(space);
    bool moves = true;
    bool lands = !lp_set_is_empty(ends);
    if (lands)
        LP_TRY(has_move(space, LP_FORWARD, &query.starts, &context->states.starts[query.is_black],
                        &moves, error));
    query.is_relaxed = true;
    if (query.collects || !lp_set_is_empty(&query.capturable) || !lp_set_is_empty(&query.movers))
        LP_TRY(lp_space_open(spaces, &query, &space, error));
    if (moves && lands)
        LP_TRY(can_land(space, ends, &lands, error));
    if (moves && lands)
        return lp_blame_steps(context, &query, &query.starts, ends, reason, error);
    *reason = moves ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
    return LEAPER_OK;
}

static leaper_status blame_stop(lp_spaces *spaces, lp_space *space, const lp_query *query,
                                leaper_reason *reason, leaper_error *error)
{
    const leaper_square square = query->stops.items[0];
    const lp_context *context = lp_space_context(space);
    const uint32_t kind = lp_query_kind(query, context->board, square);
    lp_chunk room;
    const leaper_set stop = lp_set_of_one(square, &room);
    if (lp_set_has(&query->starts, square)) /* what fails is to end in the right state */
        return LEAPER_OK;
    if (kind & (LP_EMPTY | LP_VICTIM) || (kind != LP_PIECE && context->piece->lands_by_label))
        return blame_ends(spaces, space, *query, &stop, reason, error);
    *reason = kind == LP_PIECE ? LEAPER_OWN_PIECE : LEAPER_NO_LANDING;
    return LEAPER_OK;
}

/* Whether the steps rule out the way between two stops, or from a stop to the targets. */
static leaper_status blame_leg(const lp_space *space, size_t from, size_t to, leaper_reason *reason,
                               leaper_error *error)
{
    const lp_query *query = lp_space_query(space);
    const bool ends = to == query->stops.count;
    lp_chunk room[2];
    const leaper_set first = lp_set_of_one(query->stops.items[from], &room[0]);
    const leaper_set second = lp_set_of_one(query->stops.items[ends ? from : to], &room[1]);
    *reason = LEAPER_REACHABLE;
    if (ends && !query->has_targets)
        return LEAPER_OK;
    return lp_blame_steps(lp_space_context(space), query, &first, ends ? &query->targets : &second,
                          reason, error);
}

/* Each stop can be reached by itself, but a piece that moves one way may not get from one to the
 * next. */
static leaper_status blame_order(const lp_space *space, leaper_reason *reason, leaper_square *stop,
                                 leaper_error *error)
{
    const lp_query *query = lp_space_query(space);
    const size_t count = query->stops.count;
    leaper_reason cause = LEAPER_REACHABLE;
    /* In order, the stops before the last are known to have a route. */
    const size_t first = query->in_order ? (size_t)lp_max((int64_t)count - 2, 0) : 0;
    for (size_t from = first; from < count && !cause; from++)
        for (size_t to = from + 1; to <= count && !cause; to++) {
            LP_TRY(blame_leg(space, from, to, &cause, error));
            if (cause && !query->in_order && to < count)
                LP_TRY(blame_leg(space, to, from, &cause, error));
            /* With several starts, stops can differ in colour although each can be reached. */
            if (cause == LEAPER_WRONG_DIRECTION && to < count)
                *stop = query->stops.items[to];
        }
    *reason = cause ? cause : *reason;
    return LEAPER_OK;
}

leaper_status lp_find_obstacle(lp_spaces *spaces, const lp_query *query, leaper_reason *reason,
                               leaper_square *stop, leaper_error *error)
{
    lp_space *space = NULL;
    if (query->has_own_targets) {
        *reason = LEAPER_OWN_PIECE;
        return LEAPER_OK;
    }
    LP_TRY(lp_space_open(spaces, query, &space, error));
    if (lp_is_open_plain(lp_space_context(space)->board))
        return lp_space_outcome(space)->was_cut
                   ? LEAPER_OK
                   : lp_explain_far(lp_space_context(space), query, reason, error);
    if (!query->collects)
        return blame_ends(spaces, space, *query, &query->targets, reason, error);
    if (query->stops.count == 1 && !query->has_targets)
        return blame_stop(spaces, space, query, reason, error);
    return blame_order(space, reason, stop, error);
}
