/* Telling which kind of board a file or an argument is. */
#include "board/formats/formats.h"

static const char tiled[] =
    "this is a map of Tiled, not a text grid; export one layer of it as CSV";
static const char numpy[] = "this is a NumPy array, not a text grid; save it with numpy.savetxt(), "
                            "or give the array to leaper's Python package";

/* What a file is by its name. Some of these would pass for a grid. NULL for nothing known. */
static const char *named_kind_of_file(const char *name)
{
    static const char *const kinds[][2] = {
        {".tmx", tiled},
        {".tmj", tiled},
        {".npy", numpy},
        {".ldtk",
         "this is a project of LDtk, not a text grid; use the CSV file of its simple export"}};
    for (size_t i = 0; i < LP_COUNT(kinds); i++)
        if (lp_ends_with(name, kinds[i][0]))
            return kinds[i][1];
    return NULL;
}

/* What a file that could not be read looks like, by its first bytes. NULL for nothing known. */
static const char *other_kind_of_file(lp_span start)
{
    static const char image[] =
        "this is an image, not a text grid; write its pixels as rows of . and #";
    static const char *const kinds[][2] = {
        {"\x89PNG", image},
        {"\xFF\xD8\xFF", image},
        {"GIF8", image},
        {"\x93NUMPY", numpy},
        {"<?xml", tiled},
        {"PK\3\4", "this is a workbook or an archive, not a text grid; save it as CSV"},
        {"version 1", "this is a Moving AI scenario, which holds queries and not a board"}};
    if (lp_length(start) > 2 && start.begin[0] == 'P' && start.begin[1] >= '1' &&
        start.begin[1] <= '6' && lp_is_blank(start.begin[2]))
        return "this is a PBM, PGM or PPM image, not a text grid; write its pixels as rows of . "
               "and #";
    for (size_t i = 0; i < LP_COUNT(kinds); i++)
        if (lp_take_prefix(&start, kinds[i][0]))
            return kinds[i][1];
    if (lp_take_prefix(&start, "type ") && !lp_take_prefix(&start, "octile"))
        return "of Moving AI maps, only 'type octile' is read";
    return NULL;
}

/* Spaces alone may be a row of a grid, but only if they stand for floor. */
static bool is_blank(lp_span line, const leaper_legend *legend)
{
    return !(legend->empty && strchr(legend->empty, ' ')) && lp_length(lp_trim(line)) == 0 &&
           !memchr(line.begin, '\t', lp_length(line));
}

static leaper_status read_any(lp_rows *rows, const leaper_legend *legend)
{
    lp_span line;
    do
        LP_TRY(lp_next_board_line(rows, &line));
    while (line.begin && (rows->input->lines <= legend->skipped_lines || is_blank(line, legend)));
    const bool is_moving_ai = line.begin && lp_starts_moving_ai(line);
    lp_make_key(&rows->key, legend, is_moving_ai);
    if (is_moving_ai)
        LP_TRY(lp_read_moving_ai(rows));
    else if (line.begin && lp_starts_list(line))
        LP_TRY(lp_read_list(rows, line));
    else
        LP_TRY(lp_read_grid(rows, line));
    return lp_review_rows(rows);
}

leaper_status leaper_board_read_with(leaper_input *input, const leaper_legend *legend,
                                     leaper_board **board, leaper_error *error)
{
    *board = NULL;
    if (named_kind_of_file(input->name))
        return LP_REFUSE(error, ((lp_place){input->name, 0, 0}), "%s",
                         named_kind_of_file(input->name));
    if (input->bytes_read == 0)
        LP_TRY(lp_input_fill(input, error));
    const char *other = other_kind_of_file(lp_input_unread(input));
    lp_rows rows = {.input = input, .error = error};
    const leaper_status status = lp_board_finish(&rows.board, read_any(&rows, legend));
    *board = rows.board;
    lp_rows_release(&rows);
    return status == LEAPER_BAD_INPUT && other
               ? LP_REFUSE(error, ((lp_place){input->name, 1, 0}), "%s", other)
               : status;
}

/* Such as 8, 8,8 or 2x2x2x2. */
static bool resembles_size(const char *text)
{
    return strpbrk(text, "0123456789") && !text[strspn(text, "0123456789xX\u00D7*,.- ")];
}

leaper_status leaper_board_load_with(const char *text, const leaper_legend *legend,
                                     leaper_board **board, leaper_error *error)
{
    lp_size size;
    const bool is_infinite = lp_is_word(lp_span_of(text), "infinite");
    const bool is_sized = lp_parse_size(lp_span_of(text), &size);
    *board = NULL;
    if ((is_infinite || is_sized) &&
        (legend->entries.count || legend->reads_numbers || legend->has_else || legend->has_skip))
        return LP_REFUSE(
            error, LP_NOWHERE,
            "only a board file has cells to explain or lines to skip, and '%s' is no file", text);
    if ((is_infinite || is_sized) && legend->layers)
        return LP_REFUSE(error, LP_NOWHERE,
                         "only a board file is divided into layers, and '%s' is no file; a size "
                         "with layers is such as 3x5x5",
                         text);
    if (is_sized && size.has_layers)
        return leaper_board_new_layered(size.layers, size.rows, size.cols, board, error);
    if (is_infinite || is_sized)
        return is_sized ? leaper_board_new(size.rows, size.cols, board, error)
                        : leaper_board_new_infinite(board, error);
    leaper_input *input = NULL;
    const leaper_status opening = leaper_input_open(text, &input, error);
    if (opening == LEAPER_IO_ERROR && resembles_size(text))
        return LP_REFUSE(error, LP_NOWHERE,
                         "'%.100s' is neither a file nor a size; a size is rows by columns, such "
                         "as 8x8, or layers by rows by columns, such as 3x8x8",
                         text);
    LP_TRY(opening);
    const leaper_status status = leaper_board_read_with(input, legend, board, error);
    leaper_input_free(input);
    return status;
}

leaper_status leaper_board_read(leaper_input *input, const char *empty, leaper_board **board,
                                leaper_error *error)
{
    leaper_legend legend = {0};
    *board = NULL;
    LP_TRY(leaper_legend_set_empty(&legend, empty, error));
    const leaper_status status = leaper_board_read_with(input, &legend, board, error);
    lp_legend_release(&legend);
    return status;
}

leaper_status leaper_board_load(const char *text, const char *empty, leaper_board **board,
                                leaper_error *error)
{
    leaper_legend legend = {0};
    *board = NULL;
    LP_TRY(leaper_legend_set_empty(&legend, empty, error));
    const leaper_status status = leaper_board_load_with(text, &legend, board, error);
    lp_legend_release(&legend);
    return status;
}
