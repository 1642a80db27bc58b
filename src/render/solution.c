#include "render/solution.h"

#include <stdio.h>

#include "base/unicode.h"
#include "question/route.h"
#include "render/renderers.h"
#include "render/sheet.h"

/* ---- Boards to draw ---- */

static leaper_status copy_square(leaper_board *to, leaper_square at, const leaper_board *board,
                                 leaper_square from, leaper_error *error)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(board, from, label);
    const leaper_kind kind = leaper_board_kind(board, from);
    const leaper_side side = leaper_board_side(board, from);
    const bool is_promoted = leaper_board_is_promoted(board, from);
    LP_TRY(leaper_board_set(to, at, kind, error));
    LP_TRY(leaper_board_set_label(to, at, label, error));
    if (side)
        LP_TRY(leaper_board_set_side(to, at, side, error));
    return is_promoted ? lp_allocated(lp_set_add(&to->promoted, at), error) : LEAPER_OK;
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
            const leaper_decimal terrain = {lp_board_terrain(board, at), board->terrain_places};
            if (has_pieces || lp_board_kind(board, at) != LEAPER_PIECE)
                LP_TRY(copy_square(*copy, lp_square_at(at), board, lp_square_at(at), error));
            if (board->has_terrain)
                LP_TRY(leaper_board_set_exact_terrain(*copy, lp_square_at(at), terrain, error));
        }
    return LEAPER_OK;
}

static leaper_status play(leaper_board *now, const leaper_board *start, const leaper_route *route,
                          int64_t move, leaper_error *error)
{
    const leaper_square from = lp_route_origin(route, move);
    const leaper_square to = leaper_route_square(route, move);
    if (lp_same_square(from, to))
        return LEAPER_OK;
    LP_TRY(copy_square(now, to, now, from, error));
    return leaper_board_kind(start, from) == LEAPER_PIECE
               ? leaper_board_set(now, from, LEAPER_EMPTY, error)
               : copy_square(now, from, start, from, error);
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
        LP_TRY(copy_square(board, lp_square_at(square->at), start, lp_square_at(like), error));
    }
    return LEAPER_OK;
}

/* ---- Pictures ---- */

/* `solution` is NULL, or is to be animated. */
static leaper_status draw(canvas on, sink *out, const leaper_board *board, const char *title,
                          const leaper_route *solution, leaper_error *error)
{
    style how = *on.style;
    how.board = board;
    on.style = &how;
    on.out = out;
    on.title = title;
    scene s = {.canvas = &on,
               .board = board,
               .solution = solution,
               .rows = board->rows,
               .cols = board->cols,
               .layers = board->layers,
               .first_layer = how.origin,
               .hex = on.hex};
    if (how.format == AS_TEXT)
        lp_put_format(out, "\n%s\n", title);
    for (size_t i = 0; i < on.stop_count; i++)
        lp_scene_mark(&s, on.stops[i], MARK_TO_COLLECT, -1);
    return lp_scene_finish(&s, error);
}

typedef struct page_parts {
    const char *title;
    lp_buffer words;
    const leaper_route *solution; /* may be NULL */
    leaper_board *second;         /* may be NULL */
    const char *second_title;
} page_parts;

static leaper_status put_parts(const canvas *on, page_parts *s, sink parts[2], leaper_error *error)
{
    const char *title = *on->title ? on->title : s->title;
    const bool is_text = on->style->format == AS_TEXT;
    canvas plain = *on;
    plain.stop_count = 0;
    LP_TRY(lp_allocated(!s->words.failed, error));
    if (is_text && *on->title)
        lp_put_format(on->out, "%s\n%s\n", title, s->words.text.items);
    LP_TRY(draw(*on, is_text ? on->out : parts, on->style->board, "Start", s->solution, error));
    if (s->second)
        LP_TRY(draw(plain, is_text ? on->out : parts + 1, s->second, s->second_title, NULL, error));
    lp_put_char(&parts[0], '\0');
    lp_put_char(&parts[1], '\0');
    LP_TRY(lp_allocated(!parts[0].failure && !parts[1].failure, error));
    if (!is_text)
        lp_put_sheet(on->out, title, s->words.text.items,
                     (const char *[]){parts[0].bytes, parts[1].bytes}, s->second ? 2 : 1);
    return LEAPER_OK;
}

