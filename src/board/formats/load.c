/* Telling which kind of board a file or an argument is. */
#include "board/formats/formats.h"

leaper_status leaper_board_read(leaper_input *input, const char *empty, leaper_board **board,
                                leaper_error *error)
{
    *board = NULL;
    lp_span line;
    do /* spaces alone may be a row of a grid, but only if they stand for floor */
        LP_TRY(lp_next_board_line(input, &line, error));
    while (line.begin && !(empty && strchr(empty, ' ')) && lp_length(lp_trim(line)) == 0 &&
           !memchr(line.begin, '\t', lp_length(line)));
    if (line.begin && lp_starts_moving_ai(line))
        return lp_board_finish(board, lp_read_moving_ai(input, empty, board, error));
    return lp_board_finish(board, lp_read_grid(input, line, empty, board, error));
}

leaper_status leaper_board_load(const char *text, const char *empty, leaper_board **board,
                                leaper_error *error)
{
    int64_t rows = 0;
    int64_t cols = 0;
    if (lp_is_word(lp_span_of(text), "infinite"))
        return leaper_board_new_infinite(board, error);
    if (lp_parse_size(lp_span_of(text), &rows, &cols))
        return leaper_board_new(rows, cols, board, error);
    leaper_input *input = NULL;
    *board = NULL;
    LP_TRY(leaper_input_open(text, &input, error));
    const leaper_status status = leaper_board_read(input, empty, board, error);
    leaper_input_free(input);
    return status;
}
