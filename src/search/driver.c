#include "search/driver.h"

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

static leaper_status start_engine(leaper_search *search, bool traces, leaper_error *error)
{
    if (!search->engine)
        search->engine = suits_tiles(search) ? lp_tile_engine(&search->view, &search->meter,
                                                              search->settings.engine)
                                             : lp_queue_engine(&search->view, &search->meter);
    if (!search->engine)
        return LP_NO_MEMORY(error);
    search->engine->width = 1;
    search->engine->found = false;
    search->meter.done = 0;
    search->meter.total = lp_view_squares(&search->view) * search->piece->states;
    return search->engine->ops->start(search->engine, traces, error);
}

static leaper_status run_levels(lp_engine *engine, int64_t most, lp_run *run, leaper_error *error)
{
    lp_meter *meter = engine->meter;
    for (int64_t level = 0; engine->width > 0; level++) {
        if (run->consume)
            LP_TRY(run->consume(run->context, engine, level, error));
        meter->done += engine->width;
        LP_TRY(lp_meter_tick(meter, engine->width, error));
        if (level == most) {
            run->was_cut = true;
            break;
        }
        LP_TRY(engine->ops->advance(engine, error));
        if (engine->found) {
            run->moves = level + 1;
            break;
        }
    }
    return LEAPER_OK;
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
    leaper_status status = start_engine(search, run->traces, error);
    if (status == LEAPER_OK)
        status = run_levels(search->engine, search->settings.max_moves, run, error);
    if (status != LEAPER_OK)
        lp_search_drop_scratch(search); /* it may have stopped half way through a level */
    return status;
}
