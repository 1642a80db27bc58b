#include "board/hex.h"

#include "base/arith.h"

const char *const lp_hex_words[] = {"odd-r",  "even-r",  "axial-r", "odd-q",
                                    "even-q", "axial-q", NULL};

int64_t lp_half_shift(leaper_hex hex, int64_t line)
{
    return lp_is_staggered(hex) ? lp_modulo(line + lp_shifts_even_lines(hex), 2) : hex ? line : 0;
}

leaper_hex lp_layout_from(leaper_hex hex, leaper_square corner)
{
    const int64_t line = lp_has_flat_tops(hex) ? corner.col : corner.row;
    if (!lp_is_staggered(hex) || line % 2 == 0)
        return hex;
    return lp_shifts_even_lines(hex) ? hex - 1 : hex + 1;
}
