#include "plugin/host_moves.h"

#include "plugin/instance.h"

typedef struct host {
    leaper_probe services; /* first, so that the plugin's pointer is also ours */
    const lp_view *view;
    lp_point at;
    lp_nodes *landings;
    leaper_status status; /* of the first failure */
    leaper_error *error;
} host;

static host *host_of(leaper_probe *probe)
{
    return (host *)(void *)probe;
}

static uint32_t look(leaper_probe *probe, int32_t rows, int32_t cols)
{
    static const uint32_t sights[LP_KINDS] = {[LEAPER_EMPTY] = LEAPER_SEES_EMPTY,
                                              [LEAPER_WALL] = LEAPER_SEES_WALL,
                                              [LEAPER_GAP] = LEAPER_SEES_GAP,
                                              [LEAPER_PIECE] = LEAPER_SEES_PIECE};
    const host *h = host_of(probe);
    lp_point point;
    if (!lp_view_step(h->view, h->at, (leaper_offset){rows, cols}, &point))
        return LEAPER_SEES_EDGE;
    if (h->view->captures && lp_is_target(h->view, point))
        return LEAPER_SEES_TARGET;
    return sights[lp_view_kind(h->view, point)];
}

static uint32_t label(leaper_probe *probe, int32_t rows, int32_t cols)
{
    const host *h = host_of(probe);
    lp_point point;
    const bool exists = lp_view_step(h->view, h->at, (leaper_offset){rows, cols}, &point);
    return exists ? lp_board_label(h->view->board, point) : 0;
}

static leaper_status land(const host *h, leaper_offset offset, uint32_t state, uint32_t may)
{
    const leaper_piece *piece = h->view->piece;
    lp_point to;
    if (!lp_view_step(h->view, h->at, offset, &to))
        return LP_PLUGIN_FAIL(h->error, piece->plugin,
                              "the plugin moves off the board, by [%d, %d] from %d,%d", offset.row,
                              offset.col, h->at.row, h->at.col);
    if (state >= piece->states)
        return LP_PLUGIN_FAIL(h->error, piece->plugin,
                              "the plugin moves into state %u, but its states run from 0 to %u",
                              (unsigned)state, (unsigned)piece->states - 1);
    if (may < LEAPER_MAY_MOVE || may > LEAPER_MAY_BOTH)
        return LP_PLUGIN_FAIL(h->error, piece->plugin, "emit() takes a LEAPER_MAY value");
    if (lp_same_point(to, h->at) || !lp_view_may_land(h->view, to, lp_only_of(may), NULL))
        return LEAPER_OK;
    return lp_allocated(LP_PUSH(h->landings, lp_node_at(to, state)), h->error);
}

static int32_t emit(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state, uint32_t may)
{
    host *h = host_of(probe);
    if (h->status == LEAPER_OK)
        h->status = land(h, (leaper_offset){rows, cols}, state, may);
    return h->status != LEAPER_OK;
}

static int32_t fail(leaper_probe *probe, const char *message)
{
    host *h = host_of(probe);
    if (h->status == LEAPER_OK)
        h->status = LP_PLUGIN_FAIL(h->error, h->view->piece->plugin, "on %d,%d: %s", h->at.row,
                                   h->at.col, message ? message : "failed");
    return 1;
}

leaper_status lp_ask_plugin(const lp_view *view, lp_node node, lp_nodes *landings,
                            leaper_error *error)
{
    const lp_point own = lp_view_own(view, lp_point_of(node));
    host h = {.services = {sizeof h.services, view->board->rows, view->board->cols, own.row,
                           own.col, lp_state_of(node), view->captures, look, label, emit, fail},
              .view = view,
              .at = lp_point_of(node),
              .landings = landings,
              .error = error};
    lp_plugin *plugin = view->piece->plugin;
    const bool takes_turns = view->piece->takes_turns;
    if (takes_turns)
        (void)pthread_mutex_lock(&plugin->turn);
    const int32_t result = plugin->descriptor.moves(plugin->self, &h.services);
    if (takes_turns)
        (void)pthread_mutex_unlock(&plugin->turn);
    if (result != 0)
        (void)fail(&h.services, "the plugin failed and gave no reason");
    return h.status;
}
