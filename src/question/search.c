#include "question/search.h"

#include <stdlib.h>

#include "base/spelling.h"
#include "question/infinite/far.h"

static leaper_status check_fit(const leaper_piece *piece, const leaper_board *board,
                               leaper_error *error)
{
    if (piece->zones.count && (piece->rows != board->rows || piece->cols != board->cols))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s has zones, so it runs only on a board of its own size, %dx%d",
                       piece->name, piece->rows, piece->cols);
    return lp_board_is_infinite(board) ? lp_far_check_piece(piece, error) : LEAPER_OK;
}

leaper_status leaper_search_new(const leaper_piece *piece, const leaper_board *board,
                                leaper_search **search, leaper_error *error)
{
    *search = NULL;
    LP_TRY(check_fit(piece, board, error));
    leaper_search *made = lp_alloc(1, sizeof *made);
    if (!made)
        return LP_NO_MEMORY(error);
    made->piece = made->view.piece = piece;
    made->board = board;
    made->view.board = lp_board_is_infinite(board) ? &made->window : board;
    made->mover.view = &made->view;
    made->settings = (lp_settings){.max_moves = INT64_MAX, .threads = 1};
    const char *engine = getenv("LEAPER_ENGINE");
    const leaper_status status =
        engine && *engine ? leaper_search_set_engine(made, engine, error) : LEAPER_OK;
    if (status == LEAPER_OK)
        *search = made;
    else
        leaper_search_free(made);
    return status;
}

void lp_search_drop_scratch(leaper_search *search)
{
    if (search->engine)
        search->engine->ops->release(search->engine);
    search->engine = NULL;
    lp_mover_release(&search->mover);
}

/* Returns the settings for changing, and forgets the answers that they gave. */
static lp_settings *change(leaper_search *search)
{
    lp_free(search->memo);
    search->memo = NULL;
    search->queries = 0;
    return &search->settings;
}

void leaper_search_free(leaper_search *search)
{
    if (!search)
        return;
    lp_search_drop_scratch(search);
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
    change(search)->max_moves = moves < 0 ? INT64_MAX : moves;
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

leaper_status lp_search_refuse_states(const leaper_search *search, const char *question,
                                      leaper_error *error)
{
    if (search->piece->states == 1)
        return LEAPER_OK;
    return LP_FAIL(error, LEAPER_UNSUPPORTED,
                   "%s is about squares alone, but %s carries a state from move to move, so its "
                   "moves depend on how it came there",
                   question, search->piece->name);
}
