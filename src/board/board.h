/* A board: two bitmaps that spell each square's kind, and the labels apart.
 *
 * Bit k of a leaper_kind is in bitmap k, so the first is "occupied". They are stored by row, and a
 * bitmap of zeros is not stored at all. Each kind has a usual label, the first that it was seen
 * with; only rows that hold other labels store any.
 */
#ifndef LP_BOARD_H
#define LP_BOARD_H

#include "base/fixed_point.h"
#include "base/hash_map.h"
#include "base/warnings.h"
#include "board/attribute.h"
#include "board/set.h"

enum { LP_KINDS = 4, LP_KIND_BITS = 2, LP_NOTED_CHANGES = 256 };

typedef enum lp_board_source { LP_FROM_SIZE, LP_FROM_FILE, LP_FROM_FEN } lp_board_source;

/* Among a FEN's sides: a piece that has none, whatever the case of its letter. */
enum { LP_NO_SIDE = LEAPER_BLACK + 1 };

/* A square of a finite board. */
typedef struct lp_point {
    int32_t row, col;
} lp_point;

typedef LP_LIST(lp_point) lp_points;
typedef LP_LIST(leaper_square) lp_squares;

/* Whether an entry of the legend covers a cell. */
enum { LP_UNNAMED_CELL = 1, LP_NAMED_CELL };

/* What a board keeps of its file. A piece may come later, and only then can some of it be judged.
 */
typedef struct lp_board_file {
    char *name;            /* NULL unless the board was read from a file */
    char *empty, *entries; /* of the legend; `empty` is NULL for the format's own */
    bool walls_only;       /* what is not empty is a wall, as in a Moving AI map */
    uint32_t game_letters; /* a bit for each letter whose case gives a piece its side */
    int64_t blocks;        /* into which blank lines divide it; 0 if it was read with layers */
    bool has_negative;     /* a cell is a wall only because its number is negative */
    int64_t negative_line;
    bool has_long_piece;    /* a cell of several characters is a piece */
    lp_hash_map long_cells; /* many of those of several characters, by lp_cell_key() */
} lp_board_file;

struct leaper_board {
    int32_t rows, cols; /* 0 if infinite */
    int32_t layers;     /* into which the rows are divided; 0 for a flat board */
    int32_t row_capacity;
    size_t row_words;
    lp_board_source source;
    uint64_t *kind_bits[LP_KIND_BITS];
    uint32_t usual[LP_KINDS]; /* 0 for a kind that has not been seen */
    lp_attribute labels;      /* 0 for the usual ones */
    lp_attribute floors;      /* the label under a piece that was put there; else 0 */
    lp_attribute sides;       /* 0 where a FEN's letter case tells, or nothing does */
    int64_t sided_pieces;     /* how many have a side there */
    lp_attribute terrains;    /* in units, plus one; 0 for the default, 1 */
    int32_t terrain_places;   /* of those units */
    bool has_terrain;
    leaper_warnings warnings;
    leaper_set promoted; /* the pieces that a FEN marks with + */
    lp_board_file file;
    leaper_set far_walls; /* of the infinite board */

    /* It counts a caller's changes, of which the latest are kept by their number. */
    uint64_t version;
    uint64_t floor_version; /* it counts those that may change what lp_board_floor() gives */
    lp_point changes[LP_NOTED_CHANGES];
};

static inline lp_point lp_point_at(leaper_square square)
{
    return (lp_point){(int32_t)square.row, (int32_t)square.col};
}

static inline leaper_square lp_square_at(lp_point point)
{
    return (leaper_square){point.row, point.col};
}

static inline bool lp_same_point(lp_point a, lp_point b)
{
    return a.row == b.row && a.col == b.col;
}

/* In reading order, for lp_sort(). */
int lp_compare_points(const void *first, const void *second);

static inline bool lp_board_is_infinite(const leaper_board *board)
{
    return board->rows == 0;
}

