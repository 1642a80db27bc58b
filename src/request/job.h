/* What a command works with, and the loading of it from the options. */
#ifndef CLI_CONTEXT_H
#define CLI_CONTEXT_H

#include "cli/failure.h"
#include "render/scene.h"
#include "request/options.h"

typedef struct guard {
    char label[2 * LEAPER_LABEL_SIZE];
    leaper_piece *piece;
} guard;

typedef struct context {
    options options;
    sink out;
    leaper_loader *loader;
    leaper_piece *piece;
    leaper_board *board;
    leaper_search *search;
    leaper_legend *legend;
    leaper_set *from, *to; /* NULL if not given */

    leaper_loader *plain_loader;
    leaper_game *game;
    LP_LIST(leaper_square) stops; /* with no items if nothing is to be collected */
    leaper_set *captures;
    LP_LIST(guard) guards;
    leaper_set *attacked; /* for pictures; NULL if there are none */
} context;

/* Each does the one before it too. */
outcome load_loader(context *c);
outcome load_piece(context *c);
/* With the squares that are named on it. Without a piece, the options must give a board. */
outcome load_board(context *c);
/* Also loads the board, and reads --from and --to. */
outcome load_search(context *c);

/* A further search with the same settings, for another thread. It reports no progress. */
leaper_status new_search(const context *c, leaper_search **search, leaper_error *error);

static inline canvas canvas_of(const context *c, sink *out)
{
    return (canvas){out,
                    &c->options.style,
                    c->piece,
                    c->options.side,
                    c->options.wrap,
                    c->search && leaper_search_has_costs(c->search),
                    c->game ? leaper_game_style(c->game) : LEAPER_PLAIN_STYLE,
                    option_value(&c->options, OPT_PUZZLE),
                    c->attacked,
                    c->stops.items,
                    c->stops.count};
}

void context_release(context *c);

#endif
