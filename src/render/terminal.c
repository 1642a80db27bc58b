/* A scene in characters. It says everything without colour, and is easier to read with it. */
#include "config.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/arith.h"
#include "base/unicode.h"
#include "board/board.h"
#include "piece/geometry.h"
#include "render/palette.h"
#include "render/placement.h"
#include "render/renderers.h"

/* In a file or a pipe, and the height up to which a little scrolling beats no picture. */
enum { PLAIN_WIDTH = 400, PLAIN_HEIGHT = 100, LEAST_HEIGHT = 64 };

static const struct key {
    char glyph;
    const char *meaning;
} keys[] = {{'@', "the piece"},
            {'o', "lands"},
            {'m', "only moves"},
            {'c', "only captures"},
            {'O', "rides"},
            {'M', "rides to move"},
            {'C', "rides to capture"},
            {'^', "after a hop"},
            {'z', "only in a zone"},
            {'x', "can capture"},
            {'?', "the target"},
            {'*', "to collect"},
            {'!', "attacked"},
            {'+', "must be clear"},
            {'#', "wall"},
            {'~', "gap"}};

typedef struct painter {
    const scene *scene;
    sink *out;
    bool has_colour;
    locale_t unicode;     /* labels are UTF-8, whatever the caller's locale is */
    size_t margin, width; /* of the row numbers, and of a square */
    bool used[128];       /* the glyphs that the legend must explain */
} painter;

static void append_glyph(char *text, uint32_t flags, uint32_t moves, uint32_t captures)
{
    const size_t which = (size_t)((flags & moves) != 0) + 2 * (size_t)((flags & captures) != 0);
    if (which)
        (void)strncat(text, &(flags & MARK_RIDE ? "MCO" : "mco")[which - 1], 1);
}

/* The glyphs of a square in a diagram of moves. */
static void landing_text(uint32_t flags, char text[LEAPER_NAME_SIZE])
{
    char glyphs[4] = "";
    append_glyph(glyphs, flags, MARK_MOVES, MARK_CAPTURES);
    append_glyph(glyphs, flags, MARK_HOP_MOVES, MARK_HOP_CAPTURES);
    (void)snprintf(text, LEAPER_NAME_SIZE, "%s%s%s", glyphs, flags & MARK_HOP_LANDING ? "^" : "",
                   flags & MARK_ZONED ? "z" : "");
}

static bool has_captions(const scene *s)
{
    return s->has_labels || s->most_terrain > 1 || s->terrain_places ||
           s->most_terrain > s->least_terrain;
}

static size_t square_width(const scene *s)
{
    size_t width = lp_scene_coordinate_width(s, false);
    const size_t farthest = s->map ? lp_cost_width(leaper_map_farthest(s->map), s->canvas->places)
                                   : lp_cost_width(s->most_terrain, s->terrain_places);
    const bool has_pairs = s->canvas->is_puzzle && s->has_labels && s->board->has_terrain;
    width = (size_t)lp_max((int64_t)width, (int64_t)(farthest + (has_pairs ? strlen("F=") : 0)));
    if (s->tour)
        width = (size_t)lp_max((int64_t)width,
                               (int64_t)lp_decimal_width(leaper_route_moves(s->tour) + 1));
    for (size_t i = 0; i < s->marks.count; i++) {
        char text[LEAPER_NAME_SIZE];
        landing_text(s->marks.items[i].flags, text);
        const size_t needed =
            s->board ? lp_decimal_width(s->marks.items[i].number) + 2 * (size_t)has_captions(s)
                     : strlen(text);
        width = needed > width ? needed : width;
    }
    return width < 2 ? 2 : width;
}

enum { BETWEEN_LAYERS = 3 };

/* A cell with its space has an even width among hexagons, so that it can be shifted by half. */
static size_t rounded_width(const scene *s, size_t width)
{
    return s->hex ? width | 1 : width;
}

