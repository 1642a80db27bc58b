/* A scene as SVG. It brings its own paper, so that it reads on a light page and on a dark one, and
 * uses no style sheet, so that it survives being pasted. web/picture.mjs relies on the order of its
 * parts. */
#include <stdio.h>

#include "board/square.h"
#include "piece/geometry.h"
#include "render/renderers.h"
#include "render/svg_animation.h"
#include "render/svg_game.h"
#include "render/svg_legend.h"
#include "render/svg_tour.h"

enum {
    MOST_DETAILED_SIDE = 50, /* past this, squares are too small for a number or a chequer */
    LEAST_GRID_PITCH = 12,   /* such squares have a grid instead, if they are so many pixels wide */
    WIDEST_PIXELS = 1200,
    TOP = 68,
    UNTITLED_TOP = 28,
    LEAST_WIDTH = 356
};

/* The frame and the legend are laid out in pixels, and the board is scaled to fit between them. */
typedef struct page {
    const scene *scene;
    sink *out;
    bool is_detailed;
    int64_t pitch; /* pixels to a square */
    point board;   /* its top left corner */
    int64_t width, height;
    legend legend;
} page;

static int64_t pitch_of(const scene *s, int64_t side)
{
    const int64_t usual = side * SQUARE > WIDEST_PIXELS ? WIDEST_PIXELS / side + 1 : SQUARE;
    const int64_t span = s->canvas->span;
    const int64_t least = lp_min(lp_max(span / 24, 14), usual);
    return span ? lp_min(lp_max(span / lp_max(side, 1), least),
                         lp_min(span / 5, 2 * (int64_t)SQUARE))
                : usual;
}

static page lay_out(const scene *s, sink *out)
{
    const point size = lp_scene_size(s);
    const int64_t side = lp_max(size.x, size.y) / SQUARE;
    page p = {
        .scene = s, .out = out, .is_detailed = side <= MOST_DETAILED_SIDE || s->canvas->is_puzzle};
    p.pitch = pitch_of(s, side);
    const int64_t top = *s->title ? TOP : UNTITLED_TOP;
    const int64_t left = MARGIN + 8 * (int64_t)lp_scene_coordinate_width(s, true) + 6;
    const int64_t titled = 2 * (int64_t)MARGIN + lp_svg_text_width(s->title, 18);
    const int64_t filled = left + size.x * p.pitch / SQUARE + MARGIN;
    p.width = filled > LEAST_WIDTH ? filled : LEAST_WIDTH;
    p.width = titled > p.width ? titled : p.width;
    p.board = (point){left + (p.width - filled) / 2, top};
    p.legend = lp_lay_out_legend(s, out, top + size.y * p.pitch / SQUARE + MARGIN / 2, p.width);
    p.height = p.legend.bottom + MARGIN / 2;
    return p;
}

/* Beside the rows of a layer, or above its columns. */
static void put_coordinates(const page *p, int64_t layer, bool of_rows)
{
    const scene *s = p->scene;
    const int64_t needed = of_rows ? 16 : 8 * (int64_t)lp_scene_coordinate_width(s, false) + 6;
    const int64_t every = (needed + p->pitch - 1) / p->pitch * (p->is_detailed ? 1 : 2);
    const leaper_square first = {s->top_left.row + layer * lp_scene_layer_rows(s), s->top_left.col};
    for (int64_t i = 0; i < (of_rows ? lp_scene_layer_rows(s) : s->cols); i += every) {
        const point centre = lp_centre_of(
            s, (leaper_square){first.row + (of_rows ? i : 0), first.col + (of_rows ? 0 : i)});
        char text[LEAPER_NAME_SIZE];
        lp_scene_coordinate(s, of_rows, i, text);
        lp_svg_text(p->out,
                    of_rows ? (point){p->board.x - 6, p->board.y + centre.y * p->pitch / SQUARE}
                            : (point){p->board.x + centre.x * p->pitch / SQUARE, p->board.y - 11},
                    of_rows ? "end" : "middle", 12, COLOUR_FAINT, text);
    }
}

static void put_all_coordinates(const page *p)
{
    const int64_t across = lp_layers_across(p->scene);
    for (int64_t layer = 0; layer < lp_max(p->scene->layers, 1); layer += across)
        put_coordinates(p, layer, true);
    for (int64_t layer = 0; layer < across; layer++)
        put_coordinates(p, layer, false);
}

static uint32_t ground_of(const page *p, const scene_square *square)
{
    const uint32_t ground = lp_ground_colour(p->scene, square);
    return ground == COLOUR_DARK_SQUARE && !p->is_detailed ? COLOUR_LIGHT_SQUARE : ground;
}

