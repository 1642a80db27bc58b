/* libleaper: how a piece gets from one square to another, and where it can get at all.
 *
 * Load a piece and a board, make a search of the two, and ask it questions. Or make a request, near
 * the end of this file, to ask a whole question as the program does and get its output.
 *
 * Errors     A call that can fail returns a leaper_status and describes the failure in its last
 *            argument, which may be NULL. An object that it was to make is then NULL.
 * Ownership  Arguments are borrowed. An object returned through a `leaper_x **` is yours until
 *            leaper_x_free(), which accepts NULL. Any other pointer lives as long as its object.
 * Threads    Pieces, boards and results can be shared. Any other object serves one thread at a
 *            time. The library keeps no global state, and never prints or exits.
 * Growth     Enumerations may gain values, and the structs that the library hands out by pointer
 *            may gain fields at their end.
 */
#ifndef LEAPER_H
#define LEAPER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- The calls that most programs need ---- */

typedef enum leaper_status {
    LEAPER_OK,
    LEAPER_BAD_INPUT,
    LEAPER_OVER_LIMIT,
    LEAPER_UNSUPPORTED, /* the question has no answer for this piece or board */
    LEAPER_NO_MEMORY,
    LEAPER_IO_ERROR,
    LEAPER_PLUGIN_ERROR,
    LEAPER_CANCELLED,
    LEAPER_BAD_REQUEST /* a setting is unknown or malformed, or does not go with another */
} leaper_status;

typedef struct leaper_error leaper_error; /* its `message` says what went wrong */

/* Counted from 0 at the top left. As an offset, forward is up, so negative. */
typedef struct leaper_square {
    int64_t row, col;
} leaper_square;

typedef struct leaper_loader leaper_loader;
typedef struct leaper_piece leaper_piece;
typedef struct leaper_board leaper_board;
typedef struct leaper_search leaper_search;
typedef struct leaper_route leaper_route;

/* A loader looks in the folders added to it, then in $LEAPER_PATH, then among bundled pieces. */
leaper_status leaper_loader_new(leaper_loader **loader, leaper_error *error);
/* `rule` is the path of a rule file or a plugin (.so), or a name. The piece outlives the loader. */
leaper_status leaper_loader_load(const leaper_loader *loader, const char *rule,
                                 leaper_piece **piece, leaper_error *error);
void leaper_loader_free(leaper_loader *loader);
/* The Janggi elephant, which is compiled in. */
leaper_status leaper_piece_default(leaper_piece **piece, leaper_error *error);
/* A piece in Betza notation, such as "N" for the knight. */
leaper_status leaper_piece_from_betza(const char *betza, leaper_piece **piece, leaper_error *error);
void leaper_piece_free(leaper_piece *piece);

/* An empty board. */
leaper_status leaper_board_new(int64_t rows, int64_t cols, leaper_board **board,
                               leaper_error *error);
/* `text` is a size such as "10x9", or "infinite", or else the path of a file. `empty` is as for
 * leaper_board_read(), and may be NULL. */
leaper_status leaper_board_load(const char *text, const char *empty, leaper_board **board,
                                leaper_error *error);
/* From each square's leaper_kind and terrain, row by row. Either array may be NULL. */
leaper_status leaper_board_from_arrays(int64_t rows, int64_t cols, const uint8_t *kinds,
                                       const int32_t *terrains, leaper_board **board,
                                       leaper_error *error);
void leaper_board_free(leaper_board *board);

/* The piece and the board must outlive the search. It keeps its memory between questions, so reuse
 * it; it stays usable after any failure. $LEAPER_ENGINE, if set, names its engine. */
leaper_status leaper_search_new(const leaper_piece *piece, const leaper_board *board,
                                leaper_search **search, leaper_error *error);
/* Sets `*moves` to the fewest moves, or to -1 if there is no route. */
leaper_status leaper_search_distance(leaper_search *search, leaper_square from, leaper_square to,
                                     int64_t *moves, leaper_error *error);
/* Finds one shortest route. If there is none, the route has -1 moves. `flags` may be 0. */
leaper_status leaper_search_route(leaper_search *search, leaper_square from, leaper_square to,
                                  uint32_t flags, leaper_route **route, leaper_error *error);
void leaper_search_free(leaper_search *search);

int64_t leaper_route_moves(const leaper_route *route);
/* The square after `moves` moves, which must be from 0 to leaper_route_moves(). */
leaper_square leaper_route_square(const leaper_route *route, int64_t moves);
void leaper_route_free(leaper_route *route);

/* The release of the library in use, such as "1.0.0". */
const char *leaper_version(void);

/* ---- Errors ---- */

/* The likely fix for a failure. leaper_hint() has words for each. */
typedef enum leaper_mend {
    LEAPER_NO_MEND,
    LEAPER_MEND_SPACES,   /* name ' ' among a board's empty squares */
    LEAPER_MEND_FLOOR,    /* name the start's label among them */
    LEAPER_MEND_COUNTED,  /* read the queries as counted */
    LEAPER_MEND_JANGGI,   /* read the square in LEAPER_JANGGI */
    LEAPER_MEND_LIMIT,    /* limit the moves */
    LEAPER_MEND_MODULUS,  /* count by a modulus */
    LEAPER_MEND_LEGEND,   /* give the cell a meaning in a legend */
    LEAPER_MEND_MAX_COST, /* limit the cost, and not the moves */
    LEAPER_MEND_SKIP,     /* skip the first lines of the board file, or say that none is to be */
    LEAPER_MEND_RANGE,    /* give the range of characters in a legend */
    LEAPER_MEND_ONES,     /* say what 1 stands for */
    LEAPER_MEND_ICCS,     /* read the square in LEAPER_ICCS */
    LEAPER_MEND_USI,      /* read the square in LEAPER_USI */
    LEAPER_MEND_GAME,     /* take the position from a game */
    LEAPER_MEND_XBETZA,   /* read the string as XBetza */
    LEAPER_MEND_EMPTY,    /* name the characters that stand for empty squares */
    LEAPER_MEND_ELSE      /* give all other cells a meaning in a legend */
} leaper_mend;

struct leaper_error {
    leaper_status status;
    int64_t line, column; /* from 1, or 0 where there is none */
    char message[1024];   /* "file:line:column: cause", safe to print */
    leaper_mend mend;
    int32_t system_error; /* the errno of a file that cannot be read, and otherwise 0 */
    int64_t reserved[7];  /* room for later fields */
};

