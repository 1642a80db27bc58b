/* Setting a search's objectives. */
#include "base/unicode.h"
#include "board/square.h"
#include "question/search.h"

static leaper_status check_finite(const leaper_search *search, leaper_error *error)
{
    return lp_board_is_infinite(search->board)
               ? lp_refuse_infinite("collecting, capturing or guarding", error)
               : LEAPER_OK;
}

leaper_status leaper_search_set_collect(leaper_search *search, const leaper_square *squares,
                                        size_t count, bool in_order, leaper_error *error)
{
    lp_objectives *objectives = &search->objectives;
    if (squares)
        LP_TRY(check_finite(search, error));
    for (size_t i = 0; squares && i < count; i++)
        LP_TRY(lp_board_check_square(search->board, squares[i], error));
    LP_TRY(lp_allocated(LP_RESERVE(&objectives->collect, count + 1), error));
    lp_search_forget(search);
    objectives->collects = squares;
    objectives->in_order = in_order;
    for (objectives->collect.count = 0; squares && objectives->collect.count < count;
         objectives->collect.count++)
        objectives->collect.items[objectives->collect.count] = squares[objectives->collect.count];
    return LEAPER_OK;
}

leaper_status leaper_search_set_captures(leaper_search *search, const leaper_set *squares,
                                         leaper_error *error)
{
    lp_search_forget(search);
    lp_set_clear(&search->objectives.captures);
    if (!squares)
        return LEAPER_OK;
    LP_TRY(check_finite(search, error));
    LP_TRY(lp_board_check_set(search->board, squares, error));
    return lp_allocated(lp_set_copy(&search->objectives.captures, squares), error);
}

leaper_status leaper_search_add_guard(leaper_search *search, const char *label,
                                      const leaper_piece *piece, leaper_error *error)
{
    lp_span rest = lp_span_of(label);
    const uint32_t symbol = lp_take_symbol(&rest);
    LP_TRY(check_finite(search, error));
    if (symbol == 0 || lp_length(rest) || lp_label_fault(symbol))
        return LP_REFUSE(error, LP_NOWHERE, "a guard's label is one character, not '%.60s'", label);
    LP_TRY(lp_check_fit(piece, search->board, error));
    lp_search_forget(search);
    for (size_t i = 0; i < search->objectives.guards.count; i++)
        if (search->objectives.guards.items[i].label == symbol) {
            search->objectives.guards.items[i].piece = piece;
            return LEAPER_OK;
        }
    return lp_allocated(LP_PUSH(&search->objectives.guards, (lp_guard){symbol, piece}), error);
}

void leaper_search_clear_guards(leaper_search *search)
{
    lp_search_forget(search);
    search->objectives.guards.count = 0;
}
