#include "space/query.h"

#include "board/square.h"
#include "model/field.h"
#include "piece/traits.h"

typedef struct maker {
    lp_query *query;
    const leaper_piece *piece;
    const leaper_board *board;
    const lp_settings *settings;
    leaper_error *error;
} maker;

leaper_goal lp_goal_on(const leaper_piece *piece, const leaper_board *board, leaper_goal goal,
                       leaper_kind kind)
{
    if (goal != LEAPER_GOAL_DEFAULT)
        return goal;
    if (kind == LEAPER_PIECE)
        return LEAPER_CAPTURE;
    return board->source == LP_FROM_SIZE ? piece->goal : LEAPER_REACH;
}

static bool captures_on(const maker *m, leaper_kind kind)
{
    return lp_goal_on(m->piece, m->board, m->settings->goal, kind) != LEAPER_REACH;
}

/* ---- Starts and targets ---- */

static leaper_status refuse_start(const maker *m, leaper_square from)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(m->board, from, label);
    const char *kind = leaper_board_kind(m->board, from) == LEAPER_GAP ? "gap" : "wall";
    if (m->board->source != LP_FROM_FILE || strchr("#~", label[0]))
        return LP_REFUSE(m->error, LP_NOWHERE, "the start is on a %s", kind);
    return LP_REFUSE_WITH(LEAPER_MEND_FLOOR, m->error, LP_NOWHERE, "the start is on a wall, '%s'",
                          label);
}

static leaper_status take_starts(const maker *m, const leaper_set *from)
{
    LP_TRY(lp_board_check_set(m->board, from, m->error));
    for (size_t i = 0; i < from->chunks.count; i++) {
        const lp_chunk starts = from->chunks.items[i];
        lp_chunk bad = lp_chunk_of_kinds(m->board, starts, LP_WALL | LP_GAP);
        if (bad.bits)
            return refuse_start(m, (leaper_square){bad.row, bad.col + lp_take_bit(&bad.bits)});
        if (!lp_set_add_chunk(&m->query->cleared, lp_chunk_of_kinds(m->board, starts, LP_PIECE)))
            return LP_NO_MEMORY(m->error);
    }
    return lp_allocated(lp_set_copy(&m->query->starts, from), m->error);
}

static leaper_status take_side(const maker *m)
{
    leaper_side standing = LEAPER_SIDE_DEFAULT;
    LP_TRY(lp_side_of_starts(m->board, &m->query->starts, &standing, m->error));
    const leaper_side chosen = m->settings->side;
    m->query->is_black = (chosen ? chosen : standing) == LEAPER_BLACK;
    m->query->mine = standing ? standing : m->query->is_black ? LEAPER_BLACK : LEAPER_WHITE;
    return LEAPER_OK;
}

/* Sorts the targets by their goals. Pieces that only mark a target go to `markers`. */
static bool sort_targets(const maker *m, const leaper_set *to, leaper_set *markers)
{
    const uint32_t landable =
        m->piece->lands_by_label && !m->query->attacks ? LP_ON_BOARD : LP_EMPTY | LP_PIECE;
    const uint32_t captured = (captures_on(m, LEAPER_EMPTY) ? LP_EMPTY : 0U) |
                              (captures_on(m, LEAPER_PIECE) ? LP_PIECE : 0U);
    lp_query *query = m->query;
    query->has_own_targets = !lp_set_is_empty(to);
    for (size_t i = 0; i < to->chunks.count; i++) {
        lp_chunk targets = lp_chunk_of_kinds(m->board, to->chunks.items[i], landable);
        lp_chunk victims = lp_chunk_of_kinds(m->board, targets, captured);
        victims.bits &= ~lp_set_share(&query->starts, targets);
        lp_chunk cleared = lp_chunk_of_kinds(m->board, targets, LP_PIECE);
        cleared.bits &= ~victims.bits;
        const uint64_t own = lp_chunk_of_side(m->board, victims, query->mine).bits;
        victims.bits &= ~own;
        targets.bits &= ~own;
        query->has_own_targets &= own == to->chunks.items[i].bits;
        if (!lp_set_add_chunk(&query->targets, targets) ||
            !lp_set_add_chunk(&query->victims, victims) || !lp_set_add_chunk(markers, cleared))
            return false;
    }
    return lp_set_is_empty(markers) || lp_set_unite(&query->cleared, markers);
}

static leaper_status take_targets(const maker *m, const leaper_set *to)
{
    leaper_set markers = {0};
    LP_TRY(lp_board_check_set(m->board, to, m->error));
    const bool enough_memory = sort_targets(m, to, &markers);
    lp_set_release(&markers);
    return lp_allocated(enough_memory, m->error);
}

/* ---- Stops, captures and guards ---- */

