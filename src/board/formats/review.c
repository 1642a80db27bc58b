#include "board/formats/review.h"

#include "base/label_range.h"
#include "board/labels.h"

static lp_place place_of_line(const lp_rows *rows, int64_t line)
{
    return (lp_place){rows->input->name, line, 0};
}

/* ---- What is no part of the board ---- */

static leaper_status trim_missing_cells(lp_rows *rows)
{
    const bool has_numbers = rows->filled_rows > 0;
    for (size_t col = 0; col < rows->missing.count && !rows->key.legend->has_else; col++) {
        const lp_missing_cell *cell = &rows->missing.items[col];
        const bool is_inside = cell->row < rows->filled_rows && col < (size_t)rows->filled_cols;
        if (cell->line && (is_inside || !has_numbers))
            return LP_REFUSE_WITH(LEAPER_MEND_ELSE, rows->error, place_of_line(rows, cell->line),
                                  "an empty cell in column %zu, where a number should be",
                                  col + 1 + rows->key.legend->skipped_columns);
    }
    if (has_numbers)
        lp_board_crop(rows->board, rows->filled_rows, rows->filled_cols);
    return LEAPER_OK;
}

static bool is_blank_row(const leaper_board *board, int32_t row)
{
    for (lp_point at = {row, 0}; at.col < board->cols; at.col++)
        if (lp_board_label(board, at) != ' ')
            return false;
    return true;
}

static void trim_rows_between_layers(leaper_board *board, int64_t layers)
{
    if (layers < 2 || (board->rows + 1) % layers != 0)
        return;
    const int32_t height = (int32_t)((board->rows + 1) / layers) - 1;
    for (int32_t row = height; row < board->rows; row += height + 1)
        if (height == 0 || !is_blank_row(board, row))
            return;
    lp_board_remove_rows(board, height);
}

leaper_status lp_trim_rows(lp_rows *rows)
{
    if (rows->missing.count)
        LP_TRY(trim_missing_cells(rows));
    lp_end_block(rows);
    if (rows->has_blank_rows)
        trim_rows_between_layers(rows->board, rows->key.legend->layers);
    return LEAPER_OK;
}

/* ---- Layers ---- */

static leaper_status check_blocks(const lp_rows *rows)
{
    const lp_blocks *blocks = &rows->blocks;
    const int64_t layers = rows->key.legend->layers;
    const bool is_double_spaced = blocks->longest == 1;
    if (layers < 2 || blocks->count < 2 || is_double_spaced)
        return LEAPER_OK;
    if (rows->has_blank_rows && rows->board->rows % layers == 0)
        return LEAPER_OK;
    if (blocks->count != layers)
        return LP_REFUSE(rows->error, place_of_line(rows, 0),
                         "the file has %jd blocks of rows, but --layers is %jd",
                         (intmax_t)blocks->count, (intmax_t)layers);
    if (blocks->shortest == blocks->longest)
        return LEAPER_OK;
    return LP_REFUSE(rows->error, place_of_line(rows, 0),
                     "the file's %jd blocks of rows differ in height, so they cannot be layers",
                     (intmax_t)blocks->count);
}

/* ---- The legend ---- */

static bool is_in_file(const leaper_board *board, const lp_legend_entry *entry)
{
    if (entry->is_long)
        return lp_hash_map_get(&board->file.long_cells, lp_cell_key(lp_span_of(entry->cell)));
    return entry->first < entry->last ||
           lp_board_find(board, (uint32_t)entry->first, &(lp_point){0, 0});
}

/* Why no cell could match the entry, or NULL if one could. */
static const char *why_unmatchable(const lp_rows *rows, const lp_legend_entry *entry)
{
    if (rows->board->cols == 1)
        return NULL;
    if (rows->separator == LP_PACKED)
        return lp_is_for_characters(entry) ? NULL
                                           : "each cell of this file is one character; give each "
                                             "character an entry of its own";
    if (strchr(entry->cell, (int)rows->separator) && !is_in_file(rows->board, entry))
        return "it holds the file's separator; give each cell an entry of its own";
    if (entry->is_long && strpbrk(entry->cell, "*?") && !is_in_file(rows->board, entry))
        return "* and ? are no wildcards; name each cell, or use 'else'";
    return NULL;
}

