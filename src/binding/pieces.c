/* Pieces: from settings, of a game, or from a function of the host. */
#include "binding/operations.h"
#include "board/board.h"
#include "loader/kept_files.h"
#include "piece/piece.h"

static leaper_status describe_piece(lb_call *call)
{
    const leaper_piece *piece = call->made;
    const leaper_hex hex = leaper_piece_hex(piece);
    record r = lb_begin_json(&call->output);
    lp_record_text(&r, "name", leaper_piece_name(piece));
    lp_record_text(&r, "description", leaper_piece_description(piece));
    lp_record_text(&r, "board",
                   lp_spell_size(leaper_piece_layers(piece), leaper_piece_rows(piece),
                                 leaper_piece_cols(piece))
                       .text);
    lp_record_truth(&r, "is_code", piece->plugin);
    if (hex)
        lp_record_text(&r, "hex", lp_hex_words[hex - LEAPER_ODD_R]);
    lp_record_end(&r);
    return LEAPER_OK;
}

leaper_status lb_load_piece(lb_call *call, leaper_error *error)
{
    LP_TRY(lb_load(call, LB_PIECE, error));
    return describe_piece(call);
}

static void keep_files_of(const leaper_loader *loader, lp_span setting, lp_buffer *kept)
{
    if (lp_take_prefix(&setting, "game="))
        lp_keep_game(loader, setting.begin, kept);
    else if (lp_take_prefix(&setting, "rule=") && !lp_is_word(setting, "-"))
        lp_keep_rule(loader, setting.begin, kept);
    else if ((lp_take_prefix(&setting, "guard=") || lp_take_prefix(&setting, "piece=")) &&
             lp_length(setting) && strchr(setting.begin + 1, '='))
        lp_keep_rule(loader, strchr(setting.begin + 1, '=') + 1, kept);
}

leaper_status lb_keep_files(lb_call *call, leaper_error *error)
{
    leaper_loader *loader = NULL;
    lp_buffer kept = {0};
    LP_TRY(leaper_loader_new(&loader, error));
    for (size_t i = 1; i < call->count; i++)
        keep_files_of(loader, lb_bytes(call, i), &kept);
    if (kept.text.count)
        lp_put_bytes(&call->output, kept.text.items, kept.text.count);
    leaper_loader_free(loader);
    lp_free(kept.text.items);
    return lp_allocated(!kept.failed, error);
}

/* ---- Games ---- */

static void record_rule(record *r, const leaper_game *game, const char *label)
{
    if (!leaper_game_rule(game, label))
        return;
    lp_record_open_list(r, NULL);
    lp_record_text(r, NULL, label);
    lp_record_text(r, NULL, leaper_game_rule(game, label));
    lp_record_close_list(r);
}

leaper_status lb_read_game(lb_call *call, leaper_error *error)
{
    leaper_loader *loader = NULL;
    leaper_game *game = NULL;
    LP_TRY(leaper_loader_new(&loader, error));
    const leaper_status status = leaper_loader_load_game(loader, lb_text(call, 1), &game, error);
    leaper_loader_free(loader);
    LP_TRY(status);
    record r = lb_begin_json(&call->output);
    lp_record_open_list(&r, "rules");
    for (char label[] = "a"; label[0] <= 'z'; label[0]++)
        record_rule(&r, game, label);
    for (char label[] = "+a"; label[1] <= 'z'; label[1]++)
        record_rule(&r, game, label);
    lp_record_close_list(&r);
    lp_record_end(&r);
    leaper_game_free(game);
    return LEAPER_OK;
}

/* ---- Functions ---- */

/* It is given the call, and leaves the function in its place. */
static int32_t start(leaper_setup *setup, void **self)
{
    const lb_call *call = *self;
    const char *costs = lb_text(call, 3);
    lp_size size;
    if (!lp_parse_size(lp_span_of(lb_text(call, 2)), &size) || size.has_layers)
        return setup->fail(setup, "the board of a function is a size such as 8x8");
    (void)setup->set_board(setup, (int32_t)lp_min(size.rows, INT32_MAX),
                           (int32_t)lp_min(size.cols, INT32_MAX));
    if (*costs)
        (void)setup->use_costs(setup, strcmp(costs, "free") != 0);
    for (size_t i = 4; i < call->count; i++)
        (void)setup->add_state(setup, lb_text(call, i));
    *self = call->objects[LB_FUNCTION];
    return 0;
}

static int32_t moves(void *function, leaper_probe *probe)
{
    return !lb_host_moves(function, probe);
}

/* The host sees to threads itself. A lock here would deadlock a function that searches. */
leaper_status lb_function_piece(lb_call *call, leaper_error *error)
{
    const leaper_plugin descriptor = {.size = sizeof descriptor,
                                      .abi = LEAPER_PLUGIN_ABI,
                                      .name = lb_text(call, 1),
                                      .flags = LEAPER_PLUGIN_THREAD_SAFE,
                                      .start = start,
                                      .moves = moves};
    leaper_piece *piece = NULL;
    LP_TRY(leaper_piece_from_plugin(&descriptor, call, &piece, error));
    call->made = piece;
    call->made_kind = LB_PIECE;
    return describe_piece(call);
}

bool lb_offer(leaper_probe *probe, leaper_offset offset, uint32_t state, uint32_t may, int32_t cost)
{
    if (offset.row == 0 && offset.col == 0)
        return probe->stay(probe, state, cost) == 0;
    return probe->look(probe, offset.row, offset.col) == LEAPER_SEES_EDGE ||
           probe->emit_at_cost(probe, offset.row, offset.col, state, may, cost) == 0;
}
