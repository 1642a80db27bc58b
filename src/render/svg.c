/* A scene as SVG. It brings its own paper, so that it reads on a light page and on a dark one, and
 * uses no style sheet, so that it survives being pasted. */
#include <stdio.h>
#include <stdlib.h>

#include "render/renderers.h"
#include "render/svg_game.h"
#include "render/zones.h"

enum {
    MOST_DETAILED_SIDE = 50, /* past this, squares are too small for a number or a chequer */
    WIDEST_PIXELS = 1200,
    TOP = 68,
    MARGIN = 16,
    LEAST_WIDTH = 356,
    KEY_WIDTH = 168,
    KEY_HEIGHT = 36
};

/* One entry of the legend. It is shown if a square has all of `flags` and none of `without`. */
static const struct key {
    uint32_t flags, without;
    const char *meaning;
} keys[] = {
    {MARK_START, 0, "start"},
    {MARK_STOP, MARK_TARGET | MARK_TAKEN, "after so many moves"},
    {MARK_STOP | MARK_TAKEN, 0, "captures"},
    {MARK_TO_COLLECT, MARK_TAKEN, "to collect"},
    {MARK_ATTACKED, 0, "attacked at first"},
    {MARK_STOP | MARK_TARGET, 0, "target"},
    {MARK_TARGET, MARK_STOP | MARK_START, "target"},
    {MARK_PLAIN_LANDING, 0, "moves or captures"},
    {MARK_MOVES, MARK_CAPTURES, "only moves"},
    {MARK_CAPTURES, MARK_MOVES, "only captures"},
    {MARK_HOP_LANDING, 0, "after a hop"},
    {MARK_HOP_MOVES, MARK_HOP_CAPTURES, "moves after a hop"},
    {MARK_HOP_CAPTURES, MARK_HOP_MOVES, "captures after a hop"},
    {MARK_ZONED, 0, "only in a zone"},
    {MARK_RIDE, MARK_HOP_LANDING, "rides until blocked"},
    {MARK_LEG, MARK_LANDING | MARK_STOP | MARK_START, "must be clear"},
};

/* The frame and the legend are laid out in pixels, and the board is scaled to fit between them. */
typedef struct page {
    const scene *scene;
    sink *out;
    bool is_detailed;
    int64_t pitch; /* pixels to a square */
    point board;   /* its top left corner */
    int64_t width, height, legend_top, terrain_top;
    bool has_key[LP_COUNT(keys)];
    int64_t zones_top;
} page;

static int64_t choose_keys(page *p)
{
    int64_t count = 0;
    for (int64_t row = 0; row < p->scene->rows && !p->scene->map; row++) {
        const scene_square *squares = scene_row(p->scene, row);
        for (int64_t col = 0; col < p->scene->cols; col++)
            for (size_t i = 0; squares[col].flags && i < LP_COUNT(keys); i++) {
                const bool applies =
                    (squares[col].flags & (keys[i].flags | keys[i].without)) == keys[i].flags &&
                    (keys[i].flags != MARK_LEG || squares[col].kind == LEAPER_EMPTY);
                count += applies && !p->has_key[i];
                p->has_key[i] |= applies;
            }
    }
    return count;
}

static int64_t keys_across(const page *p)
{
    return (p->width - MARGIN / 2) / KEY_WIDTH;
}

static page lay_out(const scene *s, sink *out)
{
    const int64_t side = s->rows > s->cols ? s->rows : s->cols;
    page p = {.scene = s, .out = out, .is_detailed = side <= MOST_DETAILED_SIDE};
    p.pitch = side * SQUARE > WIDEST_PIXELS ? WIDEST_PIXELS / side + 1 : SQUARE;
    const int64_t left = MARGIN + 8 * (int64_t)scene_coordinate_width(s, true) + 6;
    const int64_t titled = 2 * (int64_t)MARGIN + 10 * (int64_t)strlen(s->title);
    const int64_t filled = left + s->cols * p.pitch + MARGIN;
    p.width = filled > LEAST_WIDTH ? filled : LEAST_WIDTH;
    p.width = titled > p.width ? titled : p.width;
    p.board = (point){left + (p.width - filled) / 2, TOP};
    p.legend_top = TOP + s->rows * p.pitch + MARGIN / 2;
    const int64_t lines = s->map ? 2 : (choose_keys(&p) + keys_across(&p) - 1) / keys_across(&p);
    p.terrain_top = p.legend_top + lines * KEY_HEIGHT;
    p.zones_top = p.legend_top + (lines + (s->most_terrain > s->least_terrain)) * KEY_HEIGHT;
    p.height =
        p.zones_top + (s->board ? 0 : svg_zones(NULL, s->canvas, (point){0, 0})) + MARGIN / 2;
    return p;
}

