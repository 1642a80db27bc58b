#include "../support/random.h"
#include "suites.h"

static leaper_piece *xbetza_piece(const char *text)
{
    leaper_piece *piece = NULL;
    leaper_error error;
    SUCCEEDS(leaper_piece_from_xbetza(text, &piece, &error), error);
    return piece;
}

START_TEST(terms_land_where_the_manual_says)
{
    static const char *const samples[][3] = {
        {"fsW", "7x7", "d5 c4 e4"},
        {"fK", "7x7", "d5"},
        {"frK", "7x7", "e5"},
        {"fhF", "7x7", "c5 e5"},
        {"rfN", "7x7", "e6"},
        {"frN", "7x7", "f5"},
        {"hrN", "7x7", "e6 b5 f3 c2"},
        {"fWX", "9x9", "d8"},
        {"rjR", "7x7", "f4 g4"},
        {"fafrW", "7x7", "e6"},
        {"fr(af)F", "7x7", "g7 f6 e5"},
        {"rjD", ".......\n...S#..\n.......\n.......\n.......\n", "f4"},
        {"rnH", ".......\n...S.#.\n.......\n.......\n.......\n", ""},
        {"rpafW", ".......\n...S#..\n.......\n.......\n.......\n", "f4"},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const game g = game_of(xbetza_piece(samples[i][0]), any_board(samples[i][1]));
        const char *found = landings(g, "d4");
        ck_assert_msg(strcmp(found, samples[i][2]) == 0, "%s lands on %s", samples[i][0], found);
        game_free(g);
    }
}
END_TEST

static void scatter_pieces(char grid[8 * 9 + 1], dice *d)
{
    for (int i = 0; i < 8 * 9; i++)
        grid[i] = (char)(i % 9 == 8 ? '\n' : chance(d, 20) ? 'x' : '.');
    grid[9 * roll(d, 0, 7) + 3] = 'S';
    grid[(size_t)8 * 9] = '\0';
}

START_TEST(published_strings_move_as_the_bundled_pieces_do)
{
    static const char *const twins[][2] = {
        {"afsW", "janggi-horse"}, {"afsF", "moa"},        {"mafsmafW", "elephant"},
        {"gQ", "grasshopper"},    {"FyafsF", "gryphon"},  {"[F?R]", "gryphon"},
        {"FX", "giraffe"},        {"(af)W", "rook"},      {"NN", "nightrider"},
        {"WfF", "shogi-gold"},    {"RF", "shogi-dragon"}, {"mRcpR", "xiangqi-cannon"}};
    dice d = {1};
    for (int i = 0; i < 30 * COUNT_OF(twins); i++) {
        const char *const *twin = twins[i % COUNT_OF(twins)];
        char grid[8 * 9 + 1];
        char wanted[512];
        scatter_pieces(grid, &d);
        const game named = game_of(named_piece(twin[1], ""), grid_board(grid));
        const game notated = game_of(xbetza_piece(twin[0]), grid_board(grid));
        (void)snprintf(wanted, sizeof wanted, "%s", landings(named, "S"));
        ck_assert_msg(strcmp(landings(notated, "S"), wanted) == 0, "%s on\n%s", twin[0], grid);
        game_free(named);
        game_free(notated);
    }
}
END_TEST

START_TEST(the_unreadable_is_refused_with_its_position)
{
    static const char *const refused[][2] = {
        {"KisO2", "'O' at position 4"}, {"oR", "--wrap"},           {"cafW", "'c' at position 1"},
        {"nN", "'n' at position 1"},    {"pW", "needs a ride"},     {"pasW", "straight on"},
        {"aiW", "'i' at position 2"},   {"Wf", "'f' at position 2"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        leaper_piece *piece = NULL;
        leaper_error error;
        ck_assert_int_eq(leaper_piece_from_xbetza(refused[i][0], &piece, &error), LEAPER_BAD_INPUT);
        ck_assert_ptr_null(piece);
        MENTIONS(error, refused[i][1]);
    }
}
END_TEST

void xbetza_tests(TCase *tests)
{
    tcase_add_test(tests, terms_land_where_the_manual_says);
    tcase_add_test(tests, published_strings_move_as_the_bundled_pieces_do);
    tcase_add_test(tests, the_unreadable_is_refused_with_its_position);
}