/* Draws the sheet unless `status` is a failure, and releases it. */
static leaper_status finish_sheet(const canvas *on, page_parts *s, leaper_status status,
                                  leaper_error *error)
{
    sink parts[2] = {{0}, {0}};
    lp_append(&s->words, "%c", 0);
    if (status == LEAPER_OK)
        status = put_parts(on, s, parts, error);
    lp_sink_release(&parts[0]);
    lp_sink_release(&parts[1]);
    lp_free(s->words.text.items);
    leaper_board_free(s->second);
    return status;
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

static leaper_status play_all(const canvas *on, const leaper_route *route, page_parts *s,
                              leaper_error *error)
{
    const bool is_text = on->style->format == AS_TEXT;
    LP_TRY(copy_board(on->style->board, true, &s->second, error));
    if (is_text)
        LP_TRY(draw(*on, on->out, s->second, "Start", NULL, error));
    for (int64_t move = 1; move <= leaper_route_moves(route); move++) {
        const move_name name = name_move(on, route, move);
        LP_TRY(play(s->second, on->style->board, route, move, error));
        if (is_text)
            LP_TRY(draw(*on, on->out, s->second, name.text, NULL, error));
        else
            lp_append(&s->words, "%s%s", move > 1 ? " " : "", name.text);
    }
    return LEAPER_OK;
}

leaper_status lp_draw_solution(const canvas *on, const leaper_route *route, leaper_error *error)
{
    char title[80] = "No solution";
    page_parts s = {.title = title, .solution = route, .second_title = "End"};
    if (route->cost >= 0)
        (void)snprintf(title, sizeof title, "%jd move%s%s%s", LP_PLURAL(leaper_route_moves(route)),
                       on->has_costs ? ", cost " : "",
                       on->has_costs ? lp_spell_decimal(route->cost, on->places).text : "");
    const leaper_status status = play_all(on, route, &s, error);
    if (on->style->format == AS_TEXT || route->cost < 0) {
        leaper_board_free(s.second);
        s.second = NULL;
    }
    return on->style->format == AS_TEXT ? status : finish_sheet(on, &s, status, error);
}

static void say_task(lp_buffer *words, const canvas *on, const lp_arrangement *puzzle)
{
    bool may_capture = false;
    for (size_t i = 0; i < puzzle->actors.count; i++)
        may_capture |= puzzle->actors.items[i].is_capturable &&
                       !puzzle->actors.items[i].must_be_captured && !puzzle->is_solitaire;
    lp_append(words, "Move one piece at a time, %s.",
              on->has_costs ? "at the least cost" : "in as few moves as possible");
    if (puzzle->goal.count)
        lp_append(words, " In the end, each piece of the goal must be on its square.");
    if (on->stop_count)
        lp_append(words, " Capture every circled piece.");
    if (may_capture)
        lp_append(words, " Pieces that never move may be captured.");
    if (puzzle->is_solitaire)
        lp_append(words, " Every move must capture, until one piece is left.");
    if (puzzle->is_safe)
        lp_append(words, " After each move, no piece that can move may be under attack.");
    if (puzzle->wrap)
        lp_append(words, " %s edges are joined.",
                  puzzle->wrap == LEAPER_WRAP_BOTH   ? "Opposite"
                  : puzzle->wrap == LEAPER_WRAP_ROWS ? "The top and bottom"
                                                     : "The left and right");
}

leaper_status lp_draw_arrangement(const canvas *on, const lp_arrangement *puzzle,
                                  leaper_error *error)
{
    leaper_square stops[LP_MAX_ACTORS];
    canvas marked = *on;
    page_parts s = {.title = "Puzzle", .second_title = "Goal"};
    marked.stops = stops;
    marked.stop_count = 0;
    for (size_t i = 0; i < puzzle->actors.count; i++)
        if (puzzle->actors.items[i].must_be_captured)
            stops[marked.stop_count++] = lp_square_at(puzzle->actors.items[i].at);
    say_task(&s.words, &marked, puzzle);
    leaper_status status =
        puzzle->goal.count ? copy_board(puzzle->board, false, &s.second, error) : LEAPER_OK;
    if (status == LEAPER_OK && s.second)
        status = place_goal(s.second, puzzle, error);
    return finish_sheet(&marked, &s, status, error);
}