/* What to print after the message to suggest its fix, such as "; use --max-cost". Often "". It
 * names the settings of a request. */
const char *leaper_hint(const leaper_error *error);

/* What a reader noticed in input that it accepted, as where that could be read in two ways. It
 * belongs to the object that was read. */
typedef struct leaper_warnings leaper_warnings;

/* Each has the form of an error, with LEAPER_OK for its status. NULL past the last. */
const leaper_error *leaper_warning(const leaper_warnings *warnings, size_t index);

/* Copies `text` as valid UTF-8 with its control characters escaped, cut to fit `size` bytes. */
void leaper_printable(char *out, size_t size, const char *text);

/* ---- Input: UTF-8 or UTF-16 text, with any line ends ---- */

typedef struct leaper_input leaper_input;

leaper_status leaper_input_open(const char *path, leaper_input **input, leaper_error *error);
/* `name` appears in messages. The descriptor or the bytes must outlive the input. */
leaper_status leaper_input_from_fd(int fd, const char *name, leaper_input **input,
                                   leaper_error *error);
leaper_status leaper_input_from_memory(const void *bytes, size_t size, const char *name,
                                       leaper_input **input, leaper_error *error);
void leaper_input_free(leaper_input *input);

/* ---- Decimal numbers ---- */

/* The number units / 10^places, so 1.25 is {125, 2}. A cost, a terrain or a limit that you give has
 * from 0 to 4 places. */
typedef struct leaper_decimal {
    int64_t units;
    int32_t places;
} leaper_decimal;

/* ---- Boards ---- */

typedef enum leaper_kind { LEAPER_EMPTY, LEAPER_WALL, LEAPER_GAP, LEAPER_PIECE } leaper_kind;

typedef enum leaper_side { LEAPER_SIDE_DEFAULT, LEAPER_WHITE, LEAPER_BLACK } leaper_side;

/* How hexagons lie in rows and columns. The first three have pointed tops, and the others flat. */
typedef enum leaper_hex {
    LEAPER_NO_HEX,
    LEAPER_ODD_R,
    LEAPER_EVEN_R,
    LEAPER_AXIAL_R,
    LEAPER_ODD_Q,
    LEAPER_EVEN_Q,
    LEAPER_AXIAL_Q
} leaper_hex;

typedef struct leaper_set leaper_set;

/* The layers lie one below another in the board's rows. So the board has layers * rows rows, and
 * the square layer,row,col is (leaper_square){layer * rows + row, col}. */
leaper_status leaper_board_new_layered(int64_t layers, int64_t rows, int64_t cols,
                                       leaper_board **board, leaper_error *error);
leaper_status leaper_board_new_infinite(leaper_board **board, leaper_error *error);
/* Reads a text grid, a list of rows or a Moving AI map. `empty` lists the characters that stand for
 * empty squares, or is NULL for the format's own. */
leaper_status leaper_board_read(leaper_input *input, const char *empty, leaper_board **board,
                                leaper_error *error);
/* Zero it, and then set what you need. Each array has one item for each square, row by row. */
typedef struct leaper_arrays {
    const uint8_t *kinds;    /* each a leaper_kind */
    const uint32_t *labels;  /* each a Unicode code point, or 0 for the kind's plain label */
    const uint8_t *sides;    /* each a leaper_side */
    const int32_t *terrains; /* in units of 1/10^places */
    int32_t places;
    int64_t layers; /* into which the rows are divided; 0 for a flat board */
    int64_t reserved[4];
} leaper_arrays;

leaper_status leaper_board_from_arrays_with(int64_t rows, int64_t cols, const leaper_arrays *arrays,
                                            leaper_board **board, leaper_error *error);
leaper_status leaper_board_from_fen(const char *fen, leaper_board **board, leaper_error *error);

/* A legend says what the cells of a board file stand for. */
typedef struct leaper_legend leaper_legend;

leaper_status leaper_legend_new(leaper_legend **legend, leaper_error *error);
leaper_status leaper_legend_set_empty(leaper_legend *legend, const char *empty,
                                      leaper_error *error);
/* Adds entries, such as "F=3 a-z=wall numbers". */
leaper_status leaper_legend_add(leaper_legend *legend, const char *entries, leaper_error *error);
/* Leaves out the file's first lines, and the first cells of each row. No size line is then looked
 * for. */
leaper_status leaper_legend_set_skip(leaper_legend *legend, int64_t lines, int64_t columns,
                                     leaper_error *error);
/* Divides the file's rows into so many equal layers. The default is 0, for a flat board. */
void leaper_legend_set_layers(leaper_legend *legend, int64_t layers);
/* The indents of the file's rows must then fit this layout. */
void leaper_legend_set_hex(leaper_legend *legend, leaper_hex hex);
void leaper_legend_free(leaper_legend *legend);

leaper_status leaper_board_read_with(leaper_input *input, const leaper_legend *legend,
                                     leaper_board **board, leaper_error *error);
leaper_status leaper_board_load_with(const char *text, const leaper_legend *legend,
                                     leaper_board **board, leaper_error *error);

/* A board may be changed between the questions of its searches, which follow at little cost, but
 * not during one. A new kind takes its plain label and has no side; the terrain stays. The infinite
 * board takes only walls. */
leaper_status leaper_board_set(leaper_board *board, leaper_square square, leaper_kind kind,
                               leaper_error *error);
leaper_status leaper_board_fill(leaper_board *board, const leaper_set *squares, leaper_kind kind,
                                leaper_error *error);
/* `label` is one character in UTF-8. */
leaper_status leaper_board_set_label(leaper_board *board, leaper_square square, const char *label,
                                     leaper_error *error);
/* The side of the piece there. It decides who moves and who can be captured, as on a FEN. */
leaper_status leaper_board_set_side(leaper_board *board, leaper_square square, leaper_side side,
                                    leaper_error *error);
/* From 0 to 10^9. Searches of the board then have costs. */
leaper_status leaper_board_set_terrain(leaper_board *board, leaper_square square, int64_t terrain,
                                       leaper_error *error);
leaper_status leaper_board_set_exact_terrain(leaper_board *board, leaper_square square,
                                             leaper_decimal terrain, leaper_error *error);

/* Stands a piece on an empty square. The square keeps its terrain, and gets its own label back when
 * the piece leaves; `starts_on` and `teleport` read that label meanwhile. With LEAPER_SIDE_DEFAULT,
 * the letter's case gives the side on a FEN or in a game. After a failure, nothing has changed. */
