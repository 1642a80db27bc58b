/* What the piece can do from one square, and where the guards would capture it. */
#include "question/moves_now.h"

#include "board/labels.h"

typedef struct move_sets {
    leaper_set *quiet, *captures;
} move_sets;

/* A capture is no last move here, so it must be as safe as any other. */
static leaper_status add_move(lp_space *space, lp_vertex from, lp_vertex to, move_sets sets,
                              leaper_error *error)
{
    const lp_point point = lp_vertex_point(space, to);
    const uint32_t label = lp_board_label(space->field->board, lp_vertex_point(space, from));
    lp_point attacker;
    LP_TRY(lp_find_attacker(&space->scratch->guards, point, label, &attacker, error));
    if (attacker.row >= 0)
        return LEAPER_OK;
    return leaper_set_add(
        space->ops->captures(space, from, to) ? sets.captures : sets.quiet,
        (leaper_square){space->top_left.row + point.row, space->top_left.col + point.col}, error);
}

static leaper_status list_moves(leaper_search *search, const leaper_set *from,
                                const leaper_set *pieces, move_sets sets, leaper_error *error)
{
    lp_settings settings = lp_bare_settings(search, LEAPER_CAPTURE);
    lp_space *space = NULL;
    settings.limit = (leaper_decimal){1, 0};
    settings.guards.count = 0;
    LP_TRY(lp_search_open(search, &settings, from, lp_set_is_empty(pieces) ? NULL : pieces, &space,
                          error));
    lp_query guarded = search->query;
    guarded.guards = search->settings.guards;
    lp_set_clear(&guarded.victims);
    if (guarded.guards.count)
        LP_TRY(lp_scratch_post_guards(&search->scratch, &guarded, error));
    const lp_states *states = lp_start_states(space);
    for (size_t i = 0; i < states->list.count; i++) {
        const lp_node node =
            lp_space_node(space, lp_set_first(&space->query->starts), states->list.items[i]);
        lp_vertex start = 0;
        lp_landings *moves = NULL;
        LP_TRY(space->ops->begin(space, node, &start, error));
        LP_TRY(space->ops->moves(space, LP_FORWARD, start, &moves, error));
        for (size_t k = 0; k < moves->count; k++)
            LP_TRY(add_move(space, start, moves->items[k].node, sets, error));
    }
    return LEAPER_OK;
}

leaper_status leaper_search_moves(leaper_search *search, leaper_square from, leaper_set *quiet,
                                  leaper_set *captures, leaper_error *error)
{
    lp_chunk room;
    const leaper_set start = lp_set_of_one(from, &room);
    leaper_set pieces = {0};
    lp_set_clear(quiet);
    lp_set_clear(captures);
    const leaper_status status =
        lp_list_pieces(search->scratch.board, &pieces)
            ? list_moves(search, &start, &pieces, (move_sets){quiet, captures}, error)
            : LP_NO_MEMORY(error);
    lp_set_release(&pieces);
    return lp_search_finish(search, status);
}

/* ---- The attacked squares ---- */

static leaper_status try_every_square(lp_guards *guards, uint32_t label, lp_points *attacked,
                                      leaper_error *error)
{
    for (lp_point at = {0, 0}; at.row < guards->field.strips.rows; at.row++)
        for (at.col = 0; at.col < guards->field.strips.cols; at.col++) {
            lp_point attacker;
            LP_TRY(lp_find_attacker(guards, at, label, &attacker, error));
            LP_TRY(lp_allocated(attacker.row < 0 || LP_PUSH(attacked, at), error));
        }
    return LEAPER_OK;
}

static int in_reading_order(const void *first, const void *second)
{
    const lp_point *a = first;
    const lp_point *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

static leaper_status list_attacked(leaper_search *search, const leaper_set *from,
                                   const leaper_set *to, lp_points *points, leaper_set *attacked,
                                   leaper_error *error)
{
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    lp_scratch *scratch = &search->scratch;
    settings.lifts_all_starts = true;
    LP_TRY(lp_search_ask(search, &settings, from, to, error));
    lp_query query = search->query;
    if (!query.label)
        query.label = lp_board_label(scratch->board, lp_point_at(lp_set_first(from)));
    lp_scratch_refresh(scratch);
    lp_space_close(scratch);
    LP_TRY(lp_scratch_post_guards(scratch, &query, error));
    LP_TRY(lp_attacks_are_fixed(&query, scratch->wrap)
               ? lp_list_attacks(&scratch->guards, &query, points, &scratch->progress, error)
               : try_every_square(&scratch->guards, query.label, points, error));
    lp_sort(points->items, points->count, sizeof *points->items, in_reading_order);
    for (size_t i = 0; i < points->count; i++)
        if (lp_field_kind(&scratch->guards.field, points->items[i]) == LP_EMPTY)
            LP_TRY(leaper_set_add(attacked, lp_square_at(points->items[i]), error));
    return LEAPER_OK;
}

leaper_status lp_find_attacked(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               leaper_set *attacked, leaper_error *error)
{
    lp_points points = {0};
    lp_set_clear(attacked);
    if (search->settings.guards.count == 0)
        return LEAPER_OK;
    const leaper_status status = list_attacked(search, from, to, &points, attacked, error);
    lp_free(points.items);
    return status;
}

leaper_status leaper_search_attacked(leaper_search *search, const leaper_set *from,
                                     leaper_set *attacked, leaper_error *error)
{
    return lp_search_finish(search, lp_find_attacked(search, from, NULL, attacked, error));
}
