#include "cli/option_table.h"

#include <stddef.h>

const command_entry command_table[COMMAND_COUNT] = {
    [SOLVE] = {"solve", "[solve] [--from SQ --to SQ] [OPTION]...",
               "The fewest moves between two squares, or for each query read",
               "leaper --rule knight --from a1 --to h8 --path --count", "text|json|csv|svg|png"},
    [BAEKJOON] = {"baekjoon", "baekjoon [OPTION]... < INPUT",
                  "Baekjoon problem 16509: four numbers in, one out",
                  "printf '4 2\\n2 5\\n' | leaper baekjoon", "text|json"},
    [MAP] = {"map", "map --from SQ [OPTION]...", "The distance of every square from one",
             "leaper map --rule camel --from d4 --draw", "text|json|csv|svg|png"},
    [ANALYZE] = {"analyze", "analyze [OPTION]...", "A piece's whole move graph, in figures",
                 "leaper analyze --rule zebra --board 5x5", "text|json"},
    [SHOW] = {"show", "show [OPTION]...", "Check a rule and draw its moves",
              "leaper show --betza mRcpR --format yaml", "text|json|yaml|svg"},
    [LIST] = {"list", "list [OPTION]...", "The pieces that can be found by name",
              "leaper list --format json", "text|json"},
};

enum {
    QUERIES = 1 << SOLVE | 1 << BAEKJOON,
    FROM_A_SQUARE = 1 << SOLVE | 1 << MAP,
    ON_ANY_BOARD = FROM_A_SQUARE | 1 << ANALYZE,
    SEARCHES = ON_ANY_BOARD | 1 << BAEKJOON,
    WITH_A_PIECE = SEARCHES | 1 << SHOW,
    ALL = WITH_A_PIECE | 1 << LIST
};

const option_entry option_table[OPTION_COUNT] = {
    [OPT_RULE] = {"rule", "RULE", WITH_A_PIECE, "a rule file, a plugin or a name (elephant)"},
    [OPT_BETZA] = {"betza", "STRING", WITH_A_PIECE, "a piece in Betza notation"},
    [OPT_PARAM] = {"param", "KEY=VALUE", WITH_A_PIECE, "a plugin's parameter; repeatable"},
    [OPT_SIDE] = {"side", "white|black|cho|han", WITH_A_PIECE, "white and cho move up the board"},
    [OPT_BOARD] = {"board", "BOARD", ON_ANY_BOARD, "ROWSxCOLS, a file, - or infinite"},
    [OPT_FEN] = {"fen", "FEN", ON_ANY_BOARD, "a position, as FEN or SFEN"},
    [OPT_EMPTY] = {"empty", "CHARS", ON_ANY_BOARD, "the empty squares of a board file (.0)"},
    [OPT_BLOCK] = {"block", "SQ", ON_ANY_BOARD, "make a square a wall; repeatable"},
    [OPT_GAP] = {"gap", "SQ", ON_ANY_BOARD, "make a square a gap; repeatable"},
    [OPT_WRAP] = {"wrap", "cols|rows|both", ON_ANY_BOARD, "join edges: a cylinder or a torus"},
    [OPT_FROM] = {"from", "SQ", FROM_A_SQUARE, "the start: 4,2 or c6 or a label"},
    [OPT_TO] = {"to", "SQ", 1 << SOLVE, "the target"},
    [OPT_GOAL] = {"goal", "capture|reach", 1 << SOLVE, "whether a piece stands on the target"},
    [OPT_MAX_MOVES] = {"max-moves", "N", QUERIES | 1 << MAP, "stop a search after N moves"},
    [OPT_COUNTED] = {"counted", NULL, 1 << SOLVE, "the input starts with the number of queries"},
    [OPT_ORIGIN] = {"origin", "0|1", SEARCHES, "the first row's and column's number (0)"},
    [OPT_NOTATION] = {"notation", "rc|algebraic|janggi", SEARCHES, "how squares are printed"},
    [OPT_PATH] = {"path", NULL, QUERIES, "also print a shortest route"},
    [OPT_COUNT] = {"count", NULL, QUERIES, "also count the shortest routes"},
    [OPT_MODULO] = {"modulo", "M", QUERIES, "count them modulo M"},
    [OPT_ALL_PATHS] = {"all-paths", "[=N]", QUERIES, "list them all, or the first N"},
    [OPT_SUMMARY] = {"summary", NULL, 1 << MAP, "leave the grid out"},
    [OPT_DRAW] = {"draw", NULL, WITH_A_PIECE & ~(1 << ANALYZE), "draw the board in the terminal"},
    [OPT_COLOR] = {"color", "auto|always|never", WITH_A_PIECE & ~(1 << ANALYZE),
                   "when drawings have colour (auto)"},
    [OPT_FORMAT] = {"format", "FORMAT", ALL, "the form of the answer (text)"},
    [OPT_OUTPUT] = {"output", "FILE", ALL, "write a file; its extension sets the format"},
    [OPT_THREADS] = {"threads", "N", SEARCHES, "the most threads to use (one for each core)"},
    [OPT_HELP] = {"help", NULL, ALL, "show this help"},
    [OPT_VERSION] = {"version", NULL, ALL, "show the version"},
};

const char *value_form(option_id option, command_id command)
{
    return option == OPT_FORMAT ? command_table[command].formats : option_table[option].value;
}
