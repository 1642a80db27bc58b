/* Reading characters as a board's file did, once the board has been made. */
#ifndef LP_REREAD_H
#define LP_REREAD_H

#include "board/board.h"
#include "board/formats/key.h"

/* What a character stands for on this board. The plain labels always stand for their kinds, and on
 * a board that has no file every other character is a piece. */
leaper_status lp_reread(const leaper_board *board, uint32_t symbol, lp_meaning *meaning,
                        leaper_error *error);

/* Makes empty squares of the file's pieces with this label, unless its legend made them pieces. */
leaper_status lp_reread_as_floor(leaper_board *board, uint32_t label, leaper_error *error);

#endif
