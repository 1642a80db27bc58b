/* A caller's changes to a board. Each is noted, so that a live search can follow it. */
#include "base/limits.h"
#include "base/unicode.h"
#include "board/square.h"

static void note_change(leaper_board *board, lp_point point)
{
    board->changes[board->version++ % LP_NOTED_CHANGES] = point;
}

/* A change of what the board can hold is more than a search can follow square by square. */
static void note_upheaval(leaper_board *board)
{
    board->version += LP_NOTED_CHANGES + 1;
}

static leaper_status refuse_infinite(leaper_error *error)
{
    return LP_FAIL(error, LEAPER_UNSUPPORTED,
                   "the infinite board holds nothing but walls; use a large board of a given size, "
                   "such as 2001x2001");
}

static leaper_status check_finite(const leaper_board *board, leaper_square square,
                                  leaper_error *error)
{
    return lp_board_is_infinite(board) ? refuse_infinite(error)
                                       : lp_board_check_square(board, square, error);
}

static leaper_status set_far_square(leaper_board *board, leaper_square square, leaper_kind kind,
                                    leaper_error *error)
{
    if (kind != LEAPER_WALL && kind != LEAPER_EMPTY)
        return refuse_infinite(error);
    note_upheaval(board);
    if (kind == LEAPER_WALL)
        return lp_allocated(lp_set_add(&board->far_walls, square), error);
    lp_set_remove(&board->far_walls, square);
    return LEAPER_OK;
}

/* Only a piece has a side. */
static bool put_side(leaper_board *board, lp_point point, leaper_side side)
{
    const uint32_t before = lp_attribute_get(&board->sides, point.row, point.col);
    const uint32_t none = board->source == LP_FROM_FEN ? LP_NO_SIDE : 0;
    const uint32_t after = lp_board_kind(board, point) != LEAPER_PIECE ? 0 : side ? side : none;
    if (!lp_attribute_put(&board->sides, board->cols, point.row, point.col, after))
        return false;
    board->sided_pieces += (after % LP_NO_SIDE != 0) - (before % LP_NO_SIDE != 0);
    return true;
}

leaper_status leaper_board_set(leaper_board *board, leaper_square square, leaper_kind kind,
                               leaper_error *error)
{
    if ((uint32_t)kind >= LP_KINDS)
        return LP_REFUSE(error, LP_NOWHERE, "%d is not a kind of square", (int)kind);
    LP_TRY(lp_board_check_square(board, square, error));
    if (lp_board_is_infinite(board))
        return set_far_square(board, square, kind, error);
    const lp_point point = lp_point_at(square);
    if (kind == LEAPER_GAP && !board->usual[kind])
        note_upheaval(board);
    note_change(board, point);
    board->floor_version++;
    lp_set_remove(&board->promoted, square);
    (void)lp_attribute_put(&board->floors, board->cols, point.row, point.col, 0);
    return lp_allocated(lp_board_put(board, point, kind, lp_plain_label(kind)) &&
                            put_side(board, point, LEAPER_SIDE_DEFAULT),
                        error);
}

leaper_status leaper_board_fill(leaper_board *board, const leaper_set *squares, leaper_kind kind,
                                leaper_error *error)
{
    LP_TRY(lp_board_check_set(board, squares, error));
    for (lp_set_cursor at = {.set = squares}; lp_set_next(&at);)
        LP_TRY(leaper_board_set(board, at.square, kind, error));
    return LEAPER_OK;
}

leaper_status lp_read_label(const char *label, uint32_t *symbol, leaper_error *error)
{
    lp_span rest = lp_span_of(label);
    *symbol = lp_take_symbol(&rest);
    if (*symbol == 0 || lp_take_symbol(&rest) != 0 || lp_label_fault(*symbol))
        return LP_REFUSE(error, LP_NOWHERE, "a label is one printable character, not '%.60s'",
                         label);
    return LEAPER_OK;
}

leaper_status leaper_board_set_label(leaper_board *board, leaper_square square, const char *label,
                                     leaper_error *error)
{
    uint32_t symbol = 0;
    LP_TRY(check_finite(board, square, error));
    LP_TRY(lp_read_label(label, &symbol, error));
    const lp_point point = lp_point_at(square);
    note_change(board, point);
    board->floor_version++;
    lp_set_remove(&board->promoted, square);
    if (lp_attribute_get(&board->sides, point.row, point.col) == LP_NO_SIDE) /* the letter tells */
        (void)lp_attribute_put(&board->sides, board->cols, point.row, point.col, 0);
    return lp_allocated(lp_board_put(board, point, lp_board_kind(board, point), symbol), error);
}

static leaper_status check_side(leaper_side side, leaper_error *error)
{
    return (uint32_t)side <= LEAPER_BLACK
               ? LEAPER_OK
               : LP_REFUSE(error, LP_NOWHERE, "%d is not a side", (int)side);
}

leaper_status leaper_board_set_side(leaper_board *board, leaper_square square, leaper_side side,
                                    leaper_error *error)
{
    LP_TRY(check_finite(board, square, error));
    LP_TRY(check_side(side, error));
    const lp_point point = lp_point_at(square);
    note_change(board, point);
    return lp_allocated(put_side(board, point, side), error);
}

