/* The causes are tried from the most particular to the most general. */
#include "question/obstacle.h"

#include "space/colours.h"
#include "space/infinite/window.h"

/* Whether a move begins on one of these squares in one of these states, or else ends there. */
static leaper_status has_move(lp_space *space, lp_direction direction, const leaper_set *squares,
                              const lp_states *states, bool *has, leaper_error *error)
{
    *has = false;
    for (lp_set_cursor at = {.set = squares}; !*has && lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count && !*has; i++) {
            const lp_node node = lp_space_node(space, at.square, states->list.items[i]);
            lp_vertex vertex = 0;
            lp_landings *moves = NULL;
            LP_TRY(space->ops->begin(space, node, &vertex, error));
            LP_TRY(space->ops->moves(space, direction, vertex, &moves, error));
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
    const lp_strips *strips = &space->field->strips;
    *lands = strips->rows > MOST_SIDE || strips->cols > MOST_SIDE ||
             space->scratch->piece->states > 1 || !lp_set_is_empty(&space->query->capturable);
    for (lp_point from = {0, 0}; from.row < strips->rows && !*lands; from.row++)
        for (from.col = 0; from.col < strips->cols && !*lands; from.col++) {
            lp_landings *moves = NULL;
            if (lp_field_kind(space->field, from) != LP_EMPTY ||
                lp_set_has(ends, lp_square_at(from)))
                continue;
            LP_TRY(space->ops->moves(space, LP_FORWARD, lp_spot_of(strips, from), &moves, error));
            for (size_t i = 0; i < moves->count; i++)
                *lands |= lp_node_is_in(space, moves->items[i].node, ends);
        }
    return LEAPER_OK;
}

/* A stop, unlike a target, may be landed on in any state. */
static leaper_status can_land(lp_space *space, const leaper_set *ends, bool *lands,
                              leaper_error *error)
{
    const lp_scratch *scratch = space->scratch;
    if (scratch->piece->has_callback)
        return callback_lands(space, ends, lands, error);
    if (space->query->has_targets)
        return has_move(space, LP_BACKWARD, ends, &scratch->states.spent_ends, lands, error);
    lp_states all = {0};
    const leaper_status status = lp_states_add_all(&all, scratch->piece->states)
                                     ? has_move(space, LP_BACKWARD, ends, &all, lands, error)
                                     : LP_NO_MEMORY(error);
    lp_states_release(&all);
    return status;
}

static leaper_status blame_steps(const lp_space *space, const leaper_set *from,
                                 const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    bool heads_there = true;
    LP_TRY(lp_directions_fit(space->scratch, space->query, from, to, &heads_there, error));
    if (!heads_there)
        *reason = LEAPER_WRONG_DIRECTION;
    else if (!lp_colours_fit(space->scratch, space->query, from, to))
        *reason = LEAPER_COLOUR_BOUND;
    return LEAPER_OK;
}

/* `ends` is the query's targets, or its one stop. */
static leaper_status blame_ends(lp_space *space, lp_query query, const leaper_set *ends,
                                leaper_reason *reason, leaper_error *error)
{
    bool moves = true;
    bool lands = !lp_set_is_empty(ends);
    if (lands)
        LP_TRY(has_move(space, LP_FORWARD, &space->query->starts, lp_start_states(space), &moves,
                        error));
    query.is_relaxed = true;
    if (query.collects || !lp_set_is_empty(&query.capturable) || !lp_set_is_empty(&query.movers))
        LP_TRY(lp_space_open(space->scratch, &query, &space, error));
    if (moves && lands)
        LP_TRY(can_land(space, ends, &lands, error));
    if (moves && lands)
        return blame_steps(space, &space->query->starts, ends, reason, error);
    *reason = moves ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
    return LEAPER_OK;
}

static leaper_status blame_stop(lp_space *space, const lp_query *query, leaper_reason *reason,
                                leaper_error *error)
{
    const leaper_square square = query->stops.items[0];
    const uint32_t kind = lp_field_kind(space->field, lp_point_at(square));
    lp_chunk room;
    const leaper_set stop = lp_set_of_one(square, &room);
    if (lp_set_has(&query->starts, square)) /* what fails is to end in the right state */
        return LEAPER_OK;
    if (kind & (LP_EMPTY | LP_VICTIM) ||
        (kind != LP_PIECE && space->scratch->piece->lands_by_label))
        return blame_ends(space, *query, &stop, reason, error);
    *reason = kind == LP_PIECE ? LEAPER_OWN_PIECE : LEAPER_NO_LANDING;
    return LEAPER_OK;
}

/* Whether the steps rule out the way between two stops, or from a stop to the targets. */
static leaper_status blame_leg(const lp_space *space, size_t from, size_t to, leaper_reason *reason,
                               leaper_error *error)
{
    const lp_query *query = space->query;
    const bool ends = to == query->stops.count;
    lp_chunk room[2];
    const leaper_set first = lp_set_of_one(query->stops.items[from], &room[0]);
    const leaper_set second = lp_set_of_one(query->stops.items[ends ? from : to], &room[1]);
    *reason = LEAPER_REACHABLE;
    if (ends && !query->has_targets)
        return LEAPER_OK;
    return blame_steps(space, &first, ends ? &query->targets : &second, reason, error);
}

/* Each stop can be reached by itself, but a piece that moves one way may not get from one to the
 * next. */
static leaper_status blame_order(const lp_space *space, leaper_reason *reason, leaper_square *stop,
                                 leaper_error *error)
{
    const lp_query *query = space->query;
    const size_t count = query->stops.count;
    leaper_reason cause = LEAPER_REACHABLE;
    /* In order, the stops before the last are known to have a route. */
    const size_t first = query->in_order ? (size_t)lp_max((int64_t)count - 2, 0) : 0;
    for (size_t from = first; from < count && !cause; from++)
        for (size_t to = from + 1; to <= count && !cause; to++) {
            LP_TRY(blame_leg(space, from, to, &cause, error));
            if (cause && !query->in_order && to < count)
                LP_TRY(blame_leg(space, to, from, &cause, error));
            if (cause && to < count)
                *stop = query->stops.items[to];
        }
    *reason = cause ? cause : *reason;
    return LEAPER_OK;
}

leaper_status lp_find_obstacle(lp_scratch *scratch, const lp_query *query, leaper_reason *reason,
                               leaper_square *stop, leaper_error *error)
{
    lp_space *space = NULL;
    if (query->has_own_targets) {
        *reason = LEAPER_OWN_PIECE;
        return LEAPER_OK;
    }
    LP_TRY(lp_space_open(scratch, query, &space, error));
    if (lp_is_open_plain(scratch->board))
        return space->result.was_cut ? LEAPER_OK : lp_explain_far(space, reason, error);
    if (!query->collects)
        return blame_ends(space, *query, &space->query->targets, reason, error);
    if (query->stops.count == 1 && !query->has_targets)
        return blame_stop(space, query, reason, error);
    return blame_order(space, reason, stop, error);
}
