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
static leaper_status next_line(leaper_input *input, lp_span *line, leaper_error *error)
{
    do {
        LP_TRY(lp_next_board_line(input, line, error));
        if (!line->begin)
            break;
        *line = lp_trim(*line);
    } while (lp_length(*line) == 0);
    return LEAPER_OK;
}

static leaper_status read_header(leaper_input *input, header *sizes, leaper_error *error)
{
    for (;;) {
        lp_span line;
        LP_TRY(next_line(input, &line, error));
        if (line.begin && lp_is_word(line, "map") && sizes->rows && sizes->cols)
            return LEAPER_OK;
        int64_t *size = NULL;
        if (line.begin && lp_take_prefix(&line, "height"))
            size = &sizes->rows;
        else if (line.begin && lp_take_prefix(&line, "width"))
            size = &sizes->cols;
        if (!size || *size || !lp_parse_integer(lp_trim(line), size))
            return LP_REFUSE(error, lp_input_place(input),
                             "a Moving AI map needs the lines 'height N', 'width N' and 'map'");
        LP_TRY(lp_check_size(size == &sizes->rows ? *size : 1, size == &sizes->cols ? *size : 1,
                             lp_input_place(input), error));
    }
}

static leaper_status add_row(leaper_board *board, const lp_key *key, lp_span line, lp_place place,
                             lp_symbols *symbols, leaper_error *error)
{
    bool added = false;
    LP_TRY(lp_add_plain_row(board, key, line, place, &added, error));
    if (added)
        return LEAPER_OK;
    LP_TRY(lp_split_symbols(line, place, symbols, error));
    if (memchr(line.begin, '\t', lp_length(line)))
        return LP_REFUSE(error, place, "a tab among the squares");
    if (symbols->count != (size_t)board->cols)
        return LP_REFUSE(error, place, "this row has %jd square%s, but the header's width is %d",
                         LP_PLURAL(symbols->count), board->cols);
    lp_meaning *squares = lp_alloc(symbols->count, sizeof *squares);
    for (size_t i = 0; squares && i < symbols->count; i++)
        squares[i] = lp_symbol_meaning(key, symbols->items[i]);
    const leaper_status status =
        squares ? lp_add_row(board, squares, place, error) : LP_NO_MEMORY(error);
    lp_free(squares);
    return status;
}

static leaper_status read_rows(leaper_input *input, const lp_key *key, int64_t rows,
                               leaper_board *board, lp_symbols *symbols, leaper_error *error)
{
    for (;;) {
        lp_span line;
        LP_TRY(next_line(input, &line, error));
        if (!line.begin && board->rows == rows)
            return LEAPER_OK;
        if (!line.begin || board->rows == rows)
            return LP_REFUSE(error, lp_input_place(input),
                             "the header's height is %jd, but the map %s %jd row%s", (intmax_t)rows,
                             line.begin ? "has more than" : "ends after", LP_PLURAL(board->rows));
        LP_TRY(add_row(board, key, line, lp_input_place(input), symbols, error));
    }
}

leaper_status lp_read_moving_ai(leaper_input *input, const leaper_legend *legend,
                                leaper_board **board, leaper_error *error)
{
    lp_key key;
    lp_make_key(&key, legend, ".GS", true);
    header sizes = {0, 0};
    LP_TRY(read_header(input, &sizes, error));
    LP_TRY(lp_board_begin(sizes.cols, LP_FROM_FILE, lp_input_place(input), board, error));
    (*board)->has_terrain = legend->has_terrain;
    lp_symbols symbols = {0};
    const leaper_status status = read_rows(input, &key, sizes.rows, *board, &symbols, error);
    lp_free(symbols.items);
    return status;
}