static void put_coordinates(const page *p, bool of_rows)
{
    const scene *s = p->scene;
    const int64_t needed = of_rows ? 16 : 8 * (int64_t)scene_coordinate_width(s, false) + 6;
    const int64_t every = (needed + p->pitch - 1) / p->pitch * (p->is_detailed ? 1 : 2);
    for (int64_t i = 0; i < (of_rows ? s->rows : s->cols); i += every) {
        const int64_t along = i * p->pitch + p->pitch / 2;
        char text[LEAPER_NAME_SIZE];
        scene_coordinate(s, of_rows, i, text);
        svg_text(p->out,
                 of_rows ? (point){p->board.x - 6, p->board.y + along}
                         : (point){p->board.x + along, p->board.y - 11},
                 of_rows ? "end" : "middle", 12, COLOUR_FAINT, text);
    }
}

static uint32_t ground_of(const page *p, const scene_square *square)
{
    const uint32_t ground = ground_colour(p->scene, square);
    return ground == COLOUR_DARK_SQUARE && !p->is_detailed ? COLOUR_LIGHT_SQUARE : ground;
}

static void put_ground(const page *p)
{
    const scene *s = p->scene;
    put_text(p->out, "<g shape-rendering='crispEdges'>\n");
    svg_box(p->out, (point){0, 0}, s->cols * SQUARE, s->rows * SQUARE, COLOUR_LIGHT_SQUARE);
    for (int64_t row = 0; row < s->rows; row++) {
        const scene_square *squares = scene_row(s, row);
        for (int64_t col = 0, end = 0; col < s->cols; col = end) {
            const uint32_t ground = ground_of(p, &squares[col]);
            while (end < s->cols && ground_of(p, &squares[end]) == ground)
                end++;
            if (ground != COLOUR_LIGHT_SQUARE)
                svg_box(p->out, (point){col * SQUARE, row * SQUARE}, (end - col) * SQUARE, SQUARE,
                        ground);
        }
    }
    put_text(p->out, "</g>\n");
}

/* On a board that wraps, a step across the edge goes out at one side and comes in at the other. */
static void put_step(const page *p, leaper_square from, leaper_square to)
{
    const scene *s = p->scene;
    const leaper_wrap wrap = s->board ? s->canvas->wrap : LEAPER_NO_WRAP;
    const int64_t rows = wrap & LEAPER_WRAP_ROWS ? leaper_board_rows(s->board) : 0;
    const int64_t cols = wrap & LEAPER_WRAP_COLS ? leaper_board_cols(s->board) : 0;
    const leaper_square lap = {2 * llabs(to.row - from.row) <= rows ? 0
                               : to.row > from.row                  ? rows
                                                                    : -rows,
                               2 * llabs(to.col - from.col) <= cols ? 0
                               : to.col > from.col                  ? cols
                                                                    : -cols};
    if (lap.row || lap.col) {
        svg_arrow_point(p->out, centre_of(s, (leaper_square){to.row - lap.row, to.col - lap.col}),
                        true);
        svg_arrow_point(
            p->out, centre_of(s, (leaper_square){from.row + lap.row, from.col + lap.col}), false);
    }
    svg_arrow_point(p->out, centre_of(s, to), true);
}

static void put_arrows(const page *p)
{
    const scene *s = p->scene;
    for (size_t first = 0, end = 1; first < s->bends.count; first = end++) {
        while (end < s->bends.count && !s->bends.items[end].begins)
            end++;
        if (end - first < 2)
            continue;
        svg_begin_arrow(p->out);
        svg_arrow_point(p->out, centre_of(s, s->bends.items[first].square), false);
        for (size_t i = first + 1; i < end; i++)
            put_step(p, s->bends.items[i - 1].square, s->bends.items[i].square);
        svg_end_arrow(p->out, s->bends.items[first].stroke);
    }
}

