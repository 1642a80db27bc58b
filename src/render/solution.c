#include "render/solution.h"

#include <stdio.h>

#include "base/unicode.h"
#include "question/route.h"
#include "render/renderers.h"
#include "render/sheet.h"

/* ---- Boards to draw ---- */

/* Puts a piece like the one on `from` on an empty square. */
static leaper_status copy_piece(leaper_board *to, leaper_square at, const leaper_board *board,
                                leaper_square from, leaper_error *error)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(board, from, label);
    LP_TRY(leaper_board_put(to, at, label, leaper_board_side(board, from), error));
    return lp_allocated(!leaper_board_is_promoted(board, from) || lp_set_add(&to->promoted, at),
                        error);
}

static leaper_status copy_ground(leaper_board *to, const leaper_board *board, lp_point at,
                                 leaper_error *error)
{
    const leaper_decimal terrain = {lp_board_terrain(board, at), board->terrain_places};
    const bool has_piece = lp_board_kind(board, at) == LEAPER_PIECE;
    char label[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(label, lp_board_ground(board, at));
    LP_TRY(leaper_board_set(to, lp_square_at(at),
                            has_piece ? LEAPER_EMPTY : lp_board_kind(board, at), error));
    LP_TRY(leaper_board_set_label(to, lp_square_at(at), label, error));
    return board->has_terrain ? leaper_board_set_exact_terrain(to, lp_square_at(at), terrain, error)
                              : LEAPER_OK;
}

/* The board's ground, with or without its pieces. */
static leaper_status copy_board(const leaper_board *board, bool has_pieces, leaper_board **copy,
                                leaper_error *error)
{
    LP_TRY(board->layers ? leaper_board_new_layered(board->layers, lp_layer_rows(board),
                                                    board->cols, copy, error)
                         : leaper_board_new(board->rows, board->cols, copy, error));
    for (lp_point at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++) {
            LP_TRY(copy_ground(*copy, board, at, error));
            if (has_pieces && lp_board_kind(board, at) == LEAPER_PIECE)
                LP_TRY(copy_piece(*copy, lp_square_at(at), board, lp_square_at(at), error));
        }
    return LEAPER_OK;
}

static leaper_status play(leaper_board *now, const leaper_route *route, int64_t move,
                          leaper_error *error)
{
    const leaper_square from = lp_route_origin(route, move);
    const leaper_square to = leaper_route_square(route, move);
    if (!lp_same_square(from, to) && leaper_board_kind(now, to) == LEAPER_PIECE)
        LP_TRY(leaper_board_take(now, to, error));
    return leaper_board_move(now, from, to, error);
}

static leaper_status place_goal(leaper_board *board, const lp_arrangement *puzzle,
                                leaper_error *error)
{
    const leaper_board *start = puzzle->board;
    for (size_t i = 0; i < puzzle->goal.count; i++) {
        const lp_goal_square *square = &puzzle->goal.items[i];
        lp_point like = {0, 0};
        while (lp_board_kind(start, like) != LEAPER_PIECE ||
               lp_board_label(start, like) != square->label)
            like = like.col + 1 < start->cols ? (lp_point){like.row, like.col + 1}
                                              : (lp_point){like.row + 1, 0};
        LP_TRY(copy_piece(board, lp_square_at(square->at), start, lp_square_at(like), error));
    }
    return LEAPER_OK;
}

/* ---- Pictures ---- */

/* `solution` is NULL, or is to be animated. In SVG, the canvas writes to the parts of a sheet. */
static leaper_status draw(canvas on, const leaper_board *board, const char *title,
                          const leaper_route *solution, leaper_error *error)
{
    style how = *on.style;
    how.board = board;
    on.style = &how;
    on.title = title;
    if (how.format == AS_TEXT)
        lp_put_format(on.out, "\n%s\n", title);
    else
        on = lp_sheet_part(on, on.out, LP_PAIR_SPAN, title);
    scene s = {.canvas = &on,
               .board = board,
               .solution = solution,
               .rows = board->rows,
               .cols = board->cols,
               .layers = board->layers,
               .first_layer = how.origin,
               .hex = on.hex};
    for (size_t i = 0; i < on.stop_count; i++)
        lp_scene_mark(&s, on.stops[i], MARK_TO_COLLECT, -1);
    return lp_scene_finish(&s, error);
}

typedef struct move_name {
    char text[2 * LEAPER_NAME_SIZE + 24];
} move_name;

static move_name name_move(const canvas *on, const leaper_route *route, int64_t move)
{
    char from[LEAPER_NAME_SIZE];
    char to[LEAPER_NAME_SIZE];
    move_name name;
    (void)lp_name_square(on->style, lp_route_origin(route, move), from);
    (void)lp_name_square(on->style, leaper_route_square(route, move), to);
    (void)snprintf(name.text, sizeof name.text, "%jd.%s%s-%s", (intmax_t)move,
                   on->style->format == AS_TEXT ? " " : "\u00A0", from, to);
    return name;
}

/* Text draws each position. For SVG, `moves` gets their names. */
static leaper_status play_all(const canvas *on, const leaper_route *route, leaper_board *now,
                              lp_buffer *moves, leaper_error *error)
{
    const bool is_text = on->style->format == AS_TEXT;
    LP_TRY(draw(*on, now, "Start", is_text ? NULL : route, error));
    for (int64_t move = 1; move <= leaper_route_moves(route); move++) {
        const move_name name = name_move(on, route, move);
        LP_TRY(play(now, route, move, error));
        if (is_text)
            LP_TRY(draw(*on, now, name.text, NULL, error));
        else
            lp_append(moves, "%s%s", move > 1 ? ", " : "", name.text);
    }
    return is_text || route->cost < 0 ? LEAPER_OK : draw(*on, now, "End", NULL, error);
}

static leaper_status draw_positions(const canvas *on, const leaper_route *route, lp_buffer *moves,
                                    leaper_error *error)
{
    leaper_board *now = NULL;
    leaper_status status = copy_board(on->style->board, true, &now, error);
    if (status == LEAPER_OK)
        status = play_all(on, route, now, moves, error);
    leaper_board_free(now);
    return status;
}

leaper_status lp_draw_solution(const canvas *on, const leaper_route *route, leaper_error *error)
{
    if (on->style->format == AS_TEXT)
        return draw_positions(on, route, NULL, error);
    char title[80] = "No solution";
    lp_buffer moves = {0};
    sink parts = {0};
    canvas to_parts = *on;
    to_parts.out = &parts;
    if (route->cost >= 0)
        (void)snprintf(title, sizeof title, "%jd move%s%s%s", LP_PLURAL(leaper_route_moves(route)),
                       on->has_costs ? ", cost " : "",
                       on->has_costs ? lp_spell_decimal(route->cost, on->places).text : "");
    lp_append(&moves, "%s", "");
    leaper_status status = draw_positions(&to_parts, route, &moves, error);
    char *words = lp_buffer_take(&moves);
    status = lp_finish_sheet(on->out, *on->title ? on->title : title, words, &parts, status, error);
    lp_free(words);
    return status;
}

static leaper_status draw_start(canvas on, const lp_arrangement *puzzle, leaper_error *error)
{
    leaper_square stops[LP_MAX_ACTORS];
    on.stops = stops;
    on.stop_count = 0;
    for (size_t i = 0; i < puzzle->actors.count; i++)
        if (puzzle->actors.items[i].must_be_captured)
            stops[on.stop_count++] = lp_square_at(puzzle->actors.items[i].at);
    return draw(on, puzzle->board, "Start", NULL, error);
}

leaper_status lp_draw_arrangement(const canvas *on, const lp_arrangement *puzzle,
                                  leaper_error *error)
{
    leaper_board *goal = NULL;
    LP_TRY(draw_start(*on, puzzle, error));
    if (!puzzle->goal.count)
        return LEAPER_OK;
    leaper_status status = copy_board(puzzle->board, false, &goal, error);
    if (status == LEAPER_OK)
        status = place_goal(goal, puzzle, error);
    if (status == LEAPER_OK)
        status = draw(*on, goal, "Goal", NULL, error);
    leaper_board_free(goal);
    return status;
}
