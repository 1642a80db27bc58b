#include "model/move_log.h"

static size_t latest_move(const lp_move_log *log, lp_node to)
{
    const uint32_t state = lp_node_state(to);
    const size_t *latest = state < log->latest.count ? log->latest.items[state] : NULL;
    return latest ? latest[lp_node_spot(to)] : 0;
}

bool lp_has_logged_move(const lp_move_log *log, lp_node to)
{
    return latest_move(log, to) != 0;
}

bool lp_log_move(lp_move_log *log, const lp_strips *strips, lp_node from, lp_landing to)
{
    const uint32_t state = lp_node_state(to.node);
    if (!LP_EXTEND(&log->latest, (size_t)state + 1))
        return false;
    size_t **latest = &log->latest.items[state];
    if (!*latest)
        *latest = lp_alloc(lp_tile_count(strips), LP_TILE_SQUARES * sizeof **latest);
    if (!*latest ||
        !LP_PUSH(&log->moves, (lp_logged_move){from, to.node, to.cost, latest_move(log, to.node)}))
        return false;
    (*latest)[lp_node_spot(to.node)] = log->moves.count;
    return true;
}

bool lp_recall_moves(const lp_move_log *log, lp_node to, lp_landings *origins)
{
    size_t count = origins->count;
    for (size_t at = latest_move(log, to); at; at = log->moves.items[at - 1].earlier)
        count++;
    if (!LP_RESERVE(origins, count))
        return false;
    origins->count = count;
    for (size_t at = latest_move(log, to); at; at = log->moves.items[at - 1].earlier)
        origins->items[--count] =
            (lp_landing){log->moves.items[at - 1].from, log->moves.items[at - 1].cost};
    return true;
}

void lp_move_log_clear(lp_move_log *log)
{
    for (; log->moves.count > 0; log->moves.count--) {
        const lp_node to = log->moves.items[log->moves.count - 1].to;
        log->latest.items[lp_node_state(to)][lp_node_spot(to)] = 0;
    }
}

void lp_move_log_release(lp_move_log *log)
{
    for (size_t i = 0; i < log->latest.count; i++)
        lp_free(log->latest.items[i]);
    lp_free(log->latest.items);
    lp_free(log->moves.items);
    *log = (lp_move_log){0};
}
