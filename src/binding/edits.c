/* Changing a board. */
#include "binding/operations.h"
#include "board/formats/reread.h"
#include "request/options.h"

/* What an edit gives to each of its squares. */
typedef struct change {
    const char *label; /* NULL to leave the kind and the label as they are */
    leaper_kind kind;
    leaper_side side;
    bool has_terrain;
    leaper_decimal terrain;
} change;

/* The terrain comes first, since only that can be refused. */
static leaper_status change_square(leaper_board *board, leaper_square square, const change *c,
                                   leaper_error *error)
{
    if (c->has_terrain)
        LP_TRY(leaper_board_set_exact_terrain(board, square, c->terrain, error));
    if (!c->label)
        return LEAPER_OK;
    LP_TRY(leaper_board_set(board, square, c->kind, error));
    if (!lp_board_is_infinite(board))
        LP_TRY(leaper_board_set_label(board, square, c->label, error));
    return c->side ? leaper_board_set_side(board, square, c->side, error) : LEAPER_OK;
}

static leaper_status change_squares(lb_call *call, const change *c, leaper_error *error)
{
    leaper_board *board = call->objects[LB_BOARD];
    const bool changes_units =
        c->has_terrain &&
        (!board->has_terrain || lp_reduced(c->terrain).places > board->terrain_places);
    leaper_set squares = {0};
    leaper_status status =
        leaper_set_parse(board, lb_text(call, 1), &(leaper_naming){0}, &squares, NULL, error);
    if (status == LEAPER_OK)
        status = lb_save_before_edit(call, &squares, changes_units, error);
    for (lp_set_cursor at = {.set = &squares}; status == LEAPER_OK && lp_set_next(&at);)
        status = change_square(board, at.square, c, error);
    lp_set_release(&squares);
    return status;
}

leaper_status lb_put_label(lb_call *call, leaper_error *error)
{
    const leaper_board *board = call->objects[LB_BOARD];
    uint32_t symbol = 0;
    lp_meaning square;
    LP_TRY(lp_read_label(lb_text(call, 2), &symbol, error));
    LP_TRY(lp_reread(board, symbol, &square, error));
    const bool is_floor = square.kind == LEAPER_EMPTY && symbol != lp_plain_label(LEAPER_EMPTY);
    const change c = {.label = lb_text(call, 2),
                      .kind = square.kind,
                      .side = square.kind == LEAPER_PIECE ? lp_side_by_letter(board, square.label)
                                                          : LEAPER_SIDE_DEFAULT,
                      .has_terrain = is_floor && board->has_terrain,
                      .terrain = square.terrain};
    return change_squares(call, &c, error);
}

leaper_status lb_put_terrain(lb_call *call, leaper_error *error)
{
    change c = {.has_terrain = true};
    bool was_rounded = false;
    if (!lp_parse_decimal(lp_span_of(lb_text(call, 2)), &c.terrain, &was_rounded))
        return LP_REFUSE(error, LP_NOWHERE, "a terrain is a finite number, not '%.60s'",
                         lb_text(call, 2));
    if (was_rounded)
        lb_warn_of_rounding(call);
    return change_squares(call, &c, error);
}

/* ---- Pieces that stand on the floor ---- */

/* Reads the first arguments, and saves those squares. */
static leaper_status read_squares(lb_call *call, leaper_square *squares, size_t count,
                                  leaper_error *error)
{
    leaper_set set = {0};
    bool enough_memory = true;
    for (size_t i = 0; i < count; i++)
        LP_TRY(leaper_square_parse(call->objects[LB_BOARD], lb_text(call, 1 + i), 0,
                                   &(leaper_notation){LEAPER_ROW_COL}, &squares[i], error));
    for (size_t i = 0; i < count && enough_memory; i++)
        enough_memory = lp_set_add(&set, squares[i]);
    const leaper_status status =
        enough_memory ? lb_save_before_edit(call, &set, false, error) : LP_NO_MEMORY(error);
    lp_set_release(&set);
    return status;
}

leaper_status lb_put_piece(lb_call *call, leaper_error *error)
{
    leaper_square square;
    leaper_side side = LEAPER_SIDE_DEFAULT;
    if (*lb_text(call, 3))
        LP_TRY(lp_read_side(lb_text(call, 3), &side, error));
    LP_TRY(read_squares(call, &square, 1, error));
    return leaper_board_put(call->objects[LB_BOARD], square, lb_text(call, 2), side, error);
}

leaper_status lb_take_piece(lb_call *call, leaper_error *error)
{
    leaper_square square;
    LP_TRY(read_squares(call, &square, 1, error));
    return leaper_board_take(call->objects[LB_BOARD], square, error);
}

leaper_status lb_move_piece(lb_call *call, leaper_error *error)
{
    leaper_square ends[2];
    LP_TRY(read_squares(call, ends, LP_COUNT(ends), error));
    return leaper_board_move(call->objects[LB_BOARD], ends[0], ends[1], error);
}
