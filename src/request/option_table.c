#include "request/option_table.h"

#include <stddef.h>

const command_entry command_table[COMMAND_COUNT] = {
    [SOLVE] = {"solve", "[solve] [--from SET --to SET] [OPTION]...",
               "The fewest moves or least cost between squares, or for each query read",
               "leaper --rule knight --from a1 --to h8 --path --count", "text|json|csv|svg|png"},
    [BAEKJOON] = {"baekjoon", "baekjoon [OPTION]... < INPUT",
                  "Baekjoon problem 16509: four numbers in, one out",
                  "printf '4 2\\n2 5\\n' | leaper baekjoon", "text|json"},
    [MAP] = {"map", "map (--from SET | --to SET) [OPTION]...",
             "Every square's distance from some, or to some",
             "leaper map --rule camel --from d4 --draw", "text|json|csv|svg|png"},
    [WALKS] = {"walks", "walks --from SET --to SET [OPTION]...",
               "The number of all routes, not only the shortest",
               "leaper walks --rule knight --from a1 --to all --exactly 6", "text|json"},
    [MOVES] = {"moves", "moves --from SQ [OPTION]...", "What the piece can do now",
               "leaper moves --rule knight --from e5", "text|json"},
    [ANALYZE] = {"analyze", "analyze [OPTION]...", "A piece's whole move graph, in figures",
                 "leaper analyze --rule zebra --board 5x5", "text|json"},
    [BOARD] = {"board", "board (--board BOARD | --fen FEN | --game GAME) [OPTION]...",
               "A board as it was read", "leaper board --fen r1k/3/K*1", "text|json|svg|png"},
    [SHOW] = {"show", "show [OPTION]...", "Check a rule and draw its moves",
              "leaper show --betza mRcpR --format yaml", "text|json|yaml|svg"},
    [LIST] = {"list", "list [OPTION]...", "The pieces that can be found by name",
              "leaper list --format json", "text|json"},
};

enum {
    QUERIES = 1 << SOLVE | 1 << BAEKJOON,
    WITH_TARGETS = 1 << SOLVE | 1 << MAP | 1 << WALKS,
    FROM_A_SQUARE = WITH_TARGETS | 1 << MOVES,
    ON_ANY_BOARD = FROM_A_SQUARE | 1 << ANALYZE,
    SEARCHES = ON_ANY_BOARD | 1 << BAEKJOON,
    WITH_A_BOARD = ON_ANY_BOARD | 1 << BOARD,
    WITH_SQUARES = SEARCHES | 1 << BOARD,
    DRAWINGS = QUERIES | 1 << MAP | 1 << SHOW,
    WITH_A_PIECE = SEARCHES | 1 << SHOW,
    ALL = WITH_A_PIECE | 1 << BOARD | 1 << LIST
};

