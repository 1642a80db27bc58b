#include "render/scene.h"

#include <stdio.h>

#include "base/arith.h"
#include "board/square.h"
#include "piece/piece.h"
#include "render/placement.h"

void lp_scene_mark(scene *s, leaper_square square, uint32_t flags, int64_t number)
{
    s->broken |= !LP_PUSH(&s->marks, (mark){square, flags, number});
}

void lp_scene_bend(scene *s, leaper_square square, stroke line, bool begins)
{
    s->broken |= !LP_PUSH(&s->bends, (bend){square, line, begins});
}

static int compare_marks(const void *first, const void *second)
{
    const mark *a = first;
    const mark *b = second;
    if (a->square.row != b->square.row)
        return a->square.row < b->square.row ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static size_t first_mark_of_row(const scene *s, int64_t row)
{
    size_t low = 0;
    for (size_t high = s->marks.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (s->marks.items[middle].square.row < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void mark_set(const scene *s, const leaper_set *set, int64_t row, uint32_t flag)
{
    leaper_square at = {row, s->top_left.col - 1};
    while (set && leaper_set_next(set, &at) && at.row == row && at.col < s->top_left.col + s->cols)
        s->squares[at.col - s->top_left.col].flags |= flag;
}

void lp_scene_caption(const scene *s, leaper_square square, char text[LEAPER_NAME_SIZE])
{
    const leaper_decimal terrain =
        s->board ? leaper_board_exact_terrain(s->board, square) : (leaper_decimal){1, 0};
    const bool is_usual = terrain.units == lp_power_of_ten(terrain.places);
    const lp_decimal_text number = lp_spell_decimal(terrain.units, terrain.places);
    char label[LEAPER_LABEL_SIZE] = "";
    if (s->has_labels && leaper_board_kind(s->board, square) == LEAPER_EMPTY)
        leaper_board_label(s->board, square, label);
    if (*label == '.')
        *label = '\0';
    /* A puzzle must tell each cost, and no other digit may pass for one. */
    const bool has_both = s->board && s->board->has_terrain && *label && s->canvas->is_puzzle &&
                          (!is_usual || lp_is_digit(*label)) && strcmp(label, number.text) != 0;
    (void)snprintf(text, LEAPER_NAME_SIZE, "%s%s%s", label, has_both ? "=" : "",
                   has_both || (!*label && !is_usual) ? number.text : "");
}

void lp_scene_numbers(const scene *s, const scene_square *square, char text[LEAPER_NAME_SIZE])
{
    const size_t count = square->earlier_count;
    int length = 0;
    *text = '\0';
    for (size_t i = 0; i < count && i < LP_COUNT(square->earlier); i++)
        length += snprintf(text + length, LEAPER_NAME_SIZE - (size_t)length, "%d%s",
                           (int)square->earlier[i], i == 1 && count > 2 ? ".." : ",");
    if (square->number >= 0)
        (void)snprintf(text + length, LEAPER_NAME_SIZE - (size_t)length, "%s",
                       lp_spell_decimal(square->number, s->map ? s->canvas->places : 0).text);
}

static void add_move_end(scene_square *square, int64_t number)
{
    if (square->number >= 0 && square->earlier_count < LP_COUNT(square->earlier))
        square->earlier[square->earlier_count] = square->number;
    square->earlier_count += square->number >= 0;
    square->number = number;
}

const scene_square *lp_scene_row(const scene *s, int64_t row)
{
    const bool has_distances = s->map && leaper_map_row(s->map, row, s->distances);
    row += s->top_left.row;
    for (int64_t col = 0; col < s->cols; col++) {
        const leaper_square square = {row, s->top_left.col + col};
        s->squares[col] =
            (scene_square){square, s->board ? leaper_board_kind(s->board, square) : LEAPER_EMPTY,
                           0,      has_distances ? s->distances[col] : -1,
                           {0, 0}, 0};
    }
    for (int64_t col = 0; s->numbers && col < s->cols; col++)
        if (s->numbers[row * s->cols + col] >= 0)
            s->squares[col].number = s->numbers[row * s->cols + col] + 1;
    mark_set(s, s->map ? NULL : s->canvas->attacked, row, MARK_ATTACKED);
    mark_set(s, s->starts, row, MARK_START);
    mark_set(s, s->targets, row, MARK_TARGET);
    for (size_t i = first_mark_of_row(s, row);
         i < s->marks.count && s->marks.items[i].square.row == row; i++) {
        const int64_t col = s->marks.items[i].square.col - s->top_left.col;
        if (col < 0 || col >= s->cols)
            continue;
        s->squares[col].flags |= s->marks.items[i].flags;
        if (s->marks.items[i].number >= 0)
            add_move_end(&s->squares[col], s->marks.items[i].number);
    }
    return s->squares;
}

void lp_scene_coordinate(const scene *s, bool of_row, int64_t index, char text[LEAPER_NAME_SIZE])
{
    const style *chosen = s->canvas->style;
    const leaper_square square = {s->top_left.row + (of_row ? index : 0),
                                  s->top_left.col + (of_row ? 0 : index)};
    if (!s->board || lp_is_numeric(chosen->notation)) {
        const int64_t number = (of_row ? square.row : square.col) + (s->board ? chosen->origin : 0);
        (void)snprintf(text, LEAPER_NAME_SIZE, "%jd", (intmax_t)number);
        return;
    }
    char name[LEAPER_NAME_SIZE];
    (void)lp_name_square(chosen, square, name);
    const bool is_janggi = chosen->notation == LEAPER_JANGGI;
    const int split =
        is_janggi ? 1
                  : (int)(chosen->notation == LEAPER_USI ? strspn : strcspn)(name, "0123456789");
    if (of_row == is_janggi)
        (void)snprintf(text, LEAPER_NAME_SIZE, "%.*s", split, name);
    else
        (void)snprintf(text, LEAPER_NAME_SIZE, "%s", name + split);
}

size_t lp_scene_coordinate_width(const scene *s, bool of_rows)
{
    char first[LEAPER_NAME_SIZE];
    char last[LEAPER_NAME_SIZE];
    lp_scene_coordinate(s, of_rows, 0, first);
    lp_scene_coordinate(s, of_rows, (of_rows ? lp_scene_layer_rows(s) : s->cols) - 1, last);
    return strlen(first) > strlen(last) ? strlen(first) : strlen(last);
}

static void survey(scene *s)
{
    char first[LEAPER_LABEL_SIZE] = "";
    s->least_terrain = INT64_MAX;
    for (leaper_square at = s->top_left; at.row < s->top_left.row + s->rows; at.row++)
        for (at.col = s->top_left.col; at.col < s->top_left.col + s->cols; at.col++) {
            char label[LEAPER_LABEL_SIZE];
            if (leaper_board_kind(s->board, at) != LEAPER_EMPTY)
                continue;
            const leaper_decimal terrain = leaper_board_exact_terrain(s->board, at);
            s->least_terrain = lp_min(s->least_terrain, terrain.units);
            s->most_terrain = lp_max(s->most_terrain, terrain.units);
            s->terrain_places = terrain.places;
            leaper_board_label(s->board, at, label);
            if (!*first)
                memcpy(first, label, sizeof first);
            s->has_labels |= !s->map && strcmp(label, first) != 0;
        }
}

bool lp_scene_prepare(scene *s)
{
    const format f = s->canvas->style->format;
    const bool reads_terrain =
        s->canvas->has_costs || (s->canvas->piece && s->canvas->piece->climbs);
    if (s->board && !s->numbers &&
        (s->map ? f == AS_SVG && reads_terrain : f != AS_PNG || reads_terrain))
        survey(s);
    s->squares = lp_alloc((size_t)s->cols, sizeof *s->squares);
    s->distances = lp_alloc((size_t)s->cols, sizeof *s->distances);
    lp_sort(s->marks.items, s->marks.count, sizeof *s->marks.items, compare_marks);
    return !s->broken && s->squares && s->distances;
}

void lp_scene_release(scene *s)
{
    lp_free(s->marks.items);
    lp_free(s->bends.items);
    lp_free(s->squares);
    lp_free(s->distances);
}
