#include "render/svg_game.h"

#include "base/text.h"

enum { GAME_ROWS = 10, GAME_COLS = 9, RIVER_BANK = 4 };

bool lp_is_lined(const scene *s)
{
    return s->board && lp_has_lines(s->canvas->look);
}

static void put_line(sink *out, const scene *s, leaper_square from, leaper_square to)
{
    lp_svg_arrow_point(out, lp_centre_of(s, from), false);
    lp_svg_arrow_point(out, lp_centre_of(s, to), true);
}

void lp_svg_borders(sink *out, const scene *s)
{
    lp_svg_begin_arrow(out);
    for (int64_t row = 0; row <= s->rows; row++)
        lp_put_format(out, "M0 %jdh%jd", (intmax_t)row * SQUARE, (intmax_t)s->cols * SQUARE);
    for (int64_t col = 0; col <= s->cols; col++)
        lp_put_format(out, "M%jd 0v%jd", (intmax_t)col * SQUARE, (intmax_t)s->rows * SQUARE);
    lp_put_format(out, "' fill='none' stroke='#%06x'/>\n", (unsigned)COLOUR_FAINT);
}

static void put_crossings(sink *out, const scene *s)
{
    const leaper_square last = {leaper_board_rows(s->board) - 1, leaper_board_cols(s->board) - 1};
    const bool is_whole = last.row + 1 == GAME_ROWS && last.col + 1 == GAME_COLS;
    const bool has_river = is_whole && s->canvas->look == LEAPER_XIANGQI_STYLE;
    lp_svg_begin_arrow(out);
    for (int64_t row = s->top_left.row; row < s->top_left.row + s->rows; row++)
        put_line(out, s, (leaper_square){row, 0}, (leaper_square){row, last.col});
    for (int64_t col = s->top_left.col; col < s->top_left.col + s->cols; col++) {
        const bool is_cut = has_river && col > 0 && col < last.col;
        put_line(out, s, (leaper_square){0, col},
                 (leaper_square){is_cut ? RIVER_BANK : last.row, col});
        if (is_cut)
            put_line(out, s, (leaper_square){RIVER_BANK + 1, col}, (leaper_square){last.row, col});
    }
    for (int64_t top = 0; is_whole && top < GAME_ROWS; top += GAME_ROWS - 3) {
        put_line(out, s, (leaper_square){top, 3}, (leaper_square){top + 2, 5});
        put_line(out, s, (leaper_square){top, 5}, (leaper_square){top + 2, 3});
    }
    lp_put_format(out, "' fill='none' stroke='#%06x'/>\n", (unsigned)COLOUR_FAINT);
    for (int64_t side = 0; has_river && side < 2; side++) {
        const point bank = lp_centre_of(s, (leaper_square){RIVER_BANK, 2 + 4 * side});
        lp_svg_text(out, (point){bank.x, bank.y + SQUARE / 2}, "middle", 18, COLOUR_FAINT,
                    side ? "漢 界" : "楚 河");
    }
}

void lp_svg_lines(sink *out, const scene *s)
{
    (s->canvas->look == LEAPER_SHOGI_STYLE ? lp_svg_borders : put_crossings)(out, s);
}

static const char *symbol_of(leaper_style look, bool is_second, const char *label)
{
    static const struct {
        const char *letters;
        const char *symbols[2][9]; /* for white and for black, or in shogi plain and promoted */
    } sets[] = {[LEAPER_PLAIN_STYLE] = {"", {{NULL}, {NULL}}},
                [LEAPER_CHESS_STYLE] = {"kqrbnp",
                                        {{"♔", "♕", "♖", "♗", "♘", "♙"},
                                         {"♚", "♛", "♜", "♝", "♞", "♟\uFE0E"}}},
                [LEAPER_JANGGI_STYLE] = {"karcnhbep",
                                         {{"楚", "士", "車", "包", "馬", "馬", "象", "象", "卒"},
                                          {"漢", "士", "車", "包", "馬", "馬", "象", "象", "兵"}}},
                [LEAPER_XIANGQI_STYLE] = {"karcnhbep",
                                          {{"帥", "仕", "俥", "炮", "傌", "傌", "相", "相", "兵"},
                                           {"將", "士", "車", "砲", "馬", "馬", "象", "象", "卒"}}},
                [LEAPER_SHOGI_STYLE] = {"krbgsnlp",
                                        {{"玉", "飛", "角", "金", "銀", "桂", "香", "歩"},
                                         {"玉", "龍", "馬", "金", "全", "圭", "杏", "と"}}}};
    const char *letter = lp_is_letter(*label) ? strchr(sets[look].letters, lp_lower(*label)) : NULL;
    return letter ? sets[look].symbols[is_second][letter - sets[look].letters] : NULL;
}

/* A wedge that points at the other side. */
static void put_shogi_piece(sink *out, point centre, bool is_black, bool is_promoted,
                            const char *label)
{
    const char *symbol = symbol_of(LEAPER_SHOGI_STYLE, is_promoted, label);
    lp_put_format(out,
                  "<g transform='translate(%jd %jd) rotate(%d)'><path d='M0 -17l11 5l4 28h-30l4 "
                  "-28z' fill='#%06x' stroke='#%06x' stroke-width='1.2'/>\n",
                  (intmax_t)centre.x, (intmax_t)centre.y, is_black ? 180 : 0, (unsigned)COLOUR_WOOD,
                  (unsigned)COLOUR_INK);
    lp_svg_text(out, (point){0, 2}, "middle", 19, is_promoted ? COLOUR_CAPTURE : COLOUR_INK,
                symbol ? symbol : label);
    lp_put_text(out, "</g>\n");
}

void lp_svg_game_piece(sink *out, const scene *s, leaper_square square, const char *label)
{
    const point centre = lp_centre_of(s, square);
    const leaper_style look = s->canvas->look;
    const bool is_black = leaper_board_side(s->board, square) == LEAPER_BLACK;
    if (look == LEAPER_SHOGI_STYLE) {
        put_shogi_piece(out, centre, is_black, leaper_board_is_promoted(s->board, square), label);
        return;
    }
    const char *symbol = symbol_of(look, is_black, label);
    if (symbol && look == LEAPER_CHESS_STYLE) {
        if (!is_black) /* its outline would let the square show through */
            lp_svg_text(out, centre, "middle", 34, COLOUR_PAPER, symbol_of(look, true, label));
        lp_svg_text(out, centre, "middle", 34, COLOUR_INK, symbol);
        return;
    }
    const uint32_t face = is_black ? COLOUR_INK : COLOUR_PAPER;
    if (look == LEAPER_JANGGI_STYLE)
        lp_put_format(out,
                      "<path d='M%jd %jdm-6 -15h12l9 9v12l-9 9h-12l-9 -9v-12z' fill='#%06x' "
                      "stroke='#%06x' stroke-width='1.5'/>\n",
                      (intmax_t)centre.x, (intmax_t)centre.y, (unsigned)face, (unsigned)COLOUR_INK);
    else
        lp_svg_disc(out, centre, 15, face, COLOUR_INK);
    lp_svg_text(out, centre, "middle", 19, lp_colour_on(face), symbol ? symbol : label);
}
