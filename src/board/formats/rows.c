#include "board/formats/rows.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/arith.h"
#include "base/label_range.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/labels.h"

enum { BLOCK = 64 };

/* Keeps the first few, for a warning about "@17". */
static leaper_status note_number(leaper_board *board, const lp_meaning *square, lp_place place,
                                 leaper_error *error)
{
    enum { MOST_NOTED = 1 << 12, LEAST_FLIPPED = 1 << 28 };
    const bool is_flipped = square->is_by_else && square->number >= LEAST_FLIPPED;
    if (is_flipped && !board->has_flipped_tile)
        LP_TRY(lp_warn(&board->warnings, error, LEAPER_NO_MEND, place,
                       "only 'else' covers the cell %jd; Tiled keeps a tile's flip flags in the "
                       "top four bits, so this may be the tile %jd, flipped",
                       (intmax_t)square->number, (intmax_t)(square->number % LEAST_FLIPPED)));
    board->has_flipped_tile |= is_flipped;
    return lp_allocated(board->long_numbers.count == MOST_NOTED ||
                            lp_hash_map_set(&board->long_numbers, (uint64_t)square->number, 1),
                        error);
}

static leaper_status put_square(leaper_board *board, lp_point point, const lp_meaning *square,
                                lp_place place, leaper_error *error)
{
    if (square->number > 0)
        LP_TRY(note_number(board, square, place, error));
    LP_TRY(lp_allocated(lp_board_put(board, point, square->kind, square->label), error));
    if (square->is_rounded && !board->has_rounded_terrain)
        LP_TRY(
            lp_warn(&board->warnings, error, LEAPER_NO_MEND, place, "a terrain " LP_ROUNDED_TEXT));
    board->has_rounded_terrain |= square->is_rounded;
    return board->has_terrain ? lp_board_put_terrain(board, point, square->terrain, place, error)
                              : LEAPER_OK;
}

leaper_status lp_next_board_line(leaper_input *input, lp_span *line, leaper_error *error)
{
    do {
        LP_TRY(lp_input_line(input, line, error));
        if (input->lines > (int64_t)LP_MAX_SIDE * 4)
            return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, lp_input_place(input),
                              "too many lines: a board has at most " LP_MAX_SIDE_TEXT " rows");
    } while (line->begin && line->begin == line->end);
    return LEAPER_OK;
}

leaper_status lp_split_symbols(lp_span line, lp_place place, lp_symbols *symbols,
                               leaper_error *error)
{
    symbols->count = 0;
    if (!LP_RESERVE(symbols, lp_length(line) + 1))
        return LP_NO_MEMORY(error);
    for (uint32_t symbol = 0; (symbol = lp_take_symbol(&line)) != 0;) {
        const char *fault = symbol == '\t' ? NULL : lp_label_fault(symbol);
        place.column = (int64_t)symbols->count + 1;
        if (fault)
            return LP_REFUSE(error, place, "%s", fault);
        symbols->items[symbols->count++] = symbol;
    }
    return LEAPER_OK;
}

leaper_status lp_add_row(leaper_board *board, const lp_meaning *squares, lp_place place,
                         leaper_error *error)
{
    LP_TRY(lp_board_add_row(board, place, error));
    for (lp_point point = {board->rows - 1, 0}; point.col < board->cols; point.col++)
        LP_TRY(put_square(board, point, &squares[point.col], place, error));
    return LEAPER_OK;
}

leaper_status lp_check_width(size_t width, size_t first_width, int64_t first_line, leaper_mend mend,
                             lp_place place, leaper_error *error)
{
    if (width == first_width)
        return LEAPER_OK;
    return LP_REFUSE_WITH(mend, error, place, "this row has %zu square%s, but line %jd has %zu",
                          width, width == 1 ? "" : "s", (intmax_t)first_line, first_width);
}