static void put_squares(const page *p, int64_t layer)
{
    const scene *s = p->scene;
    const point corner = lp_layer_corner(s, layer);
    const int64_t rows = lp_scene_layer_rows(s);
    lp_svg_box(p->out, corner, s->cols * SQUARE, rows * SQUARE, COLOUR_LIGHT_SQUARE);
    for (int64_t row = 0; row < rows; row++) {
        const scene_square *squares = lp_scene_row(s, layer * rows + row);
        for (int64_t col = 0, end = 0; col < s->cols; col = end) {
            const uint32_t ground = ground_of(p, &squares[col]);
            while (end < s->cols && ground_of(p, &squares[end]) == ground)
                end++;
            if (ground != COLOUR_LIGHT_SQUARE)
                lp_svg_box(p->out, (point){corner.x + col * SQUARE, corner.y + row * SQUARE},
                           (end - col) * SQUARE, SQUARE, ground);
        }
    }
}

static void put_hexagons(const page *p)
{
    const scene *s = p->scene;
    for (int64_t row = 0; row < s->rows; row++) {
        const scene_square *cells = lp_scene_row(s, row);
        for (int64_t col = 0; col < s->cols; col++)
            lp_svg_hexagon(p->out, lp_centre_of(s, cells[col].square), lp_has_flat_tops(s->hex),
                           ground_of(p, &cells[col]));
    }
}

static void put_ground(const page *p)
{
    const scene *s = p->scene;
    if (s->hex) {
        lp_put_format(p->out, "<g stroke='#%06x' stroke-width='1.5'>\n",
                      (unsigned)COLOUR_CHESS_SQUARE);
        put_hexagons(p);
    } else {
        lp_put_text(p->out, "<g shape-rendering='crispEdges'>\n");
        for (int64_t layer = 0; layer < lp_max(s->layers, 1); layer++)
            put_squares(p, layer);
    }
    lp_put_text(p->out, "</g>\n");
}

static void put_layer_names(const page *p)
{
    const point size = lp_layer_size(p->scene);
    for (int64_t layer = 0; layer < p->scene->layers; layer++) {
        const point corner = lp_layer_corner(p->scene, layer);
        char name[LEAPER_NAME_SIZE];
        (void)snprintf(name, sizeof name, "layer %jd", (intmax_t)(p->scene->first_layer + layer));
        lp_svg_text(p->out, (point){corner.x + size.x / 2, corner.y + size.y + LAYER_GAP * 2 / 5},
                    "middle", 16, COLOUR_FAINT, name);
    }
}

/* Whether the middle two of four bends are the corners that a diagonal step passes between. */
static bool passes_between(const bend *bends)
{
    const leaper_square from = bends[0].square;
    const leaper_square to = bends[3].square;
    const size_t level = bends[1].square.row == from.row ? 1 : 2;
    return from.row != to.row && from.col != to.col &&
           lp_same_square(bends[level].square, (leaper_square){from.row, to.col}) &&
           lp_same_square(bends[3 - level].square, (leaper_square){to.row, from.col});
}

static void put_arrow(const page *p, const bend *bends, size_t count)
{
    lp_svg_begin_arrow(p->out);
    lp_svg_arrow_point(p->out, lp_centre_of(p->scene, bends->square), false);
    for (size_t at = 0, next = 0; at + 1 < count; at = next) {
        next = at + (at + 3 < count && passes_between(&bends[at]) ? 3 : 1);
        lp_svg_step(p->out, p->scene, bends[at].square, bends[next].square);
    }
    lp_svg_end_arrow(p->out, bends->stroke);
}

static void put_arrows(const page *p)
{
    const scene *s = p->scene;
    for (size_t first = 0, end = 1; first < s->bends.count; first = end++) {
        while (end < s->bends.count && !s->bends.items[end].begins)
            end++;
        if (end - first > 1)
            put_arrow(p, &s->bends.items[first], end - first);
    }
}

static int64_t caption_size(const char *text, int64_t usual)
{
    return strlen(text) < 5 ? usual : 56 / (int64_t)strlen(text);
}

/* In a corner, clear of the arrows. */
static void put_caption(const page *p, leaper_square square)
{
    const scene *s = p->scene;
    const point centre = lp_centre_of(s, square);
    char text[LEAPER_NAME_SIZE];
    lp_scene_caption(s, square, text);
    if (*text)
        lp_svg_text(p->out,
                    (point){centre.x - (s->hex ? 0 : SQUARE / 2 - 3), centre.y - SQUARE / 2 + 9},
                    s->hex ? "middle" : "start", caption_size(text, 12), COLOUR_INK, text);
}

