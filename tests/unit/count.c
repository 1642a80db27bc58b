#include "config.h"

#include "suites.h"

static game knight_on(const char *board)
{
    return game_of(named_piece("knight", ""), any_board(board));
}

START_TEST(the_knight_from_corner_to_corner)
{
    const game small = knight_on("8x8");
    const game large = knight_on("14x14");
    expect_count(small, at(0, 0), at(7, 7), 0, "108");
    expect_count(small, at(0, 0), at(7, 7), 100, "8");
    expect_count(small, at(0, 0), at(0, 0), 0, "1");
    expect_count(small, at(0, 0), at(0, 0), 1, "0");
    expect_count(large, at(0, 0), at(13, 13), 0, "5596");
    game_free(small);
    game_free(large);
}
END_TEST

START_TEST(past_64_bits_a_count_is_exact_or_refused)
{
    const game g = knight_on("86x86");
#ifdef HAVE_GMP
    expect_count(g, at(0, 0), at(85, 85), 0, "42262219681415275696");
    const game wazir = game_of(betza_piece("W"), any_board("101x101"));
    expect_count(wazir, at(0, 0), at(100, 100), 0, /* 200 choose 100 */
                 "90548514656103281165404177077484163874504589675413336841320");
    game_free(wazir);
    const game king = game_of(betza_piece("K"), any_board("300x300"));
    expect_count(king, at(0, 150), at(299, 150), 0, /* the 299th central trinomial coefficient */
                 "128855465691038511155003428859781682142064747247306202723147418819647177"
                 "4813212170538524730552353139403218167537370215905873232399723224127533");
    game_free(king);
#else
    char *count = NULL;
    leaper_error error;
    ck_assert(leaper_search_count(g.search, at(0, 0), at(85, 85), 0, &count, &error));
    MENTIONS(error, "GMP");
#endif
    expect_count(g, at(0, 0), at(85, 85), UINT64_MAX, "5368731533996172466");
    game_free(g);
}
END_TEST

START_TEST(two_ways_of_one_move_count_once)
{
    const game g = game_of(named_piece("moo", ""), any_board("8x8"));
    expect_count(g, at(0, 0), at(7, 7), 0, "108");
    game_free(g);
}
END_TEST

START_TEST(rides_over_visited_squares_are_counted)
{
    const game g = game_of(betza_piece("R2"), any_board("1x6"));
    expect_count(g, at(0, 0), at(0, 5), 0, "3");
    ck_assert_int_eq(leaper_search_set_engine(g.search, "queue", NULL), LEAPER_OK);
    expect_count(g, at(0, 0), at(0, 5), 0, "3");
    game_free(g);
}
END_TEST

void count_tests(TCase *tests)
{
    tcase_add_test(tests, the_knight_from_corner_to_corner);
    tcase_add_test(tests, past_64_bits_a_count_is_exact_or_refused);
    tcase_add_test(tests, two_ways_of_one_move_count_once);
    tcase_add_test(tests, rides_over_visited_squares_are_counted);
}
