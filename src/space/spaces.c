/* The spaces of one context, and the choice among them. */
#include "space/infinite/window.h"
#include "space/positions/captures.h"

struct lp_spaces {
    lp_context *context;
    uint64_t board_version; /* that all below is for */
    lp_query query;         /* of the open space */
    lp_space *open;         /* NULL if none is */
    lp_attacks attacks;
    lp_grid grid;
    lp_infinite infinite;
    lp_space *positions; /* made anew for each query */
};

lp_spaces *lp_spaces_new(lp_context *context)
{
    lp_spaces *spaces = lp_alloc(1, sizeof *spaces);
    if (!spaces)
        return NULL;
    spaces->context = context;
    spaces->board_version = context->board->version;
    lp_grid_init(&spaces->grid, context, &spaces->attacks);
    lp_infinite_init(&spaces->infinite, &spaces->grid);
    return spaces;
}

static void close_space(lp_spaces *spaces)
{
    lp_positions_free(spaces->positions);
    spaces->positions = spaces->open = NULL;
}

void lp_spaces_free(lp_spaces *spaces)
{
    if (!spaces)
        return;
    close_space(spaces);
    lp_infinite_release(&spaces->infinite);
    lp_grid_release(&spaces->grid);
    lp_attacks_release(&spaces->attacks);
    lp_query_release(&spaces->query);
    lp_free(spaces);
}

static void follow_board(lp_spaces *spaces)
{
    const leaper_board *board = spaces->context->board;
    if (spaces->board_version == board->version)
        return;
    close_space(spaces);
    if (board->version - spaces->board_version > LP_NOTED_CHANGES) {
        lp_attacks_release(&spaces->attacks);
        lp_grid_forget_board(&spaces->grid);
        spaces->board_version = board->version;
    }
    for (uint64_t i = spaces->board_version; i < board->version; i++) {
        lp_attacks_update(&spaces->attacks, board->changes[i % LP_NOTED_CHANGES]);
        lp_grid_update(&spaces->grid, board->changes[i % LP_NOTED_CHANGES]);
    }
    spaces->board_version = board->version;
}

/* Whether a square and a state are too little to tell what the piece can do next. A callback cannot
 * be asked from where it would attack, so each position is asked in turn. */
static bool needs_positions(const lp_query *query, const lp_context *context)
{
    const bool asks_each =
        query->attacks && context->piece->has_callback && !lp_set_is_empty(&query->starts);
    return !query->is_relaxed &&
           (asks_each || query->collects || !lp_set_is_empty(&query->capturable) ||
            !lp_set_is_empty(&query->movers) || !lp_attacks_are_fixed(query, context->wrap));
}

/* The one place where a space is chosen. */
static leaper_status open_space(lp_spaces *spaces, lp_space **space, leaper_error *error)
{
    const lp_query *query = &spaces->query;
    if (lp_board_is_infinite(spaces->context->board)) {
        *space = &spaces->infinite.space;
        return lp_infinite_open(&spaces->infinite, query, error);
    }
    if (!needs_positions(query, spaces->context)) {
        *space = &spaces->grid.space;
        return lp_grid_open(&spaces->grid, query, error);
    }
    const leaper_status status = lp_captures_open(&spaces->grid, query, &spaces->positions, error);
    *space = spaces->positions;
    return status;
}

leaper_status lp_space_open(lp_spaces *spaces, const lp_query *query, lp_space **space,
                            leaper_error *error)
{
    follow_board(spaces);
    *space = spaces->open;
    if (spaces->open && lp_same_query(&spaces->query, query))
        return LEAPER_OK;
    close_space(spaces);
    LP_TRY(lp_allocated(lp_query_copy(&spaces->query, query), error));
    LP_TRY(open_space(spaces, space, error));
    spaces->open = *space;
    return LEAPER_OK;
}

static leaper_status show_to_guards(lp_spaces *spaces, const lp_query *query, leaper_error *error)
{
    follow_board(spaces);
    close_space(spaces);
    return lp_attacks_set_up(&spaces->attacks, spaces->context, query, error);
}

leaper_status lp_find_attacker_of_route(lp_spaces *spaces, const lp_query *query,
                                        const leaper_square *squares, size_t count,
                                        leaper_square *attacker, leaper_error *error)
{
    lp_field *field = &spaces->attacks.field;
    const lp_point start = lp_point_at(squares[0]);
    const uint32_t label = lp_mover_label(spaces->context->board, start);
    lp_point found = {-1, -1};
    LP_TRY(show_to_guards(spaces, query, error));
    LP_TRY(lp_allocated(lp_field_put(field, start, LP_EMPTY), error));
    for (size_t i = 1; i < count && found.row < 0; i++) {
        if (lp_set_has(&query->capturable, squares[i]))
            LP_TRY(lp_allocated(lp_field_put(field, lp_point_at(squares[i]), LP_EMPTY), error));
        LP_TRY(lp_find_attacker(&spaces->attacks, lp_point_at(squares[i]), label, &found, error));
    }
    *attacker = lp_square_at(found);
    return LEAPER_OK;
}

leaper_status lp_list_attacked(lp_spaces *spaces, const lp_query *query, leaper_set *attacked,
                               leaper_error *error)
{
    LP_TRY(show_to_guards(spaces, query, error));
    return lp_list_all_attacks(&spaces->attacks, query, attacked, &spaces->context->progress,
                               error);
}
