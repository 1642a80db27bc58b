/* A move is a chain of parts, and each part is a line. The parts are taken in turn, each from the
 * set of corners where the one before could stop. A line also ends at another corner of its own
 * set, since the line from there covers all that it would. So a part walks each square about once,
 * and a chain costs the sum of its parts, not their product. */
#include "model/moves.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "plugin/host_moves.h"

typedef struct line {
    const lp_move *move;
    const leaper_part *part;
    const lp_bitset *relays; /* squares from which another line takes over; may be NULL */
} line;

static inline bool may_begin(const lp_view *view, const lp_move *move, lp_point point)
{
    return (!move->from && !move->within) ||
           (lp_view_in_zone(view, point, move->from) && lp_view_in_zone(view, point, move->within));
}

static inline bool is_taken_over(const lp_view *view, const line *l, lp_point point)
{
    return l->relays && lp_bitset_has(l->relays, lp_view_index(view, lp_node_at(point, 0))) &&
           (l->part != l->move->rule.first || may_begin(view, l->move, point));
}

static bool may_hop(const lp_view *view, const lp_move *move, lp_point point)
{
    return !move->rule.never_over ||
           !lp_has_symbol(move->rule.never_over, lp_board_label(view->board, point));
}

/* Adds the stops of the line from stop number `began`. Fails only for lack of memory. */
static bool walk_line(lp_mover *mover, const line *l, size_t began)
{
    const lp_view *view = mover->view;
    const leaper_part *part = l->part;
    const lp_point origin = mover->stops.items[began].point;
    bool needs_screen = part->hop != LEAPER_NO_HOP;
    lp_point at = origin;
    for (int64_t left = part->repeat; left > 0; left--) {
        if (!lp_view_is_clear(view, at, part->blocking, part->blocking_count) ||
            !lp_view_step(view, at, part->offset, &at) || lp_same_point(at, origin))
            break;
        const bool occupied = lp_is_occupied(lp_view_kind(view, at));
        if (needs_screen) {
            if (occupied ? !may_hop(view, l->move, at) : is_taken_over(view, l, at))
                break;
            needs_screen = !occupied;
            continue;
        }
        if (!LP_PUSH(&mover->stops, (lp_stop){at, began}))
            return false;
        if (occupied || part->hop == LEAPER_GRASSHOPPER ||
            (part->hop == LEAPER_NO_HOP && left > 1 && is_taken_over(view, l, at)))
            break;
    }
    return true;
}

/* Keeps, of the stops from `first` on, each square that a further part can begin on, once. */
static bool keep_corners(lp_mover *mover, size_t first)
{
    const lp_view *view = mover->view;
    if (!lp_bitset_prepare(&mover->corners, lp_view_squares(view)))
        return false;
    size_t kept = first;
    for (size_t i = first; i < mover->stops.count; i++) {
        const lp_stop stop = mover->stops.items[i];
        if (!lp_is_occupied(lp_view_kind(view, stop.point)) &&
            lp_bitset_add(&mover->corners, lp_view_index(view, lp_node_at(stop.point, 0))))
            mover->stops.items[kept++] = stop;
    }
    mover->stops.count = kept;
    return true;
}

/* Leaves the stops of the move's last part in `stops`, from `*first` on. */
static bool walk_move(lp_mover *mover, const lp_move *move, lp_point from, size_t *first)
{
    mover->stops.count = *first = 0;
    if (!may_begin(mover->view, move, from))
        return true;
    if (!LP_PUSH(&mover->stops, (lp_stop){from, 0}))
        return false;
    for (line l = {move, move->rule.first, mover->settled};; l.part = l.part->then) {
        const size_t end = mover->stops.count;
        for (size_t corner = *first; corner < end; corner++)
            if (!walk_line(mover, &l, corner))
                return false;
        *first = end;
        if (!l.part->then)
            return true;
        if (!keep_corners(mover, end))
            return false;
        l.relays = &mover->corners;
    }
}

static inline bool may_end(const lp_view *view, const lp_move *move, lp_point from, lp_point to)
{
    return !lp_same_point(from, to) &&
           lp_view_may_land(view, to, move->rule.only, move->rule.never_takes) &&
           (!move->within || lp_view_in_zone(view, to, move->within));
}

