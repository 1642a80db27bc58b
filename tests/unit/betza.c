#include "suites.h"

START_TEST(directions_pick_their_leaps)
{
    static const char *const samples[][2] = {
        {"fsW", "d5 c4 e4"},
        {"vD", "d6 d2"},
        {"lH", "a4"},
        {"fF", "c5 e5"},
        {"frF", "e5"},
        {"blA", "b2"},
        {"rG", "g7 g1"},
        {"fN", "c6 e6"},
        {"ffN", "c6 e6"},
        {"rfN", "e6"},
        {"frN", "f5"},
        {"fsN", "b5 f5"},
        {"lvN", "c6 c2"},
        {"fhN", "c6 e6 b5 f5"},
        {"hrN", "e6 b5 f3 c2"},
        {"hlN", "c6 f5 b3 e2"},
        {"ffrrN", "c6 e6 f5 f3"},
        {"fK", "c5 d5 e5"},
        {"frK", "d5 e5 e4"},
        {"fL", "c7 e7"},
        {"bJ", "b1 f1"},
        {"fR2", "d6 d5"},
        {"fWW", "d7 d6 d5"},
        {"lW0", "a4 b4 c4"},
        {"rW10", "e4 f4 g4"},
        {"fmWfcF", "d5"},
        {"cmfW", "d5"},
        {"frB bW", "g7 f6 e5 d3"},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const game g = game_of(betza_piece(samples[i][0]), any_board("7x7"));
        const char *found = landings(g, "d4");
        ck_assert_msg(strcmp(found, samples[i][1]) == 0, "%s lands on %s", samples[i][0], found);
        game_free(g);
    }
}
END_TEST

START_TEST(lame_leaps_and_hops)
{
    static const char *const samples[][3] = {
        {"nC", "S...\n.#..\n", "d1"}, {"nC", "S.#.\n....\n", ""}, {"nA", "S..\n.#.\n...\n", ""},
        {"pR", "S.#..\n", "d1 e1"},   {"pR3", "S.#..\n", "d1"},   {"gW", "S.#..\n", "d1"},
        {"mRcpR", "S.#.x\n", "b1 e1"}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const game g = game_of(betza_piece(samples[i][0]), any_board(samples[i][1]));
        ck_assert_str_eq(landings(g, "S"), samples[i][2]);
        game_free(g);
    }
}
END_TEST

START_TEST(the_unreadable_is_refused_with_its_position)
{
    static const char *const refused[][2] = {{"WXF", "'X' at position 2"},
                                             {"FaW", "then"},
                                             {"Wf", "'f' at position 2"},
                                             {"hN", "'h' at position 1"},
                                             {"pgR", "'g' at position 2"},
                                             {"3W", "'3' at position 1"},
                                             {" ", "empty"},
                                             {"W상", "'상' at position 2"},
                                             {"fffffffffffffffffffffffffffffffffffW", "too many"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        leaper_piece *piece = NULL;
        leaper_error error;
        ck_assert_int_eq(leaper_piece_from_betza(refused[i][0], &piece, &error), LEAPER_BAD_INPUT);
        ck_assert_ptr_null(piece);
        MENTIONS(error, refused[i][1]);
    }
}
END_TEST

void betza_tests(TCase *tests)
{
    tcase_add_test(tests, directions_pick_their_leaps);
    tcase_add_test(tests, lame_leaps_and_hops);
    tcase_add_test(tests, the_unreadable_is_refused_with_its_position);
}
