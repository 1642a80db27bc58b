#include "suites.h"

enum { SQUARES = 90, COLS = 9 };

static void expect_all_pairs(leaper_piece *piece, const char *engine)
{
    const game g = game_of(piece, any_board("10x9"));
    leaper_error error;
    SUCCEEDS(leaper_search_set_engine(g.search, engine, &error), error);
    leaper_search_set_goal(g.search, LEAPER_CAPTURE);
    FILE *table = fopen(SOURCE_DIR "/tests/data/baekjoon-16509.txt", "re");
    EXPECT(table, "the table is missing");
    int from = 0;
    for (char line[512]; fgets(line, sizeof line, table); from += line[0] != '#') {
        char *rest = line;
        for (int to = 0; to < SQUARES && line[0] != '#'; to++) {
            const int64_t moves =
                distance(g, at(from / COLS, from % COLS), at(to / COLS, to % COLS));
            EXPECT(moves == strtol(rest, &rest, 10), "square %d to %d", from, to);
        }
    }
    ck_assert_int_eq(from, SQUARES);
    (void)fclose(table);
    game_free(g);
}

START_TEST(all_8100_pairs_with_the_rule_file)
{
    expect_all_pairs(named_piece("elephant.yaml", ""), "auto");
    expect_all_pairs(named_piece("elephant.yaml", ""), "queue");
    expect_all_pairs(named_piece("elephant.yaml", ""), "tiles");
}
END_TEST

START_TEST(all_8100_pairs_with_the_built_in_piece_and_betza)
{
    leaper_piece *piece = NULL;
    ck_assert_int_eq(leaper_piece_default(&piece, NULL), LEAPER_OK);
    expect_all_pairs(piece, "auto");
    expect_all_pairs(betza_piece("nZ"), "portable");
}
END_TEST

#ifdef WITH_PLUGINS
START_TEST(all_8100_pairs_with_the_plugin)
{
    expect_all_pairs(named_piece("mn-leaper", "m=2 n=3 lame=yes"), "auto");
}
END_TEST
#endif

START_TEST(the_king_blocks_a_leg)
{
    const game g = game_of(named_piece("elephant", ""), any_board("10x9"));
    ck_assert_int_eq(distance(g, at(0, 2), at(1, 4)), 5);
    leaper_search_set_goal(g.search, LEAPER_REACH);
    ck_assert_int_eq(distance(g, at(0, 2), at(1, 4)), 3);
    game_free(g);
}
END_TEST

void baekjoon_tests(TCase *tests)
{
    tcase_add_test(tests, all_8100_pairs_with_the_rule_file);
    tcase_add_test(tests, all_8100_pairs_with_the_built_in_piece_and_betza);
#ifdef WITH_PLUGINS
    tcase_add_test(tests, all_8100_pairs_with_the_plugin);
#endif
    tcase_add_test(tests, the_king_blocks_a_leg);
}
