#include "board/labels.h"

#include "base/unicode.h"

lp_labels lp_labels_of(const char *text)
{
    lp_labels labels = {.text = text};
    for (lp_span rest = lp_span_of(text); lp_length(rest);) {
        const uint32_t symbol = lp_take_symbol(&rest);
        if (symbol < LP_COUNT(labels.ascii))
            labels.ascii[symbol] = symbol != 0;
    }
    return labels;
}

static bool is_among(const lp_labels *labels, uint32_t label)
{
    return label < LP_COUNT(labels->ascii) ? labels->ascii[label]
                                           : lp_has_symbol(labels->text, label);
}

/* Corrects the bits of the squares for which the attribute has a label. */
static uint64_t read_stored(const leaper_board *board, const lp_attribute *stored, lp_point first,
                            const lp_labels *labels, uint64_t bits)
{
    const int64_t count =
        lp_attribute_row(stored, first.row) ? lp_min(64, board->cols - first.col) : 0;
    for (int32_t bit = 0; bit < count; bit++) {
        const uint32_t own = lp_attribute_get(stored, first.row, first.col + bit);
        if (own)
            bits = (bits & ~(UINT64_C(1) << bit)) | (uint64_t)is_among(labels, own) << bit;
    }
    return bits;
}

uint64_t lp_board_labelled(const leaper_board *board, int32_t row, size_t word,
                           const lp_labels *labels)
{
    const lp_point first = {row, (int32_t)word * 64};
    uint32_t kinds = 0;
    for (uint32_t kind = 0; kind < LP_KINDS; kind++)
        kinds |= (uint32_t)is_among(labels, board->usual[kind]) << kind;
    const uint64_t bits = read_stored(board, &board->labels, first, labels,
                                      lp_board_of_kinds(board, row, word, kinds));
    return labels->reads_floor ? read_stored(board, &board->floors, first, labels, bits) : bits;
}

int32_t lp_board_find(const leaper_board *board, uint32_t label, lp_point *found)
{
    char text[LEAPER_LABEL_SIZE] = "";
    if (!lp_label_fault(label))
        (void)lp_put_code_point(text, label);
    const lp_labels wanted = lp_labels_of(text);
    int32_t count = 0;
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            for (uint64_t bits = lp_board_labelled(board, row, word, &wanted); bits;) {
                *found = (lp_point){row, (int32_t)(word * 64 + lp_take_bit(&bits))};
                if (++count == 2)
                    return count;
            }
    return count;
}

bool lp_list_pieces(const leaper_board *board, leaper_set *pieces)
{
    lp_set_clear(pieces);
    for (int32_t row = 0; row < board->rows && board->usual[LEAPER_PIECE]; row++)
        for (size_t word = 0; word < board->row_words; word++)
            if (!lp_set_add_chunk(
                    pieces, (lp_chunk){row, (int64_t)word * 64,
                                       lp_board_of_kinds(board, row, word, 1U << LEAPER_PIECE)}))
                return false;
    return true;
}
