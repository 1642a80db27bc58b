/* Reading the name of a set: items, separated by spaces. Those after "except" are taken away. */
#include "base/label_range.h"
#include "base/unicode.h"
#include "board/labels.h"
#include "board/square.h"

typedef struct reader {
    const leaper_board *board;
    leaper_naming *naming;
    leaper_notation given; /* in which each item is read */
    bool has_square;
    leaper_set *set, *regions;
    leaper_error *error;
} reader;

/* The first square that is named tells the notation. */
static leaper_status read_square(reader *r, lp_span name, leaper_square *square)
{
    leaper_notation notation = r->given;
    LP_TRY(lp_parse_square(r->board, name, r->naming->origin, &notation, square, r->error));
    if (!r->has_square)
        r->naming->notation = notation;
    r->has_square = true;
    return LEAPER_OK;
}

/* Adds the squares with one label, or with none the pieces of a side, and tells whether any. */
static leaper_status add_matching(const reader *r, const lp_labels *labels, leaper_side side,
                                  bool *found)
{
    const leaper_board *board = r->board;
    leaper_set more = {0};
    bool is_whole = true;
    for (int32_t row = 0; row < board->rows && is_whole; row++)
        for (size_t word = 0; word < board->row_words && is_whole; word++) {
            const lp_chunk chunk = {row, (int64_t)word * 64,
                                    labels ? lp_board_labelled(board, row, word, labels)
                                           : UINT64_MAX};
            is_whole =
                lp_set_add_chunk(&more, labels ? chunk : lp_chunk_of_side(board, chunk, side));
        }
    *found = !lp_set_is_empty(&more);
    is_whole = is_whole && lp_set_unite(r->set, &more);
    lp_set_release(&more);
    return lp_allocated(is_whole, r->error);
}

/* Takes one label off the text, or a range of them, and writes it out. */
static leaper_status take_labels(const reader *r, lp_span *rest, char *labels)
{
    char ends[2];
    if (lp_take_label_range(rest, ends)) {
        for (char label = ends[0]; label <= ends[1]; label++)
            *labels++ = label;
        return LEAPER_OK;
    }
    const uint32_t symbol = lp_take_symbol(rest);
    if (symbol && lp_label_fault(symbol))
        return LP_REFUSE(r->error, LP_NOWHERE, "the labels hold %s", lp_label_fault(symbol));
    (void)lp_put_code_point(labels, symbol);
    return LEAPER_OK;
}

static leaper_status read_labels(const reader *r, lp_span rest)
{
    while (lp_length(rest)) {
        char text['z' - 'a' + 2] = "";
        bool found = false;
        LP_TRY(take_labels(r, &rest, text));
        if (!*text)
            break;
        const lp_labels labels = lp_labels_of(text);
        LP_TRY(add_matching(r, &labels, LEAPER_SIDE_DEFAULT, &found));
        if (!found && text[1] && labels.ascii[(uint8_t)text[0] % LP_COUNT(labels.ascii)])
            return LP_REFUSE(r->error, LP_NOWHERE, "no label from %c to %c is on the board",
                             text[0], text[strlen(text) - 1]);
        if (!found)
            return LP_REFUSE(r->error, LP_NOWHERE, "the label '%s' is not on the board", text);
    }
    return LEAPER_OK;
}

static leaper_status read_enemy(const reader *r)
{
    bool found = false;
    if (!lp_board_has_sides(r->board))
        return LP_REFUSE(r->error, LP_NOWHERE,
                         "'enemy' needs a position with sides, such as a FEN; name the pieces by "
                         "their labels, as @pq");
    leaper_side mine = LEAPER_SIDE_DEFAULT;
    if (r->naming->starts)
        LP_TRY(lp_side_of_starts(r->board, r->naming->starts, &mine, r->error));
    mine = mine ? mine : r->naming->side;
    return add_matching(r, NULL, mine == LEAPER_BLACK ? LEAPER_WHITE : LEAPER_BLACK, &found);
}

/* On a board with layers, the corners span a box. */
static leaper_status add_box(const reader *r, leaper_square corner, leaper_square opposite)
{
    if (!r->board->layers)
        return leaper_set_add_rectangle(r->regions, corner, opposite, r->error);
    const int64_t rows = lp_layer_rows(r->board);
    const int64_t last = lp_max(corner.row, opposite.row) / rows;
    for (int64_t layer = lp_min(corner.row, opposite.row) / rows; layer <= last; layer++)
        LP_TRY(leaper_set_add_rectangle(
            r->regions, (leaper_square){layer * rows + corner.row % rows, corner.col},
            (leaper_square){layer * rows + opposite.row % rows, opposite.col}, r->error));
    return LEAPER_OK;
}

