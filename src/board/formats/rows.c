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

/* Stores the squares of a block that have a usual label, and returns them. */
static uint64_t put_usual(leaper_board *board, const char *block, size_t word)
{
    uint64_t of_kind[LP_KINDS] = {0};
#pragma GCC unroll 4
    for (size_t kind = 0; kind < LP_KINDS; kind++)
        if (is_plain(board->usual[kind]))
            of_kind[kind] = matches(block, (char)board->usual[kind]);
    const uint64_t occupied = of_kind[LEAPER_WALL] | of_kind[LEAPER_PIECE];
    if (board->kind_bits[0])
        board->kind_bits[0][word] = occupied;
    if (board->kind_bits[1])
        board->kind_bits[1][word] = of_kind[LEAPER_GAP] | of_kind[LEAPER_PIECE];
    return occupied | of_kind[LEAPER_EMPTY] | of_kind[LEAPER_GAP];
}

/* Fills the last row, but stops at a character that is not plain. */
static leaper_status put_plain(leaper_board *board, const lp_legend *legend, const char *line,
                               bool *plain, leaper_error *error)
{
    const int32_t row = board->rows - 1;
    const size_t cols = (size_t)board->cols;
    for (size_t first = 0; first < cols; first += BLOCK) {
        const char *block = line + first;
        uint64_t others = UINT64_MAX;
        char tail[BLOCK];
        if (cols - first < BLOCK) {
            block = memcpy(memset(tail, 0, BLOCK), block, cols - first);
            others = (UINT64_C(1) << (cols - first)) - 1;
        }
        others &= ~put_usual(board, block, (size_t)row * board->row_words + first / BLOCK);
        while (others) {
            const lp_point point = {row, (int32_t)(first + lp_take_bit(&others))};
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
