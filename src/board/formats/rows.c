#include "board/formats/rows.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"

enum { BLOCK = 64 };

static leaper_kind work_out_kind(const lp_legend *legend, uint32_t symbol)
{
    if (symbol == LP_BLANK_CELL || lp_has_symbol(legend->empty, symbol))
        return LEAPER_EMPTY;
    if (legend->walls_only || lp_has_symbol("#*01", symbol))
        return LEAPER_WALL;
    return symbol == '~' ? LEAPER_GAP : LEAPER_PIECE;
}

lp_legend lp_legend_of(const char *empty, bool walls_only)
{
    lp_legend legend = {.empty = empty, .walls_only = walls_only};
    for (uint32_t symbol = 0; symbol < LP_COUNT(legend.ascii); symbol++)
        legend.ascii[symbol] = (uint8_t)work_out_kind(&legend, symbol);
    return legend;
}

static bool put_symbol(leaper_board *board, const lp_legend *legend, lp_point point,
                       uint32_t symbol)
{
    const leaper_kind kind = symbol < LP_COUNT(legend->ascii) ? (leaper_kind)legend->ascii[symbol]
                                                              : work_out_kind(legend, symbol);
    return lp_board_put(board, point, kind, symbol == LP_BLANK_CELL ? '.' : symbol);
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

leaper_status lp_add_symbol_row(leaper_board *board, const lp_legend *legend,
                                const uint32_t *symbols, lp_place place, leaper_error *error)
{
    LP_TRY(lp_board_add_row(board, place, error));
    for (lp_point point = {board->rows - 1, 0}; point.col < board->cols; point.col++)
        if (!put_symbol(board, legend, point, symbols[point.col]))
            return LP_NO_MEMORY(error);
    return LEAPER_OK;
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

static bool is_plain(uint32_t symbol)
{
    return symbol > ' ' && symbol < 0x7F && symbol != '"';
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
        usual[kind] = (char)(is_plain(board->usual[kind]) ? board->usual[kind] : 0);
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
static leaper_status put_plain(leaper_board *board, const lp_legend *legend, const char *line,
                               bool *plain, leaper_error *error)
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
            *plain = is_plain(symbol);
            if (!*plain)
                return LEAPER_OK;
            LP_TRY(lp_allocated(put_symbol(board, legend, point, symbol), error));
        }
    }
    return LEAPER_OK;
}

leaper_status lp_add_plain_row(leaper_board *board, const lp_legend *legend, lp_span line,
                               lp_place place, bool *added, leaper_error *error)
{
    *added = lp_length(line) == (size_t)board->cols && is_plain((unsigned char)*line.begin);
    if (!*added)
        return LEAPER_OK;
    LP_TRY(lp_board_add_row(board, place, error));
    LP_TRY(put_plain(board, legend, line.begin, added, error));
    if (!*added)
        lp_board_drop_row(board); /* the slow way overwrites every square of it */
    return LEAPER_OK;
}
