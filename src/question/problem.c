#include "question/problem.h"

#include "base/limits.h"
#include "board/square.h"
#include "question/infinite/far.h"

static lp_point cell_at(const lp_view *view, leaper_square square)
{
    return (lp_point){(int32_t)(square.row - view->top_left.row),
                      (int32_t)(square.col - view->top_left.col)};
}

static int32_t facing_of(const leaper_search *search, leaper_square from)
{
    leaper_side side = search->settings.side;
    if (side == LEAPER_SIDE_DEFAULT)
        side = lp_board_side(search->board, from);
    return side == LEAPER_BLACK ? -1 : 1;
}

leaper_square lp_aim(const leaper_search *search, leaper_square from, leaper_square to)
{
    const int32_t facing = facing_of(search, from);
    return (leaper_square){(to.row - from.row) * facing, (to.col - from.col) * facing};
}

static bool is_own_piece(const leaper_search *search, leaper_square from, leaper_square to)
{
    leaper_side mine = lp_board_side(search->board, from);
    if (mine == LEAPER_SIDE_DEFAULT)
        mine = search->settings.side == LEAPER_BLACK ? LEAPER_BLACK : LEAPER_WHITE;
    return lp_board_side(search->board, to) == mine;
}

leaper_goal leaper_search_goal(const leaper_search *search, leaper_square to)
{
    if (search->settings.goal != LEAPER_GOAL_DEFAULT)
        return search->settings.goal;
    if (leaper_board_kind(search->board, to) == LEAPER_PIECE)
        return LEAPER_CAPTURE;
    return search->board->source == LP_FROM_SIZE ? search->piece->goal : LEAPER_REACH;
}

static bool can_be_stood_on(const leaper_board *board, leaper_square square)
{
    const leaper_kind kind = leaper_board_kind(board, square);
    return kind == LEAPER_EMPTY || kind == LEAPER_PIECE;
}

static leaper_status check_start(const leaper_board *board, leaper_square from, leaper_error *error)
{
    LP_TRY(lp_board_check_square(board, from, error));
    if (can_be_stood_on(board, from))
        return LEAPER_OK;
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(board, from, label);
    const char *kind = leaper_board_kind(board, from) == LEAPER_GAP ? "gap" : "wall";
    if (board->source != LP_FROM_FILE || strchr("#~", label[0]))
        return LP_REFUSE(error, LP_NOWHERE, "the start is on a %s", kind);
    return LP_REFUSE_WITH(LEAPER_MEND_FLOOR, error, LP_NOWHERE, "the start is on a wall, '%s'",
                          label);
}

/* Views the square of the infinite board that reaches `radius` from `centre`, with room beyond
 * that for blocking squares. */
static leaper_status open_window(leaper_search *search, leaper_square centre, lp_wide radius,
                                 leaper_error *error)
{
    radius += search->piece->leap_reach;
    if (radius >= LP_MAX_WINDOW / 2)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "too far for a route, a count or a map of the infinite board: these search "
                       "every square within reach, up to " LP_MAX_WINDOW_TEXT
                       " each way; the distance alone has no such limit");
    const int32_t side = 2 * (int32_t)radius + 1;
    if (side != search->window.rows) {
        lp_search_drop_scratch(search);
        search->window = (leaper_board){.rows = side, .cols = side};
    }
    search->view.top_left = (leaper_square){centre.row - side / 2, centre.col - side / 2};
    return LEAPER_OK;
}

static void place_start(leaper_search *search, leaper_square from)
{
    search->view.wrap = search->settings.wrap;
    search->view.facing = facing_of(search, from);
    search->view.start = cell_at(&search->view, from);
    search->view.target = LP_NO_POINT;
    search->view.captures = search->hopeless = false;
}

leaper_status lp_pose_far(leaper_search *search, leaper_square from, leaper_square to,
                          int64_t *moves, leaper_error *error)
{
    LP_TRY(lp_board_check_square(search->board, from, error));
    LP_TRY(lp_board_check_square(search->board, to, error));
    const leaper_square aim = lp_aim(search, from, to);
    search->progress.done = search->progress.total = 0;
    return lp_far_distance(search->piece, aim, leaper_search_goal(search, to) == LEAPER_CAPTURE,
                           &search->progress, moves, error);
}

/* No square of a route of n moves is more than n/2 moves' reach from the middle. */
static leaper_status frame_routes(leaper_search *search, leaper_square from, leaper_square to,
                                  leaper_error *error)
{
    int64_t moves = 0;
    LP_TRY(lp_pose_far(search, from, to, &moves, error));
    search->hopeless = moves < 0 || moves > search->settings.max_moves;
    if (search->hopeless)
        return LEAPER_OK;
    const leaper_square middle = {(from.row + to.row) / 2, (from.col + to.col) / 2};
    return open_window(search, middle, (lp_wide)moves * search->piece->reach / 2 + 1, error);
}

leaper_status lp_pose(leaper_search *search, leaper_square from, leaper_square to,
                      leaper_error *error)
{
    LP_TRY(check_start(search->board, from, error));
    LP_TRY(lp_board_check_square(search->board, to, error));
    if (lp_board_is_infinite(search->board)) {
        LP_TRY(frame_routes(search, from, to, error));
        if (search->hopeless)
            return LEAPER_OK;
    }
    lp_view *view = &search->view;
    place_start(search, from);
    view->target = cell_at(view, to);
    view->captures = leaper_search_goal(search, to) == LEAPER_CAPTURE;
    search->hopeless =
        !lp_is_target(view, view->start) &&
        (!can_be_stood_on(search->board, to) || (view->captures && is_own_piece(search, from, to)));
    return LEAPER_OK;
}

leaper_status lp_pose_sweep(leaper_search *search, leaper_square from, leaper_error *error)
{
    const int64_t most = search->settings.max_moves;
    LP_TRY(check_start(search->board, from, error));
    if (lp_board_is_infinite(search->board) && most == INT64_MAX)
        return lp_with_mend(
            LP_FAIL(error, LEAPER_UNSUPPORTED, "a map of the infinite board has no end"),
            LEAPER_MEND_LIMIT, error);
    if (lp_board_is_infinite(search->board))
        LP_TRY(open_window(search, from, (lp_wide)most * search->piece->reach, error));
    place_start(search, from);
    return LEAPER_OK;
}
