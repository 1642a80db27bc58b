/* Telling which kind of board a file or an argument is. */
#include "board/formats/formats.h"

leaper_status leaper_board_read_with(leaper_input *input, const leaper_legend *legend,
                                     leaper_board **board, leaper_error *error)
{
    *board = NULL;
    lp_span line;
    do /* spaces alone may be a row of a grid, but only if they stand for floor */
        LP_TRY(lp_next_board_line(input, &line, error));
    while (line.begin && !(legend->empty && strchr(legend->empty, ' ')) &&
           lp_length(lp_trim(line)) == 0 && !memchr(line.begin, '\t', lp_length(line)));
    if (line.begin && lp_starts_moving_ai(line))
        return lp_board_finish(board, lp_read_moving_ai(input, legend, board, error));
    return lp_board_finish(board, lp_read_grid(input, line, legend, board, error));
}

leaper_status leaper_board_load_with(const char *text, const leaper_legend *legend,
                                     leaper_board **board, leaper_error *error)
{
    int64_t rows = 0;
    int64_t cols = 0;
    const bool is_infinite = lp_is_word(lp_span_of(text), "infinite");
    const bool is_sized = lp_parse_size(lp_span_of(text), &rows, &cols);
    *board = NULL;
    if ((is_infinite || is_sized) &&
        (legend->entries.count || legend->reads_numbers || legend->has_else))
        return LP_REFUSE(error, LP_NOWHERE,
                         "terrain says what the cells of a board file are, and '%s' is no file",
                         text);
    if (is_infinite || is_sized)
        return is_sized ? leaper_board_new(rows, cols, board, error)
                        : leaper_board_new_infinite(board, error);
    leaper_input *input = NULL;
    LP_TRY(leaper_input_open(text, &input, error));
    const leaper_status status = leaper_board_read_with(input, legend, board, error);
    leaper_input_free(input);
    return status;
}

leaper_status leaper_board_read(leaper_input *input, const char *empty, leaper_board **board,
                                leaper_error *error)
{
    return leaper_board_read_with(input, &(leaper_legend){.empty = empty}, board, error);
}

leaper_status leaper_board_load(const char *text, const char *empty, leaper_board **board,
                                leaper_error *error)
{
    return leaper_board_load_with(text, &(leaper_legend){.empty = empty}, board, error);
}