static inline int32_t lp_layer_rows(const leaper_board *board)
{
    return board->layers ? board->rows / board->layers : board->rows;
}

/* Whether a finite board has this square. */
static inline bool lp_board_has(const leaper_board *board, leaper_square square)
{
    return (uint64_t)square.row < (uint64_t)board->rows &&
           (uint64_t)square.col < (uint64_t)board->cols;
}

static inline uint64_t lp_board_word(const leaper_board *board, size_t which, int32_t row,
                                     size_t word)
{
    return board->kind_bits[which] ? board->kind_bits[which][(size_t)row * board->row_words + word]
                                   : 0;
}

/* The squares of one word that are of these kinds: one bit of `kinds` for each. */
static inline uint64_t lp_board_of_kinds(const leaper_board *board, int32_t row, size_t word,
                                         uint32_t kinds)
{
    const uint64_t low = lp_board_word(board, 0, row, word);
    const uint64_t high = lp_board_word(board, 1, row, word);
    const uint64_t wanted[LP_KINDS] = {0 - (uint64_t)(kinds & 1), 0 - (uint64_t)(kinds >> 1 & 1),
                                       0 - (uint64_t)(kinds >> 2 & 1),
                                       0 - (uint64_t)(kinds >> 3 & 1)};
    const uint64_t bits =
        lp_select(high, lp_select(low, wanted[3], wanted[2]), lp_select(low, wanted[1], wanted[0]));
    const size_t left = (size_t)board->cols - 64 * word;
    return left < 64 ? bits & ~(UINT64_MAX << left) : bits;
}

static inline leaper_kind lp_board_kind(const leaper_board *board, lp_point point)
{
    const size_t word = (size_t)point.col / 64;
    const uint32_t bit = (uint32_t)point.col % 64;
    return (leaper_kind)((lp_board_word(board, 0, point.row, word) >> bit & 1) |
                         (lp_board_word(board, 1, point.row, word) >> bit & 1) << 1);
}

/* In the board's units. */
static inline uint32_t lp_board_terrain(const leaper_board *board, lp_point point)
{
    const uint32_t stored = lp_attribute_get(&board->terrains, point.row, point.col);
    return stored ? stored - 1 : (uint32_t)lp_power_of_ten(board->terrain_places);
}

static inline bool lp_board_has_sides(const leaper_board *board)
{
    return board->source == LP_FROM_FEN || board->sided_pieces > 0;
}

/* Gives a board that has no terrain one for each square, in units with so many places. */
leaper_status lp_board_put_terrains(leaper_board *board, const int32_t *terrains, int32_t places,
                                    leaper_error *error);

/* Whether some square has a terrain of 0. It looks at them all. */
bool lp_board_has_free_terrain(const leaper_board *board);

/* The label of a square that has none but its kind's. */
static inline uint32_t lp_plain_label(leaper_kind kind)
{
    return (uint32_t) ".#~x"[kind];
}

uint32_t lp_board_label(const leaper_board *board, lp_point point);
/* 0 unless a piece that was put there stands on the square. */
static inline uint32_t lp_board_covered_floor(const leaper_board *board, lp_point point)
{
    return lp_attribute_get(&board->floors, point.row, point.col);
}

/* The label under a piece that was put on the square, and else the square's own. */
static inline uint32_t lp_board_floor(const leaper_board *board, lp_point point)
{
    const uint32_t covered = lp_board_covered_floor(board, point);
    return covered ? covered : lp_board_label(board, point);
}

/* The label that a square has with no piece on it. One that was not put there stands on plain
 * floor.
 */
static inline uint32_t lp_board_ground(const leaper_board *board, lp_point point)
{
    const bool is_plain =
        lp_board_kind(board, point) == LEAPER_PIECE && !lp_board_covered_floor(board, point);
    return is_plain ? lp_plain_label(LEAPER_EMPTY) : lp_board_floor(board, point);
}