leaper_status leaper_board_put(leaper_board *board, leaper_square square, const char *label,
                               leaper_side side, leaper_error *error);
/* Removes a piece. One that was not put there leaves a plain empty square. */
leaper_status leaper_board_take(leaper_board *board, leaper_square square, leaper_error *error);
/* Takes a piece, and puts it on an empty square. It does not ask how the piece moves. */
leaper_status leaper_board_move(leaper_board *board, leaper_square from, leaper_square to,
                                leaper_error *error);

const leaper_warnings *leaper_board_warnings(const leaper_board *board);
/* How many squares are of this kind. */
int64_t leaper_board_count(const leaper_board *board, leaper_kind kind);
/* Both are 0 for the infinite board. */
int64_t leaper_board_rows(const leaper_board *board);
int64_t leaper_board_cols(const leaper_board *board);
/* 0 for a flat board. */
int64_t leaper_board_layers(const leaper_board *board);
/* Squares off the board are walls. */
leaper_kind leaper_board_kind(const leaper_board *board, leaper_square square);

/* LEAPER_SIDE_DEFAULT unless a piece with a side stands there. */
leaper_side leaper_board_side(const leaper_board *board, leaper_square square);
/* Whether a FEN marked the piece there with "+". Its label is the bare letter. */
bool leaper_board_is_promoted(const leaper_board *board, leaper_square square);
/* 1 unless the square was given another. The first rounds it to a whole number. */
int64_t leaper_board_terrain(const leaper_board *board, leaper_square square);
leaper_decimal leaper_board_exact_terrain(const leaper_board *board, leaper_square square);

#define LEAPER_LABEL_SIZE 5
/* Writes the square's character in UTF-8. */
void leaper_board_label(const leaper_board *board, leaper_square square,
                        char label[LEAPER_LABEL_SIZE]);

/* ---- Names of squares ---- */

typedef enum leaper_notation {
    LEAPER_ROW_COL,   /* 4,2 */
    LEAPER_ALGEBRAIC, /* c6 */
    LEAPER_JANGGI,    /* 53 */
    LEAPER_ICCS,      /* c5: ranks count from 0 */
    LEAPER_USI,       /* 7e: files count from the right, and ranks are letters from the top */
    LEAPER_XY         /* 2,4: the column, the row, and then any layer */
} leaper_notation;

/* Reads "4,2" (counted from `origin`), "c6" or a label, and the names of Janggi, ICCS, USI or XY if
 * `*notation` is that. Leaves the notation that `name` was in there; a label counts as
 * LEAPER_ROW_COL. */
leaper_status leaper_square_parse(const leaper_board *board, const char *name, int64_t origin,
                                  leaper_notation *notation, leaper_square *square,
                                  leaper_error *error);
/* Fails, saying why, unless every square of the board has a name in this notation. */
leaper_status leaper_notation_check(const leaper_board *board, leaper_notation notation,
                                    leaper_error *error);

#define LEAPER_NAME_SIZE 48
/* Writes the square's name, as row and column if it has none in `notation`. Returns its length. */
size_t leaper_square_name(const leaper_board *board, leaper_square square, int64_t origin,
                          leaper_notation notation, char name[LEAPER_NAME_SIZE]);

/* ---- Sets of squares ---- */

/* A set belongs to no board. Millions of squares take a few bits each. */
leaper_status leaper_set_new(leaper_set **set, leaper_error *error);
void leaper_set_free(leaper_set *set);

void leaper_set_clear(leaper_set *set);
leaper_status leaper_set_add(leaper_set *set, leaper_square square, leaper_error *error);
leaper_status leaper_set_add_rectangle(leaper_set *set, leaper_square corner,
                                       leaper_square opposite, leaper_error *error);
/* Adds the squares of `region` that are empty on the board, or are in `also`, which may be NULL. */
leaper_status leaper_set_add_empty(leaper_set *set, const leaper_set *region,
                                   const leaper_board *board, const leaper_set *also,
                                   leaper_error *error);

/* Zero it, and then set what you need. */
typedef struct leaper_naming {
    int64_t origin;
    leaper_notation notation; /* as for leaper_square_parse(); left as the first square's */
    /* For "enemy": the side of the pieces on `starts`, which may be NULL, or else `side`. */
    leaper_side side;
    const leaper_set *starts;
    int64_t reserved[4];
} leaper_naming;

/* Adds the squares of items such as "c6 4,2 S @pq a8:h8 edge all enemy last except a1". Those of
 * rectangles, "edge" and "all" go to `regions`, unless that is NULL. */
leaper_status leaper_set_parse(const leaper_board *board, const char *text, leaper_naming *naming,
                               leaper_set *set, leaper_set *regions, leaper_error *error);

/* The bytes up to the end of the text's first item, for reading items in order; 0 if it has none.
 */
size_t leaper_set_item_length(const char *text);

int64_t leaper_set_count(const leaper_set *set);
bool leaper_set_has(const leaper_set *set, leaper_square square);
/* In reading order: the first square, and the one after `*square`. False if there is none. */
bool leaper_set_first(const leaper_set *set, leaper_square *square);
bool leaper_set_next(const leaper_set *set, leaper_square *square);

/* ---- Streams of queries: R1 C1 R2 C2 again and again, or a table ---- */

typedef struct leaper_queries leaper_queries;

typedef struct leaper_query {
    leaper_square from, to;
    int64_t line; /* where it begins in the input */
} leaper_query;

/* The input and the board must outlive the reader. With `counted`, their number comes first. */
leaper_status leaper_queries_new(leaper_input *input, const leaper_board *board, int64_t origin,
                                 bool counted, leaper_queries **queries, leaper_error *error);
/* Sets `*query` to the next one, valid until the next call, or to NULL at the end. Unless `wait`,
 * it is also NULL when the input read so far holds no more. */
leaper_status leaper_queries_next(leaper_queries *queries, bool wait, const leaper_query **query,
                                  leaper_error *error);
/* For squares that are given by name. */
void leaper_queries_set_notation(leaper_queries *queries, leaper_notation notation);
/* They grow as queries are read. */
const leaper_warnings *leaper_queries_warnings(const leaper_queries *queries);
void leaper_queries_free(leaper_queries *queries);

/* ---- Pieces ---- */

typedef enum leaper_goal {
    LEAPER_GOAL_DEFAULT,
    LEAPER_REACH,
    LEAPER_CAPTURE,
    LEAPER_ATTACK /* as a capture, but the route ends just before the move that would capture */
} leaper_goal;

