#include "question/search.h"

#include <stdlib.h>

#include "base/spelling.h"
#include "space/infinite/far.h"
#include "space/positions/astar.h"

leaper_status lp_check_fit(const leaper_piece *piece, const leaper_board *board,
                           leaper_error *error)
{
    if (piece->zones.count && (piece->rows != board->rows || piece->cols != board->cols))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s has zones, so it runs only on a board of its own size, %dx%d",
                       piece->name, piece->rows, piece->cols);
    if (lp_board_is_infinite(board) && piece->has_costs)
        return lp_refuse_infinite("a piece with costs", error);
    return lp_board_is_infinite(board) ? lp_far_check_piece(piece, error) : LEAPER_OK;
}

leaper_status leaper_search_new(const leaper_piece *piece, const leaper_board *board,
                                leaper_search **search, leaper_error *error)
{
    *search = NULL;
    LP_TRY(lp_check_fit(piece, board, error));
    leaper_search *made = lp_alloc(1, sizeof *made);
    if (!made)
        return LP_NO_MEMORY(error);
    made->piece = piece;
    made->board = board;
    made->culprit = (leaper_square){-1, -1};
    made->board_version = board->version;
    made->solution.spent = made->solution.left = lp_distances_new();
    made->settings = (lp_settings){.limit = INT64_MAX, .threads = 1};
    const char *engine = getenv("LEAPER_ENGINE");
    leaper_status status = lp_select_states(piece, NULL, NULL, &made->states, error);
    if (status == LEAPER_OK && engine && *engine)
        status = leaper_search_set_engine(made, engine, error);
    if (status == LEAPER_OK)
        *search = made;
    else
        leaper_search_free(made);
    return status;
}

void lp_drop_solution(leaper_search *search)
{
    lp_astar_free(search->solution.astar);
    search->solution.astar = NULL;
    search->solution.depth = LP_UNSOLVED;
}

void lp_search_drop_scratch(leaper_search *search)
{
    lp_drop_solution(search);
    lp_driver_release(&search->driver);
    lp_distances_release(&search->solution.spent);
    lp_distances_release(&search->solution.left);
}

leaper_status lp_search_finish(leaper_search *search, leaper_status status)
{
    if (status != LEAPER_OK && status != LEAPER_BAD_INPUT)
        lp_search_drop_scratch(search);
    return status;
}

leaper_status lp_search_take_pair(leaper_search *search, leaper_square from, leaper_square to,
                                  leaper_error *error)
{
    lp_set_clear(&search->singles[0]);
    lp_set_clear(&search->singles[1]);
    return lp_allocated(
        lp_set_add(&search->singles[0], from) && lp_set_add(&search->singles[1], to), error);
}

leaper_status lp_search_moves(leaper_search *search, lp_direction direction, lp_node node,
                              lp_landings **landings, leaper_error *error)
{
    lp_mover *mover = lp_driver_mover(&search->driver, direction);
    if (!mover)
        return LP_NO_MEMORY(error);
    *landings = &mover->landings;
    LP_TRY(lp_moves_from(mover, node, error));
    return lp_progress_tick(&search->progress, mover->landings.count + 1, error);
}

void lp_search_forget(leaper_search *search)
{
    lp_free(search->memo);
    search->memo = NULL;
    search->queries = 0;
    lp_drop_solution(search);
}

static lp_settings *change(leaper_search *search)
{
    lp_search_forget(search);
    return &search->settings;
}

void lp_search_refresh(leaper_search *search)
{
    const leaper_board *board = search->board;
    if (search->board_version == board->version)
        return;
    lp_search_forget(search);
    if (board->version - search->board_version > LP_NOTED_CHANGES) {
        lp_search_drop_scratch(search);
        leaper_board_free(search->window);
        search->window = NULL;
    }
    for (; search->driver.piece && search->board_version < board->version; search->board_version++)
        lp_field_update(&search->driver.field,
                        board->changes[search->board_version % LP_NOTED_CHANGES]);
    search->board_version = board->version;
}

bool leaper_search_has_costs(const leaper_search *search)
{
    return (search->piece->has_costs || search->board->has_terrain) &&
           !search->settings.ignores_costs;
}

void leaper_search_free(leaper_search *search)
{
    if (!search)
        return;
    leaper_set *sets[] = {&search->singles[0],    &search->singles[1],    &search->query.starts,
                          &search->query.targets, &search->query.cleared, &search->query.victims,
                          &search->solution.from, &search->solution.to};
    for (size_t i = 0; i < LP_COUNT(sets); i++)
        lp_set_release(sets[i]);
    lp_search_drop_scratch(search);
    leaper_board_free(search->window);
    lp_selection_release(&search->states);
    lp_objectives_release(&search->objectives);
    lp_free(search->solution.result.ends.items);
    lp_free(search->memo);
    lp_free(search);
}

void leaper_search_set_goal(leaper_search *search, leaper_goal goal)
{
    change(search)->goal = goal;
}

void leaper_search_set_side(leaper_search *search, leaper_side side)
{
    change(search)->side = side;
}

void leaper_search_set_max_moves(leaper_search *search, int64_t moves)
{
    leaper_search_set_max_cost(search, moves);
    search->settings.limits_moves = moves >= 0;
}

void leaper_search_set_max_cost(leaper_search *search, int64_t cost)
{
    change(search)->limit = cost < 0 ? INT64_MAX : cost;
    search->settings.limits_moves = false;
}

void leaper_search_set_threads(leaper_search *search, int32_t threads)
{
    search->settings.threads = threads < 1 ? 1 : threads;
}

void leaper_search_set_progress(leaper_search *search, leaper_progress *progress, void *context)
{
    search->progress = (lp_progress){.report = progress, .context = context};
}

leaper_status leaper_search_set_wrap(leaper_search *search, leaper_wrap wrap, leaper_error *error)
{
    if ((uint32_t)wrap > LEAPER_WRAP_BOTH)
        return LP_REFUSE(error, LP_NOWHERE, "%d is not a way to wrap", (int)wrap);
    if (wrap != LEAPER_NO_WRAP && lp_board_is_infinite(search->board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "the infinite board has no edges to wrap; give the board a size");
    change(search)->wrap = wrap;
    lp_search_drop_scratch(search);
    return LEAPER_OK;
}

leaper_status leaper_search_set_engine(leaper_search *search, const char *name, leaper_error *error)
{
    static const char *const names[] = {"auto", "queue", "walk", "tiles", "portable", "avx2", NULL};
    size_t choice = 0;
    LP_TRY(lp_choose_word(lp_span_of(name), names, "LEAPER_ENGINE", LP_NOWHERE, &choice, error));
    if (choice == LP_AVX2 && !lp_has_avx2())
        return LP_FAIL(error, LEAPER_UNSUPPORTED, "this processor has no AVX2");
    change(search)->engine = (lp_engine_choice)choice;
    lp_search_drop_scratch(search);
    return LEAPER_OK;
}

leaper_status leaper_search_set_states(leaper_search *search, const char *start, const char *end,
                                       leaper_error *error)
{
    lp_selection states = {0};
    const leaper_status status = lp_select_states(search->piece, start, end, &states, error);
    lp_selection_release(status == LEAPER_OK ? &search->states : &states);
    LP_TRY(status);
    search->states = states;
    lp_search_forget(search);
    lp_search_drop_scratch(search);
    return LEAPER_OK;
}