/* The characters that one layer takes. Columns with flat tops are shifted by whole lines. */
static point layer_extent(const scene *s, size_t width)
{
    const int64_t pitch = (int64_t)width + 1;
    const int64_t rows = lp_scene_layer_rows(s);
    if (lp_has_flat_tops(s->hex))
        return (point){s->cols * pitch, 2 * rows - 1 + lp_scene_most_shift(s)};
    return (point){s->cols * pitch + lp_scene_most_shift(s) * pitch / 2, rows};
}

/* How many layers fit side by side. */
static int64_t layers_across(const scene *s, size_t width)
{
    const leaper_output *output = s->canvas->out->output;
    const int64_t room = (output->cols > 0 ? output->cols : PLAIN_WIDTH) - 1 + BETWEEN_LAYERS;
    return room / (layer_extent(s, width).x + (int64_t)lp_scene_coordinate_width(s, true) +
                   BETWEEN_LAYERS);
}

bool lp_fits_terminal(const scene *s)
{
    const leaper_output *output = s->canvas->out->output;
    const int64_t height = lp_max(output->cols > 0 ? output->rows : PLAIN_HEIGHT, LEAST_HEIGHT);
    if (s->cols > INT32_MAX || lp_scene_layer_rows(s) > height)
        return false;
    const size_t width = rounded_width(s, square_width(s));
    const int64_t across = layers_across(s, width);
    return across > 0 &&
           (lp_max(s->layers, 1) + across - 1) / across * layer_extent(s, width).y <= height;
}

static bool wants_colour(const canvas *on)
{
    const colouring chosen = on->style->colouring;
    return chosen == COLOUR_AUTO ? on->out->output->has_colour : chosen == COLOUR_ALWAYS;
}

/* The nearest of the 256 colours that every modern terminal has. */
static uint32_t terminal_colour(uint32_t colour)
{
    const uint32_t parts[] = {colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF};
    uint32_t index = 0;
    if (abs((int32_t)parts[0] - (int32_t)parts[2]) < 24 &&
        abs((int32_t)parts[0] - (int32_t)parts[1]) < 24)
        return parts[1] > 246 ? 231 : 232 + (parts[1] > 238 ? 23 : parts[1] / 10);
    for (size_t i = 0; i < LP_COUNT(parts); i++)
        index = index * 6 + (parts[i] < 48 ? 0 : parts[i] < 115 ? 1 : (parts[i] - 35) / 40);
    return 16 + index;
}

static uint32_t square_colour(const scene *s, const scene_square *square)
{
    const uint32_t flags = s->map ? 0 : square->flags;
    if (flags & MARK_START)
        return COLOUR_INK;
    if ((flags & (MARK_TARGET | MARK_TAKEN)) ||
        ((flags & MARK_LANDING) && !(flags & (MARK_MOVES | MARK_HOP_MOVES))))
        return COLOUR_CAPTURE;
    if (flags & (MARK_MOVE_END | MARK_REACHED | MARK_LANDING))
        return COLOUR_MOVE;
    return flags & MARK_LEG ? COLOUR_LEG : lp_ground_colour(s, square);
}

static char glyph_of(const scene_square *square)
{
    if (square->flags & (MARK_START | MARK_TARGET))
        return square->flags & MARK_START ? '@' : '?';
    if (square->flags & (MARK_REACHED | MARK_TAKEN))
        return square->flags & MARK_TAKEN ? 'x' : 'o';
    if (square->kind == LEAPER_WALL)
        return '#';
    if (square->flags & (MARK_TO_COLLECT | MARK_ATTACKED))
        return square->flags & MARK_TO_COLLECT ? '*' : '!';
    if (square->flags & MARK_LEG)
        return '+';
    return square->kind == LEAPER_GAP ? '~' : '.';
}