/* Reads a rule file. It never runs code. */
leaper_status leaper_piece_read(leaper_input *input, leaper_piece **piece, leaper_error *error);
/* As leaper_piece_from_betza(), for a piece that moves on hexagons. */
leaper_status leaper_piece_from_hex_betza(const char *betza, leaper_hex hex, leaper_piece **piece,
                                          leaper_error *error);
/* A piece in XBetza notation, such as "FyafsF" for the gryphon. */
leaper_status leaper_piece_from_xbetza(const char *xbetza, leaper_piece **piece,
                                       leaper_error *error);
/* A plugin that is part of your program; see leaper_plugin.h. The descriptor is copied. `self` is
 * what its functions are given, unless start() replaces it. */
struct leaper_plugin;
leaper_status leaper_piece_from_plugin(const struct leaper_plugin *descriptor, void *self,
                                       leaper_piece **piece, leaper_error *error);

const leaper_warnings *leaper_piece_warnings(const leaper_piece *piece);
const char *leaper_piece_name(const leaper_piece *piece);
const char *leaper_piece_description(const leaper_piece *piece);
/* The size of the piece's own board, and its goal on a board that is given by size. */
int64_t leaper_piece_rows(const leaper_piece *piece);
int64_t leaper_piece_cols(const leaper_piece *piece);
leaper_goal leaper_piece_goal(const leaper_piece *piece);
/* 0 if its own board is flat. Otherwise the rows above are those of one layer. */
int64_t leaper_piece_layers(const leaper_piece *piece);
/* The offsets of a piece on hexagons are axial. */
leaper_hex leaper_piece_hex(const leaper_piece *piece);
/* False if a plugin works out the moves square by square. */
bool leaper_piece_has_table(const leaper_piece *piece);
/* False for a plugin that does not say it is thread-safe. Such a piece can still be shared, but
 * threads take turns in it, so they gain nothing. */
bool leaper_piece_runs_in_parallel(const leaper_piece *piece);

/* NULL past the last zone. Its squares are as white sees them. */
const char *leaper_piece_zone_name(const leaper_piece *piece, size_t zone);
bool leaper_piece_zone_has(const leaper_piece *piece, size_t zone, leaper_square square);

/* The named states; the piece starts in the first. An index past the last gives NULL. */
size_t leaper_piece_state_count(const leaper_piece *piece);
const char *leaper_piece_state_name(const leaper_piece *piece, size_t index);

#define LEAPER_STATE_SIZE 192
/* Writes a state of a route as its name, heading and uses, such as "queen" or "left/used=2,0".
 * Returns the length, which is 0 for a piece that has none of these. */
size_t leaper_piece_describe_state(const leaper_piece *piece, uint32_t state,
                                   char text[LEAPER_STATE_SIZE]);

/* Writes a table-defined piece as a rule file. Release the text with leaper_text_free(). */
leaper_status leaper_piece_to_yaml(const leaper_piece *piece, char **text, leaper_error *error);
void leaper_text_free(char *text);

typedef struct leaper_offset {
    int32_t row, col;
} leaper_offset;

typedef enum leaper_hop { LEAPER_NO_HOP, LEAPER_CANNON, LEAPER_GRASSHOPPER } leaper_hop;
typedef enum leaper_only { LEAPER_BOTH, LEAPER_ONLY_MOVE, LEAPER_ONLY_CAPTURE } leaper_only;

/* In quarter turns to the right. */
typedef enum leaper_turn {
    LEAPER_NO_TURN,
    LEAPER_TURN_RIGHT,
    LEAPER_TURN_BACK,
    LEAPER_TURN_LEFT
} leaper_turn;

#define LEAPER_UNLIMITED INT64_MAX

/* The fields of a part and of a move mean what the rule file's keys do. */
typedef struct leaper_part {
    leaper_offset offset;
    const leaper_offset *blocking;
    size_t blocking_count;
    int64_t repeat;
    leaper_hop hop;
    const struct leaper_part *then; /* NULL in the last part */
    bool slides;                    /* repeat: until-blocked */
    int32_t layer;                  /* how many layers its step crosses */
    const int32_t *blocking_layers; /* the same for each blocking square */
} leaper_part;

typedef struct leaper_move {
    const leaper_part *first; /* its offset is 0,0 if the move stays on its square */
    leaper_only only;
    const char *from, *within, *never_over, *never_takes; /* NULL where not given */
    int64_t cost, step_cost, uses;                        /* -1 where not given */
    const char *to, *onto;
    const uint32_t *when, *becomes; /* named states, in order */
    size_t when_count, becomes_count;
    leaper_turn turn;
    bool is_first_only; /* Betza's i */
    /* Whichever of `cost` and `step_cost` is given. Those two are rounded to whole numbers. */
    leaper_decimal exact_cost;
    const char *starts_on;
    const char *teleport; /* its first part then has the offset 0,0, though it does not stay */
    bool climbs;
    leaper_decimal least_climb, most_climb;
} leaper_move;

/* The table after symmetry, as white plays it. An index past its end gives NULL. */
size_t leaper_piece_move_count(const leaper_piece *piece);
const leaper_move *leaper_piece_move(const leaper_piece *piece, size_t index);

/* ---- Finding pieces by name ---- */

/* A folder to look in before all others. */
leaper_status leaper_loader_add_folder(leaper_loader *loader, const char *path,
                                       leaper_error *error);
/* Plugins are native code, so they are refused until this allows them. */
void leaper_loader_allow_plugins(leaper_loader *loader, bool allow);
/* Replaces the layout of each piece on hexagons that is loaded. Other pieces are left as they are.
 */
void leaper_loader_set_hex(leaper_loader *loader, leaper_hex hex);
leaper_status leaper_loader_set_param(leaper_loader *loader, const char *key, const char *value,
                                      leaper_error *error);

/* Returns false to stop the listing. */
typedef bool leaper_rule_visitor(void *context, const char *name, const char *path, bool plugin);
/* Visits each name in the loader's folders once, in order, and loads nothing. */
leaper_status leaper_loader_list(const leaper_loader *loader, leaper_rule_visitor *visit,
                                 void *context, leaper_error *error);

/* ---- Games: a position, and the rule for each letter ---- */

typedef struct leaper_game leaper_game;

typedef enum leaper_style {
    LEAPER_PLAIN_STYLE,
    LEAPER_CHESS_STYLE,
    LEAPER_JANGGI_STYLE,
    LEAPER_XIANGQI_STYLE,
    LEAPER_SHOGI_STYLE
} leaper_style;