/* In a corner, clear of the arrows. */
static void put_caption(const page *p, const scene_square *square)
{
    const point centre = centre_of(p->scene, square->square);
    char text[LEAPER_NAME_SIZE];
    scene_caption(p->scene, square->square, text);
    const int64_t length = (int64_t)strlen(text);
    if (length)
        svg_text(p->out, (point){centre.x - SQUARE / 2 + 3, centre.y - SQUARE / 2 + 9}, "start",
                 length < 5 ? 12 : 56 / length, COLOUR_INK, text);
}

static void put_contents(const page *p, const scene_square *square)
{
    const scene *s = p->scene;
    const point centre = centre_of(s, square->square);
    char label[LEAPER_LABEL_SIZE] = "";
    char numbers[LEAPER_NAME_SIZE];
    scene_numbers(square, numbers);
    if (square->flags & MARK_ATTACKED)
        svg_attack(p->out, centre);
    if (square->kind == LEAPER_PIECE)
        leaper_board_label(s->board, square->square, label);
    if (*label && s->canvas->look != LEAPER_PLAIN_STYLE) {
        svg_game_piece(p->out, centre, s->canvas->look, leaper_board_side(s->board, square->square),
                       label);
        svg_marks_on_piece(p->out, centre, square->flags, numbers);
        return;
    }
    if (*label && square->number < 0)
        svg_piece(p->out, centre, label);
    if (square->kind == LEAPER_EMPTY && square->number < 0 && p->is_detailed)
        put_caption(p, square);
    if (square->flags & ~(uint32_t)(square->kind == LEAPER_EMPTY ? 0 : MARK_LEG))
        svg_marks(p->out, centre, square->flags, numbers);
    else if (square->number >= 0 && p->is_detailed)
        svg_text(p->out, centre, "middle", strlen(numbers) < 4 ? 17 : 56 / (int64_t)strlen(numbers),
                 colour_on(ground_of(p, square)), numbers);
}

/* An inner picture, in units of its own and clipped to the board. */
static void put_board(const page *p)
{
    const scene *s = p->scene;
    put_format(p->out,
               "<g transform='translate(%jd %jd) scale(%g)'><svg width='%jd' height='%jd'>\n",
               (intmax_t)p->board.x, (intmax_t)p->board.y, (double)p->pitch / SQUARE,
               (intmax_t)(s->cols * SQUARE), (intmax_t)(s->rows * SQUARE));
    put_ground(p);
    if (is_lined(s) && !s->map)
        svg_lines(p->out, s);
    put_arrows(p);
    for (int64_t row = 0; row < s->rows; row++) {
        const scene_square *squares = scene_row(s, row);
        for (int64_t col = 0; col < s->cols; col++)
            put_contents(p, &squares[col]);
    }
    put_text(p->out, "</svg></g>\n");
}

static void put_key_sample(sink *out, point at, uint32_t flags)
{
    if (flags == MARK_ATTACKED)
        svg_attack(out, at);
    if (flags != MARK_RIDE) {
        svg_marks(out, at, flags == MARK_ZONED ? MARK_ZONED | MARK_PLAIN_LANDING : flags, "");
        return;
    }
    svg_begin_arrow(out);
    svg_arrow_point(out, (point){at.x - 14, at.y}, false);
    svg_arrow_point(out, (point){at.x + 14, at.y}, true);
    svg_end_arrow(out, STROKE_RIDE);
}

static void put_keys(const page *p)
{
    int64_t place = 0;
    for (size_t i = 0; i < LP_COUNT(keys); i++) {
        if (!p->has_key[i])
            continue;
        const point at = {MARGIN + 14 + place % keys_across(p) * KEY_WIDTH,
                          p->legend_top + place / keys_across(p) * KEY_HEIGHT + KEY_HEIGHT / 2};
        put_key_sample(p->out, at, keys[i].flags);
        svg_text(p->out, (point){at.x + 22, at.y}, "start", 12, COLOUR_INK, keys[i].meaning);
        place++;
    }
}

