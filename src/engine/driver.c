#include "engine/driver.h"

#include "engine/bounds.h"

/* A long ride unfolds into many long leaps, and then the queue, which walks it once, is faster. */
static bool suits_tiles(const leaper_search *search)
{
    enum { MOST_RIDDEN_SQUARES = 1024 };
    const leaper_piece *piece = search->piece;
    const lp_engine_choice choice = search->settings.engine;
    if (!piece->is_leaper || search->settings.wrap != LEAPER_NO_WRAP || choice == LP_QUEUE)
        return false;
    return choice != LP_AUTO || !piece->rides || piece->leap_blocking.count <= MOST_RIDDEN_SQUARES;
}

static leaper_status start_engine(leaper_search *search, bool traces, int64_t horizon,
                                  leaper_error *error)
{
    if (!search->engine)
        search->engine = suits_tiles(search) ? lp_tile_engine(&search->view, &search->progress,
                                                              search->settings.engine)
                                             : lp_queue_engine(&search->view, &search->progress);
    if (!search->engine)
        return LP_NO_MEMORY(error);
    search->engine->width = 1;
    search->engine->level = 0;
    search->engine->horizon = horizon;
    search->engine->found = search->engine->has_skipped = false;
    search->progress.done = 0;
    search->progress.total = lp_view_squares(&search->view) * search->piece->states;
    return search->engine->ops->start(search->engine, traces, error);
}

/* Looks for a route of at most `horizon` moves, which may be INT64_MAX. */
static leaper_status run_levels(leaper_search *search, int64_t horizon, lp_run *run,
                                leaper_error *error)
{
    enum { LEVELS_UNWATCHED = 1024 };
    LP_TRY(start_engine(search, run->traces, horizon, error));
    lp_engine *engine = search->engine;
    const int64_t most = lp_min(horizon, search->settings.max_moves);
    const int64_t stride = run->consume ? 1 : LEVELS_UNWATCHED;
    run->was_cut = false;
    while (engine->width > 0 && !engine->found) {
        const int64_t level = engine->level;
        if (run->consume)
            LP_TRY(run->consume(run->context, engine, error));
        run->was_cut = level == most;
        if (run->was_cut)
            break;
        const uint64_t done = search->progress.done;
        LP_TRY(engine->ops->advance(engine, lp_min(most, level + stride), error));
        const uint64_t squares = engine->width + (uint64_t)lp_max(engine->level - level - 1, 0);
        search->progress.done = done + squares;
        LP_TRY(lp_progress_tick(&search->progress, squares, error));
    }
    run->moves = engine->found ? engine->level + 1 : -1;
    return LEAPER_OK;
}

/* A far target is seldom many more moves away than the piece's best speed allows, and a search that
 * bets on this skips most of the board. A lost bet is followed by a safer one. */
static leaper_status run_with_bets(leaper_search *search, lp_run *run, leaper_error *error)
{
    enum { FAR = 16, SPARE_MOVES = 8 };
    static const int64_t detours[] = {16, 4}; /* one move in so many */
    const bool bets = !run->consume && search->view.target.row >= 0 && suits_tiles(search);
    const int64_t least = bets ? lp_least_moves(&search->view) : 0;
    for (size_t i = 0; i < LP_COUNT(detours) && least >= FAR; i++) {
        const int64_t horizon = least + least / detours[i] + SPARE_MOVES;
        if (horizon >= search->settings.max_moves)
            break;
        LP_TRY(run_levels(search, horizon, run, error));
        if (run->moves >= 0 || !(run->was_cut || search->engine->has_skipped))
            return LEAPER_OK;
    }
    return run_levels(search, run->known_moves > 0 ? run->known_moves : INT64_MAX, run, error);
}

leaper_status lp_drive(leaper_search *search, lp_run *run, leaper_error *error)
{
    const lp_view *view = &search->view;
    run->moves = -1;
    run->was_cut = false;
    if (search->hopeless || (view->target.row >= 0 && !lp_view_colour_fits(view)))
        return LEAPER_OK;
    if (lp_is_target(view, view->start)) {
        run->moves = 0;
        return LEAPER_OK;
    }
    const leaper_status status = run_with_bets(search, run, error);
    if (status != LEAPER_OK)
        lp_search_drop_scratch(search); /* it may have stopped half way through a level */
    return status;
}