leaper_status leaper_game_read(leaper_input *input, leaper_game **game, leaper_error *error);
/* A path, or a name in one of the loader's folders or its subfolder "games". */
leaper_status leaper_loader_load_game(const leaper_loader *loader, const char *name,
                                      leaper_game **game, leaper_error *error);
void leaper_game_free(leaper_game *game);

const char *leaper_game_name(const leaper_game *game);
leaper_style leaper_game_style(const leaper_game *game);
/* A FEN, or NULL. */
const char *leaper_game_start(const leaper_game *game);
/* For leaper_loader_load(). NULL unless the label is one of the game's letters, in either case.
 * That of a promoted piece has a "+" first. */
const char *leaper_game_rule(const leaper_game *game, const char *label);
/* The same for the rule by which the piece attacks as a guard. */
const char *leaper_game_attack(const leaper_game *game, const char *label);
/* Gives the game's pieces on a board from a file their sides, by letter case as a FEN does. */
leaper_status leaper_game_give_sides(const leaper_game *game, leaper_board *board,
                                     leaper_error *error);

/* ---- Searches ---- */

typedef enum leaper_wrap {
    LEAPER_NO_WRAP,
    LEAPER_WRAP_COLS,
    LEAPER_WRAP_ROWS,
    LEAPER_WRAP_BOTH
} leaper_wrap;

/* Called now and then during long work, on the thread that asked the question, with a rough
 * measure of it; `total` is 0 if unknown. Returning false ends the call with LEAPER_CANCELLED. */
typedef bool leaper_progress(void *context, uint64_t done, uint64_t total);

void leaper_search_set_goal(leaper_search *search, leaper_goal goal);
void leaper_search_set_side(leaper_search *search, leaper_side side);
/* Each replaces the other. Negative means no limit, which is the default. A search with costs
 * refuses a limit on moves; without costs the two are the same. */
void leaper_search_set_max_moves(leaper_search *search, int64_t moves);
void leaper_search_set_max_cost(leaper_search *search, int64_t cost);
void leaper_search_set_exact_max_cost(leaper_search *search, leaper_decimal cost);
/* The most threads that leaper_search_analyze() may use. The default is 1. */
void leaper_search_set_threads(leaper_search *search, int32_t threads);
void leaper_search_set_progress(leaper_search *search, leaper_progress *progress, void *context);
leaper_status leaper_search_set_wrap(leaper_search *search, leaper_wrap wrap, leaper_error *error);
/* "auto", "queue", "walk", "tiles", "portable" or "avx2". All give the same distances. A piece or
 * a wrap that the named engine cannot search still gets the queue. */
leaper_status leaper_search_set_engine(leaper_search *search, const char *name,
                                       leaper_error *error);

/* The states in which routes begin, and in which they must end. Each is words such as "queen knight
 * left": several names or headings mean any of them, and "any" means all of both. NULL is the
 * default: the first state facing forward, and any. */
leaper_status leaper_search_set_states(leaper_search *search, const char *start, const char *end,
                                       leaper_error *error);

/* Where a target has no route, distances, routes and counts are then about the closest square: of
 * those on the map from the starts, the nearest to a target in a straight line, then the nearest to
 * a start, and then the first. It does not go with stops, captures or the infinite board. */
void leaper_search_set_closest(leaper_search *search, bool goes_to_closest);
/* After one of those questions: false unless it was about the closest square. */
bool leaper_search_closest(const leaper_search *search, leaper_square *square);

/* Positions. Distances, routes, counts and reasons heed all three settings. Maps, walks
 * and lists of moves heed the guards.
 *
 * A route must land on each of these squares, each with the goal that it would have as a target.
 * The targets of a question may then be NULL, for anywhere. NULL `squares` is the default. */
leaper_status leaper_search_set_collect(leaper_search *search, const leaper_square *squares,
                                        size_t count, bool in_order, leaper_error *error);
/* The pieces there may be captured on the way, but for the mover's own. NULL is the default. */
leaper_status leaper_search_set_captures(leaper_search *search, const leaper_set *squares,
                                         leaper_error *error);
/* The pieces with this label attack as `piece` does, which must outlive the search, and the mover
 * never lands where one could capture it. A label such as "+r" gives promoted pieces their own. */
leaper_status leaper_search_add_guard(leaper_search *search, const char *label,
                                      const leaper_piece *piece, leaper_error *error);
void leaper_search_clear_guards(leaper_search *search);
/* Replaces `attacked` by the empty squares on which a guard could capture the piece, before it has
 * captured any. */
leaper_status leaper_search_attacked(leaper_search *search, const leaper_set *from,
                                     leaper_set *attacked, leaper_error *error);

/* The goal that applies to this target: never LEAPER_GOAL_DEFAULT. */
leaper_goal leaper_search_goal(const leaper_search *search, leaper_square to);

/* Whether the board has terrain or a move has a cost. If so, every distance below is a cost, and
 * "shortest" means cheapest. */
bool leaper_search_has_costs(const leaper_search *search);

#define LEAPER_ALLOW_DECIMALS 1U /* your program divides each cost by 10^leaper_search_places() */
/* These three have no effect: their features are always allowed. */
#define LEAPER_ALLOW_TELEPORTS 2U
#define LEAPER_ALLOW_HEXAGONS 4U
#define LEAPER_ALLOW_LAYERS 8U

/* A program that expects whole costs would misread decimal ones, so a search that has them is
 * refused with LEAPER_UNSUPPORTED until you allow them. */
void leaper_search_allow(leaper_search *search, uint32_t features);
/* Every cost that the search gives is a whole number of units of 1/10^places, so 38284 is 3.8284
 * if this is 4. It is the most places among the piece's costs plus the most among the terrains. */
int32_t leaper_search_places(const leaper_search *search);

/* Each question about two squares has a twin, named _between, about any start of one set and any
 * target of another. It takes one search, however many they are. */

leaper_status leaper_search_distance_between(leaper_search *search, const leaper_set *from,
                                             const leaper_set *to, int64_t *moves,
                                             leaper_error *error);

/* Counts the shortest routes, modulo `modulus` unless that is 0. `*count` is in decimal; release
 * it with leaper_text_free(). */
leaper_status leaper_search_count(leaper_search *search, leaper_square from, leaper_square to,
                                  uint64_t modulus, char **count, leaper_error *error);
leaper_status leaper_search_count_between(leaper_search *search, const leaper_set *from,
                                          const leaper_set *to, uint64_t modulus, char **count,
                                          leaper_error *error);

