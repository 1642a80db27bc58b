/* The review of a board file that has been read, whatever its format. It applies two rules: all
 * that the user wrote must take effect or be refused, and where cells are numbers, none is given a
 * meaning by default. */
#ifndef LP_REVIEW_H
#define LP_REVIEW_H

#include "board/formats/rows.h"

/* Removes what is no part of the board: the empty last rows and columns of a table of numbers, and
 * blank rows between layers. */
leaper_status lp_trim_rows(lp_rows *rows);

/* Refuses a legend that does not fit the file, and divides the board into its layers. */
leaper_status lp_review_rows(lp_rows *rows);

#endif
