/* A board as it was. An answer shares its board, and so each later edit first saves the squares
 * that it is about to change. The board as it is, with those squares put back, is the answer's. */
#include "binding/archive.h"
#include "binding/operations.h"
#include "board/board.h"

/* ---- The whole board ---- */

/* Rows of zeros are left out, and so cost neither bytes nor pages. */
static void archive_bitmap(lb_archive *a, leaper_board *board, uint64_t **bits)
{
    bool is_there = *bits;
    LB_ARCHIVE(a, is_there);
    if (is_there && lb_is_restoring(a)) {
        *bits = lp_large_alloc((uint64_t)board->rows * board->row_words, sizeof **bits);
        (void)lb_archive_require(a, *bits, LEAPER_NO_MEMORY);
    }
    for (size_t row = 0; is_there && row < (size_t)board->rows && a->status == LEAPER_OK; row++) {
        uint64_t *words = *bits + row * board->row_words;
        bool has_bits = false;
        for (size_t i = 0; a->out && i < board->row_words && !has_bits; i++)
            has_bits = words[i];
        LB_ARCHIVE(a, has_bits);
        lb_archive_bytes(a, words, has_bits ? board->row_words * sizeof *words : 0);
    }
}

static void archive_attribute(lb_archive *a, const leaper_board *board, lp_attribute *attribute)
{
    int32_t rows = (int32_t)attribute->rows.count;
    LB_ARCHIVE(a, attribute->is_wide);
    LB_ARCHIVE(a, rows);
    for (int32_t row = 0; row < rows && a->status == LEAPER_OK; row++) {
        void *numbers = lp_attribute_row(attribute, row);
        bool is_there = numbers;
        LB_ARCHIVE(a, is_there);
        if (is_there && lb_is_restoring(a)) {
            numbers = lp_attribute_make_row(attribute, board->cols, row);
            (void)lb_archive_require(a, numbers, LEAPER_NO_MEMORY);
        }
        if (is_there)
            lb_archive_bytes(a, numbers,
                             (size_t)board->cols * (attribute->is_wide ? sizeof(uint32_t) : 1));
    }
}

static void archive_file(lb_archive *a, lp_board_file *file)
{
    lp_hash_map *cells = &file->long_cells;
    size_t room = 0;
    lb_archive_text(a, &file->name);
    lb_archive_text(a, &file->empty);
    lb_archive_text(a, &file->entries);
    LB_ARCHIVE(a, file->walls_only);
    LB_ARCHIVE(a, file->game_letters);
    LB_ARCHIVE(a, file->blocks);
    LB_ARCHIVE(a, file->has_negative);
    LB_ARCHIVE(a, file->negative_line);
    LB_ARCHIVE(a, file->has_long_piece);
    LB_ARCHIVE(a, cells->count);
    lb_archive_items(a, &cells->entries, &cells->capacity, &room, sizeof *cells->entries);
}

static void archive_board(lb_archive *a, leaper_board *board)
{
    LB_ARCHIVE(a, board->rows);
    LB_ARCHIVE(a, board->cols);
    LB_ARCHIVE(a, board->layers);
    LB_ARCHIVE(a, board->source);
    LB_ARCHIVE(a, board->usual);
    LB_ARCHIVE(a, board->sided_pieces);
    LB_ARCHIVE(a, board->terrain_places);
    LB_ARCHIVE(a, board->has_terrain);
    LB_ARCHIVE(a, board->version);
    if (lb_is_restoring(a)) {
        board->row_capacity = board->rows;
        board->row_words = ((size_t)board->cols + 63) / 64;
    }
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        archive_bitmap(a, board, &board->kind_bits[which]);
    archive_attribute(a, board, &board->labels);
    archive_attribute(a, board, &board->floors);
    archive_attribute(a, board, &board->sides);
    archive_attribute(a, board, &board->terrains);
    LB_ARCHIVE_LIST(a, &board->promoted.chunks);
    LB_ARCHIVE_LIST(a, &board->far_walls.chunks);
    archive_file(a, &board->file);
}

leaper_status lb_save_board(lb_call *call, leaper_error *error)
{
    lb_archive a = lb_begin_saving(&call->output, LB_WHOLE_BOARD);
    archive_board(&a, call->objects[LB_BOARD]);
    return lb_archive_finish(&a, error);
}

