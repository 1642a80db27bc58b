#include "model/host_moves.h"

#include "base/limits.h"
#include "plugin/instance.h"

typedef struct host {
    leaper_probe services; /* first, so that the plugin's pointer is also ours */
    const lp_program *program;
    lp_point at;
    uint32_t state;
    lp_landings *landings;
    leaper_status status; /* of the first failure */
    leaper_error *error;
} host;

static host *host_of(leaper_probe *probe)
{
    return (host *)(void *)probe;
}

static bool fit(int64_t wanted, int32_t size, bool wraps, int32_t *fitted)
{
    const bool is_inside = (uint64_t)wanted < (uint64_t)size;
    *fitted = (int32_t)(is_inside ? wanted : lp_modulo(wanted, size));
    return is_inside || wraps;
}

/* Finds the square at an offset, as white sees it, from the piece. Fails if that is off the board.
 */
static bool locate(const host *h, int32_t rows, int32_t cols, lp_point *point)
{
    const lp_strips *strips = &h->program->field->strips;
    const int64_t facing = h->program->variant.is_black ? -1 : 1;
    return fit(h->at.row + rows * facing, strips->rows, strips->wrap & LEAPER_WRAP_ROWS,
               &point->row) &&
           fit(h->at.col + cols * facing, strips->cols, strips->wrap & LEAPER_WRAP_COLS,
               &point->col);
}

static uint32_t look(leaper_probe *probe, int32_t rows, int32_t cols)
{
    static const uint8_t sights[] = {[LP_EMPTY] = LEAPER_SEES_EMPTY,
                                     [LP_WALL] = LEAPER_SEES_WALL,
                                     [LP_GAP] = LEAPER_SEES_GAP,
                                     [LP_PIECE] = LEAPER_SEES_PIECE,
                                     [LP_VICTIM] = LEAPER_SEES_TARGET};
    const host *h = host_of(probe);
    lp_point point;
    return locate(h, rows, cols, &point) ? sights[lp_field_kind(h->program->field, point)]
                                         : LEAPER_SEES_EDGE;
}

static uint32_t label(leaper_probe *probe, int32_t rows, int32_t cols)
{
    const host *h = host_of(probe);
    lp_point point;
    return locate(h, rows, cols, &point) ? lp_field_label(h->program->field, point) : 0;
}

static leaper_status check_offer(const host *h, uint32_t state, int32_t cost)
{
    const leaper_piece *piece = h->program->piece;
    const int32_t least = !piece->has_free_moves;
    const int32_t most = piece->has_costs ? LP_MAX_COST : 1;
    if (state >= piece->states)
        return LP_PLUGIN_FAIL(h->error, piece->plugin,
                              "the plugin moves into state %u, but its states run from 0 to %u",
                              (unsigned)state, (unsigned)piece->states - 1);
    if (cost < least || cost > most)
        return LP_PLUGIN_FAIL(
            h->error, piece->plugin,
            "the plugin offers a move for %d, but by use_costs() its costs run from %d to %d", cost,
            least, most);
    return LEAPER_OK;
}

static leaper_status add_landing(const host *h, lp_point to, uint32_t state, lp_cost cost)
{
    const lp_node node = lp_node_of(state, lp_spot_of(&h->program->field->strips, to));
    if (h->program->safe && !lp_plane_has(h->program->safe, lp_node_spot(node)))
        return LEAPER_OK;
    const lp_cost scale = (lp_cost)lp_power_of_ten(h->program->variant.extra_places);
    cost = cost < LP_TOO_DEAR / scale ? cost * scale : LP_TOO_DEAR;
    return lp_allocated(
        LP_PUSH(h->landings, (lp_landing){node, h->program->variant.has_costs ? cost : 1}),
        h->error);
}

static leaper_status land(const host *h, leaper_offset offset, uint32_t state, uint32_t may,
                          int32_t cost)
{
    const leaper_piece *piece = h->program->piece;
    const lp_field *field = h->program->field;
    lp_point to;
    if (!locate(h, offset.row, offset.col, &to))
        return LP_PLUGIN_FAIL(h->error, piece->plugin,
                              "the plugin moves off the board, by [%d, %d] from %d,%d", offset.row,
                              offset.col, h->at.row, h->at.col);
    LP_TRY(check_offer(h, state, cost));
    if (may < LEAPER_MAY_MOVE || may > LEAPER_MAY_BOTH)
        return LP_PLUGIN_FAIL(h->error, piece->plugin, "emit() takes a LEAPER_MAY value");
    const bool may_capture = may & LEAPER_MAY_CAPTURE && h->program->variant.is_end_state[state];
    const uint32_t kinds = (may & LEAPER_MAY_MOVE ? LP_EMPTY : 0U) | (may_capture ? LP_VICTIM : 0U);
    if (lp_same_point(to, h->at) || !(lp_field_kind(field, to) & kinds))
        return LEAPER_OK;
    return add_landing(h, to, state, (lp_cost)cost * lp_board_terrain(field->board, to));
}

static int32_t emit_at_cost(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state,
                            uint32_t may, int32_t cost)
{
    host *h = host_of(probe);
    if (h->status == LEAPER_OK)
        h->status = land(h, (leaper_offset){rows, cols}, state, may, cost);
    return h->status != LEAPER_OK;
}

static int32_t emit(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state, uint32_t may)
{
    return emit_at_cost(probe, rows, cols, state, may, 1);
}

static int32_t stay(leaper_probe *probe, uint32_t state, int32_t cost)
{
    host *h = host_of(probe);
    if (h->status == LEAPER_OK)
        h->status = check_offer(h, state, cost);
    if (h->status == LEAPER_OK && state != h->state)
        h->status = add_landing(h, h->at, state, (lp_cost)cost * h->program->field->terrain.unit);
    return h->status != LEAPER_OK;
}

static int32_t fail(leaper_probe *probe, const char *message)
{
    host *h = host_of(probe);
    if (h->status == LEAPER_OK)
        h->status = LP_PLUGIN_FAIL(h->error, h->program->piece->plugin, "on %d,%d: %s", h->at.row,
                                   h->at.col, message ? message : "failed");
    return 1;
}

leaper_status lp_ask_plugin(const lp_program *program, lp_node node, lp_landings *landings,
                            leaper_error *error)
{
    const lp_strips *strips = &program->field->strips;
    const lp_point at = lp_spot_point(strips, lp_node_spot(node));
    const lp_point own = program->variant.is_black
                             ? (lp_point){strips->rows - 1 - at.row, strips->cols - 1 - at.col}
                             : at;
    const bool has_victims =
        program->field->overlay_has_victims || !lp_set_is_empty(&program->field->victims);
    host h = {.services = {sizeof h.services, strips->rows, strips->cols, own.row, own.col,
                           lp_node_state(node), has_victims, look, label, emit, fail, emit_at_cost,
                           stay},
              .program = program,
              .at = at,
              .state = lp_node_state(node),
              .landings = landings,
              .error = error};
    lp_plugin *plugin = program->piece->plugin;
    const bool takes_turns = program->piece->takes_turns;
    if (takes_turns)
        (void)pthread_mutex_lock(&plugin->turn);
    const int32_t result = plugin->descriptor.moves(plugin->self, &h.services);
    if (takes_turns)
        (void)pthread_mutex_unlock(&plugin->turn);
    if (result != 0)
        (void)fail(&h.services, "the plugin failed and gave no reason");
    return h.status;
}