const option_entry option_table[OPTION_COUNT] = {
    [OPT_RULE] = {"rule", "RULE", WITH_A_PIECE, "a rule file, a plugin or a name (elephant)"},
    [OPT_BETZA] = {"betza", "STRING", WITH_A_PIECE, "a piece in Betza notation"},
    [OPT_PARAM] = {"param", "KEY=VALUE", WITH_A_PIECE, "a piece's parameter; repeatable"},
    [OPT_SIDE] = {"side", "white|black|cho|han", WITH_A_PIECE,
                  "white, cho and sente move up the board"},
    [OPT_BOARD] = {"board", "BOARD", WITH_A_BOARD, "ROWSxCOLS, a file, - or infinite"},
    [OPT_FEN] = {"fen", "FEN", WITH_A_BOARD, "a position, as FEN or SFEN"},
    [OPT_GAME] = {"game", "GAME", WITH_A_BOARD,
                  "chess, janggi, xiangqi or a file: a position and its rules"},
    [OPT_EMPTY] = {"empty", "CHARS", WITH_A_BOARD, "the empty squares of a board file (.0)"},
    [OPT_TERRAIN] = {"terrain", "CELL=MEANING", WITH_A_BOARD,
                     "such as 'F=3 W=wall', or numbers; repeatable"},
    [OPT_SKIP] = {"skip", "LINES[,COLUMNS]", WITH_A_BOARD,
                  "leave out a board file's first lines and cells"},
    [OPT_BLOCK] = {"block", "SET", WITH_A_BOARD, "make squares walls; repeatable"},
    [OPT_GAP] = {"gap", "SET", WITH_A_BOARD, "make squares gaps; repeatable"},
    [OPT_WRAP] = {"wrap", "cols|rows|both", ON_ANY_BOARD, "join edges: a cylinder or a torus"},
    [OPT_FROM] = {"from", "SET", FROM_A_SQUARE, "the starts, such as '4,2 c6 S @ab a1:b2 edge'"},
    [OPT_TO] = {"to", "SET", WITH_TARGETS, "the targets"},
    [OPT_GOAL] = {"goal", "capture|reach", 1 << SOLVE | 1 << MAP,
                  "whether a piece stands on the target"},
    [OPT_STATE] = {"state", "WORDS", FROM_A_SQUARE | 1 << BAEKJOON | 1 << SHOW,
                   "the states and headings to start in, or any"},
    [OPT_END_STATE] = {"end-state", "WORDS", WITH_TARGETS | 1 << BAEKJOON, "those to end in (any)"},
    [OPT_MAX_MOVES] = {"max-moves", "N", QUERIES | 1 << MAP, "stop a search after N moves"},
    [OPT_MAX_COST] = {"max-cost", "N", QUERIES | 1 << MAP, "stop a search past this cost"},
    [OPT_EXACTLY] = {"exactly", "N", 1 << WALKS, "count only routes of N moves"},
    [OPT_COUNTED] = {"counted", NULL, 1 << SOLVE, "the input starts with the number of queries"},
    [OPT_COLLECT] = {"collect", "SET", 1 << SOLVE,
                     "squares to land on, and pieces to capture, first"},
    [OPT_IN_ORDER] = {"in-order", NULL, 1 << SOLVE, "collect them in the order written"},
    [OPT_CAPTURES] = {"captures", "SET", 1 << SOLVE, "pieces that may be captured on the way"},
    [OPT_GUARD] = {"guard", "LABEL=RULE", 1 << SOLVE | 1 << MAP,
                   "stay out of these pieces' attack; repeatable"},
    [OPT_SAFE] = {"safe", NULL, 1 << SOLVE | 1 << MAP, "stay out of the other side's attack"},
    [OPT_ORIGIN] = {"origin", "0|1", WITH_SQUARES, "the first row's and column's number (0)"},
    [OPT_NOTATION] = {"notation", "rc|algebraic|janggi|iccs|usi", WITH_SQUARES,
                      "how squares are named"},
    [OPT_PATH] = {"path", NULL, QUERIES, "also print a shortest route"},
    [OPT_COUNT] = {"count", NULL, QUERIES, "also count the shortest routes"},
    [OPT_MODULO] = {"modulo", "M", QUERIES | 1 << WALKS, "count modulo M"},
    [OPT_ALL_PATHS] = {"all-paths", "[=N]", QUERIES, "list them all, or the first N"},
    [OPT_SUMMARY] = {"summary", NULL, 1 << MAP, "leave the grid out"},
    [OPT_DRAW] = {"draw", NULL, DRAWINGS, "draw the board in the terminal"},
    [OPT_PUZZLE] = {"puzzle", NULL, 1 << SOLVE, "draw the question without its answer"},
    [OPT_COLOR] = {"color", "auto|always|never", DRAWINGS | 1 << BOARD,
                   "when drawings have colour (auto)"},
    [OPT_FORMAT] = {"format", "FORMAT", ALL, "the form of the answer (text)"},
    [OPT_OUTPUT] = {"output", "FILE", ALL, "write a file; its extension sets the format"},
    [OPT_THREADS] = {"threads", "N", SEARCHES, "the most threads to use (one for each core)"},
    [OPT_HELP] = {"help", NULL, ALL, "show this help"},
    [OPT_VERSION] = {"version", NULL, ALL, "show the version"},
};

const char *group_title(option_id option)
{
    static const char *const titles[OPTION_COUNT] = {
        [OPT_RULE] = "The piece",     [OPT_BOARD] = "The board",
        [OPT_FROM] = "The question",  [OPT_COLLECT] = "The position",
        [OPT_PATH] = "The answer",    [OPT_ORIGIN] = "How it is written",
        [OPT_THREADS] = "The program"};
    return titles[option];
}

const char *value_form(option_id option, command_id command)
{
    return option == OPT_FORMAT ? command_table[command].formats : option_table[option].value;
}
