/* A piece's rule, and a diagram of its moves. */
#ifndef LP_SHOW_H
#define LP_SHOW_H

#include "request/command.h"

/* `words` choose a state and a heading, as --state does. They may be NULL. */
leaper_status lp_show_piece(const canvas *on, const char *words, leaper_error *error);

#endif