static leaper_status read_whole(const reader *r, bool only_edge)
{
    const leaper_square first = {0, 0};
    const leaper_square last = {r->board->rows - 1, r->board->cols - 1};
    const int64_t rows = lp_layer_rows(r->board);
    const leaper_square sides[][2] = {{first, {last.row + 1 - rows, last.col}},
                                      {first, {last.row, 0}},
                                      {{rows - 1, 0}, last},
                                      {{0, last.col}, last}};
    if (lp_board_is_infinite(r->board))
        return lp_refuse_infinite(only_edge ? "'edge'" : "'all'", r->error);
    if (!only_edge)
        return add_box(r, first, last);
    for (size_t i = 0; i < LP_COUNT(sides); i++)
        LP_TRY(add_box(r, sides[i][0], sides[i][1]));
    return LEAPER_OK;
}

/* One character is always a label, even '@' or ':'. */
static leaper_status read_item(reader *r, lp_span item)
{
    leaper_square corner;
    leaper_square opposite;
    lp_span rest = item;
    const uint32_t first = lp_take_symbol(&rest);
    const char *colon = memchr(rest.begin, ':', lp_length(rest));
    if (first == '@' && lp_length(rest))
        return read_labels(r, rest);
    if (lp_is_word(item, "enemy"))
        return read_enemy(r);
    if (lp_is_word(item, "edge") || lp_is_word(item, "all"))
        return read_whole(r, lp_is_word(item, "edge"));
    LP_TRY(read_square(r, (lp_span){item.begin, colon ? colon : item.end}, &corner));
    if (!colon)
        return leaper_set_add(r->set, corner, r->error);
    LP_TRY(read_square(r, (lp_span){colon + 1, item.end}, &opposite));
    return add_box(r, corner, opposite);
}

/* Whether the text, which follows an opening bracket, is the rest of a square. */
static bool closes_square(const char *text)
{
    const size_t inside = strspn(text, "0123456789+-, ");
    return memchr(text, ',', inside) && text[inside] && strchr(")]", text[inside]);
}

/* A bracket alone is a label, unless it is seen to belong to a square such as "( 4, 2 )". */
static bool is_in_brackets(lp_span item, lp_span rest)
{
    if (strchr("([", item.end[-1]))
        return closes_square(rest.begin);
    return lp_is_digit(item.end[-1]) && strchr(")]", *rest.begin) &&
           (memchr(item.begin, '(', lp_length(item)) || memchr(item.begin, '[', lp_length(item)));
}

/* A space beside a comma or a colon, or inside brackets, is inside an item. */
static lp_span take_item(lp_span *text)
{
    *text = lp_trim(*text);
    lp_span item = {text->begin, text->begin};
    do
        item.end = lp_take_word(text).end;
    while (lp_length(*text) && *item.begin != '@' &&
           ((lp_length(item) > 1 && strchr(",:", item.end[-1])) || strchr(",:", *text->begin) ||
            is_in_brackets(item, *text)));
    return item;
}

enum { SQUARES, REGIONS, EXCEPTED, PARTS };

static leaper_status read_items(reader *r, lp_span rest, leaper_set parts[PARTS])
{
    r->set = &parts[SQUARES];
    r->regions = &parts[REGIONS];
    for (bool is_first = true; is_first || lp_length(rest); is_first = false) {
        const lp_span item = take_item(&rest);
        if (!lp_is_word(item, "except"))
            LP_TRY(read_item(r, item));
        else if (is_first || lp_length(rest) == 0)
            return LP_REFUSE(r->error, LP_NOWHERE,
                             "'except' needs squares on both sides, as in 'all except S'");
        else
            r->set = r->regions = &parts[EXCEPTED];
    }
    lp_set_subtract(&parts[SQUARES], &parts[EXCEPTED]);
    lp_set_subtract(&parts[REGIONS], &parts[EXCEPTED]);
    return LEAPER_OK;
}

leaper_status leaper_set_parse(const leaper_board *board, const char *text, leaper_naming *naming,
                               leaper_set *set, leaper_set *regions, leaper_error *error)
{
    reader r = {.board = board, .naming = naming, .given = naming->notation, .error = error};
    leaper_set parts[PARTS] = {0};
    LP_TRY(lp_check_origin(naming->origin, error));
    leaper_status status = read_items(&r, lp_span_of(text), parts);
    if (status == LEAPER_OK)
        status = lp_allocated(lp_set_unite(set, &parts[SQUARES]) &&
                                  lp_set_unite(regions ? regions : set, &parts[REGIONS]),
                              error);
    for (size_t i = 0; i < PARTS; i++)
        lp_set_release(&parts[i]);
    return status;
}

size_t leaper_set_item_length(const char *text)
{
    lp_span rest = lp_span_of(text);
    return lp_length(lp_trim(rest)) ? (size_t)(take_item(&rest).end - text) : 0;
}
