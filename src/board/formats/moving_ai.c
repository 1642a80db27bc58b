/* Moving AI maps: the lines "type", "height", "width" and "map", then packed rows. */
#include "board/formats/formats.h"

typedef struct header {
    int64_t rows, cols;
} header;

bool lp_starts_moving_ai(lp_span line)
{
    line = lp_trim(line);
    return lp_take_prefix(&line, "type") && lp_is_word(lp_trim(line), "octile");
}

/* Takes the next line with anything on it, trimmed. */
static leaper_status next_line(lp_rows *rows, lp_span *line)
{
    do {
        LP_TRY(lp_next_board_line(rows, line));
        if (!line->begin)
            break;
        *line = lp_trim(*line);
    } while (lp_length(*line) == 0);
    return LEAPER_OK;
}

static leaper_status read_header(lp_rows *rows, header *sizes)
{
    for (;;) {
        lp_span line;
        LP_TRY(next_line(rows, &line));
        if (line.begin && lp_is_word(line, "map") && sizes->rows && sizes->cols)
            return LEAPER_OK;
        int64_t *size = NULL;
        if (line.begin && lp_take_prefix(&line, "height"))
            size = &sizes->rows;
        else if (line.begin && lp_take_prefix(&line, "width"))
            size = &sizes->cols;
        if (!size || *size || !lp_parse_integer(lp_trim(line), size))
            return LP_REFUSE(rows->error, lp_input_place(rows->input),
                             "a Moving AI map needs the lines 'height N', 'width N' and 'map'");
        LP_TRY(lp_check_size(size == &sizes->rows ? *size : 1, size == &sizes->cols ? *size : 1,
                             lp_input_place(rows->input), rows->error));
    }
}

static leaper_status add_row(lp_rows *rows, lp_span line)
{
    const lp_place place = lp_input_place(rows->input);
    bool added = false;
    LP_TRY(lp_add_plain_row(rows, line, place, &added));
    if (added)
        return LEAPER_OK;
    LP_TRY(lp_split_symbols(line, place, &rows->line, rows->error));
    if (memchr(line.begin, '\t', lp_length(line)))
        return LP_REFUSE(rows->error, place, "a tab among the squares");
    if (rows->line.count != (size_t)rows->board->cols)
        return LP_REFUSE(rows->error, place,
                         "this row has %jd square%s, but the header's width is %d",
                         LP_PLURAL(rows->line.count), rows->board->cols);
    LP_TRY(lp_allocated(LP_EXTEND(&rows->cells, rows->line.count), rows->error));
    for (size_t i = 0; i < rows->line.count; i++)
        rows->cells.items[i] = lp_symbol_meaning(&rows->key, rows->line.items[i]);
    return lp_add_cells(rows, LEAPER_NO_MEND, place);
}

leaper_status lp_read_moving_ai(lp_rows *rows)
{
    header sizes = {0, 0};
    if (rows->key.legend->skipped_columns)
        return LP_REFUSE(rows->error, lp_input_place(rows->input),
                         "a Moving AI map has no columns to skip");
    LP_TRY(read_header(rows, &sizes));
    LP_TRY(lp_begin_rows(rows, sizes.cols, lp_input_place(rows->input)));
    for (;;) {
        lp_span line;
        const int32_t count = rows->board->rows;
        LP_TRY(next_line(rows, &line));
        if (!line.begin && count == sizes.rows)
            return LEAPER_OK;
        if (!line.begin || count == sizes.rows)
            return LP_REFUSE(rows->error, lp_input_place(rows->input),
                             "the header's height is %jd, but the map %s %jd row%s",
                             (intmax_t)sizes.rows, line.begin ? "has more than" : "ends after",
                             LP_PLURAL(count));
        LP_TRY(add_row(rows, line));
    }
}
