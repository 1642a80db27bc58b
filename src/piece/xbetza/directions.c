#include "piece/xbetza/directions.h"

leaper_offset lp_ring_offset(lp_capital leap, uint32_t place)
{
    const int32_t a = leap.long_side;
    const int32_t b = leap.short_side;
    const leaper_offset oblique[] = {{-a, b}, {-b, a}};
    const leaper_offset compass[] = {{-a, 0}, {-a, a}};
    return lp_image_of((lp_is_oblique(leap) ? oblique : compass)[place % 2], place / 2 * 2);
}

uint32_t lp_own_places(lp_capital leap)
{
    enum { STRAIGHT = 0x55, DIAGONAL = 0xAA };
    if (lp_is_oblique(leap) || leap.has_diagonals)
        return LP_WHOLE_RING;
    return leap.short_side ? DIAGONAL : STRAIGHT;
}

uint32_t lp_turned_places(uint32_t places, uint32_t turn)
{
    return (places << turn | places >> (LP_RING - turn)) & LP_WHOLE_RING;
}

uint32_t lp_mirrored_places(uint32_t places, bool is_oblique)
{
    uint32_t mirrored = 0;
    for (uint32_t place = 0; place < LP_RING; place++)
        mirrored |= (places >> place & 1) << (LP_RING - is_oblique - place) % LP_RING;
    return mirrored;
}

/* One direction letter, or a pair. A single letter stands twice. */
typedef struct group {
    char first, second;
} group;

static bool group_picks(group g, lp_capital leap, uint32_t place)
{
    const leaper_offset offset = lp_ring_offset(leap, place);
    if (g.first == 'h')
        return (place % 2 == 0) == (g.second == 'r');
    if (g.second == 'h' || !lp_points_along(g.first, offset))
        return lp_points_along(g.first, offset);
    if (lp_is_oblique(leap))
        return lp_points_along(g.second, offset) &&
               (lp_abs(offset.row) > lp_abs(offset.col)) == lp_is_vertical(g.second);
    return lp_points_along(g.second, offset) &&
           !(leap.has_diagonals && g.first == g.second && place % 2);
}

static bool pairs_with(char first, char second, lp_capital leap)
{
    if (first == 'h')
        return lp_is_oblique(leap) && lp_is_one_of(second, "lr");
    if (!lp_is_one_of(second, "fblrvsh") || (leap.short_side == 0 && !leap.has_diagonals))
        return false;
    if (second == 'h' || second == first)
        return second == first || lp_is_one_of(first, "fblr");
    return lp_is_vertical(first) != lp_is_vertical(second) &&
           (!lp_is_oblique(leap) || lp_is_one_of(first, "fblr"));
}

/* In a later leg, q stands for the way that the path last turned, and z for the other. */
static char letter_at(const char *const *at, const char *meanings)
{
    if (meanings && lp_is_one_of(**at, "qz"))
        return meanings[**at == 'z'];
    return **at;
}

static leaper_status pick(const lp_term_reader *r, lp_letters letters, lp_capital leap,
                          const char *meanings, uint32_t *places)
{
    *places = 0;
    for (const char *const *at = letters.begin; at < letters.end; at++) {
        group g = {letter_at(at, meanings), letter_at(at, meanings)};
        if (!lp_is_one_of(g.first, "fblrvsh"))
            continue;
        if (at + 1 < letters.end && pairs_with(g.first, letter_at(at + 1, meanings), leap))
            g.second = letter_at(++at, meanings);
        else if (g.first == 'h')
            return lp_refuse_letter(r, *at,
                                    "must follow f, b, l or r, or stand before r or l on an "
                                    "oblique leap; a straight leap has no halves");
        for (uint32_t place = 0; place < LP_RING; place++)
            *places |= (uint32_t)group_picks(g, leap, place) << place;
    }
    return LEAPER_OK;
}

leaper_status lp_read_directions(const lp_term_reader *r, lp_letters letters, lp_capital leap,
                                 uint32_t *places)
{
    LP_TRY(pick(r, letters, leap, NULL, places));
    *places = (*places ? *places : LP_WHOLE_RING) & lp_own_places(leap);
    return LEAPER_OK;
}

leaper_status lp_read_turns(const lp_term_reader *r, lp_letters letters, uint32_t turns[LP_HANDS])
{
    static const char *const meanings[LP_HANDS] = {"ss", "lr", "rl"};
    const lp_capital king = {.long_side = 1, .has_diagonals = true};
    for (size_t hand = 0; hand < LP_HANDS; hand++)
        LP_TRY(pick(r, letters, king, meanings[hand], &turns[hand]));
    return LEAPER_OK;
}