static void square_text(painter *p, const scene_square *square, char text[LEAPER_NAME_SIZE])
{
    if (square->number >= 0) {
        /* Brackets tell the number of a move from a square's own. */
        char numbers[LEAPER_NAME_SIZE];
        lp_scene_numbers(p->scene, square, numbers);
        (void)snprintf(text, LEAPER_NAME_SIZE, has_captions(p->scene) ? "[%.44s]" : "%s", numbers);
        return;
    }
    if (square->kind == LEAPER_EMPTY && !square->flags) {
        lp_scene_caption(p->scene, square->square, text);
        if (*text)
            return;
    }
    if (square->kind == LEAPER_PIECE && !(square->flags & (MARK_TARGET | MARK_TAKEN))) {
        leaper_board_label(p->scene->board, square->square, text);
        return;
    }
    if (square->flags & MARK_LANDING)
        landing_text(square->flags, text);
    else
        (void)snprintf(text, LEAPER_NAME_SIZE, "%c", glyph_of(square));
    for (const char *at = text; *at; at++)
        p->used[(size_t)*at] = true;
}

/* Hangul and Hanja take two columns. */
static int64_t columns_of(const painter *p, const char *text)
{
    lp_span rest = lp_span_of(text);
    if ((*text & 0x80) == 0)
        return (int64_t)lp_length(rest);
    const locale_t before = uselocale(p->unicode);
    const int columns = wcwidth((wchar_t)lp_take_code_point(&rest));
    (void)uselocale(before);
    return columns == 2 ? 2 : 1;
}

static void put_square(painter *p, const scene_square *square)
{
    char text[LEAPER_NAME_SIZE];
    square_text(p, square, text);
    const uint32_t ground = square_colour(p->scene, square);
    if (p->has_colour)
        lp_put_format(p->out, "\033[48;5;%u;38;5;%um", (unsigned)terminal_colour(ground),
                      (unsigned)terminal_colour(lp_colour_on(ground)));
    lp_put_spaces(p->out, (int64_t)p->width - columns_of(p, text) + !p->has_colour);
    lp_put_text(p->out, text);
    lp_put_spaces(p->out, p->has_colour);
}

/* The parts of a line each return how many characters they took. */

static int64_t put_layer_name(painter *p, int64_t layer)
{
    char name[LEAPER_NAME_SIZE];
    const int length =
        snprintf(name, sizeof name, "layer %jd", (intmax_t)(p->scene->first_layer + layer));
    lp_put_text(p->out, name);
    return length;
}

static int64_t put_headings(painter *p)
{
    const scene *s = p->scene;
    const int64_t pitch = (int64_t)p->width + 1;
    const int64_t indent =
        (int64_t)p->margin + (lp_has_flat_tops(s->hex) ? 0 : lp_scene_shift(s, 0) * pitch / 2);
    lp_put_spaces(p->out, indent);
    for (int64_t col = 0; col < s->cols; col++) {
        char text[LEAPER_NAME_SIZE];
        lp_scene_coordinate(s, false, col, text);
        lp_put_format(p->out, " %*s", (int)p->width, text);
    }
    return indent + s->cols * pitch;
}

/* The row that a column has on a line of text, or -1. */
static int64_t row_on_line(const scene *s, int64_t line, int64_t col)
{
    if (!lp_has_flat_tops(s->hex))
        return line;
    const int64_t halves = line - lp_scene_shift(s, col);
    return halves >= 0 && halves % 2 == 0 && halves / 2 < lp_scene_layer_rows(s) ? halves / 2 : -1;
}

