#include "plugin/host_start.h"

#include <stdio.h>

#include "board/board.h"
#include "piece/builder.h"
#include "plugin/instance.h"

typedef struct host {
    leaper_setup services; /* first, so that the plugin's pointer is also ours */
    leaper_piece *piece;
    const lp_params *params;
    bool *asked;       /* for each parameter */
    char offered[256]; /* the keys that the plugin asked for */
    lp_draft draft;
    bool has_table;
    lp_place place;
    leaper_status status; /* of the first failure */
    leaper_error *error;  /* NULL after it, so that it stays the one reported */
} host;

static host *host_of(leaper_setup *setup)
{
    return (host *)(void *)setup;
}

static int32_t outcome(host *h, leaper_status status)
{
    if (status != LEAPER_OK && h->status == LEAPER_OK) {
        h->status = status;
        h->error = NULL;
    }
    return h->status != LEAPER_OK;
}

static int32_t fail(leaper_setup *setup, const char *message)
{
    host *h = host_of(setup);
    return outcome(h,
                   LP_PLUGIN_FAIL(h->error, h->piece->plugin, "%s", message ? message : "failed"));
}

static const char *param(leaper_setup *setup, const char *key)
{
    host *h = host_of(setup);
    const size_t used = strlen(h->offered);
    (void)snprintf(h->offered + used, sizeof h->offered - used, "%s%s", used ? ", " : "", key);
    const char *value = NULL;
    for (size_t i = 0; i < h->params->count; i++)
        if (strcmp(h->params->items[i].key, key) == 0) {
            h->asked[i] = true;
            value = h->params->items[i].value;
        }
    return value;
}

static int32_t number_param(leaper_setup *setup, const char *key, int32_t least, int32_t most,
                            int32_t *value)
{
    host *h = host_of(setup);
    const char *text = param(setup, key);
    int64_t number = 0;
    if (text && (!lp_parse_integer(lp_span_of(text), &number) || number < least || number > most))
        return outcome(h, LP_REFUSE(h->error, h->place,
                                    "%s must be a whole number from %d to %d, not '%.60s'", key,
                                    least, most, text));
    if (text)
        *value = (int32_t)number;
    return outcome(h, LEAPER_OK);
}

static int32_t set_board(leaper_setup *setup, int32_t rows, int32_t cols)
{
    host *h = host_of(setup);
    h->piece->rows = rows;
    h->piece->cols = cols;
    return outcome(h, lp_check_size(rows, cols, h->place, h->error));
}

static int32_t prefer_capture(leaper_setup *setup)
{
    host_of(setup)->piece->goal = LEAPER_CAPTURE;
    return outcome(host_of(setup), LEAPER_OK);
}

static int32_t set_states(leaper_setup *setup, uint32_t count)
{
    if (count < 1 || count > LP_MAX_STATES)
        return fail(setup, "set_states() takes from 1 to " LP_MAX_STATES_TEXT " states");
    host_of(setup)->piece->space.named = count;
    return outcome(host_of(setup), LEAPER_OK);
}

/* From a valid LEAPER_MAY value. */
static leaper_only only_of(uint32_t may)
{
    if (may == LEAPER_MAY_BOTH)
        return LEAPER_BOTH;
    return may == LEAPER_MAY_MOVE ? LEAPER_ONLY_MOVE : LEAPER_ONLY_CAPTURE;
}

static int32_t commit_move(host *h)
{
    if (h->status != LEAPER_OK || h->draft.part_count == 0)
        return outcome(h, LEAPER_OK);
    return outcome(h, lp_draft_commit(&h->draft, h->piece, h->place, h->error));
}

static int32_t add_move(leaper_setup *setup, int32_t rows, int32_t cols, uint32_t symmetry,
                        uint32_t may)
{
    host *h = host_of(setup);
    if (symmetry > LEAPER_SYMMETRY_ALL || may < LEAPER_MAY_MOVE || may > LEAPER_MAY_BOTH)
        return fail(setup, "add_move() takes a LEAPER_SYMMETRY value and a LEAPER_MAY value");
    if (commit_move(h))
        return 1;
    h->has_table = true;
    h->draft.move = lp_blank_move();
    h->draft.move.symmetry = (lp_symmetry)symmetry;
    h->draft.move.rule.only = only_of(may);
    return outcome(h, lp_draft_part(&h->draft, (lp_vector){rows, cols, 0}, h->place, h->error));
}

