/* The options that make a position: the game, squares to collect, captures and guards. */
#ifndef CLI_POSITION_H
#define CLI_POSITION_H

#include "request/job.h"

/* Does nothing without --game. */
outcome load_game(context *c);
/* The rule of the pieces on the starts. */
outcome find_game_rule(const context *c, const char **rule);

/* The board and the starts are loaded. */
outcome load_objectives(context *c);
leaper_status set_objectives(const context *c, leaper_search *search, leaper_error *error);

static inline bool has_objectives(const context *c)
{
    return c->stops.items || c->captures || c->guards.count;
}

#endif
