/* Asking a callback about all that it can do, so that it can be searched backwards. */
#include "engine/driver.h"

typedef struct logger {
    lp_driver *driver;
    lp_mover *mover;
    const leaper_set *squares;
    const lp_states *states;
    lp_nodes stack;
} logger;

/* A node gets its turn with the first move there, unless it gets one as a source. */
static bool needs_turn(const logger *l, lp_node node)
{
    const lp_field *field = &l->driver->field;
    const lp_point point = lp_spot_point(&field->strips, lp_node_spot(node));
    if (l->states->has[lp_node_state(node)] &&
        (!l->squares || lp_set_has(l->squares, lp_square_at(point))))
        return false;
    return !lp_has_logged_move(&l->driver->log, node) && lp_field_kind(field, point) != LP_VICTIM;
}

static leaper_status log_from(logger *l, lp_point source, leaper_error *error)
{
    const lp_strips *strips = &l->driver->field.strips;
    const lp_landings *landings = &l->mover->landings;
    for (size_t i = 0; i < l->states->list.count; i++)
        if (!LP_PUSH(&l->stack, lp_node_of(l->states->list.items[i], lp_spot_of(strips, source))))
            return LP_NO_MEMORY(error);
    while (l->stack.count) {
        const lp_node from = l->stack.items[--l->stack.count];
        LP_TRY(lp_moves_from(l->mover, from, error));
        for (size_t i = 0; i < landings->count; i++) {
            const lp_landing to = landings->items[i];
            if ((needs_turn(l, to.node) && !LP_PUSH(&l->stack, to.node)) ||
                !lp_log_move(&l->driver->log, strips, from, to))
                return LP_NO_MEMORY(error);
        }
        LP_TRY(lp_progress_tick(l->driver->progress, landings->count + 1, error));
    }
    return LEAPER_OK;
}

static leaper_status log_all(logger *l, leaper_error *error)
{
    const lp_field *field = &l->driver->field;
    l->driver->progress->total = l->squares ? 0 : (uint64_t)field->strips.rows;
    for (lp_set_cursor at = {.set = l->squares}; l->squares && lp_set_next(&at);)
        LP_TRY(log_from(l, lp_point_at(at.square), error));
    for (lp_point at = {0, 0}; !l->squares && at.row < field->strips.rows; at.row++) {
        l->driver->progress->done = (uint64_t)at.row;
        for (at.col = 0; at.col < field->strips.cols; at.col++)
            if (lp_field_kind(field, at) == LP_EMPTY)
                LP_TRY(log_from(l, at, error));
    }
    return LEAPER_OK;
}

leaper_status lp_driver_log_all(lp_driver *driver, const leaper_set *squares,
                                const lp_states *states, leaper_error *error)
{
    logger l = {driver, lp_driver_mover(driver, LP_FORWARD), squares, states, {0}};
    lp_move_log_clear(&driver->log);
    const leaper_status status = l.mover ? log_all(&l, error) : LP_NO_MEMORY(error);
    lp_free(l.stack.items);
    return status;
}
