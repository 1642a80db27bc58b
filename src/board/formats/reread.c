#include "board/formats/reread.h"

#include "base/unicode.h"
#include "board/labels.h"

/* Also tells whether the legend covers the character. */
static leaper_status look_up(const lp_board_file *file, uint32_t symbol, lp_meaning *meaning,
                             bool *is_covered, leaper_error *error)
{
    leaper_legend legend = {0};
    leaper_status status = leaper_legend_set_empty(&legend, file->empty, error);
    if (status == LEAPER_OK)
        status = leaper_legend_add(&legend, file->entries, error);
    if (status == LEAPER_OK) {
        *meaning = lp_look_up_symbol(&legend, file->walls_only, symbol);
        *is_covered = lp_legend_covers(&legend, symbol);
    }
    lp_legend_release(&legend);
    return status;
}

leaper_status lp_reread(const leaper_board *board, uint32_t symbol, lp_meaning *meaning,
                        leaper_error *error)
{
    *meaning = (lp_meaning){.label = symbol, .terrain = {1, 0}};
    while (meaning->kind < LEAPER_PIECE && symbol != lp_plain_label(meaning->kind))
        meaning->kind++;
    if (meaning->kind < LEAPER_PIECE || !board->file.name)
        return LEAPER_OK;
    return look_up(&board->file, symbol, meaning, &(bool){false}, error);
}

static leaper_status relabel_as_floor(leaper_board *board, const char *label, leaper_error *error)
{
    const lp_labels wanted = lp_labels_of(label);
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++) {
            uint64_t bits = lp_board_of_kinds(board, row, word, 1U << LEAPER_PIECE);
            if (bits)
                bits &= lp_board_labelled(board, row, word, &wanted);
            while (bits) {
                const leaper_square square = {row, (int64_t)word * 64 + lp_take_bit(&bits)};
                LP_TRY(leaper_board_set(board, square, LEAPER_EMPTY, error));
                LP_TRY(leaper_board_set_label(board, square, label, error));
            }
        }
    return LEAPER_OK;
}

leaper_status lp_reread_as_floor(leaper_board *board, uint32_t label, leaper_error *error)
{
    lp_board_file *file = &board->file;
    lp_meaning meaning = {0};
    bool is_covered = false;
    char text[LEAPER_LABEL_SIZE] = "";
    if (file->name)
        LP_TRY(look_up(file, label, &meaning, &is_covered, error));
    if (meaning.kind != LEAPER_PIECE || is_covered)
        return LEAPER_OK;
    (void)lp_put_code_point(text, label);
    char *entries = lp_format("%s %s=empty", file->entries, text);
    LP_TRY(lp_allocated(entries, error));
    lp_free(file->entries);
    file->entries = entries;
    return relabel_as_floor(board, text, error);
}