leaper_status lp_add_cells(lp_rows *rows, const lp_meanings *cells, leaper_mend mend,
                           lp_place place, leaper_error *error)
{
    if (!rows->board) {
        rows->first_line = place.line;
        LP_TRY(lp_board_begin((int64_t)cells->count, LP_FROM_FILE, place, &rows->board, error));
        rows->board->has_terrain = rows->key->legend->has_terrain;
    }
    LP_TRY(lp_check_width(cells->count, (size_t)rows->board->cols, rows->first_line, mend, place,
                          error));
    return lp_add_row(rows->board, cells->items, place, error);
}

leaper_status lp_check_labels(const lp_rows *rows, lp_place place, leaper_error *error)
{
    leaper_board *board = rows->board;
    const char *range = lp_find_dashed_range(rows->key->legend->empty);
    lp_point wall;
    if (range)
        LP_TRY(lp_warn(&board->warnings, error, LEAPER_MEND_RANGE, LP_NOWHERE,
                       "among the empty squares, '%.3s' is three characters and not a range",
                       range));
    if (board->labels.rows.count == 0 || !lp_is_unnamed_wall(rows->key, '1') ||
        rows->key->ascii['#'].kind != LEAPER_WALL || !lp_board_find(board, '#', &wall) ||
        !lp_board_find(board, '1', &wall))
        return LEAPER_OK;
    place.line += place.line ? wall.row : 0;
    return lp_warn(&board->warnings, error, LEAPER_MEND_ONES, place,
                   "both # and 1 are read as walls");
}

/* One bit for each of 64 bytes that equals `wanted`. SSE2 is part of every x86-64. */
static inline uint64_t matches(const char *block, char wanted)
{
    uint64_t bits = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (uint32_t at = 0; at < BLOCK; at += 16) {
        const __m128i bytes = _mm_loadu_si128((const void *)(block + at));
        bits |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted))) << at;
    }
#else
    for (uint32_t at = 0; at < BLOCK; at++)
        bits |= (uint64_t)(block[at] == wanted) << at;
#endif
    return bits;
}

/* Stores whole blocks from `first` on while their squares all have a usual label. Returns where it
 * stopped, and gives that block's other squares; its usual ones are stored. */
static size_t put_usual(leaper_board *board, const char *blocks, size_t first, size_t end,
                        uint64_t *others)
{
    const size_t row = (size_t)(board->rows - 1) * board->row_words;
    uint64_t *low = board->kind_bits[0];
    uint64_t *high = board->kind_bits[1];
    char usual[LP_KINDS];
    for (size_t kind = 0; kind < LP_KINDS; kind++)
        usual[kind] =
            (char)(lp_is_plain(board->usual[kind]) && (kind != LEAPER_EMPTY || !board->has_terrain)
                       ? board->usual[kind]
                       : 0);
    for (; first < end; first++, blocks += BLOCK) {
        const uint64_t empty = matches(blocks, usual[LEAPER_EMPTY]);
        const uint64_t wall = low ? matches(blocks, usual[LEAPER_WALL]) : 0;
        const uint64_t gap = high ? matches(blocks, usual[LEAPER_GAP]) : 0;
        const uint64_t piece = high ? matches(blocks, usual[LEAPER_PIECE]) : 0;
        if (low)
            low[row + first] = wall | piece;
        if (high)
            high[row + first] = gap | piece;
        *others = ~(empty | wall | gap | piece);
        if (*others)
            break;
    }
    return first;
}

/* Fills the last row, but stops at a character that is not plain. A line holds no NUL. */
static leaper_status put_plain(leaper_board *board, const lp_key *key, const char *line,
                               lp_place place, bool *plain, leaper_error *error)
{
    const size_t whole = (size_t)board->cols / BLOCK;
    char tail[BLOCK];
    memcpy(memset(tail, ' ', BLOCK), line + whole * BLOCK, (size_t)board->cols % BLOCK);
    for (size_t block = 0; block < board->row_words; block++) {
        uint64_t others = 0;
        if (block < whole)
            block = put_usual(board, line + block * BLOCK, block, whole, &others);
        if (block == whole && whole < board->row_words) {
            (void)put_usual(board, tail, whole, whole + 1, &others);
            others &= lp_bit_range(0, board->cols % BLOCK - 1);
        }
        while (others) {
            const lp_point point = {board->rows - 1,
                                    (int32_t)(block * BLOCK + lp_take_bit(&others))};
            const uint32_t symbol = (unsigned char)line[point.col];
            *plain = lp_is_plain(symbol);
            if (!*plain)
                return LEAPER_OK;
            LP_TRY(put_square(board, point, &key->ascii[symbol], place, error));
        }
    }
    return LEAPER_OK;
}