static leaper_status let_capture(const maker *m, leaper_square square)
{
    if (leaper_board_side(m->board, square) == m->query->mine)
        return LEAPER_OK;
    LP_TRY(lp_allocated(lp_set_add(&m->query->capturable, square), m->error));
    if (lp_set_count(&m->query->capturable) > LP_MAX_CAPTURABLE)
        return LP_FAIL(m->error, LEAPER_OVER_LIMIT, "a search can capture at most %d pieces",
                       LP_MAX_CAPTURABLE);
    return LEAPER_OK;
}

static bool is_stop(const lp_query *query, leaper_square square)
{
    for (size_t i = 0; i < query->stops.count; i++)
        if (lp_same_square(query->stops.items[i], square))
            return true;
    return false;
}

/* Each has the goal that it would have as a target. */
static leaper_status take_stop(const maker *m, leaper_square square)
{
    lp_query *query = m->query;
    const leaper_kind kind = leaper_board_kind(m->board, square);
    if (lp_set_has(&query->victims, square) || (!query->in_order && is_stop(query, square)))
        return LEAPER_OK;
    if (query->stops.count == (query->in_order ? LP_MAX_ORDERED : LP_MAX_UNORDERED))
        return LP_FAIL(m->error, LEAPER_OVER_LIMIT,
                       "at most %d squares can be collected in any order, and 65,536 in order",
                       LP_MAX_UNORDERED);
    LP_TRY(lp_allocated(LP_PUSH(&query->stops, square), m->error));
    if (kind == LEAPER_WALL || kind == LEAPER_GAP || lp_set_has(&query->starts, square))
        return LEAPER_OK;
    if (captures_on(m, kind))
        return let_capture(m, square);
    return lp_allocated(kind == LEAPER_EMPTY || lp_set_add(&query->cleared, square), m->error);
}

static leaper_status take_captures(const maker *m)
{
    const leaper_set *captures = &m->settings->captures;
    for (size_t i = 0; i < captures->chunks.count; i++) {
        lp_chunk pieces = lp_chunk_of_kinds(m->board, captures->chunks.items[i], LP_PIECE);
        pieces.bits &=
            ~(lp_set_share(&m->query->cleared, pieces) | lp_set_share(&m->query->victims, pieces));
        while (pieces.bits)
            LP_TRY(let_capture(
                m, (leaper_square){pieces.row, pieces.col + lp_take_bit(&pieces.bits)}));
    }
    return LEAPER_OK;
}

/* On a grid, starts are only markers. On a FEN they are real pieces. */
static bool keep_movers(const maker *m)
{
    lp_query *query = m->query;
    if (m->board->source != LP_FROM_FEN || m->settings->lifts_all_starts ||
        lp_set_is_single(&query->starts))
        return true;
    for (size_t i = 0; i < query->starts.chunks.count; i++)
        if (!lp_set_add_chunk(&query->movers,
                              lp_chunk_of_kinds(m->board, query->starts.chunks.items[i], LP_PIECE)))
            return false;
    lp_set_subtract(&query->cleared, &query->movers);
    return true;
}

static uint32_t mover_label(const lp_query *query, const leaper_board *board)
{
    bool matters = false;
    for (size_t i = 0; i < query->guards.count; i++)
        matters |= lp_minds_its_prey(query->guards.items[i].piece);
    if (!matters || lp_set_is_empty(&query->starts))
        return lp_plain_label(LEAPER_EMPTY);
    const uint32_t label = lp_mover_label(board, lp_point_at(lp_set_first(&query->starts)));
    for (lp_set_cursor at = {.set = &query->starts}; lp_set_next(&at);)
        if (lp_mover_label(board, lp_point_at(at.square)) != label)
            return 0;
    return label;
}

/* ---- The whole ---- */

enum { SETS = 6 };

static leaper_set *set_of(lp_query *query, size_t index)
{
    leaper_set *const sets[SETS] = {&query->starts,  &query->targets,    &query->cleared,
                                    &query->victims, &query->capturable, &query->movers};
    return sets[index];
}

/* Takes the plain fields of `other`, and keeps its own memory, emptied. */
static void reset(lp_query *query, lp_query other)
{
    for (size_t i = 0; i < SETS; i++) {
        lp_set_clear(set_of(query, i));
        *set_of(&other, i) = *set_of(query, i);
    }
    other.stops = query->stops;
    other.guards = query->guards;
    other.stops.count = other.guards.count = 0;
    *query = other;
}

static leaper_status check_allowed(const maker *m, int32_t places)
{
    if (places == 0 || m->settings->allowed & LEAPER_ALLOW_DECIMALS)
        return LEAPER_OK;
    return LP_FAIL(m->error, LEAPER_UNSUPPORTED,
                   "this search has decimal costs, which the program has not allowed; see "
                   "leaper_search_allow()");
}

