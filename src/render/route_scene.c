/* The scenes of a route, a tour, a map and a board. */
#include <stdio.h>

#include "board/board.h"
#include "piece/piece.h"
#include "render/pictures.h"
#include "render/placement.h"
#include "render/renderers.h"

enum { CROP_MARGIN = 2 };

static uint32_t heading_after(const scene *s, const leaper_route *route, int64_t move)
{
    const lp_state_space *space = &s->canvas->piece->space;
    const uint32_t heading = lp_unpack_state(space, leaper_route_state(route, move)).heading;
    return space->has_heading ? (uint32_t)MARK_HEADING << heading : 0;
}

static void add_move(scene *s, const leaper_route *route, int64_t move)
{
    size_t count = 0;
    const leaper_square *legs = leaper_route_legs(route, move, &count);
    lp_scene_bend(s, leaper_route_square(route, move - 1),
                  leaper_route_teleports(route, move) ? STROKE_TELEPORT : STROKE_ROUTE, true);
    for (size_t i = 0; i < count; i++) {
        lp_scene_mark(s, legs[i], MARK_LEG, -1);
        lp_scene_bend(s, legs[i], STROKE_ROUTE, false);
    }
    const leaper_square end = leaper_route_square(route, move);
    const bool is_target = s->targets && leaper_set_has(s->targets, end);
    const uint32_t taken = leaper_route_captures(route, move) && !is_target ? MARK_TAKEN : 0;
    lp_scene_mark(s, end, MARK_MOVE_END | taken | heading_after(s, route, move), move);
    if (end.row != leaper_route_square(route, move - 1).row ||
        end.col != leaper_route_square(route, move - 1).col)
        lp_scene_bend(s, end, STROKE_ROUTE, false);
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

/* One square by its name, and several by their number. */
static void name_set(const style *how, const leaper_set *set, const char *plural,
                     char name[LEAPER_NAME_SIZE])
{
    leaper_square square;
    if (!set)
        (void)snprintf(name, LEAPER_NAME_SIZE, "anywhere");
    else if (lp_only_square(set, &square))
        (void)lp_name_square(how, square, name);
    else
        (void)snprintf(name, LEAPER_NAME_SIZE, "%jd %s", (intmax_t)leaper_set_count(set), plural);
}

static void entitle_route(scene *s, const leaper_route *route)
{
    const int64_t moves = leaper_route_moves(route);
    char from[LEAPER_NAME_SIZE];
    char to[LEAPER_NAME_SIZE];
    char piece[60];
    char result[32] = "no route";
    name_set(s->canvas->style, s->starts, "starts", from);
    name_set(s->canvas->style, s->targets, "targets", to);
    leaper_printable(piece, sizeof piece, leaper_piece_name(s->canvas->piece));
    if (moves >= 0 && s->canvas->has_costs)
        (void)snprintf(result, sizeof result, "cost %s",
                       lp_spell_decimal(leaper_route_cost(route), s->canvas->places).text);
    else if (moves >= 0)
        (void)snprintf(result, sizeof result, "%jd move%s", (intmax_t)moves, moves == 1 ? "" : "s");
    (void)snprintf(s->title, sizeof s->title, "%s, %s %s %s: %s", piece, from,
                   s->canvas->aim ? s->canvas->aim : "to", to, result);
}

/* The whole board, with the question's squares. */
static scene scene_of_board(const canvas *on, const leaper_set *from, const leaper_set *to)
{
    const leaper_board *board = on->style->board;
    scene s = {.canvas = on,
               .board = board,
               .starts = from,
               .targets = to,
               .rows = leaper_board_rows(board),
               .cols = leaper_board_cols(board),
               .layers = leaper_board_layers(board),
               .first_layer = on->style->origin,
               .hex = on->hex};
    for (size_t i = 0; i < on->stop_count; i++)
        lp_scene_mark(&s, on->stops[i], MARK_TO_COLLECT, -1);
    return s;
}

/* A crop keeps the route, or with none the first start and the first target. */
static void mark_ends(scene *s, const leaper_route *route)
{
    const bool is_shown = !s->canvas->is_puzzle && leaper_route_moves(route) >= 0;
    leaper_square square = is_shown ? leaper_route_square(route, 0) : (leaper_square){0, 0};
    if (is_shown || leaper_set_first(s->starts, &square))
        lp_scene_mark(s, square, MARK_START | (is_shown ? heading_after(s, route, 0) : 0), 0);
    if (!is_shown && s->targets && leaper_set_first(s->targets, &square))
        lp_scene_mark(s, square, MARK_TARGET, -1);
}

static leaper_status finish_cropped(scene *s, leaper_error *error)
{
    const bool is_large = !s->canvas->is_puzzle && lp_max(s->rows, s->cols) > MOST_UNCROPPED_SIDE;
    if (!s->broken && s->marks.count && !s->layers &&
        (s->rows == 0 || is_large || !lp_scene_fits(s)))
        crop_to_marks(s);
    return lp_scene_finish(s, error);
}

leaper_status lp_draw_landings(const canvas *on, const leaper_set *from, const leaper_set *quiet,
                               const leaper_set *captures, leaper_error *error)
{
    scene s = scene_of_board(on, from, NULL);
    char name[LEAPER_NAME_SIZE];
    char piece[60];
    name_set(on->style, from, "starts", name);
    leaper_printable(piece, sizeof piece, leaper_piece_name(on->piece));
    (void)snprintf(s.title, sizeof s.title, "%s on %s: %jd move%s", piece, name,
                   LP_PLURAL(leaper_set_count(quiet) + leaper_set_count(captures)));
    lp_scene_mark(&s, lp_set_first(from), MARK_START, -1);
    for (lp_set_cursor at = {.set = quiet}; lp_set_next(&at);)
        lp_scene_mark(&s, at.square, MARK_REACHED, -1);
    for (lp_set_cursor at = {.set = captures}; lp_set_next(&at);)
        lp_scene_mark(&s, at.square, MARK_TAKEN, -1);
    return finish_cropped(&s, error);
}

leaper_status lp_draw_route(const canvas *on, const leaper_set *from, const leaper_set *to,
                            const leaper_route *route, leaper_error *error)
{
    scene s = scene_of_board(on, from, to);
    if (!on->is_puzzle)
        entitle_route(&s, route);
    mark_ends(&s, route);
    for (int64_t move = 1; !on->is_puzzle && move <= leaper_route_moves(route); move++)
        add_move(&s, route, move);
    return finish_cropped(&s, error);
}

/* Each square's place on the tour. NULL without memory. */
static int64_t *number_squares(const scene *s, const leaper_route *tour)
{
    const size_t count = (size_t)(s->rows * s->cols);
    int64_t *numbers = lp_alloc(count, sizeof *numbers);
    if (numbers)
        memset(numbers, -1, count * sizeof *numbers);
    for (int64_t move = leaper_route_moves(tour); numbers && move >= 0; move--) {
        const leaper_square square = leaper_route_square(tour, move);
        numbers[square.row * s->cols + square.col] = move;
    }
    return numbers;
}

leaper_status lp_draw_tour(const canvas *on, const leaper_set *from, const leaper_set *to,
                           const leaper_route *tour, bool is_closed, leaper_error *error)
{
    const bool is_shown = !on->is_puzzle && leaper_route_moves(tour) >= 0;
    scene s = is_shown ? scene_of_board(on, NULL, NULL) : scene_of_board(on, from, to);
    int64_t *numbers = is_shown ? number_squares(&s, tour) : NULL;
    char piece[60];
    leaper_printable(piece, sizeof piece, leaper_piece_name(on->piece));
    (void)snprintf(s.title, sizeof s.title, "%s: %s%s tour of %s", piece, is_shown ? "" : "no ",
                   is_closed ? "closed" : "open",
                   lp_spell_size(s.layers, lp_scene_layer_rows(&s), s.cols).text);
    s.numbers = numbers;
    s.tour = is_shown ? tour : NULL;
    s.broken |= is_shown && !numbers;
    if (is_shown)
        lp_scene_mark(&s, leaper_route_square(tour, 0), MARK_START, -1);
    const leaper_status status = lp_scene_finish(&s, error);
    lp_free(numbers);
    return status;
}

leaper_status lp_draw_board(const canvas *on, const leaper_set *from, const leaper_set *to,
                            leaper_error *error)
{
    scene s = scene_of_board(on, from, to);
    (void)snprintf(s.title, sizeof s.title, "%s",
                   lp_spell_size(s.layers, lp_scene_layer_rows(&s), s.cols).text);
    while (!lp_scene_fits(&s) && s.rows * s.cols > 1 && !s.layers) {
        int64_t *longer = s.rows > s.cols ? &s.rows : &s.cols;
        *longer = *longer * 3 / 4;
        s.is_cropped = true;
    }
    return lp_scene_finish(&s, error);
}

leaper_status lp_draw_components(const canvas *on, const leaper_analysis *analysis,
                                 leaper_error *error)
{
    scene s = scene_of_board(on, NULL, NULL);
    char piece[60];
    s.numbers = analysis->component_of;
    leaper_printable(piece, sizeof piece, leaper_piece_name(on->piece));
    (void)snprintf(s.title, sizeof s.title, "%s: %jd component%s", piece,
                   LP_PLURAL(analysis->components));
    return lp_scene_finish(&s, error);
}

leaper_status lp_draw_map(const canvas *on, const leaper_set *from, const leaper_set *to,
                          const leaper_map *map, leaper_error *error)
{
    scene s = {.canvas = on,
               .board = on->style->board,
               .map = map,
               .starts = from,
               .targets = to,
               .top_left = leaper_map_corner(map),
               .rows = leaper_map_rows(map),
               .cols = leaper_map_cols(map),
               .layers = leaper_board_layers(on->style->board),
               .first_layer = on->style->origin,
               .hex = on->hex};
    char name[LEAPER_NAME_SIZE];
    char piece[60];
    name_set(on->style, from ? from : to, from ? "starts" : "targets", name);
    leaper_printable(piece, sizeof piece, leaper_piece_name(on->piece));
    (void)snprintf(s.title, sizeof s.title, "%s: %s %s %s", piece, on->has_costs ? "cost" : "moves",
                   from ? "from" : "to", name);
    return lp_scene_finish(&s, error);
}