static int64_t put_cells(painter *p, int64_t layer, int64_t line)
{
    const scene *s = p->scene;
    const int64_t pitch = (int64_t)p->width + 1;
    const scene_square *squares = NULL;
    char text[LEAPER_NAME_SIZE] = "";
    if (row_on_line(s, line, 0) >= 0)
        lp_scene_coordinate(s, true, row_on_line(s, line, 0), text);
    lp_put_format(p->out, "%*s%s", (int)p->margin, text, p->has_colour ? " " : "");
    int64_t blanks = lp_has_flat_tops(s->hex) ? 0 : lp_scene_shift(s, line) * pitch / 2;
    int64_t taken = (int64_t)p->margin + p->has_colour;
    for (int64_t col = 0, fetched = -1; col < s->cols; col++) {
        const int64_t row = row_on_line(s, line, col);
        if (row < 0) {
            blanks += pitch;
            continue;
        }
        if (!squares || row != fetched)
            squares = lp_scene_row(s, layer * lp_scene_layer_rows(s) + (fetched = row));
        lp_put_text(p->out, blanks && p->has_colour ? "\033[0m" : "");
        lp_put_spaces(p->out, blanks);
        put_square(p, &squares[col]);
        taken += blanks + pitch;
        blanks = 0;
    }
    lp_put_text(p->out, p->has_colour ? "\033[0m" : "");
    return taken;
}

/* Some layers side by side. Their names and headings are the lines -2 and -1. */
static void put_layers(painter *p, int64_t first, int64_t end)
{
    const point extent = layer_extent(p->scene, p->width);
    const int64_t room =
        lp_max((int64_t)p->margin + extent.x, (int64_t)strlen("layer 00")) + BETWEEN_LAYERS;
    for (int64_t line = p->scene->layers ? -2 : -1; line < extent.y; line++) {
        for (int64_t layer = first, taken = room; layer < end; layer++) {
            lp_put_spaces(p->out, room - taken);
            taken = line == -2   ? put_layer_name(p, layer)
                    : line == -1 ? put_headings(p)
                                 : put_cells(p, layer, line);
        }
        lp_put_char(p->out, '\n');
    }
}

static void put_rows(painter *p)
{
    const int64_t layers = lp_max(p->scene->layers, 1);
    const int64_t across = lp_max(layers_across(p->scene, p->width), 1);
    for (int64_t first = 0; first < layers; first += across) {
        lp_put_text(p->out, first ? "\n" : "");
        put_layers(p, first, lp_min(first + across, layers));
    }
}

static void put_legend(const painter *p)
{
    const char *separator = "";
    for (size_t i = 0; i < LP_COUNT(keys); i++)
        if (p->used[(size_t)keys[i].glyph]) {
            lp_put_format(p->out, "%s%c %s", separator, keys[i].glyph, keys[i].meaning);
            separator = ", ";
        }
    if (p->scene->is_cropped)
        lp_put_format(p->out, "%s(cropped%s)", *separator ? " " : "",
                      p->scene->marks.count ? " to the route" : "");
    if (*separator || p->scene->is_cropped)
        lp_put_char(p->out, '\n');
}

/* A square that is visited twice needs room for both numbers. */
static size_t widest_move_numbers(const scene *s)
{
    size_t width = 0;
    for (int64_t row = 0; row < s->rows && !s->map; row++) {
        const scene_square *squares = lp_scene_row(s, row);
        for (int64_t col = 0; col < s->cols; col++) {
            char text[LEAPER_NAME_SIZE];
            lp_scene_numbers(s, &squares[col], text);
            width = (size_t)lp_max(
                (int64_t)width,
                squares[col].earlier_count ? (int64_t)strlen(text) + (has_captions(s) ? 2 : 0) : 0);
        }
    }
    return width;
}

void lp_render_terminal(const scene *s, sink *out)
{
    painter p = {.scene = s,
                 .out = out,
                 .has_colour = wants_colour(s->canvas),
                 .margin = lp_scene_coordinate_width(s, true),
                 .width = rounded_width(
                     s, (size_t)lp_max((int64_t)square_width(s), (int64_t)widest_move_numbers(s)))};
    p.unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    put_rows(&p);
    put_legend(&p);
    if (p.unicode)
        freelocale(p.unicode);
}