leaper_status leaper_board_set_exact_terrain(leaper_board *board, leaper_square square,
                                             leaper_decimal terrain, leaper_error *error)
{
    const int32_t places = board->terrain_places;
    const bool was_wide = board->terrains.is_wide;
    LP_TRY(check_finite(board, square, error));
    const leaper_status status =
        lp_board_put_terrain(board, lp_point_at(square), terrain, LP_NOWHERE, error);
    if (places != board->terrain_places || was_wide != board->terrains.is_wide ||
        (status == LEAPER_OK && !board->has_terrain))
        note_upheaval(board);
    LP_TRY(status);
    note_change(board, lp_point_at(square));
    board->has_terrain = true;
    return LEAPER_OK;
}

leaper_status leaper_board_set_terrain(leaper_board *board, leaper_square square, int64_t terrain,
                                       leaper_error *error)
{
    return leaper_board_set_exact_terrain(board, square, (leaper_decimal){terrain, 0}, error);
}

/* ---- Pieces that stand on the floor ---- */

typedef struct standing_piece {
    uint32_t label;
    leaper_side side;
    bool is_promoted;
} standing_piece;

static leaper_status require_kind(const leaper_board *board, leaper_square square, leaper_kind kind,
                                  leaper_error *error)
{
    char name[LEAPER_NAME_SIZE];
    LP_TRY(check_finite(board, square, error));
    if (leaper_board_kind(board, square) == kind)
        return LEAPER_OK;
    (void)leaper_square_name(board, square, 0, LEAPER_ROW_COL, name);
    return kind == LEAPER_PIECE ? LP_REFUSE(error, LP_NOWHERE, "there is no piece on %s", name)
                                : LP_REFUSE(error, LP_NOWHERE, "%s is not an empty square", name);
}

/* Gives a square room for any of these labels, so that storing one cannot fail half way. */
static bool make_room(leaper_board *board, lp_point point, uint32_t piece, uint32_t floor)
{
    return lp_board_admit(board, LEAPER_PIECE, piece) &&
           lp_board_admit(board, LEAPER_EMPTY, floor) &&
           lp_attribute_reserve(&board->labels, board->cols, point.row,
                                piece > floor ? piece : floor) &&
           lp_attribute_reserve(&board->floors, board->cols, point.row, floor) &&
           lp_attribute_reserve(&board->sides, board->cols, point.row, 0);
}

static bool stand(leaper_board *board, leaper_square square, standing_piece piece)
{
    const lp_point point = lp_point_at(square);
    const uint32_t floor = lp_board_label(board, point);
    if (!make_room(board, point, piece.label, floor) ||
        (piece.is_promoted && !lp_set_add(&board->promoted, square)))
        return false;
    note_change(board, point);
    return lp_attribute_put(&board->floors, board->cols, point.row, point.col, floor) &&
           lp_board_put(board, point, LEAPER_PIECE, piece.label) &&
           put_side(board, point, piece.side);
}

static bool make_room_to_lift(leaper_board *board, lp_point point)
{
    return make_room(board, point, lp_board_label(board, point), lp_board_ground(board, point));
}

static bool lift(leaper_board *board, leaper_square square)
{
    const lp_point point = lp_point_at(square);
    const uint32_t floor = lp_board_ground(board, point);
    note_change(board, point);
    board->floor_version += !lp_board_covered_floor(board, point);
    lp_set_remove(&board->promoted, square);
    return lp_attribute_put(&board->floors, board->cols, point.row, point.col, 0) &&
           lp_board_put(board, point, LEAPER_EMPTY, floor) &&
           put_side(board, point, LEAPER_SIDE_DEFAULT);
}

leaper_side lp_side_by_letter(const leaper_board *board, uint32_t label)
{
    if (label > 'z' || !lp_is_letter((char)label))
        return LEAPER_SIDE_DEFAULT;
    const char letter = lp_lower((char)label);
    if (board->source != LP_FROM_FEN &&
        !(board->file.name && board->file.game_letters >> (letter - 'a') & 1))
        return LEAPER_SIDE_DEFAULT;
    return label == (uint32_t)letter ? LEAPER_BLACK : LEAPER_WHITE;
}

leaper_status leaper_board_put(leaper_board *board, leaper_square square, const char *label,
                               leaper_side side, leaper_error *error)
{
    standing_piece piece = {0};
    LP_TRY(require_kind(board, square, LEAPER_EMPTY, error));
    LP_TRY(lp_read_label(label, &piece.label, error));
    LP_TRY(check_side(side, error));
    piece.side = side ? side : lp_side_by_letter(board, piece.label);
    return lp_allocated(stand(board, square, piece), error);
}

leaper_status leaper_board_take(leaper_board *board, leaper_square square, leaper_error *error)
{
    LP_TRY(require_kind(board, square, LEAPER_PIECE, error));
    LP_TRY(lp_allocated(make_room_to_lift(board, lp_point_at(square)), error));
    return lp_allocated(lift(board, square), error);
}

leaper_status leaper_board_move(leaper_board *board, leaper_square from, leaper_square to,
                                leaper_error *error)
{
    LP_TRY(require_kind(board, from, LEAPER_PIECE, error));
    if (lp_same_square(from, to))
        return LEAPER_OK;
    LP_TRY(require_kind(board, to, LEAPER_EMPTY, error));
    const standing_piece piece = {lp_board_label(board, lp_point_at(from)),
                                  leaper_board_side(board, from),
                                  leaper_board_is_promoted(board, from)};
    LP_TRY(lp_allocated(make_room_to_lift(board, lp_point_at(from)), error));
    LP_TRY(lp_allocated(stand(board, to, piece), error));
    return lp_allocated(lift(board, from), error);
}
