#include "request/option_table.h"

_Static_assert(OPTION_COUNT <= 64, "a command has one bit for each option");

#define PIECE .group = "The piece"
#define BOARD .group = "The board"
#define MAKES_PIECE PIECE, .makes = "piece"
#define MAKES_BOARD BOARD, .makes = "board"
#define QUESTION .group = "The question"
#define POSITION .group = "The position"
#define ANSWER .group = "The answer", .shapes_answer = true
#define WRITING .group = "How it is written"
#define PROGRAM .group = "The program"

const leaper_setting lp_option_table[OPTION_COUNT] = {
    [OPT_RULE] = {"rule", "RULE",
                  "The piece: a name, a rule file, a plugin or - for stdin (elephant).",
                  MAKES_PIECE},
    [OPT_BETZA] = {"betza", "STRING", "The piece in Betza notation, such as NB.", MAKES_PIECE},
    [OPT_XBETZA] = {"xbetza", "STRING", "The piece in XBetza notation, such as FyafsF.",
                    MAKES_PIECE},
    [OPT_PARAM] = {"param", "KEY=VALUE", "Set a parameter of the piece; may be repeated.",
                   MAKES_PIECE, .repeats = true},
    [OPT_SIDE] = {"side", "white|black|cho|han",
                  "White and cho move up the board, the others down.", PIECE},
    [OPT_HEX] = {"hex", "LAYOUT",
                 "How hexagons lie: odd-r, even-r, axial-r, odd-q, even-q or axial-q.",
                 MAKES_PIECE},
    [OPT_BOARD] = {"board", "BOARD", "A size such as 8x8, a file, - for stdin, or infinite.",
                   MAKES_BOARD},
    [OPT_FEN] = {"fen", "FEN", "A position in FEN or SFEN.", MAKES_BOARD},
    [OPT_GAME] = {"game", "GAME", "Use the pieces of chess, janggi, shogi, xiangqi or a game file.",
                  BOARD},
    [OPT_EMPTY] = {"empty", "CHARS", "The characters for empty squares in a board file (.0).",
                   MAKES_BOARD},
    [OPT_TERRAIN] = {"terrain", "CELL=MEANING",
                     "Say what cells are, as in 'F=3 W=wall'; may be repeated.", MAKES_BOARD,
                     .repeats = true},
    [OPT_SKIP] = {"skip", "LINES[,COLUMNS]",
                  "Leave out the first lines and columns of a board file.", MAKES_BOARD},
    [OPT_LAYERS] = {"layers", "N", "Divide the rows of a board file into N layers.", MAKES_BOARD},
    [OPT_BLOCK] = {"block", "SET", "Turn squares into walls; may be repeated.", MAKES_BOARD,
                   .repeats = true},
    [OPT_GAP] = {"gap", "SET", "Turn squares into gaps; may be repeated.", MAKES_BOARD,
                 .repeats = true},
    [OPT_WRAP] = {"wrap", "cols|rows|both", "Join opposite edges, for a cylinder or a torus.",
                  BOARD},
    [OPT_FROM] = {"from", "SET", "Where to start, such as 4,2 or c6 or 'S a1:b2'.", QUESTION},
    [OPT_TO] = {"to", "SET", "Where to end, such as last or 'edge except S'.", QUESTION},
    [OPT_GOAL] = {"goal", "capture|reach", "Capture a piece on the target, or just reach it.",
                  QUESTION},
    [OPT_STATE] = {"state", "WORDS", "The piece's state or heading at the start.", QUESTION},
    [OPT_END_STATE] = {"end-state", "WORDS", "The piece's state or heading at the end (any).",
                       QUESTION},
    [OPT_MAX_MOVES] = {"max-moves", "N", "Consider only routes of at most N moves.", QUESTION},
    [OPT_MAX_COST] = {"max-cost", "N", "Consider only routes that cost at most N.", QUESTION},
    [OPT_EXACTLY] = {"exactly", "N", "Count only routes of exactly N moves.", QUESTION,
                     .shapes_answer = true},
    [OPT_CLOSED] = {"closed", NULL, "End the tour with a move back to its start.", QUESTION,
                    .shapes_answer = true},
    [OPT_SEED] = {"seed", "N", "Find another tour; each N has its own (0).", QUESTION,
                  .shapes_answer = true},
    [OPT_COUNTED] = {"counted", NULL, "The input starts with the number of queries.", QUESTION},
    [OPT_COLLECT] = {"collect", "SET", "Visit these squares first, capturing any pieces there.",
                     POSITION},
    [OPT_IN_ORDER] = {"in-order", NULL, "Visit the squares of --collect in the order written.",
                      POSITION},
    [OPT_CAPTURES] = {"captures", "SET", "Allow these pieces to be captured on the way.", POSITION},
    [OPT_GUARD] = {"guard", "LABEL=RULE",
                   "Avoid squares that these pieces attack; may be repeated.", POSITION,
                   .repeats = true},
    [OPT_SAFE] = {"safe", NULL, "Avoid squares that the other side attacks.", POSITION},
    [OPT_PATH] = {"path", NULL, "Also print a shortest route.", ANSWER},
    [OPT_COUNT] = {"count", NULL, "Also count the shortest routes, or the tours.", ANSWER},
    [OPT_MODULO] = {"modulo", "M", "Count modulo M.", ANSWER},
    [OPT_ALL_PATHS] = {"all-paths", "[=N]", "List all shortest routes or tours, or the first N.",
                       ANSWER},
    [OPT_SUMMARY] =
        {"summary", NULL,
         "Print only the totals of a map, or the figures of analyze that are quick to find.",
         ANSWER},
    [OPT_ORIGIN] = {"origin", "0|1", "The number of the first row and column (0).", WRITING},
    [OPT_NOTATION] = {"notation", "rc|xy|algebraic|janggi|iccs|usi", "How squares are named.",
                      WRITING},
    [OPT_DRAW] = {"draw", NULL, "Draw the board in the terminal.", WRITING, .shapes_answer = true},
    [OPT_PUZZLE] = {"puzzle", NULL, "Draw the question without its answer.", WRITING,
                    .shapes_answer = true},
    [OPT_TITLE] = {"title", "TEXT", "The title of an SVG picture or a puzzle.", WRITING,
                   .shapes_answer = true},
    [OPT_COLOR] = {"color", "auto|always|never", "When drawings use colour (auto).", WRITING,
                   .shapes_answer = true},
    [OPT_FORMAT] = {"format", "FORMAT", "The format of the answer (text).", WRITING,
                    .shapes_answer = true},
    [OPT_OUTPUT] = {"output", "FILE", "Write to a file, whose extension sets the format.", WRITING,
                    .is_for_program = true},
    [OPT_THREADS] = {"threads", "N", "Use at most N threads (one for each core).", PROGRAM},
    [OPT_HELP] = {"help", NULL, "Show this help.", PROGRAM, .is_for_program = true},
    [OPT_VERSION] = {"version", NULL, "Show the version.", PROGRAM, .is_for_program = true},
};

const leaper_setting *leaper_setting_at(size_t index)
{
    return index < OPTION_COUNT ? &lp_option_table[index] : NULL;
}