/* A move that only captures is worth walking only towards the target. */
static bool is_pointless(const lp_view *view, const leaper_move *rule, lp_point from)
{
    if (rule->only != LEAPER_ONLY_CAPTURE)
        return false;
    const leaper_square aim = lp_view_aim(view, from);
    const leaper_offset step = rule->first->offset;
    return !view->captures || (!rule->first->then && view->wrap == LEAPER_NO_WRAP &&
                               aim.row * step.col != aim.col * step.row);
}

static bool land_table_moves(lp_mover *mover, lp_point from)
{
    const lp_view *view = mover->view;
    for (size_t i = 0; i < view->piece->moves.count; i++) {
        const lp_move *move = &view->piece->moves.items[i];
        size_t stop = 0;
        if (is_pointless(view, &move->rule, from))
            continue;
        if (!walk_move(mover, move, from, &stop))
            return false;
        for (; stop < mover->stops.count; stop++) {
            const lp_point to = mover->stops.items[stop].point;
            if (may_end(view, move, from, to) && !LP_PUSH(&mover->landings, lp_node_at(to, 0)))
                return false;
        }
    }
    return true;
}

leaper_status lp_moves_from(lp_mover *mover, lp_node node, leaper_error *error)
{
    mover->landings.count = 0;
    if (mover->view->piece->has_callback)
        return lp_ask_plugin(mover->view, node, &mover->landings, error);
    return lp_allocated(land_table_moves(mover, lp_point_of(node)), error);
}

int lp_compare_nodes(const void *first, const void *second)
{
    const lp_node a = *(const lp_node *)first;
    const lp_node b = *(const lp_node *)second;
    return (a > b) - (a < b);
}

leaper_status lp_distinct_moves_from(lp_mover *mover, lp_node node, leaper_error *error)
{
    LP_TRY(lp_moves_from(mover, node, error));
    mover->landings.count = lp_sort_unique(mover->landings.items, mover->landings.count,
                                           sizeof(lp_node), lp_compare_nodes);
    return LEAPER_OK;
}

/* Adds the legs of a line that is known to lead from `at` to `end`. */
static bool trace_line(const lp_view *view, const leaper_part *part, lp_point at, lp_point end,
                       lp_points *legs)
{
    do {
        lp_point leg = at;
        for (size_t i = 0; i < part->blocking_count; i++)
            if (lp_view_step(view, at, part->blocking[i], &leg) && !LP_PUSH(legs, leg))
                return false;
        (void)lp_view_step(view, at, part->offset, &at);
        if ((part->then || !lp_same_point(at, end)) && !LP_PUSH(legs, at))
            return false;
    } while (!lp_same_point(at, end));
    return true;
}

static bool trace_chain(const lp_mover *mover, const lp_move *move, size_t last, lp_points *legs)
{
    lp_point turns[LP_MAX_NESTING]; /* from the landing back to the start */
    size_t count = 0;
    for (size_t stop = last; stop != 0; stop = mover->stops.items[stop].began)
        turns[count++] = mover->stops.items[stop].point;
    lp_point at = mover->stops.items[0].point;
    for (const leaper_part *part = move->rule.first; count > 0; part = part->then) {
        if (!trace_line(mover->view, part, at, turns[--count], legs))
            return false;
        at = turns[count];
    }
    return true;
}

bool lp_trace_move(lp_mover *mover, lp_point from, lp_point to, lp_points *legs)
{
    const leaper_piece *piece = mover->view->piece;
    for (size_t i = 0; i < piece->moves.count; i++) {
        const lp_move *move = &piece->moves.items[i];
        size_t stop = 0;
        if (!may_end(mover->view, move, from, to))
            continue;
        if (!walk_move(mover, move, from, &stop))
            return false;
        for (; stop < mover->stops.count; stop++)
            if (lp_same_point(mover->stops.items[stop].point, to))
                return trace_chain(mover, move, stop, legs);
    }
    return true;
}

void lp_mover_release(lp_mover *mover)
{
    lp_free(mover->landings.items);
    lp_free(mover->stops.items);
    lp_bitset_release(&mover->corners);
    *mover = (lp_mover){.view = mover->view};
}
