/* Asking a callback about all that it can do, so that it can be searched backwards. */
#include "engine/driver.h"

static uint32_t kind_at(const lp_driver *driver, lp_node node)
{
    return lp_field_kind(&driver->field, lp_spot_point(&driver->field.strips, lp_node_spot(node)));
}

/* Empties the stack. A node goes on it with the first move there, unless all such get their turn.
 */
static leaper_status log_from(lp_driver *driver, lp_mover *mover, const lp_states *states,
                              lp_nodes *stack, leaper_error *error)
{
    while (stack->count) {
        const lp_node from = stack->items[--stack->count];
        LP_TRY(lp_moves_from(mover, from, error));
        for (size_t i = 0; i < mover->landings.count; i++) {
            const lp_landing to = mover->landings.items[i];
            const bool is_new = !states->has[lp_node_state(to.node)] &&
                                !lp_has_logged_move(&driver->log, to.node) &&
                                kind_at(driver, to.node) != LP_VICTIM;
            if (!lp_log_move(&driver->log, &driver->field.strips, from, to) ||
                (is_new && !LP_PUSH(stack, to.node)))
                return LP_NO_MEMORY(error);
        }
        LP_TRY(lp_progress_tick(driver->progress, mover->landings.count + 1, error));
    }
    return LEAPER_OK;
}

leaper_status lp_driver_log_all(lp_driver *driver, const lp_states *states, leaper_error *error)
{
    const lp_strips *strips = &driver->field.strips;
    lp_mover *mover = lp_driver_mover(driver, LP_FORWARD);
    lp_nodes stack = {0};
    leaper_status status = lp_allocated(mover && LP_RESERVE(&stack, states->list.count), error);
    lp_move_log_clear(&driver->log);
    driver->progress->total = (uint64_t)strips->rows;
    for (lp_point at = {0, 0}; at.row < strips->rows && status == LEAPER_OK; at.row++)
        for (at.col = 0; at.col < strips->cols && status == LEAPER_OK; at.col++) {
            driver->progress->done = (uint64_t)at.row;
            for (size_t i = 0;
                 i < states->list.count && lp_field_kind(&driver->field, at) == LP_EMPTY; i++)
                stack.items[stack.count++] =
                    lp_node_of(states->list.items[i], lp_spot_of(strips, at));
            status = log_from(driver, mover, states, &stack, error);
        }
    lp_free(stack.items);
    return status;
}
