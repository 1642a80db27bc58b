#include "render/zones.h"

#include "piece/piece.h"

/* Past these, zones are only named, or left out. */
enum { MOST_SIDE = 32, MOST_ZONES = 16 };

static bool are_drawn(const leaper_piece *piece)
{
    return leaper_piece_rows(piece) <= MOST_SIDE && leaper_piece_cols(piece) <= MOST_SIDE;
}

static bool holds(const canvas *on, size_t zone, int64_t row, int64_t col)
{
    const leaper_square turned = {leaper_piece_rows(on->piece) - 1 - row,
                                  leaper_piece_cols(on->piece) - 1 - col};
    return leaper_piece_zone_has(on->piece, zone,
                                 on->side == LEAPER_BLACK ? turned : (leaper_square){row, col});
}

void lp_put_zones(const canvas *on)
{
    for (size_t zone = 0; zone < MOST_ZONES && leaper_piece_zone_name(on->piece, zone); zone++) {
        lp_put_format(on->out, "\nzone %s:\n", leaper_piece_zone_name(on->piece, zone));
        for (int64_t row = 0; are_drawn(on->piece) && row < leaper_piece_rows(on->piece); row++) {
            for (int64_t col = 0; col < leaper_piece_cols(on->piece); col++)
                lp_put_text(on->out, holds(on, zone, row, col) ? " z" : " .");
            lp_put_char(on->out, '\n');
        }
    }
}

int64_t lp_svg_zones(sink *out, const canvas *on, point top)
{
    enum { PITCH = 9, CAPTION = 24 };
    const int64_t rows = are_drawn(on->piece) ? leaper_piece_rows(on->piece) : 0;
    const int64_t cols = leaper_piece_cols(on->piece);
    int64_t y = top.y;
    for (size_t zone = 0; zone < MOST_ZONES && zone < on->piece->zones.count; zone++) {
        const lp_zone *named = on->piece->zones.items[zone];
        if (named->ranks[0])
            continue;
        if (out)
            lp_svg_text(out, (point){top.x, y + CAPTION / 2}, "start", 12, COLOUR_INK,
                        lp_name_in_words(named->name).text);
        for (int64_t i = 0; out && i < rows * cols; i++)
            lp_svg_box(out, (point){top.x + i % cols * PITCH, y + CAPTION + i / cols * PITCH},
                       PITCH - 1, PITCH - 1,
                       holds(on, zone, i / cols, i % cols) ? COLOUR_MOVE : COLOUR_DARK_SQUARE);
        y += CAPTION + rows * PITCH;
    }
    return y - top.y;
}