/* Refuses a caller's label unless it is one printable character. */
leaper_status lp_read_label(const char *label, uint32_t *symbol, leaper_error *error);

/* Of a chunk on the board, the squares of some kinds. */
static inline lp_chunk lp_chunk_of_kinds(const leaper_board *board, lp_chunk chunk, uint32_t kinds)
{
    if (lp_board_is_infinite(board))
        chunk.bits &= lp_select(lp_set_share(&board->far_walls, chunk),
                                0 - (uint64_t)(kinds >> LEAPER_WALL & 1),
                                0 - (uint64_t)(kinds >> LEAPER_EMPTY & 1));
    else
        chunk.bits &= lp_board_of_kinds(board, (int32_t)chunk.row, (size_t)chunk.col / 64, kinds);
    return chunk;
}

/* The same for the pieces of one side. */
lp_chunk lp_chunk_of_side(const leaper_board *board, lp_chunk chunk, leaper_side side);

/* The side that a FEN, or the game of a board file, gives to a piece with this label. */
leaper_side lp_side_by_letter(const leaper_board *board, uint32_t label);

/* The side of the pieces on some starts, if they have one. Both sides are refused. */
leaper_status lp_side_of_starts(const leaper_board *board, const leaper_set *starts,
                                leaper_side *side, leaper_error *error);

typedef struct lp_size {
    int64_t rows, cols, layers; /* the rows of one layer */
    bool has_layers;
} lp_size;

typedef struct lp_size_text {
    char text[64];
} lp_size_text;

/* Reads "10x9", or "3x10x9" with layers. */
bool lp_parse_size(lp_span text, lp_size *size);
/* The other way round. `layers` is 0 for a flat board. */
lp_size_text lp_spell_size(int64_t layers, int64_t rows, int64_t cols);
leaper_status lp_check_whole_size(lp_size size, lp_place place, leaper_error *error);
/* Divides the rows of a board that is being made. With 0 it stays flat. */
leaper_status lp_board_divide(leaper_board *board, int64_t layers, lp_place place,
                              leaper_error *error);
leaper_status lp_check_size(int64_t rows, int64_t cols, lp_place place, leaper_error *error);
/* Checks a cost that is counted in units of at least so many places. `what` is such as "a terrain".
 */
leaper_status lp_check_cost(leaper_decimal cost, int32_t places, const char *what, lp_place place,
                            leaper_error *error);
/* Refuses what the infinite board cannot take, with the way round. */
leaper_status lp_refuse_infinite(const char *what, leaper_error *error);

/* For readers: a board with no rows yet, a further row, and what stands on its squares. */
leaper_status lp_board_begin(int64_t cols, lp_board_source source, lp_place place,
                             leaper_board **board, leaper_error *error);
leaper_status lp_board_add_row(leaper_board *board, lp_place place, leaper_error *error);
/* Keeps only the first rows and columns. */
void lp_board_crop(leaper_board *board, int32_t rows, int32_t cols);
/* Removes one row after each so many. */
void lp_board_remove_rows(leaper_board *board, int32_t kept);
bool lp_board_put(leaper_board *board, lp_point point, leaper_kind kind, uint32_t label);
/* A terrain with more places than the others makes the units of all of them finer. */
leaper_status lp_board_put_terrain(leaper_board *board, lp_point point, leaper_decimal terrain,
                                   lp_place place, leaper_error *error);
/* Makes ready for squares of a kind, with this as its usual label unless it has one. */
bool lp_board_admit(leaper_board *board, leaper_kind kind, uint32_t label);

/* As leaper_board_from_fen(). "startpos" stands for `start`, unless that is NULL. */
leaper_status lp_read_fen(const char *fen, const char *start, leaper_board **board,
                          leaper_error *error);

/* Ends the making of a board: after a failure, releases it and leaves NULL. Returns `status`. */
leaper_status lp_board_finish(leaper_board **board, leaper_status status);

#endif
