#include "question/solve.h"

#include "board/square.h"
#include "space/colours.h"
#include "space/infinite/window.h"

static leaper_goal goal_on_empty(const leaper_search *search)
{
    return search->board->source == LP_FROM_SIZE ? search->piece->goal : LEAPER_REACH;
}

leaper_goal leaper_search_goal(const leaper_search *search, leaper_square to)
{
    if (search->settings.goal != LEAPER_GOAL_DEFAULT)
        return search->settings.goal;
    if (leaper_board_kind(search->board, to) == LEAPER_PIECE)
        return LEAPER_CAPTURE;
    return goal_on_empty(search);
}

static const leaper_board *field_board(const leaper_search *search)
{
    return lp_board_is_infinite(search->board) ? search->window : search->board;
}

/* Copies a caller's set into the field's coordinates. */
static leaper_status place(const leaper_search *search, const leaper_set *given, leaper_set *placed,
                           leaper_error *error)
{
    const leaper_square top_left = search->query.top_left;
    lp_set_clear(placed);
    if (!given)
        return LEAPER_OK;
    LP_TRY(lp_board_check_set(search->board, given, error));
    if (!lp_board_is_infinite(search->board))
        return lp_allocated(lp_set_copy(placed, given), error);
    for (lp_set_cursor at = {.set = given}; lp_set_next(&at);)
        LP_TRY(lp_allocated(lp_set_add(placed, (leaper_square){at.square.row - top_left.row,
                                                               at.square.col - top_left.col}),
                            error));
    return LEAPER_OK;
}

static leaper_status refuse_start(const leaper_board *board, leaper_square from,
                                  leaper_error *error)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(board, from, label);
    const char *kind = leaper_board_kind(board, from) == LEAPER_GAP ? "gap" : "wall";
    if (board->source != LP_FROM_FILE || strchr("#~", label[0]))
        return LP_REFUSE(error, LP_NOWHERE, "the start is on a %s", kind);
    return LP_REFUSE_WITH(LEAPER_MEND_FLOOR, error, LP_NOWHERE, "the start is on a wall, '%s'",
                          label);
}

static leaper_status clear_starts(leaper_search *search, leaper_error *error)
{
    const leaper_board *board = field_board(search);
    lp_query *query = &search->query;
    for (size_t i = 0; i < query->starts.chunks.count; i++) {
        const lp_chunk starts = query->starts.chunks.items[i];
        const lp_chunk pieces = lp_chunk_of_kinds(board, starts, LP_PIECE);
        lp_chunk bad = lp_chunk_of_kinds(board, starts, LP_WALL | LP_GAP);
        if (bad.bits)
            return refuse_start(board, (leaper_square){bad.row, bad.col + lp_take_bit(&bad.bits)},
                                error);
        LP_TRY(lp_allocated(lp_set_add_chunk(&query->cleared, pieces), error));
    }
    return LEAPER_OK;
}

/* The kinds of target on which a piece stands, to be captured. */
static uint32_t captured_kinds(const leaper_search *search, leaper_goal goal)
{
    if (goal == LEAPER_REACH)
        return 0;
    return goal == LEAPER_CAPTURE || goal_on_empty(search) == LEAPER_CAPTURE ? LP_EMPTY | LP_PIECE
                                                                             : LP_PIECE;
}

/* Sorts the targets by their goals, and keeps those that could be landed on. */
static bool take_targets(leaper_search *search, leaper_goal goal, leaper_side mine)
{
    const leaper_board *board = field_board(search);
    const uint32_t landable =
        LP_EMPTY | LP_PIECE | (search->piece->lands_by_label ? LP_WALL | LP_GAP : 0);
    const uint32_t captured = captured_kinds(search, goal);
    lp_query *query = &search->query;
    leaper_set markers = {0};
    bool enough_memory = true;
    size_t kept = 0;
    for (size_t i = 0; i < query->targets.chunks.count && enough_memory; i++) {
        lp_chunk targets = lp_chunk_of_kinds(board, query->targets.chunks.items[i], landable);
        lp_chunk victims = lp_chunk_of_kinds(board, targets, captured);
        victims.bits &= ~lp_set_share(&query->starts, targets);
        lp_chunk cleared = lp_chunk_of_kinds(board, targets, LP_PIECE);
        cleared.bits &= ~victims.bits;
        const uint64_t own = lp_chunk_of_side(board, victims, mine).bits;
        victims.bits &= ~own;
        targets.bits &= ~own;
        query->targets.chunks.items[kept] = targets;
        kept += targets.bits != 0;
        enough_memory =
            lp_set_add_chunk(&query->victims, victims) && lp_set_add_chunk(&markers, cleared);
    }
    query->targets.chunks.count = kept;
    enough_memory =
        enough_memory && (lp_set_is_empty(&markers) || lp_set_unite(&query->cleared, &markers));
    lp_set_release(&markers);
    return enough_memory;
}