/* Finer units must leave the cost of each move within its limit. */
static leaper_status take_places(const maker *m)
{
    const leaper_piece *piece = m->piece;
    lp_query *query = m->query;
    if (query->has_costs)
        query->extra_places = query->places - piece->cost_places - lp_price_places(piece, m->board);
    for (size_t i = 0; query->extra_places && i < piece->moves.count; i++)
        if (lp_gives_cost(&piece->moves.items[i].rule))
            LP_TRY(lp_check_cost(piece->moves.items[i].rule.exact_cost,
                                 piece->cost_places + query->extra_places, "a cost", LP_NOWHERE,
                                 m->error));
    return LEAPER_OK;
}

leaper_status lp_query_make(lp_query *query, const leaper_piece *piece, const leaper_board *board,
                            const lp_settings *settings, const leaper_set *from,
                            const leaper_set *to, leaper_error *error)
{
    const maker m = {query, piece, board, settings, error};
    const int32_t places = lp_cost_places(piece, board, settings);
    reset(query, (lp_query){.has_targets = to,
                            .attacks = to && settings->goal == LEAPER_ATTACK,
                            .in_order = settings->in_order,
                            .has_costs = lp_has_costs(piece, board, settings),
                            .places = places,
                            .limit = lp_in_units(settings->limit, places)});
    LP_TRY(check_allowed(&m, places));
    LP_TRY(take_places(&m));
    if (query->has_costs && settings->limits_moves)
        return LP_REFUSE_MOVE_LIMIT(error);
    if (from)
        LP_TRY(take_starts(&m, from));
    LP_TRY(take_side(&m));
    if (to)
        LP_TRY(take_targets(&m, to));
    for (size_t i = 0; i < settings->stops.count; i++)
        LP_TRY(take_stop(&m, settings->stops.items[i]));
    query->collects = settings->collects && (query->stops.count || !to);
    LP_TRY(take_captures(&m));
    LP_TRY(lp_allocated(keep_movers(&m) && LP_COPY(&query->guards, &settings->guards), error));
    query->label = mover_label(query, board);
    return LEAPER_OK;
}

bool lp_query_copy(lp_query *query, const lp_query *other)
{
    lp_query source = *other;
    reset(query, source);
    for (size_t i = 0; i < SETS; i++)
        if (!lp_set_copy(set_of(query, i), set_of(&source, i)))
            return false;
    return LP_COPY(&query->stops, &other->stops) && LP_COPY(&query->guards, &other->guards);
}

void lp_query_release(lp_query *query)
{
    for (size_t i = 0; i < SETS; i++)
        lp_set_release(set_of(query, i));
    lp_free(query->stops.items);
    lp_free(query->guards.items);
    *query = (lp_query){0};
}

uint32_t lp_query_kind(const lp_query *query, const leaper_board *board, leaper_square square)
{
    if (lp_set_has(&query->victims, square) || lp_set_has(&query->capturable, square))
        return LP_VICTIM;
    return lp_set_has(&query->cleared, square) ? LP_EMPTY : 1U << leaper_board_kind(board, square);
}

bool lp_same_guards(const lp_guard_list *a, const lp_guard_list *b)
{
    for (size_t i = 0; i < a->count && a->count == b->count; i++)
        if (a->items[i].label != b->items[i].label ||
            a->items[i].is_promoted != b->items[i].is_promoted ||
            a->items[i].piece != b->items[i].piece)
            return false;
    return a->count == b->count;
}

bool lp_same_position(const lp_query *a, const lp_query *b)
{
    return a->is_black == b->is_black && a->label == b->label &&
           lp_same_guards(&a->guards, &b->guards) && lp_set_equals(&a->cleared, &b->cleared) &&
           lp_set_equals(&a->movers, &b->movers) && lp_set_equals(&a->victims, &b->victims) &&
           lp_set_equals(&a->capturable, &b->capturable);
}

static bool same_stops(const lp_query *a, const lp_query *b)
{
    const size_t count = a->stops.count;
    return a->collects == b->collects && a->in_order == b->in_order && count == b->stops.count &&
           (count == 0 ||
            memcmp(a->stops.items, b->stops.items, count * sizeof *a->stops.items) == 0);
}

bool lp_same_query(const lp_query *a, const lp_query *b)
{
    return lp_set_equals(&a->starts, &b->starts) && lp_set_equals(&a->targets, &b->targets) &&
           a->has_targets == b->has_targets && a->has_own_targets == b->has_own_targets &&
           a->attacks == b->attacks && a->mine == b->mine && a->has_costs == b->has_costs &&
           a->places == b->places && a->limit == b->limit && a->is_relaxed == b->is_relaxed &&
           a->budget == b->budget && same_stops(a, b) && lp_same_position(a, b);
}