/* Where a distance or a piece hides the terrain, that gets a patch in a corner. */
static void put_terrain_patch(const page *p, leaper_square square)
{
    const scene *s = p->scene;
    const point centre = lp_centre_of(s, square);
    char text[LEAPER_NAME_SIZE];
    lp_scene_caption(s, square, text);
    if (!*text)
        return;
    const int64_t size = caption_size(text, 11);
    const int64_t width = lp_min((int64_t)strlen(text) * size * 3 / 5 + 4, SQUARE);
    const point corner = {centre.x - (s->hex ? width : SQUARE) / 2, centre.y - SQUARE / 2};
    lp_svg_box(p->out, corner, width, 13, lp_terrain_colour_at(s, square));
    if (p->is_detailed)
        lp_svg_text(p->out, (point){s->hex ? centre.x : corner.x + 2, corner.y + 7},
                    s->hex ? "middle" : "start", size, COLOUR_INK, text);
}

static void put_contents(const page *p, const scene_square *square)
{
    const scene *s = p->scene;
    const point centre = lp_centre_of(s, square->square);
    char label[LEAPER_LABEL_SIZE] = "";
    char numbers[LEAPER_NAME_SIZE];
    lp_scene_numbers(s, square, numbers);
    if (square->flags & MARK_ATTACKED)
        lp_svg_attack(p->out, centre);
    if (square->kind == LEAPER_PIECE)
        leaper_board_label(s->board, square->square, label);
    if (s->canvas->is_puzzle && s->board && (*label || square->number >= 0))
        put_terrain_patch(p, square->square);
    if (*label && s->canvas->look != LEAPER_PLAIN_STYLE) {
        lp_svg_game_piece(p->out, s, square->square, label);
        lp_svg_marks_on_piece(p->out, centre, square->flags, numbers);
        return;
    }
    if (*label && square->number < 0)
        lp_svg_piece(p->out, centre, label);
    if (square->kind == LEAPER_EMPTY && s->map && s->most_terrain > s->least_terrain)
        put_terrain_patch(p, square->square);
    if (square->kind == LEAPER_EMPTY && !s->map && square->number < 0 && p->is_detailed)
        put_caption(p, square->square);
    if (square->flags & ~(uint32_t)(square->kind == LEAPER_EMPTY ? 0 : MARK_LEG))
        lp_svg_marks(p->out, centre, square->flags, numbers);
    else if (square->number >= 0 && p->is_detailed)
        lp_svg_text(p->out, centre, "middle",
                    strlen(numbers) < 4 ? 17 : 56 / (int64_t)strlen(numbers),
                    lp_colour_on(ground_of(p, square)), numbers);
    if (square->flags & MARK_FACING)
        lp_svg_heading(p->out, centre, s->heading, s->turns);
}

/* The pieces of an animation come last, so that they move above all else. */
static void put_all_contents(const page *p, bool are_actors)
{
    const scene *s = p->scene;
    const bool is_animated = s->solution && leaper_route_moves(s->solution) > 0;
    for (int64_t row = 0; row < s->rows && (is_animated || !are_actors); row++) {
        const scene_square *squares = lp_scene_row(s, row);
        for (const scene_square *square = squares; square < squares + s->cols; square++) {
            const bool is_actor = is_animated && square->kind == LEAPER_PIECE;
            if (is_actor != are_actors || (s->tour && square->number >= 0))
                continue;
            if (is_actor)
                lp_svg_begin_actor(p->out, s, square->square);
            put_contents(p, square);
            if (is_actor)
                lp_put_text(p->out, "</g>\n");
        }
    }
}

/* An inner picture, in units of its own and clipped to the board. */
static void put_board(const page *p)
{
    const scene *s = p->scene;
    lp_put_format(p->out, "<g transform='translate(%jd %jd) scale(", (intmax_t)p->board.x,
                  (intmax_t)p->board.y);
    lp_put_real(p->out, (double)p->pitch / (double)SQUARE, false);
    lp_put_format(p->out, ")'><svg width='%jd' height='%jd'>\n", (intmax_t)lp_scene_size(s).x,
                  (intmax_t)lp_scene_size(s).y);
    put_ground(p);
    put_layer_names(p);
    if (lp_is_lined(s) && !s->map && !s->hex && !s->layers)
        lp_svg_lines(p->out, s);
    else if (!p->is_detailed && p->pitch >= LEAST_GRID_PITCH && !s->hex && !s->layers && !s->tour)
        lp_svg_borders(p->out, s);
    put_arrows(p);
    put_all_contents(p, false);
    put_all_contents(p, true);
    if (s->tour)
        lp_svg_tour(p->out, s);
    lp_put_text(p->out, "</svg></g>\n");
}

void lp_render_svg(const scene *s, sink *out)
{
    const page p = lay_out(s, out);
    (s->canvas->span ? lp_svg_begin_part : lp_svg_begin)(out, (point){p.width, p.height}, s->title,
                                                         16);
    if (s->board || !s->canvas->span)
        put_all_coordinates(&p);
    put_board(&p);
    lp_put_legend(&p.legend);
    lp_put_text(out, "</svg>\n");
}
