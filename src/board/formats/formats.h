/* The readers of board files. Each is given the file's first line that is not empty. */
#ifndef LP_FORMATS_H
#define LP_FORMATS_H

#include "board/formats/review.h"

bool lp_starts_moving_ai(lp_span line);
bool lp_starts_list(lp_span line);

leaper_status lp_read_moving_ai(lp_rows *rows);
leaper_status lp_read_list(lp_rows *rows, lp_span line);
leaper_status lp_read_grid(lp_rows *rows, lp_span line);

#endif
