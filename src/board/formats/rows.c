#include "board/formats/rows.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"

enum { BLOCK = 64 };

void lp_rows_release(lp_rows *rows)
{
    lp_free(rows->line.items);
    lp_free(rows->cells.items);
    lp_free(rows->missing.items);
}

/* A table of costs may have millions of different cells, so only named ones are kept for certain.
 */
static bool note_long_cell(lp_board_file *file, const lp_meaning *square, int64_t line)
{
    enum { MOST_NOTED = 1 << 12 };
    if (square->is_negative && !file->has_negative) {
        file->has_negative = true;
        file->negative_line = line;
    }
    file->has_long_piece |= square->kind == LEAPER_PIECE;
    if (file->long_cells.count >= MOST_NOTED && !square->is_named)
        return true;
    return lp_hash_map_set(&file->long_cells, square->cell,
                           square->is_named ? LP_NAMED_CELL : LP_UNNAMED_CELL);
}

static bool note_missing_cell(lp_rows *rows, lp_point point, int64_t line)
{
    if (!LP_EXTEND(&rows->missing, (size_t)point.col + 1))
        return false;
    if (rows->missing.items[point.col].line == 0)
        rows->missing.items[point.col] = (lp_missing_cell){point.row, line};
    return true;
}

static leaper_status note_cell(lp_rows *rows, lp_point point, const lp_meaning *square,
                               lp_place place)
{
    if (square->is_missing)
        return lp_allocated(note_missing_cell(rows, point, place.line), rows->error);
    rows->filled_rows = point.row + 1;
    rows->filled_cols = (int32_t)lp_max(rows->filled_cols, point.col + 1);
    if (square->cell)
        LP_TRY(lp_allocated(note_long_cell(&rows->board->file, square, place.line), rows->error));
    if (!square->is_rounded || rows->has_rounded_terrain)
        return LEAPER_OK;
    rows->has_rounded_terrain = true;
    return lp_warn(&rows->board->warnings, rows->error, LEAPER_NO_MEND, place,
                   "a terrain " LP_ROUNDED_TEXT);
}

static leaper_status put_square(lp_rows *rows, lp_point point, const lp_meaning *square,
                                lp_place place)
{
    leaper_board *board = rows->board;
    LP_TRY(note_cell(rows, point, square, place));
    LP_TRY(lp_allocated(lp_board_put(board, point, square->kind, square->label), rows->error));
    if (!board->has_terrain)
        return LEAPER_OK;
    return lp_board_put_terrain(board, point, square->terrain, place, rows->error);
}

leaper_status lp_next_board_line(lp_rows *rows, lp_span *line)
{
    do {
        LP_TRY(lp_input_line(rows->input, line, rows->error));
        if (rows->input->lines > LP_MAX_BOARD_LINES)
            return LP_FAIL_AT(rows->error, LEAPER_OVER_LIMIT, lp_input_place(rows->input),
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

leaper_status lp_check_width(size_t width, size_t first_width, int64_t first_line, leaper_mend mend,
                             lp_place place, leaper_error *error)
{
    if (width == first_width)
        return LEAPER_OK;
    return LP_REFUSE_WITH(mend, error, place, "this row has %zu square%s, but line %jd has %zu",
                          width, width == 1 ? "" : "s", (intmax_t)first_line, first_width);
}

leaper_status lp_begin_rows(lp_rows *rows, int64_t cols, lp_place place)
{
    rows->first_line = place.line;
    LP_TRY(lp_board_begin(cols, LP_FROM_FILE, place, &rows->board, rows->error));
    rows->board->has_terrain = rows->key.legend->has_terrain;
    return LEAPER_OK;
}

leaper_status lp_add_cells(lp_rows *rows, leaper_mend mend, lp_place place)
{
    if (!rows->board)
        LP_TRY(lp_begin_rows(rows, (int64_t)rows->cells.count, place));
    leaper_board *board = rows->board;
    LP_TRY(lp_check_width(rows->cells.count, (size_t)board->cols, rows->first_line, mend, place,
                          rows->error));
    LP_TRY(lp_board_add_row(board, place, rows->error));
    for (lp_point point = {board->rows - 1, 0}; point.col < board->cols; point.col++)
        LP_TRY(put_square(rows, point, &rows->cells.items[point.col], place));
    return LEAPER_OK;
}

void lp_end_block(lp_rows *rows)
{
    lp_blocks *blocks = &rows->blocks;
    const int32_t height = rows->board ? rows->board->rows - blocks->rows : 0;
    if (height <= 0)
        return;
    blocks->shortest = blocks->count ? (int32_t)lp_min(blocks->shortest, height) : height;
    blocks->longest = (int32_t)lp_max(blocks->longest, height);
    blocks->rows += height;
    blocks->count++;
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
static leaper_status put_plain(lp_rows *rows, const char *line, lp_place place, bool *plain)
{
    leaper_board *board = rows->board;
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
            LP_TRY(put_square(rows, point, &rows->key.ascii[symbol], place));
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

leaper_status lp_add_plain_row(lp_rows *rows, lp_span line, lp_place place, bool *added)
{
    leaper_board *board = rows->board;
    *added = lp_length(line) == (size_t)board->cols && lp_is_plain((unsigned char)*line.begin);
    if (!*added)
        return LEAPER_OK;
    LP_TRY(lp_board_add_row(board, place, rows->error));
    if (is_for_bytes(board, &rows->key))
        LP_TRY(lp_allocated(put_bytes(board, &rows->key, line.begin, added), rows->error));
    else
        LP_TRY(put_plain(rows, line.begin, place, added));
    if (!*added) /* the slow way overwrites every square of the row */
        lp_board_crop(board, board->rows - 1, board->cols);
    return LEAPER_OK;
}
