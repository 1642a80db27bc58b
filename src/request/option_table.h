/* The one table of settings. Requests, the program's parser and its help read it, completion reads
 * the help, and a test holds the manual to it. */
#ifndef LP_REQUEST_OPTION_TABLE_H
#define LP_REQUEST_OPTION_TABLE_H

#include "leaper.h"

typedef enum option_id {
    OPT_RULE,
    OPT_BETZA,
    OPT_XBETZA,
    OPT_PARAM,
    OPT_SIDE,
    OPT_HEX,
    OPT_BOARD,
    OPT_FEN,
    OPT_GAME,
    OPT_EMPTY,
    OPT_TERRAIN,
    OPT_SKIP,
    OPT_LAYERS,
    OPT_BLOCK,
    OPT_GAP,
    OPT_PUT,
    OPT_WRAP,
    OPT_FROM,
    OPT_TO,
    OPT_GOAL,
    OPT_CLOSEST,
    OPT_INITIAL,
    OPT_STATE,
    OPT_END_STATE,
    OPT_MAX_MOVES,
    OPT_MAX_COST,
    OPT_EXACTLY,
    OPT_CLOSED,
    OPT_SEED,
    OPT_COUNTED,
    OPT_COLLECT,
    OPT_IN_ORDER,
    OPT_CAPTURES,
    OPT_GUARD,
    OPT_SAFE,
    OPT_PIECE,
    OPT_INTO,
    OPT_SOLITAIRE,
    OPT_PATH,
    OPT_COUNT,
    OPT_MODULO,
    OPT_ALL_PATHS,
    OPT_SUMMARY,
    OPT_ORIGIN,
    OPT_NOTATION,
    OPT_DRAW,
    OPT_PUZZLE,
    OPT_TITLE,
    OPT_COLOR,
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_THREADS,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} option_id;

extern const leaper_setting lp_option_table[OPTION_COUNT];

/* Initialisers for the array in which a command says which options it takes. */
#define TAKES(name) [OPT_##name] = true
#define TAKES_ALWAYS TAKES(FORMAT), TAKES(OUTPUT), TAKES(HELP), TAKES(VERSION)
#define TAKES_RULES TAKES(RULE), TAKES(BETZA), TAKES(XBETZA), TAKES(PARAM)
#define TAKES_PIECE TAKES_RULES, TAKES(SIDE)
#define TAKES_NAMES TAKES(ORIGIN), TAKES(NOTATION)
#define TAKES_BOARD                                                                                \
    TAKES(BOARD), TAKES(FEN), TAKES(GAME), TAKES(EMPTY), TAKES(TERRAIN), TAKES(SKIP),              \
        TAKES(LAYERS), TAKES(BLOCK), TAKES(GAP), TAKES(PUT), TAKES_NAMES
#define TAKES_SEARCH TAKES_PIECE, TAKES_BOARD, TAKES(HEX), TAKES(WRAP), TAKES(THREADS)
#define TAKES_STATES TAKES(STATE), TAKES(END_STATE)
#define TAKES_LIMITS TAKES(MAX_MOVES), TAKES(MAX_COST)
#define TAKES_GUARDS TAKES(GUARD), TAKES(SAFE)
#define TAKES_DRAWING TAKES(DRAW), TAKES(COLOR)

#endif