static bool lacks_move(leaper_setup *setup)
{
    return host_of(setup)->draft.part_count == 0 && fail(setup, "add_move() must come first");
}

static int32_t add_part(leaper_setup *setup, int32_t rows, int32_t cols)
{
    host *h = host_of(setup);
    return lacks_move(setup) ||
           outcome(h, lp_draft_part(&h->draft, (lp_vector){rows, cols, 0}, h->place, h->error));
}

static int32_t add_blocking(leaper_setup *setup, int32_t rows, int32_t cols)
{
    host *h = host_of(setup);
    return lacks_move(setup) ||
           outcome(h, lp_draft_blocking(&h->draft, (lp_vector){rows, cols, 0}, h->place, h->error));
}

static int32_t set_line(leaper_setup *setup, int32_t repeat, uint32_t hop)
{
    if ((repeat < 1 && repeat != LEAPER_REPEAT_UNLIMITED) || hop > LEAPER_HOP_GRASSHOPPER)
        return fail(setup, "set_line() takes a repeat from 1 or LEAPER_REPEAT_UNLIMITED, and a "
                           "LEAPER_HOP value");
    if (lacks_move(setup))
        return 1;
    leaper_part *part = lp_draft_last(&host_of(setup)->draft);
    part->repeat = repeat == LEAPER_REPEAT_UNLIMITED ? LEAPER_UNLIMITED : repeat;
    part->hop = (leaper_hop)hop;
    return outcome(host_of(setup), LEAPER_OK);
}

static int32_t set_cost(leaper_setup *setup, int32_t cost, uint32_t by_step)
{
    host *h = host_of(setup);
    if (lacks_move(setup))
        return 1;
    return outcome(h, lp_set_cost(h->piece, &h->draft.move.rule, (leaper_decimal){cost, 0}, by_step,
                                  h->place, h->error));
}

static int32_t add_state(leaper_setup *setup, const char *name)
{
    host *h = host_of(setup);
    return outcome(
        h, lp_add_state_name(&h->piece->space, lp_span_of(name ? name : ""), h->place, h->error));
}

static int32_t use_costs(leaper_setup *setup, int32_t least)
{
    if (least != 0 && least != 1)
        return fail(setup, "use_costs() takes 0 or 1");
    host_of(setup)->piece->has_costs = true;
    host_of(setup)->piece->has_free_moves |= least == 0;
    return outcome(host_of(setup), LEAPER_OK);
}

static leaper_status check_declarations(const host *h)
{
    const lp_plugin *plugin = h->piece->plugin;
    if (!plugin->started)
        return LP_PLUGIN_FAIL(h->error, plugin, "the plugin failed to start and gave no reason");
    for (size_t i = 0; i < h->params->count; i++)
        if (!h->asked[i])
            return LP_REFUSE(h->error, h->place, "unknown parameter '%.60s'; %s takes %s",
                             h->params->items[i].key, h->piece->name,
                             *h->offered ? h->offered : "none");
    if (h->has_table == h->piece->has_callback)
        return LP_PLUGIN_FAIL(h->error, plugin,
                              "a plugin either adds moves in start() or has a moves() callback, "
                              "and this one does %s",
                              h->has_table ? "both" : "neither");
    if (h->piece->space.names.count && h->piece->space.names.count != h->piece->space.named)
        return LP_PLUGIN_FAIL(h->error, plugin, "call either set_states() or add_state()");
    if (h->has_table && h->piece->space.named > 1)
        return LP_PLUGIN_FAIL(h->error, plugin, "states need a moves() callback, not a table");
    return LEAPER_OK;
}

leaper_status lp_start_plugin(leaper_piece *piece, const lp_params *params, leaper_error *error)
{
    lp_plugin *plugin = piece->plugin;
    host h = {.services = {sizeof h.services, param, number_param, fail, set_board, prefer_capture,
                           set_states, add_move, add_part, add_blocking, set_line, set_cost,
                           add_state, use_costs},
              .piece = piece,
              .params = params,
              .asked = lp_alloc(params->count, sizeof *h.asked),
              .place = {plugin->path, 0, 0},
              .error = error};
    if (!h.asked)
        return LP_NO_MEMORY(error);
    plugin->started =
        !plugin->descriptor.start || plugin->descriptor.start(&h.services, &plugin->self) == 0;
    if (commit_move(&h) == 0)
        h.status = check_declarations(&h);
    lp_draft_release(&h.draft);
    lp_free(h.asked);
    return h.status;
}