leaper_status lp_set_up_for(leaper_search *search, const leaper_set *from, const leaper_set *to,
                            leaper_goal goal, bool has_costs, leaper_error *error)
{
    const lp_settings *settings = &search->settings;
    lp_query *query = &search->query;
    leaper_side standing = LEAPER_SIDE_DEFAULT;
    lp_search_refresh(search);
    lp_drop_solution(search);
    lp_set_clear(&query->cleared);
    lp_set_clear(&query->victims);
    LP_TRY(place(search, from, &query->starts, error));
    LP_TRY(clear_starts(search, error));
    LP_TRY(lp_side_of_starts(field_board(search), &query->starts, &standing, error));
    LP_TRY(place(search, to, &query->targets, error));
    const leaper_side moving = settings->side ? settings->side : standing ? standing : LEAPER_WHITE;
    query->mine = standing ? standing : moving;
    if (!search->driver.piece)
        search->driver = (lp_driver){
            .piece = search->piece,
            .variant.is_end_state = search->states.ends.has,
            .choice = settings->engine,
            .progress = &search->progress,
            .field = lp_field_of(field_board(search), settings->wrap, search->piece->span)};
    return lp_allocated(take_targets(search, goal, query->mine) &&
                            lp_driver_set_up(&search->driver, &query->cleared, &query->victims,
                                             moving == LEAPER_BLACK, has_costs),
                        error);
}

leaper_status lp_set_up(leaper_search *search, const leaper_set *from, const leaper_set *to,
                        leaper_error *error)
{
    const bool has_costs = leaper_search_has_costs(search);
    if (has_costs && search->settings.limits_moves)
        return LP_REFUSE_WITH(
            LEAPER_MEND_MAX_COST, error, LP_NOWHERE,
            "this search has costs, so its limit is on the cost and not on the moves");
    return lp_set_up_for(search, from, to, search->settings.goal, has_costs, error);
}

lp_problem lp_problem_of(const leaper_search *search, lp_direction direction, bool stops)
{
    const lp_query *query = &search->query;
    if (direction == LP_BACKWARD)
        return (lp_problem){
            &query->targets,          &search->states.spent_ends, stops ? &query->starts : NULL,
            lp_origin_states(search), search->settings.limit,     false};
    return (lp_problem){
        &query->starts,       lp_start_states(search), stops ? &query->targets : NULL,
        &search->states.ends, search->settings.limit,  false};
}

static leaper_status search_between(leaper_search *search, const leaper_set *from,
                                    const leaper_set *to, lp_depth depth, leaper_error *error)
{
    lp_solution *solution = &search->solution;
    bool is_possible = true;
    if (lp_board_is_infinite(search->board))
        LP_TRY(lp_frame_routes(search, from, to, depth, &is_possible, error));
    solution->result.cost = -1;
    solution->result.was_cut &= !is_possible;
    solution->result.ends.count = 0;
    solution->knows_left = false;
    if (!is_possible)
        return LEAPER_OK;
    LP_TRY(lp_set_up(search, from, to, error));
    if (!lp_colours_fit(search, false))
        return LEAPER_OK;
    lp_problem problem = lp_problem_of(search, LP_FORWARD, true);
    problem.wants_all_ends = depth == LP_ALL_ROUTES;
    return lp_drive(&search->driver, LP_FORWARD, &problem,
                    depth > LP_COST ? &solution->spent.observer : NULL, &solution->result, error);
}

bool lp_name_solution(leaper_search *search, const leaper_set *from, const leaper_set *to)
{
    return lp_set_copy(&search->solution.from, from) &&
           (!to || lp_set_copy(&search->solution.to, to));
}

bool lp_is_solution_of(const leaper_search *search, const leaper_set *from, const leaper_set *to)
{
    return lp_set_equals(&search->solution.from, from) &&
           (!to || lp_set_equals(&search->solution.to, to));
}

leaper_status lp_solve(leaper_search *search, const leaper_set *from, const leaper_set *to,
                       lp_depth depth, leaper_error *error)
{
    lp_solution *solution = &search->solution;
    lp_search_refresh(search);
    if (!to)
        return LP_REFUSE(error, LP_NOWHERE, "a route needs a target, or squares to collect");
    if (solution->depth >= depth && lp_is_solution_of(search, from, to))
        return LEAPER_OK;
    solution->depth = LP_UNSOLVED;
    LP_TRY(search_between(search, from, to, depth, error));
    LP_TRY(lp_allocated(lp_name_solution(search, from, to), error));
    solution->depth = solution->result.cost < 0 ? LP_ALL_ROUTES : depth;
    return LEAPER_OK;
}

leaper_status lp_refuse_free_moves(const leaper_search *search, leaper_error *error)
{
    if (search->piece->has_free_moves || lp_board_has_free_terrain(search->board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "cheapest routes cannot be counted or listed where a move or a terrain "
                       "costs 0: free moves could go round for ever");
    return LEAPER_OK;
}

leaper_status lp_solve_for_all(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               leaper_error *error)
{
    LP_TRY(lp_refuse_free_moves(search, error));
    return lp_solve(search, from, to, LP_ALL_ROUTES, error);
}
