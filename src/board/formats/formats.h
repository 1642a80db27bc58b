/* The readers of board files. Each is given the file's first line that is not empty. */
#ifndef LP_FORMATS_H
#define LP_FORMATS_H

#include "board/formats/rows.h"

bool lp_starts_moving_ai(lp_span line);
bool lp_starts_list(lp_span line);

/* After a failure, `*board` may hold what was read so far. */
leaper_status lp_read_moving_ai(leaper_input *input, const leaper_legend *legend,
                                leaper_board **board, leaper_error *error);
leaper_status lp_read_list(leaper_input *input, lp_span line, const leaper_legend *legend,
                           leaper_board **board, leaper_error *error);
leaper_status lp_read_grid(leaper_input *input, lp_span line, const leaper_legend *legend,
                           leaper_board **board, leaper_error *error);

#endif