static leaper_status check_entries(const lp_rows *rows)
{
    const leaper_legend *legend = rows->key.legend;
    for (size_t i = 0; i < legend->entries.count; i++) {
        const char *reason = why_unmatchable(rows, &legend->entries.items[i]);
        if (reason)
            return LP_REFUSE(rows->error, place_of_line(rows, 0),
                             "no cell can match the --terrain entry '%.60s': %s",
                             legend->entries.items[i].cell, reason);
    }
    return LEAPER_OK;
}

static leaper_status check_empty(const lp_rows *rows)
{
    const char *empty = rows->key.legend->empty;
    lp_span rest = lp_span_of(empty ? empty : "");
    for (lp_span word; lp_take_label_word(&rest, &word);)
        if (lp_hash_map_get(&rows->board->file.long_cells, lp_cell_key(word)) == LP_UNNAMED_CELL)
            return LP_REFUSE(rows->error, place_of_line(rows, 0),
                             "--empty takes single characters, so it does not name the cell "
                             "'%.*s'; use --terrain %.*s=empty",
                             LP_QUOTE(word), LP_QUOTE(word));
    const char *range = lp_find_dashed_range(empty);
    if (!range)
        return LEAPER_OK;
    return lp_warn(&rows->board->warnings, rows->error, LEAPER_MEND_RANGE, LP_NOWHERE,
                   "among the empty squares, '%.3s' is three characters and not a range", range);
}

static leaper_status warn_of_two_walls(const lp_rows *rows)
{
    const lp_key *key = &rows->key;
    leaper_board *board = rows->board;
    lp_point wall;
    if (board->labels.rows.count == 0 || key->walls_only || lp_legend_covers(key->legend, '1') ||
        key->ascii['1'].kind != LEAPER_WALL || key->ascii['#'].kind != LEAPER_WALL ||
        !lp_board_find(board, '#', &wall) || !lp_board_find(board, '1', &wall))
        return LEAPER_OK;
    return lp_warn(&board->warnings, rows->error, LEAPER_MEND_ONES,
                   place_of_line(rows, rows->first_line ? rows->first_line + wall.row : 0),
                   "both # and 1 are read as walls");
}

static bool has_empty_square(const leaper_board *board)
{
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            if (lp_board_of_kinds(board, row, word, 1U << LEAPER_EMPTY))
                return true;
    return false;
}

static leaper_status keep_file(const lp_rows *rows)
{
    const leaper_legend *legend = rows->key.legend;
    lp_board_file *file = &rows->board->file;
    file->name = lp_format("%s", rows->input->name);
    file->empty = legend->empty ? lp_format("%s", legend->empty) : NULL;
    file->entries = lp_format("%s", legend->text ? legend->text : "");
    file->walls_only = rows->key.walls_only;
    file->blocks = legend->layers ? 0 : rows->blocks.count;
    return lp_allocated(file->name && file->entries && (file->empty || !legend->empty),
                        rows->error);
}

leaper_status lp_review_rows(lp_rows *rows)
{
    leaper_board *board = rows->board;
    LP_TRY(check_entries(rows));
    LP_TRY(check_empty(rows));
    LP_TRY(warn_of_two_walls(rows));
    LP_TRY(check_blocks(rows));
    LP_TRY(lp_board_divide(board, rows->key.legend->layers, place_of_line(rows, 0), rows->error));
    if (!has_empty_square(board))
        LP_TRY(lp_warn(&board->warnings, rows->error, LEAPER_MEND_EMPTY, place_of_line(rows, 0),
                       "the board has no empty square"));
    return keep_file(rows);
}