/* Counts all routes of exactly `moves` moves, or if that is negative of any length, which can be
 * "infinite". `*ends` is the number of targets on which one ends. Targets count as empty, and the
 * goal, the costs and the limit play no part. */
leaper_status leaper_search_walks(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, int64_t moves, uint64_t modulus,
                                  char **count, int64_t *ends, leaper_error *error);

/* Replaces two sets by the squares that the piece can go to now, and those on which it can capture:
 * any piece that is not of its own side. */
leaper_status leaper_search_moves(leaper_search *search, leaper_square from, leaper_set *quiet,
                                  leaper_set *captures, leaper_error *error);

typedef enum leaper_reason {
    LEAPER_REACHABLE,
    LEAPER_NO_MOVE,         /* the piece has no move from its start */
    LEAPER_NO_LANDING,      /* nothing can land on the target */
    LEAPER_COLOUR_BOUND,    /* no sum of its steps leads there */
    LEAPER_WRONG_DIRECTION, /* it never moves that way */
    LEAPER_WALLED_OFF,
    LEAPER_OUT_OF_MOVES,  /* the limit on moves ended the search */
    LEAPER_OWN_PIECE,     /* the piece to capture is of the mover's side */
    LEAPER_NEEDS_CAPTURE, /* there is a route if the other side's pieces may be captured */
    LEAPER_ATTACKED,      /* there is one but for the guards */
    LEAPER_UNKNOWN_REASON /* pieces can be captured, and finding the reason would cost too much */
} leaper_reason;

/* Tells why there is no route. */
leaper_status leaper_search_explain(leaper_search *search, leaper_square from, leaper_square to,
                                    leaper_reason *reason, leaper_error *error);
leaper_status leaper_search_explain_between(leaper_search *search, const leaper_set *from,
                                            const leaper_set *to, leaper_reason *reason,
                                            leaper_error *error);

/* After the reason LEAPER_ATTACKED: the first guard that a shortest route would run into. */
bool leaper_search_attacker(const leaper_search *search, leaper_square *square);
/* After any reason: the square to collect that it is about. False if it is about none. */
bool leaper_search_missed_stop(const leaper_search *search, leaper_square *square);

/* ---- Routes ---- */

#define LEAPER_ROUTE_LEGS 1U /* also work out what leaper_route_legs() returns */

/* As leaper_search_route(), with the flag above or 0. */
leaper_status leaper_search_route_between(leaper_search *search, const leaper_set *from,
                                          const leaper_set *to, uint32_t flags,
                                          leaper_route **route, leaper_error *error);

/* The route is lent for the call, which must not use the search. Returns false to stop. */
typedef bool leaper_route_visitor(void *context, const leaper_route *route);
/* Visits every shortest route, ordered move by move: by row, column and state. */
leaper_status leaper_search_each_route(leaper_search *search, leaper_square from, leaper_square to,
                                       leaper_route_visitor *visit, void *context,
                                       leaper_error *error);
leaper_status leaper_search_each_route_between(leaper_search *search, const leaper_set *from,
                                               const leaper_set *to, leaper_route_visitor *visit,
                                               void *context, leaper_error *error);

/* The same as its moves in a search without costs. */
int64_t leaper_route_cost(const leaper_route *route);
/* The piece's state then, for leaper_piece_describe_state(). For a plugin it is its own number. */
uint32_t leaper_route_state(const leaper_route *route, int64_t moves);
/* Whether move number `move` (from 1) captures. */
bool leaper_route_captures(const leaper_route *route, int64_t move);
/* Whether move number `move` (from 1) is a teleport. This needs LEAPER_ROUTE_LEGS. */
bool leaper_route_teleports(const leaper_route *route, int64_t move);
/* The squares that move number `move` (from 1) passes, hops or needs clear, in order. */
const leaper_square *leaper_route_legs(const leaper_route *route, int64_t move, size_t *count);

/* ---- Tours: routes that visit every empty square exactly once ---- */

/* Zero it, and then set what you need. */
typedef struct leaper_tour_plan {
    /* Where the tour may begin and end, or NULL for anywhere. Pieces there count as empty. */
    const leaper_set *from, *to;
    bool is_closed; /* it ends with a move back to its start: one square, or else the first */
    uint64_t seed;  /* each gives its own tour, the same on every machine */
    int64_t reserved[4];
} leaper_tour_plan;

typedef enum leaper_tour_reason {
    LEAPER_HAS_TOUR,
    LEAPER_NO_TOUR, /* a complete search found none */
    LEAPER_DISCONNECTED,
    LEAPER_DEAD_ENDS,       /* too many squares cannot be passed through */
    LEAPER_UNEQUAL_COLOURS, /* every move changes colour, and one colour has too many squares */
    LEAPER_WRONG_ENDS       /* no start and end are on the tour, with the colours that it needs */
} leaper_tour_reason;

typedef struct leaper_tour {
    const leaper_route *route; /* it has -1 moves if no tour exists */
    int64_t squares;           /* that must be visited */
    leaper_tour_reason reason;
    /* The rest is evidence for the reason. */
    leaper_square square; /* one that is cut off, or else a dead end */
    int64_t dead_ends;
    int64_t colours[2];  /* the sides of a connected, bipartite move graph; else 0 */
    bool is_chequered;   /* those sides are the light squares and the dark squares */
    leaper_square first; /* the one that `square` is cut off from */
} leaper_tour;

/* These are exact, and never give up: a hard case runs until the progress callback stops it. They
 * leave out the squares that guards attack, and ignore the goal, the costs and the limit. */
leaper_status leaper_search_tour(leaper_search *search, const leaper_tour_plan *plan,
                                 leaper_tour **tour, leaper_error *error);
void leaper_tour_free(leaper_tour *tour);
/* A closed tour is visited and counted once for each direction in which it can be run. */
leaper_status leaper_search_each_tour(leaper_search *search, const leaper_tour_plan *plan,
                                      leaper_route_visitor *visit, void *context,
                                      leaper_error *error);
leaper_status leaper_search_count_tours(leaper_search *search, const leaper_tour_plan *plan,
                                        uint64_t modulus, char **count, leaper_error *error);

/* ---- Distance maps ---- */

typedef struct leaper_map leaper_map;

#define LEAPER_MAP_SUMMARY 1U /* keep the levels only, and no grid */
#define LEAPER_MAP_NEXT 2U    /* in a flow field, also work out what leaper_map_next() returns */

