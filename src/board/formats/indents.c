#include "board/formats/indents.h"

#include "board/hex.h"

bool lp_indents_add(lp_indents *indents, const lp_symbols *line)
{
    size_t indent = 0;
    while (indent < line->count && line->items[indent] == ' ')
        indent++;
    size_t end = indent;
    while (end < line->count && line->items[end] != ' ')
        end++;
    if (indents->of_rows.count == 0)
        indents->first_end = end;
    indents->has_ragged_ends |= end != indents->first_end;
    return LP_PUSH(&indents->of_rows, (int64_t)indent);
}

/* Whether each row starts to the left or the right of the one above, as the layout has it. Flat
 * tops have no indents. */
static bool fit(const lp_indents *indents, size_t layer_rows, leaper_hex hex)
{
    for (size_t i = 1; i < indents->of_rows.count; i++) {
        const int64_t row = (int64_t)(i % layer_rows);
        const int64_t shift =
            lp_has_flat_tops(hex) ? 0 : lp_half_shift(hex, row) - lp_half_shift(hex, row - 1);
        if (row > 0 && lp_sign(indents->of_rows.items[i] - indents->of_rows.items[i - 1]) != shift)
            return false;
    }
    return true;
}

leaper_status lp_check_indents(const lp_indents *indents, const lp_rows *rows)
{
    const leaper_legend *legend = rows->key.legend;
    const lp_place place = {rows->input->name, rows->first_line, 0};
    leaper_error *error = rows->error;
    const size_t layer_rows = indents->of_rows.count / (size_t)lp_max(legend->layers, 1);
    if (layer_rows == 0 || !indents->has_ragged_ends || fit(indents, layer_rows, LEAPER_NO_HEX) ||
        fit(indents, layer_rows, legend->hex))
        return LEAPER_OK;
    if (!legend->hex)
        return lp_warn(&rows->board->warnings, error, LEAPER_NO_MEND, place,
                       "the rows are indented unevenly, and each is read from the first column; if "
                       "the cells are hexagons, add --hex, and if not, write out every square");
    const char *given = lp_hex_words[legend->hex - LEAPER_ODD_R];
    for (leaper_hex hex = LEAPER_ODD_R; hex <= LEAPER_AXIAL_R; hex++)
        if (fit(indents, layer_rows, hex))
            return LP_REFUSE(error, place, "the rows are not indented as %s has them; use --hex %s",
                             given, lp_hex_words[hex - LEAPER_ODD_R]);
    return LP_REFUSE(error, place,
                     "the indents of the rows fit neither %s nor any other layout; remove them",
                     given);
}
