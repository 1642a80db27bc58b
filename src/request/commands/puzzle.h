/* A question of solve, tour or arrange, drawn without its answer and with its task in words. */
#ifndef LP_PUZZLE_H
#define LP_PUZZLE_H

#include "request/command.h"

/* `why_none` is NULL, or else says why the puzzle has no solution, which gets a warning. */
leaper_status lp_put_puzzle(const leaper_answer *answer, const canvas *on, const char *why_none,
                            leaper_error *error);

#endif