typedef struct leaper_initial {
    leaper_square square;
    leaper_decimal value; /* not negative */
} leaper_initial;

/* Makes the maps of the search Dijkstra maps: a start, or a target of a flow field, begins with its
 * value here instead of 0. A square's last value counts. The search then has costs, with at least
 * as many places as any value; only maps heed the values. NULL is the default. */
leaper_status leaper_search_set_initial(leaper_search *search, const leaper_initial *values,
                                        size_t count, leaper_error *error);

/* On the infinite board this needs a limit on moves, and maps the rectangle within their reach. */
leaper_status leaper_search_map(leaper_search *search, leaper_square from, uint32_t flags,
                                leaper_map **map, leaper_error *error);
/* Each square's distance from the nearest start. */
leaper_status leaper_search_map_from(leaper_search *search, const leaper_set *from, uint32_t flags,
                                     leaper_map **map, leaper_error *error);
/* The flow field: each empty square's distance to the nearest target, and 0 for a piece that is
 * one. */
leaper_status leaper_search_map_to(leaper_search *search, const leaper_set *to, uint32_t flags,
                                   leaper_map **map, leaper_error *error);

int64_t leaper_map_rows(const leaper_map *map);
int64_t leaper_map_cols(const leaper_map *map);
/* The map's top left square: 0,0 except on the infinite board. */
leaper_square leaper_map_corner(const leaper_map *map);
int64_t leaper_map_reached(const leaper_map *map);
/* How many empty squares have no distance. The board must be as it was when the map was made. */
int64_t leaper_map_unreached(const leaper_map *map, const leaper_board *board);
int64_t leaper_map_farthest(const leaper_map *map);
/* How many squares are exactly `moves` moves away. A map of costs has no levels. */
int64_t leaper_map_level(const leaper_map *map, int64_t moves);
/* Fills in leaper_map_cols() distances, -1 where not reached. `row` counts from the map's top.
 * Returns false if there is no such row, as in a summary. */
bool leaper_map_row(const leaper_map *map, int64_t row, int64_t *distances);
/* -1 if the square is not reached, or the map has no grid. */
int64_t leaper_map_distance(const leaper_map *map, leaper_square square);
/* Fills in rows times columns distances, row by row. False for a summary. */
bool leaper_map_distances(const leaper_map *map, int64_t *distances);
/* Fills in the leaper_map_reached() squares that have a distance, in reading order. False for a
 * summary. */
bool leaper_map_squares(const leaper_map *map, leaper_square *squares);
/* Where a shortest route from the square goes first. False if it has no move, or there is none.
 * A piece on the board gets its best move into the field, in which all pieces stay where they are.
 */
bool leaper_map_next(const leaper_map *map, leaper_square square, leaper_square *next);
/* The same for rows times columns squares, with -1,-1 for none. False without LEAPER_MAP_NEXT. */
bool leaper_map_next_squares(const leaper_map *map, leaper_square *next);
void leaper_map_free(leaper_map *map);

/* ---- The whole move graph, over the empty squares ---- */

typedef struct leaper_analysis {
    int64_t squares;
    int64_t moves; /* ordered pairs of different squares */
    int64_t least_mobility, most_mobility;
    double mean_mobility;
    int64_t components;             /* strongly connected */
    const int64_t *component_sizes; /* largest first */
    int64_t diameter;               /* the longest shortest route that exists */
    leaper_square diameter_from, diameter_to;
    int64_t connected_pairs; /* ordered pairs of different squares with a route */
    double mean_distance;    /* over those pairs */
    int64_t dead_ends;       /* squares with no move */
    const leaper_square *dead_end_squares;
    bool reversible; /* whether every move can be undone by one move */
    /* The share of the infinite board that a leaper can ever reach. The denominator is 0 for
     * other pieces. */
    int64_t share_numerator, share_denominator;
    /* For each square of the board, row by row: the place of its component among the sizes, or -1
     * if the square is not empty. */
    const int64_t *component_of;
} leaper_analysis;

/* Ignores the goal, the costs and the limit. */
leaper_status leaper_search_analyze(leaper_search *search, leaper_analysis **analysis,
                                    leaper_error *error);
/* The same in time proportional to the number of moves. It leaves out what needs all pairs of
 * squares, so the diameter, its squares, connected_pairs and mean_distance are 0. */
leaper_status leaper_search_summarize(leaper_search *search, leaper_analysis **analysis,
                                      leaper_error *error);
void leaper_analysis_free(leaper_analysis *analysis);

/* The moves themselves, in compressed sparse row form. A square's number is row * columns + column.
 * The moves from square n are those from first[n] up to first[n + 1], sorted by where they end. */
typedef struct leaper_graph {
    int64_t squares; /* all those of the board; only the empty ones have moves */
    const int64_t *first;
    const int64_t *heads; /* by move: the square on which it ends */
    const int64_t *costs; /* by move: that of the cheapest way there, or 1 without costs */
} leaper_graph;

/* Ignores the goal and the limit. No move ends on a square that a guard attacks. */
leaper_status leaper_search_graph(leaper_search *search, leaper_graph **graph, leaper_error *error);
/* The same with an edge from each empty square to each other one on which the piece could capture.
 * Guards play no part. A callback is asked once for each pair of squares. */
leaper_status leaper_search_attack_graph(leaper_search *search, leaper_graph **graph,
                                         leaper_error *error);
void leaper_graph_free(leaper_graph *graph);

/* ---- Requests: a whole question, as the program asks it ---- */

/* A request is a command and its settings, which have the names and values of the program's
 * options. It loads the piece and the board, searches, and gives an answer. A request and its
 * answers serve one thread at a time. */
typedef struct leaper_request leaper_request;
typedef struct leaper_answer leaper_answer;

leaper_status leaper_request_new(const char *command, leaper_request **request,
                                 leaper_error *error);
void leaper_request_free(leaper_request *request);

/* Gives a setting, such as "rule" and "knight". A flag takes NULL. The value replaces an earlier
 * one, unless the setting repeats. The next answer loads everything again, unless the settings are
 * as they were but for those that only shape the answer. With a board from
 * leaper_request_set_board(), it keeps the game and the rules that it has read by name, until
 * --game or --param changes or that function is called again. */
leaper_status leaper_request_set(leaper_request *request, const char *name, const char *value,
                                 leaper_error *error);
leaper_status leaper_request_unset(leaper_request *request, const char *name, leaper_error *error);
/* Unsets them all. */
void leaper_request_clear(leaper_request *request);

