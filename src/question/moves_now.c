/* What the piece can do from one square. */
#include "board/labels.h"
#include "board/square.h"
#include "question/solve.h"

static leaper_status list_moves(leaper_search *search, leaper_square from, leaper_set *quiet,
                                leaper_set *captures, leaper_error *error)
{
    if (lp_board_is_infinite(search->board))
        return lp_refuse_infinite("a list of moves", error);
    LP_TRY(lp_search_take_pair(search, from, from, error));
    LP_TRY(lp_allocated(lp_list_pieces(search->board, &search->singles[1]), error));
    LP_TRY(lp_set_up_for(search, &search->singles[0], &search->singles[1], LEAPER_CAPTURE, false,
                         error));
    const lp_states *states = lp_start_states(search);
    for (size_t i = 0; i < states->list.count; i++) {
        lp_landings *moves = NULL;
        LP_TRY(lp_search_moves(search, LP_FORWARD,
                               lp_search_node(search, from, states->list.items[i]), &moves, error));
        for (size_t k = 0; k < moves->count; k++) {
            const leaper_square to = lp_square_at(lp_search_point(search, moves->items[k].node));
            LP_TRY(leaper_set_add(lp_set_has(&search->query.victims, to) ? captures : quiet, to,
                                  error));
        }
    }
    return LEAPER_OK;
}

leaper_status leaper_search_moves(leaper_search *search, leaper_square from, leaper_set *quiet,
                                  leaper_set *captures, leaper_error *error)
{
    lp_set_clear(quiet);
    lp_set_clear(captures);
    return lp_search_finish(search, list_moves(search, from, quiet, captures, error));
}