static void put_terrain_legend(const page *p)
{
    enum { SHADES = 8, SWATCH = 16 };
    const int64_t middle = p->terrain_top + KEY_HEIGHT / 2;
    char text[64];
    for (int64_t i = 0; i < SHADES; i++)
        svg_box(p->out, (point){MARGIN + i * SWATCH, middle - SWATCH / 2}, SWATCH, SWATCH,
                terrain_colour(i, 0, SHADES - 1));
    (void)snprintf(text, sizeof text, "terrain, %jd to %jd", (intmax_t)p->scene->least_terrain,
                   (intmax_t)p->scene->most_terrain);
    svg_text(p->out, (point){MARGIN + SHADES * SWATCH + 6, middle}, "start", 12, COLOUR_INK, text);
}

static bool has_ground(const scene *s, uint32_t colour)
{
    for (int64_t row = 0; row < s->rows; row++) {
        const scene_square *squares = scene_row(s, row);
        for (int64_t col = 0; col < s->cols; col++)
            if (squares[col].kind != LEAPER_PIECE && ground_colour(s, &squares[col]) == colour)
                return true;
    }
    return false;
}

static void put_heat_legend(const page *p)
{
    static const struct {
        uint32_t colour;
        const char *meaning;
    } grounds[] = {
        {COLOUR_LIGHT_SQUARE, "not reached"}, {COLOUR_MAP_WALL, "wall"}, {COLOUR_GAP, "gap"}};
    enum { MOST_SHADES = 48, BAR = 240, SWATCH = 16 };
    const int64_t farthest = leaper_map_farthest(p->scene->map);
    const int64_t shades = farthest < MOST_SHADES ? farthest + 1 : MOST_SHADES;
    const point bar = {MARGIN + SWATCH, p->legend_top + 10};
    char text[40];
    for (int64_t i = 0; i < shades; i++)
        svg_box(p->out, (point){bar.x + BAR * i / shades, bar.y},
                BAR * (i + 1) / shades - BAR * i / shades, SWATCH, heat_colour(i, shades - 1));
    (void)snprintf(text, sizeof text, "%jd%s", (intmax_t)farthest,
                   p->scene->canvas->has_costs ? ""
                   : farthest == 1             ? " move"
                                               : " moves");
    svg_text(p->out, (point){MARGIN, bar.y + SWATCH / 2}, "start", 12, COLOUR_INK, "0");
    svg_text(p->out, (point){bar.x + BAR + 6, bar.y + SWATCH / 2}, "start", 12, COLOUR_INK, text);
    for (size_t i = 0, place = 0; i < LP_COUNT(grounds); i++) {
        if (!has_ground(p->scene, grounds[i].colour))
            continue;
        const point at = {MARGIN + 112 * (int64_t)place++, bar.y + KEY_HEIGHT - 4};
        svg_box(p->out, (point){at.x - 1, at.y - 1}, SWATCH + 2, SWATCH + 2, COLOUR_FAINT);
        svg_box(p->out, at, SWATCH, SWATCH, grounds[i].colour);
        svg_text(p->out, (point){at.x + SWATCH + 6, at.y + SWATCH / 2}, "start", 12, COLOUR_INK,
                 grounds[i].meaning);
    }
}

void render_svg(const scene *s, sink *out)
{
    const page p = lay_out(s, out);
    put_format(out,
               "<svg xmlns='http://www.w3.org/2000/svg' width='%jd' height='%jd' "
               "viewBox='0 0 %jd %jd' font-family='sans-serif' role='img'>\n<title>",
               (intmax_t)p.width, (intmax_t)p.height, (intmax_t)p.width, (intmax_t)p.height);
    svg_escaped(out, s->title);
    put_text(out, "</title>\n");
    svg_definitions(out);
    put_format(out, "<rect width='100%%' height='100%%' rx='8' fill='#%06x'/>\n",
               (unsigned)COLOUR_PAPER);
    svg_text(out, (point){p.width / 2, 24}, "middle", 16, COLOUR_INK, s->title);
    put_coordinates(&p, true);
    put_coordinates(&p, false);
    put_board(&p);
    if (s->map)
        put_heat_legend(&p);
    else
        put_keys(&p);
    if (s->most_terrain > s->least_terrain)
        put_terrain_legend(&p);
    if (!s->board)
        (void)svg_zones(out, s->canvas, (point){MARGIN, p.zones_top});
    put_text(out, "</svg>\n");
}