/* Each takes the place of the settings that would name one, and must outlive the request and its
 * answers. The board may be changed between answers. The input is what "board" or "rule" reads when
 * it is "-". */
void leaper_request_set_piece(leaper_request *request, const leaper_piece *piece);
void leaper_request_set_board(leaper_request *request, const leaper_board *board);
void leaper_request_set_input(leaper_request *request, leaper_input *input);
/* Plugins are native code, so they are refused until this allows them. */
void leaper_request_allow_plugins(leaper_request *request, bool allow);
void leaper_request_set_progress(leaper_request *request, leaper_progress *progress, void *context);

/* Checks the settings and loads what they name. The calls below do so themselves if need be. */
leaper_status leaper_request_load(leaper_request *request, leaper_error *error);
/* Those of the last loading, even if it failed. */
const leaper_warnings *leaper_request_warnings(const leaper_request *request);

/* These load the piece or the board that the settings name, as an object of your own. */
leaper_status leaper_request_make_piece(leaper_request *request, leaper_piece **piece,
                                        leaper_error *error);
leaper_status leaper_request_make_board(leaper_request *request, leaper_board **board,
                                        leaper_error *error);
/* Lends the search that has the request's settings, until the request is next used. Leave those
 * settings as they are. */
leaper_status leaper_request_search(leaper_request *request, leaper_search **search,
                                    leaper_error *error);

/* With "format" set, it works out only what that format shows, and otherwise what any does. */
leaper_status leaper_request_ask(leaper_request *request, leaper_answer **answer,
                                 leaper_error *error);

/* Returns false if it cannot take the bytes, which ends the call with LEAPER_IO_ERROR. */
typedef bool leaper_writer(void *context, const char *bytes, size_t size);

/* Where an answer goes. Zero it, and then set what you need. With `omits_grid`, JSON leaves a map's
 * distances to leaper_answer_map(), and a reason gains explanation, fix_setting and fix_value. */
typedef struct leaper_output {
    leaper_writer *write;
    void *context;
    const char *format; /* such as "json" or "svg"; NULL for the request's, or else text */
    /* It gets one line at a time that is no part of the answer, such as that a drawing is too
     * large. */
    leaper_writer *remark;
    bool explains;      /* to remark on why there is no route */
    bool omits_grid;    /* it is for a program, as described above */
    bool has_colour;    /* what "color" does when it is "auto" */
    int32_t rows, cols; /* of a terminal, for drawings to fit */
    leaper_progress *progress;
    int64_t reserved[4];
} leaper_output;

/* An answer outlives its request, and can be written any number of times. It searches again only
 * for a list of all routes, or for what the request's format left out. */
leaper_status leaper_answer_write(leaper_answer *answer, const leaper_output *output,
                                  leaper_error *error);
void leaper_answer_free(leaper_answer *answer);

/* The map of an answer of "map", and otherwise NULL. It is valid until the answer is next written.
 * A flow field has its next squares if the request had no "format". */
const leaper_map *leaper_answer_map(const leaper_answer *answer);
/* What leaper_search_places() was when the answer was made. */
int32_t leaper_answer_places(const leaper_answer *answer);

typedef enum leaper_type {
    LEAPER_NULL,
    LEAPER_TRUTH, /* `number` is 0 or 1 */
    LEAPER_INTEGER,
    LEAPER_REAL, /* a cost also has its exact digits in `text` */
    LEAPER_TEXT,
    LEAPER_LIST,
    LEAPER_OBJECT
} leaper_type;

/* A field of an answer, as JSON would have it. A square is a list of its coordinates. */
typedef struct leaper_value {
    leaper_type type;
    const char *key; /* NULL in a list */
    int64_t number;
    double real;
    const char *text;
    const struct leaper_value *first; /* of the items of a list or an object */
    const struct leaper_value *next;  /* item of the same list or object */
} leaper_value;

/* Reads one field, such as "moves", or with NULL all of them as an object. `*value` is NULL if the
 * answer has no such field. The command "list" has an object for each piece, linked by `next`. */
leaper_status leaper_answer_get(leaper_answer *answer, const char *key, leaper_value **value,
                                leaper_error *error);
void leaper_value_free(leaper_value *value);

/* ---- Requests for streams of queries ---- */

/* A request of "solve" with no "from", or of "baekjoon", answers queries. This makes a reader with
 * its notation. The request must outlive the reader, and keep its settings. */
leaper_status leaper_request_read_queries(leaper_request *request, leaper_input *input,
                                          leaper_queries **queries, leaper_error *error);
/* What comes before all answers: the header of CSV, and otherwise nothing. */
leaper_status leaper_request_write_header(leaper_request *request, const leaper_output *output,
                                          leaper_error *error);
/* Writes the answer to each query. If one fails, `*answered` is its index. */
leaper_status leaper_request_write_each(leaper_request *request, const leaper_query *queries,
                                        size_t count, const leaper_output *output, size_t *answered,
                                        leaper_error *error);
/* Finds the distance of each of `count` queries, in the units of leaper_request_search(). `numbers`
 * has those of a stream: 4 for each query, or 6 on layers. If one fails, `*answered` is its index.
 */
leaper_status leaper_request_distances(leaper_request *request, const int64_t *numbers,
                                       size_t count, int64_t *distances, size_t *answered,
                                       leaper_error *error);
/* How many threads may share a stream, each with a copy. The request must be loaded. */
int32_t leaper_request_threads(const leaper_request *request);
/* A request for another thread. It shares the piece and the board, and reports no progress. */
leaper_status leaper_request_copy(leaper_request *request, leaper_request **copy,
                                  leaper_error *error);

/* ---- The commands and their settings, for help texts and bindings ---- */

typedef struct leaper_command {
    const char *name, *usage, *summary, *example;
    const char *formats; /* separated by '|' */
} leaper_command;

typedef struct leaper_setting {
    const char *name;
    /* NULL for a flag, a placeholder, "[=N]" if optional, or words between '|'. */
    const char *value;
    const char *help;
    const char *group; /* a title that it shares with its neighbours */
    const char *makes; /* "piece" or "board" if that object can take its place; else NULL */
    bool repeats;
    bool shapes_answer;  /* it changes neither the piece, the board nor the squares */
    bool is_for_program; /* only a program can carry it out, and a request refuses it */
} leaper_setting;

/* An index past the last gives NULL. */
const leaper_command *leaper_command_at(size_t index);
const leaper_setting *leaper_setting_at(size_t index);
bool leaper_command_takes(const leaper_command *command, const leaper_setting *setting);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
