/* The scenes of a route and of a map. */
#include <stdio.h>

#include "render/pictures.h"
#include "render/renderers.h"

/* An image of a larger board is cropped too: the route would be lost in it. */
enum { MOST_UNCROPPED_SIDE = 64, CROP_MARGIN = 2 };

static void add_move(scene *s, const leaper_route *route, int64_t move)
{
    size_t count = 0;
    const leaper_square *legs = leaper_route_legs(route, move, &count);
    scene_bend(s, leaper_route_square(route, move - 1), STROKE_ROUTE, true);
    for (size_t i = 0; i < count; i++) {
        scene_mark(s, legs[i], MARK_LEG, -1);
        scene_bend(s, legs[i], STROKE_ROUTE, false);
    }
    scene_mark(s, leaper_route_square(route, move), MARK_STOP, move);
    scene_bend(s, leaper_route_square(route, move), STROKE_ROUTE, false);
}

/* Narrows one side of the scene to what lies from `low` to `high`. A `size` of 0 is endless. */
static void crop_side(int64_t low, int64_t high, int64_t size, int64_t *first, int64_t *count)
{
    low -= CROP_MARGIN;
    high += CROP_MARGIN;
    *first = size && low < 0 ? 0 : low;
    *count = (size && high >= size ? size - 1 : high) - *first + 1;
}

static void crop_to_marks(scene *s)
{
    leaper_square low = s->marks.items[0].square;
    leaper_square high = low;
    for (size_t i = 1; i < s->marks.count; i++) {
        const leaper_square at = s->marks.items[i].square;
        low = (leaper_square){at.row < low.row ? at.row : low.row,
                              at.col < low.col ? at.col : low.col};
        high = (leaper_square){at.row > high.row ? at.row : high.row,
                               at.col > high.col ? at.col : high.col};
    }
    const leaper_square size = {s->rows, s->cols};
    crop_side(low.row, high.row, size.row, &s->top_left.row, &s->rows);
    crop_side(low.col, high.col, size.col, &s->top_left.col, &s->cols);
    s->is_cropped = s->rows < size.row || s->cols < size.col;
}

static void entitle_route(scene *s, const leaper_query *query, int64_t moves)
{
    char from[LEAPER_NAME_SIZE];
    char to[LEAPER_NAME_SIZE];
    char piece[60];
    char result[32] = "no route";
    name_square(s->canvas->style, query->from, from);
    name_square(s->canvas->style, query->to, to);
    leaper_printable(piece, sizeof piece, leaper_piece_name(s->canvas->piece));
    if (moves >= 0)
        (void)snprintf(result, sizeof result, "%jd move%s", (intmax_t)moves, moves == 1 ? "" : "s");
    (void)snprintf(s->title, sizeof s->title, "%s, %s to %s: %s", piece, from, to, result);
}

leaper_status draw_route(const canvas *on, const leaper_query *query, const leaper_route *route,
                         leaper_error *error)
{
    scene s = {.canvas = on,
               .board = on->style->board,
               .rows = leaper_board_rows(on->style->board),
               .cols = leaper_board_cols(on->style->board)};
    entitle_route(&s, query, leaper_route_moves(route));
    scene_mark(&s, query->from, MARK_START, 0);
    scene_mark(&s, query->to, MARK_TARGET, -1);
    for (int64_t move = 1; move <= leaper_route_moves(route); move++)
        add_move(&s, route, move);
    const bool is_large = s.rows > MOST_UNCROPPED_SIDE || s.cols > MOST_UNCROPPED_SIDE;
    if (!s.broken && (s.rows == 0 || is_large || !scene_fits(&s)))
        crop_to_marks(&s);
    return scene_finish(&s, error);
}

leaper_status draw_map(const canvas *on, leaper_square start, const leaper_map *map,
                       leaper_error *error)
{
    scene s = {.canvas = on,
               .board = on->style->board,
               .map = map,
               .top_left = leaper_map_corner(map),
               .rows = leaper_map_rows(map),
               .cols = leaper_map_cols(map)};
    char from[LEAPER_NAME_SIZE];
    char piece[60];
    name_square(on->style, start, from);
    leaper_printable(piece, sizeof piece, leaper_piece_name(on->piece));
    (void)snprintf(s.title, sizeof s.title, "%s: moves from %s", piece, from);
    scene_mark(&s, start, MARK_START, 0);
    return scene_finish(&s, error);
}
