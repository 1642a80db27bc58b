#include "board/formats/trailing.h"

static bool ends_in_separator(lp_trailing *t, const lp_symbols *line, lp_dialect dialect)
{
    bool is_blank = false;
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin;) {
        t->has_inner_blank |= is_blank;
        is_blank = lp_range_size(lp_take_field(&rest, dialect)) == 0;
    }
    return is_blank;
}

leaper_status lp_trailing_add(lp_trailing *t, const lp_symbols *line, lp_layout layout,
                              lp_rows *rows, lp_place place)
{
    const size_t width = rows->board ? (size_t)rows->board->cols : rows->cells.count;
    if (t->short_row.line)
        return lp_check_width(width - 1, width, rows->first_line, LEAPER_NO_MEND, t->short_row,
                              rows->error);
    t->has_closed_row |= layout.separator == LP_PACKED || layout.separator == ' ';
    if (t->has_closed_row)
        return LEAPER_OK;
    const bool is_open = ends_in_separator(t, line, lp_dialect_of(layout.separator, &rows->key));
    if (t->open_rows && rows->cells.count + 1 == width && rows->cells.count) {
        t->short_row = place;
        return lp_allocated(LP_PUSH(&rows->cells, rows->key.ascii[LP_BLANK_CELL]), rows->error);
    }
    t->open_rows += is_open;
    t->has_closed_row = !is_open;
    return LEAPER_OK;
}

leaper_status lp_trailing_finish(const lp_trailing *t, const lp_rows *rows)
{
    if (rows->key.legend->reads_numbers) /* then every last column of empty cells is dropped */
        return LEAPER_OK;
    if (t->short_row.line) {
        lp_board_crop(rows->board, rows->board->rows, rows->board->cols - 1);
        return LEAPER_OK;
    }
    if (t->has_closed_row || t->has_inner_blank || t->open_rows == 0 ||
        t->open_rows != rows->board->rows)
        return LEAPER_OK;
    return lp_warn(&rows->board->warnings, rows->error, LEAPER_NO_MEND,
                   (lp_place){rows->input->name, rows->first_line, 0},
                   "every row ends in a separator, so the board has one more column, of empty "
                   "squares; if it should not, remove the last row's");
}
