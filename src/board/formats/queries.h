/* A stream of queries, as its two halves share it: queries.c goes word by word, and query_lines.c
 * looks at each line first. */
#ifndef LP_QUERIES_H
#define LP_QUERIES_H

#include "base/input.h"
#include "board/formats/table.h"

/* What has been seen on the current line. */
typedef struct lp_line_state {
    bool is_begun; /* query_lines.c has had its look */
    size_t numbers;
    bool has_commas;
    bool cell_is_open; /* something stands since the last comma or semicolon */
    bool has_empty_cell;
    bool ends_long_query; /* one that began on an earlier line */
} lp_line_state;

struct leaper_queries {
    leaper_input *input;
    const leaper_board *board;
    int64_t origin;
    leaper_notation notation;
    bool counted;
    int64_t first_number;
    int32_t lone_numbers; /* how many lines of the first query hold one number */
    int64_t promised;     /* -1 until the count is read */
    int64_t delivered;

    int64_t numbers[LP_MOST_QUERY_NUMBERS];
    size_t held;
    leaper_query query;
    lp_line_state line;
    bool started; /* a number or a header has been seen */

    lp_table table;
    lp_symbols symbols; /* of the line in hand */
    lp_symbols comment; /* that may be the header, until the first row */
    char title[64];     /* the first word of a header that is too short to be one by itself */
    lp_place title_place;
    bool may_be_title; /* the header names no column, and only blank lines have followed it */
    leaper_warnings warnings;
};

static inline lp_place lp_queries_place(const leaper_queries *q)
{
    return (lp_place){q->input->name, q->input->lines + 1, 0};
}

/* How many bytes at the start of the text set words apart. */
size_t lp_separator_length(const leaper_queries *q, lp_span text);

/* Takes a number, or a square's name for two. */
leaper_status lp_take_query_word(leaper_queries *q, lp_span word, leaper_error *error);

/* Takes the next line whole, if it is a header or a row of named columns, and else begins it. Sets
 * `*starved` instead if it must see more first. */
leaper_status lp_begin_query_line(leaper_queries *q, bool *starved, leaper_error *error);

#endif