/* ---- Some squares ---- */

typedef struct saved_square {
    leaper_square square;
    uint32_t kind, label, is_promoted;
    uint32_t floor, side, terrain; /* as they are stored */
} saved_square;

static saved_square save_square(const leaper_board *board, leaper_square square)
{
    saved_square saved;
    memset(&saved, 0, sizeof saved);
    saved.square = square;
    saved.kind = leaper_board_kind(board, square);
    if (lp_board_is_infinite(board))
        return saved;
    const lp_point at = lp_point_at(square);
    saved.label = lp_board_label(board, at);
    saved.floor = lp_board_covered_floor(board, at);
    saved.side = lp_attribute_get(&board->sides, at.row, at.col);
    saved.terrain = lp_attribute_get(&board->terrains, at.row, at.col);
    saved.is_promoted = leaper_board_is_promoted(board, square);
    return saved;
}

static leaper_status restore_square(leaper_board *board, const saved_square *saved,
                                    leaper_error *error)
{
    const lp_point at = lp_point_at(saved->square);
    LP_TRY(leaper_board_set(board, saved->square, (leaper_kind)saved->kind, error));
    if (lp_board_is_infinite(board))
        return LEAPER_OK;
    board->sided_pieces += saved->side % LP_NO_SIDE != 0;
    return lp_allocated(
        lp_board_put(board, at, (leaper_kind)saved->kind, saved->label) &&
            lp_attribute_put(&board->floors, board->cols, at.row, at.col, saved->floor) &&
            lp_attribute_put(&board->sides, board->cols, at.row, at.col, saved->side) &&
            lp_attribute_put(&board->terrains, board->cols, at.row, at.col, saved->terrain) &&
            (!saved->is_promoted || lp_set_add(&board->promoted, saved->square)),
        error);
}

/* Now and then the whole board is saved, so that an old answer never keeps much more than a board.
 */
static bool is_time_for_whole(const leaper_board *board, uint64_t squares)
{
    enum { MOST_VERSIONS_PER_SQUARE = 4 };
    const uint64_t period = (uint64_t)board->rows * (uint64_t)board->cols / 32 + 2048;
    return board->version % period + MOST_VERSIONS_PER_SQUARE * squares >= period;
}

leaper_status lb_save_before_edit(lb_call *call, const leaper_set *squares, bool changes_all,
                                  leaper_error *error)
{
    const leaper_board *board = call->objects[LB_BOARD];
    if (!call->saves_board)
        return LEAPER_OK;
    if (changes_all || is_time_for_whole(board, lp_set_count(squares))) {
        LP_TRY(lb_save_board(call, error));
    } else {
        lb_archive a = lb_begin_saving(&call->output, LB_SQUARES);
        for (lp_set_cursor at = {.set = squares}; lp_set_next(&at);) {
            saved_square saved = save_square(board, at.square);
            LB_ARCHIVE(&a, saved);
        }
    }
    return lp_allocated(!call->output.failure, error);
}

static leaper_status restore_squares(leaper_board *board, lp_span bytes, leaper_error *error)
{
    lb_archive a = lb_begin_restoring(bytes, LB_SQUARES);
    while (lb_is_restoring(&a) && lp_length(a.in)) {
        saved_square saved = {0};
        LB_ARCHIVE(&a, saved);
        if (a.status == LEAPER_OK)
            LP_TRY(restore_square(board, &saved, error));
    }
    return lb_archive_finish(&a, error);
}

leaper_status lb_restore_board(lb_call *call, leaper_error *error)
{
    leaper_board *board = NULL;
    lb_archive a = lb_begin_restoring(lb_bytes(call, 1), LB_WHOLE_BOARD);
    LP_TRY(leaper_board_new_infinite(&board, error));
    call->made = board;
    call->made_kind = LB_BOARD;
    archive_board(&a, board);
    LP_TRY(lb_archive_finish(&a, error));
    for (size_t i = 2; i < call->count; i++)
        LP_TRY(restore_squares(board, lb_bytes(call, i), error));
    return lb_describe_board(call);
}
