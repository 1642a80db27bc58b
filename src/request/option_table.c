#include "request/option_table.h"

_Static_assert(OPTION_COUNT <= 64, "a command has one bit for each option");

#define PIECE .group = "The piece"
#define BOARD .group = "The board"
#define QUESTION .group = "The question"
#define POSITION .group = "The position"
#define ANSWER .group = "The answer", .shapes_answer = true
#define WRITING .group = "How it is written"
#define PROGRAM .group = "The program"

const leaper_setting lp_option_table[OPTION_COUNT] = {
    [OPT_RULE] = {"rule", "RULE", "a rule file, a plugin or a name (elephant)", PIECE},
    [OPT_BETZA] = {"betza", "STRING", "a piece in Betza notation", PIECE},
    [OPT_PARAM] = {"param", "KEY=VALUE", "a piece's parameter; repeatable", PIECE, .repeats = true},
    [OPT_SIDE] = {"side", "white|black|cho|han", "white, cho and sente move up the board", PIECE},
    [OPT_BOARD] = {"board", "BOARD", "ROWSxCOLS, a file, - or infinite", BOARD},
    [OPT_FEN] = {"fen", "FEN", "a position, as FEN or SFEN", BOARD},
    [OPT_GAME] = {"game", "GAME", "chess, janggi, xiangqi or a file: a position and its rules",
                  BOARD},
    [OPT_EMPTY] = {"empty", "CHARS", "the empty squares of a board file (.0)", BOARD},
    [OPT_TERRAIN] = {"terrain", "CELL=MEANING", "such as 'F=3 W=wall', or numbers; repeatable",
                     BOARD, .repeats = true},
    [OPT_SKIP] = {"skip", "LINES[,COLUMNS]", "leave out a board file's first lines and cells",
                  BOARD},
    [OPT_BLOCK] = {"block", "SET", "make squares walls; repeatable", BOARD, .repeats = true},
    [OPT_GAP] = {"gap", "SET", "make squares gaps; repeatable", BOARD, .repeats = true},
    [OPT_WRAP] = {"wrap", "cols|rows|both", "join edges: a cylinder or a torus", BOARD},
    [OPT_FROM] = {"from", "SET", "the starts, such as '4,2 c6 S @ab a1:b2 edge'", QUESTION},
    [OPT_TO] = {"to", "SET", "the targets", QUESTION},
    [OPT_GOAL] = {"goal", "capture|reach", "whether a piece stands on the target", QUESTION},
    [OPT_STATE] = {"state", "WORDS", "the states and headings to start in, or any", QUESTION},
    [OPT_END_STATE] = {"end-state", "WORDS", "those to end in (any)", QUESTION},
    [OPT_MAX_MOVES] = {"max-moves", "N", "stop a search after N moves", QUESTION},
    [OPT_MAX_COST] = {"max-cost", "N", "stop a search past this cost", QUESTION},
    [OPT_EXACTLY] = {"exactly", "N", "count only routes of N moves", QUESTION,
                     .shapes_answer = true},
    [OPT_COUNTED] = {"counted", NULL, "the input starts with the number of queries", QUESTION},
    [OPT_COLLECT] = {"collect", "SET", "squares to land on, and pieces to capture, first",
                     POSITION},
    [OPT_IN_ORDER] = {"in-order", NULL, "collect them in the order written", POSITION},
    [OPT_CAPTURES] = {"captures", "SET", "pieces that may be captured on the way", POSITION},
    [OPT_GUARD] = {"guard", "LABEL=RULE", "stay out of these pieces' attack; repeatable", POSITION,
                   .repeats = true},
    [OPT_SAFE] = {"safe", NULL, "stay out of the other side's attack", POSITION},
    [OPT_PATH] = {"path", NULL, "also print a shortest route", ANSWER},
    [OPT_COUNT] = {"count", NULL, "also count the shortest routes", ANSWER},
    [OPT_MODULO] = {"modulo", "M", "count modulo M", ANSWER},
    [OPT_ALL_PATHS] = {"all-paths", "[=N]", "list them all, or the first N", ANSWER},
    [OPT_SUMMARY] = {"summary", NULL, "leave the grid out", ANSWER},
    [OPT_ORIGIN] = {"origin", "0|1", "the first row's and column's number (0)", WRITING},
    [OPT_NOTATION] = {"notation", "rc|algebraic|janggi|iccs|usi", "how squares are named", WRITING},
    [OPT_DRAW] = {"draw", NULL, "draw the board in the terminal", WRITING, .shapes_answer = true},
    [OPT_PUZZLE] = {"puzzle", NULL, "draw the question without its answer", WRITING,
                    .shapes_answer = true},
    [OPT_COLOR] = {"color", "auto|always|never", "when drawings have colour (auto)", WRITING,
                   .shapes_answer = true},
    [OPT_FORMAT] = {"format", "FORMAT", "the form of the answer (text)", WRITING,
                    .shapes_answer = true},
    [OPT_OUTPUT] = {"output", "FILE", "write a file; its extension sets the format", WRITING,
                    .is_for_program = true},
    [OPT_THREADS] = {"threads", "N", "the most threads to use (one for each core)", PROGRAM},
    [OPT_HELP] = {"help", NULL, "show this help", PROGRAM, .is_for_program = true},
    [OPT_VERSION] = {"version", NULL, "show the version", PROGRAM, .is_for_program = true},
};

const leaper_setting *leaper_setting_at(size_t index)
{
    return index < OPTION_COUNT ? &lp_option_table[index] : NULL;
}
