/* What people call pieces and sides. */
#ifndef LP_PIECE_WORDS_H
#define LP_PIECE_WORDS_H

#include "base/text.h"
#include "request/job.h"

/* "white" or "black", and in shogi "sente" or "gote". */
const char *lp_side_word(const lp_job *job, leaper_side side);
/* The piece on a square: "black promoted pawn" in a game, and otherwise "piece Z". */
void lp_say_piece_on(lp_buffer *words, const lp_job *job, leaper_square square);
void lp_say_square(lp_buffer *words, const lp_job *job, leaper_square square);

#endif