static bool is_for_bytes(const leaper_board *board, const lp_key *key)
{
    return board->has_terrain && key->has_small_terrains && board->terrain_places == 0 &&
           !board->labels.is_wide && !board->terrains.is_wide;
}

/* Returns whether all are empty squares. Eight are read before any is stored, which is faster. */
static bool look_up_terrains(const lp_key *key, const char *line, size_t cols, uint8_t *terrains)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t zeros = 0;
    size_t col = 0;
    for (uint64_t word = 0; col + sizeof word <= cols; col += sizeof word) {
        uint8_t eight[sizeof word];
#pragma GCC unroll 8
        for (size_t i = 0; i < sizeof word; i++)
            eight[i] = key->plain_terrains[(uint8_t)line[col + i]];
        memcpy(terrains + col, memcpy(&word, eight, sizeof word), sizeof word);
        zeros |= (word - ones) & ~word & ones << 7;
    }
    for (; col < cols; col++) {
        terrains[col] = key->plain_terrains[(uint8_t)line[col]];
        zeros |= terrains[col] == 0;
    }
    return zeros == 0;
}

/* The same for a board with terrain, on which few squares are usual: all are stored, by a table. */
static bool put_bytes(leaper_board *board, const lp_key *key, const char *line, bool *plain)
{
    const int32_t row = board->rows - 1;
    const size_t cols = (size_t)board->cols;
    uint8_t *labels = lp_attribute_make_row(&board->labels, board->cols, row);
    uint8_t *terrains = lp_attribute_make_row(&board->terrains, board->cols, row);
    if (!labels || !terrains)
        return false;
    memcpy(labels, line, cols);
    if (look_up_terrains(key, line, cols, terrains))
        return true;
    for (size_t first = 0; first < cols && *plain; first += BLOCK) {
        uint64_t kind_bits[LP_KIND_BITS] = {0};
        for (size_t col = first, end = first + BLOCK < cols ? first + BLOCK : cols; col < end;
             col++) {
            const uint8_t symbol = (uint8_t)line[col];
            if (terrains[col])
                continue;
            const lp_meaning square = key->ascii[symbol % LP_COUNT(key->ascii)];
            *plain &= lp_is_plain(symbol);
            if (*plain && !lp_board_admit(board, square.kind, square.label))
                return false;
            kind_bits[0] |= (uint64_t)(square.kind & 1) << col % BLOCK;
            kind_bits[1] |= (uint64_t)(square.kind >> 1) << col % BLOCK;
        }
        for (size_t which = 0; which < LP_KIND_BITS; which++)
            if (board->kind_bits[which])
                board->kind_bits[which][(size_t)row * board->row_words + first / BLOCK] =
                    kind_bits[which];
    }
    return true;
}

leaper_status lp_add_plain_row(leaper_board *board, const lp_key *key, lp_span line, lp_place place,
                               bool *added, leaper_error *error)
{
    *added = lp_length(line) == (size_t)board->cols && lp_is_plain((unsigned char)*line.begin);
    if (!*added)
        return LEAPER_OK;
    LP_TRY(lp_board_add_row(board, place, error));
    if (is_for_bytes(board, key))
        LP_TRY(lp_allocated(put_bytes(board, key, line.begin, added), error));
    else
        LP_TRY(put_plain(board, key, line.begin, place, added, error));
    if (!*added)
        lp_board_drop_row(board); /* the slow way overwrites every square of it */
    return LEAPER_OK;
}
