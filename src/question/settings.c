/* A caller's changes to the settings of a search. */
#include "base/spelling.h"
#include "base/unicode.h"
#include "board/square.h"
#include "question/search.h"

static lp_settings *change(leaper_search *search)
{
    lp_search_forget(search);
    return &search->settings;
}

/* For what the fields and the programs depend on. */
static lp_context *change_context(leaper_search *search)
{
    lp_search_forget(search);
    lp_search_drop_spaces(search);
    return &search->context;
}

leaper_goal leaper_search_goal(const leaper_search *search, leaper_square to)
{
    const leaper_board *board = search->context.board;
    return lp_goal_on(search->context.piece, board, search->settings.goal,
                      leaper_board_kind(board, to));
}

bool leaper_search_has_costs(const leaper_search *search)
{
    return lp_has_costs(search->context.piece, search->context.board, &search->settings);
}

int32_t leaper_search_places(const leaper_search *search)
{
    return lp_cost_places(search->context.piece, search->context.board, &search->settings);
}

void leaper_search_allow(leaper_search *search, uint32_t features)
{
    change(search)->allowed = features;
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
    leaper_search_set_exact_max_cost(search, (leaper_decimal){cost, 0});
}

void leaper_search_set_exact_max_cost(leaper_search *search, leaper_decimal cost)
{
    cost.places = (int32_t)lp_max(lp_min(cost.places, 2 * (int64_t)LP_MAX_PLACES), 0);
    change(search)->limit = cost.units < 0 ? (leaper_decimal){INT64_MAX, 0} : cost;
    search->settings.limits_moves = false;
}

void leaper_search_set_threads(leaper_search *search, int32_t threads)
{
    search->threads = threads < 1 ? 1 : threads;
}

void leaper_search_set_progress(leaper_search *search, leaper_progress *progress, void *context)
{
    search->context.progress = (lp_progress){.report = progress, .context = context};
}

leaper_status leaper_search_set_wrap(leaper_search *search, leaper_wrap wrap, leaper_error *error)
{
    LP_TRY(lp_check_wrap(search->context.piece->hex, search->context.board, wrap, error));
    change_context(search)->wrap = wrap;
    return LEAPER_OK;
}

leaper_status leaper_search_set_engine(leaper_search *search, const char *name, leaper_error *error)
{
    static const char *const names[] = {"auto", "queue", "walk", "tiles", "portable", "avx2", NULL};
    size_t choice = 0;
    LP_TRY(lp_choose_word(lp_span_of(name), names, "LEAPER_ENGINE", LP_NOWHERE, &choice, error));
    if (choice == LP_AVX2 && !lp_has_avx2())
        return LP_FAIL(error, LEAPER_UNSUPPORTED, "this processor has no AVX2");
    change_context(search)->engine = (lp_engine_choice)choice;
    return LEAPER_OK;
}

leaper_status leaper_search_set_states(leaper_search *search, const char *start, const char *end,
                                       leaper_error *error)
{
    lp_selection states = {0};
    const leaper_status status =
        lp_select_states(search->context.piece, start, end, &states, error);
    lp_selection_release(status == LEAPER_OK ? &change_context(search)->states : &states);
    if (status == LEAPER_OK)
        search->context.states = states;
    return status;
}

leaper_status leaper_search_set_initial(leaper_search *search, const leaper_initial *values,
                                        size_t count, leaper_error *error)
{
    lp_initial made = {0};
    if (values)
        LP_TRY(lp_check_support(&search->context, LP_USES_INITIAL, error));
    const leaper_status status =
        lp_initial_make(&made, search->context.board, values, values ? count : 0, error);
    lp_free(status == LEAPER_OK ? search->context.initial.values.items : made.values.items);
    LP_TRY(status);
    search->context.initial = made;
    change(search)->has_initial = values;
    search->settings.initial_places = made.places;
    return LEAPER_OK;
}

/* ---- Positions ---- */

leaper_status leaper_search_set_collect(leaper_search *search, const leaper_square *squares,
                                        size_t count, bool in_order, leaper_error *error)
{
    const struct {
        const leaper_square *items;
        size_t count;
    } given = {squares, squares ? count : 0};
    if (squares)
        LP_TRY(lp_check_support(&search->context, LP_USES_POSITIONS, error));
    for (size_t i = 0; i < given.count; i++)
        LP_TRY(lp_board_check_square(search->context.board, squares[i], error));
    lp_settings *settings = change(search);
    LP_TRY(lp_allocated(LP_COPY(&settings->stops, &given), error));
    settings->collects = squares;
    settings->in_order = in_order;
    return LEAPER_OK;
}

leaper_status leaper_search_set_captures(leaper_search *search, const leaper_set *squares,
                                         leaper_error *error)
{
    leaper_set *captures = &change(search)->captures;
    lp_set_clear(captures);
    if (!squares)
        return LEAPER_OK;
    LP_TRY(lp_check_support(&search->context, LP_USES_POSITIONS, error));
    LP_TRY(lp_board_check_set(search->context.board, squares, error));
    return lp_allocated(lp_set_copy(captures, squares), error);
}

leaper_status leaper_search_add_guard(leaper_search *search, const char *label,
                                      const leaper_piece *piece, leaper_error *error)
{
    lp_guard_list *guards = &search->settings.guards;
    lp_span rest = lp_span_of(label);
    const bool is_promoted = label[0] == '+' && lp_is_letter(label[1]);
    rest.begin += is_promoted;
    const uint32_t symbol = lp_take_symbol(&rest);
    LP_TRY(lp_check_support(&search->context, LP_USES_POSITIONS, error));
    if (symbol == 0 || lp_length(rest) || lp_label_fault(symbol))
        return LP_REFUSE(error, LP_NOWHERE, "a guard's label is one character, not '%.60s'", label);
    if (piece->hex != search->context.piece->hex)
        return LP_REFUSE(error, LP_NOWHERE,
                         "the guard %s and the piece %s must both move on squares, or both on "
                         "hexagons of one layout",
                         piece->name, search->context.piece->name);
    LP_TRY(lp_check_fit(piece, search->context.board, error));
    (void)change_context(search);
    for (size_t i = 0; i < guards->count; i++)
        if (guards->items[i].label == symbol && guards->items[i].is_promoted == is_promoted) {
            guards->items[i].piece = piece;
            return LEAPER_OK;
        }
    return lp_allocated(LP_PUSH(guards, (lp_guard){symbol, is_promoted, piece}), error);
}

void leaper_search_clear_guards(leaper_search *search)
{
    (void)change_context(search);
    search->settings.guards.count = 0;
}
