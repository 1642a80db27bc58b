#include "question/search.h"

#include <stdlib.h>

leaper_status leaper_search_new(const leaper_piece *piece, const leaper_board *board,
                                leaper_search **search, leaper_error *error)
{
    *search = NULL;
    LP_TRY(lp_check_fit(piece, board, error));
    leaper_search *made = lp_alloc(1, sizeof *made);
    if (!made)
        return LP_NO_MEMORY(error);
    made->settings.limit.units = INT64_MAX;
    made->threads = 1;
    made->context.piece = piece;
    made->context.board = board;
    made->blame = (lp_blame){{-1, -1}, {-1, -1}};
    const char *engine = getenv("LEAPER_ENGINE");
    leaper_status status = leaper_search_set_states(made, NULL, NULL, error);
    if (status == LEAPER_OK && engine && *engine)
        status = leaper_search_set_engine(made, engine, error);
    if (status == LEAPER_OK)
        *search = made;
    else
        leaper_search_free(made);
    return status;
}

void leaper_search_free(leaper_search *search)
{
    if (!search)
        return;
    lp_spaces_free(search->spaces);
    lp_selection_release(&search->context.states);
    lp_free(search->context.initial.values.items);
    lp_query_release(&search->query);
    lp_free(search->settings.stops.items);
    lp_set_release(&search->settings.captures);
    lp_free(search->settings.guards.items);
    lp_set_release(&search->closest.from);
    lp_set_release(&search->closest.to);
    lp_free(search->memo);
    lp_free(search);
}

void lp_search_forget(leaper_search *search)
{
    lp_free(search->memo);
    search->memo = NULL;
    search->queries = 0;
    search->closest.is_known = false;
}

void lp_search_drop_spaces(leaper_search *search)
{
    lp_spaces_free(search->spaces);
    search->spaces = NULL;
}

lp_settings lp_map_settings(const leaper_search *search)
{
    lp_settings settings = search->settings;
    settings.collects = false;
    settings.stops.count = 0;
    lp_set_clear(&settings.captures);
    return settings;
}

lp_settings lp_bare_settings(const leaper_search *search, leaper_goal goal)
{
    lp_settings settings = lp_map_settings(search);
    settings.goal = goal;
    settings.ignores_costs = true;
    settings.limit = (leaper_decimal){INT64_MAX, 0};
    return settings;
}

leaper_status lp_search_ask(leaper_search *search, const lp_settings *settings,
                            const leaper_set *from, const leaper_set *to, leaper_error *error)
{
    lp_context *context = &search->context;
    if ((from && !lp_set_is_single(from)) || (to && !lp_set_is_single(to)))
        LP_TRY(lp_check_support(context, LP_USES_SETS, error));
    if (!search->spaces)
        search->spaces = lp_spaces_new(context);
    LP_TRY(lp_allocated(search->spaces, error));
    return lp_query_make(&search->query, context->piece, context->board, settings, from, to, error);
}

leaper_status lp_search_open(leaper_search *search, const lp_settings *settings,
                             const leaper_set *from, const leaper_set *to, lp_space **space,
                             leaper_error *error)
{
    LP_TRY(lp_search_ask(search, settings, from, to, error));
    return lp_space_open(search->spaces, &search->query, space, error);
}

leaper_status lp_search_solve(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              lp_depth depth, lp_space **space, leaper_error *error)
{
    const lp_context *context = &search->context;
    const lp_settings *settings = &search->settings;
    lp_settings anywhere;
    search->closest.was_used = false;
    if (!to && !settings->collects) {
        if (lp_set_is_empty(&settings->captures) && settings->guards.count == 0)
            return LP_REFUSE(error, LP_NOWHERE, "a route needs a target, or squares to collect");
        anywhere = *settings;
        anywhere.collects = true;
        settings = &anywhere;
    }
    if (depth == LP_ALL_ROUTES &&
        (context->piece->has_free_moves ||
         (!context->piece->climbs && lp_board_has_free_terrain(context->board))))
        return LP_REFUSE_FREE_MOVES(error);
    if (search->closest.is_wanted && to)
        return lp_solve_or_approach(search, from, to, depth, space, error);
    LP_TRY(lp_search_open(search, settings, from, to, space, error));
    return lp_space_solve(*space, depth, error);
}

leaper_status lp_search_finish(leaper_search *search, leaper_status status)
{
    if (status != LEAPER_OK && status != LEAPER_BAD_INPUT)
        lp_search_drop_spaces(search);
    return status;
}
