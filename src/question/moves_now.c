/* What the piece can do from one square, and where the guards would capture it. */
#include "question/moves_now.h"

#include "board/labels.h"

typedef LP_LIST(lp_move_facts) move_list;

static leaper_status add_moves_from(lp_space *space, lp_vertex start, move_list *list,
                                    leaper_error *error)
{
    const lp_edges *moves = NULL;
    LP_TRY(lp_space_edges(space, LP_FORWARD, LP_MOVES, start, &moves, error));
    for (size_t i = 0; i < moves->count; i++) {
        lp_move_facts move;
        if (!lp_space_describe_move(space, start, moves->items[i].vertex, &move, NULL) ||
            !LP_PUSH(list, move))
            return LP_NO_MEMORY(error);
    }
    return LEAPER_OK;
}

/* Lists them as if there were no guards, and every piece were a target. */
static leaper_status list_moves(leaper_search *search, leaper_square from, move_list *list,
                                leaper_error *error)
{
    lp_settings settings = lp_bare_settings(search, LEAPER_CAPTURE);
    lp_chunk room;
    const leaper_set start = lp_set_of_one(from, &room);
    leaper_set pieces = {0};
    lp_vertices starts = {0};
    lp_space *space = NULL;
    settings.limit = (leaper_decimal){1, 0};
    settings.guards.count = 0;
    leaper_status status = lp_allocated(lp_list_pieces(search->context.board, &pieces), error);
    if (status == LEAPER_OK)
        status = lp_search_open(search, &settings, &start,
                                lp_set_is_empty(&pieces) ? NULL : &pieces, &space, error);
    if (status == LEAPER_OK)
        status = lp_space_starts(space, &starts, error);
    for (size_t i = 0; i < starts.count && status == LEAPER_OK; i++)
        status = add_moves_from(space, starts.items[i], list, error);
    lp_set_release(&pieces);
    lp_free(starts.items);
    return status;
}

/* A capture is no last move here, so it must be as safe as any other. */
static leaper_status is_safe(const leaper_search *search, const lp_move_facts *move, bool *is_so,
                             leaper_error *error)
{
    const leaper_square route[] = {move->from.square, move->to.square};
    leaper_square attacker = {-1, -1};
    lp_query guarded = search->query;
    guarded.guards = search->settings.guards;
    lp_set_clear(&guarded.victims);
    if (guarded.guards.count)
        LP_TRY(lp_find_attacker_of_route(search->spaces, &guarded, route, LP_COUNT(route),
                                         &attacker, error));
    *is_so = attacker.row < 0;
    return LEAPER_OK;
}

leaper_status leaper_search_moves(leaper_search *search, leaper_square from, leaper_set *quiet,
                                  leaper_set *captures, leaper_error *error)
{
    move_list moves = {0};
    lp_set_clear(quiet);
    lp_set_clear(captures);
    leaper_status status = list_moves(search, from, &moves, error);
    for (size_t i = 0; i < moves.count && status == LEAPER_OK; i++) {
        const lp_move_facts *move = &moves.items[i];
        bool is_legal = false;
        status = is_safe(search, move, &is_legal, error);
        if (is_legal)
            status = leaper_set_add(move->captures ? captures : quiet, move->to.square, error);
    }
    lp_free(moves.items);
    return lp_search_finish(search, status);
}

leaper_status lp_find_attacked(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               leaper_set *attacked, leaper_error *error)
{
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    settings.lifts_all_starts = true;
    lp_set_clear(attacked);
    if (settings.guards.count == 0)
        return LEAPER_OK;
    LP_TRY(lp_search_ask(search, &settings, from, to, error));
    lp_query query = search->query;
    if (!query.label)
        query.label = lp_mover_label(search->context.board, lp_point_at(lp_set_first(from)));
    return lp_list_attacked(search->spaces, &query, attacked, error);
}

leaper_status leaper_search_attacked(leaper_search *search, const leaper_set *from,
                                     leaper_set *attacked, leaper_error *error)
{
    return lp_search_finish(search, lp_find_attacked(search, from, NULL, attacked, error));
}
