#include <pthread.h>

#include "suites.h"

START_TEST(the_goal_follows_the_board_or_the_rule)
{
    const game sized = game_of(named_piece("elephant", ""), any_board("10x9"));
    const game drawn = game_of(named_piece("elephant", ""), any_board(".x#~\n"));
    ck_assert_int_eq(leaper_search_goal(sized.search, at(0, 0)), LEAPER_CAPTURE);
    ck_assert_int_eq(leaper_search_goal(drawn.search, at(0, 0)), LEAPER_REACH);
    ck_assert_int_eq(leaper_search_goal(drawn.search, at(0, 1)), LEAPER_CAPTURE);
    game_free(sized);
    game_free(drawn);
}
END_TEST

START_TEST(a_bad_start_is_an_error_and_a_bad_target_is_not)
{
    const game g = game_of(betza_piece("W"), any_board(".x#~1\n"));
    static const char *const complaints[] = {"wall", "gap", "[floor]", "off the 1x5 board"};
    for (int col = 2; col < 6; col++) {
        int64_t moves = 0;
        leaper_error error;
        ck_assert_int_eq(leaper_search_distance(g.search, at(0, col), at(0, 0), &moves, &error),
                         LEAPER_BAD_INPUT);
        MENTIONS(error, complaints[col - 2]);
    }
    ck_assert_int_eq(distance(g, at(0, 1), at(0, 2)), -1);
    ck_assert_int_eq(distance(g, at(0, 1), at(0, 3)), -1);
    ck_assert_int_eq(distance(g, at(0, 1), at(0, 1)), 0);
    game_free(g);
}
END_TEST

START_TEST(letter_case_gives_the_sides_of_a_fen)
{
    const game g = game_of(betza_piece("fR"), any_board("p1/2/Pq/2"));
    ck_assert_str_eq(landings(g, "a4"), "a3 a2");
    ck_assert_str_eq(landings(g, "a2"), "a4 a3");
    ck_assert_str_eq(landings(g, "b2"), "b1");
    const game own = game_of(betza_piece("R"), any_board("R1N/3"));
    ck_assert_int_eq(distance(own, at(0, 0), at(0, 2)), -1);
    leaper_search_set_goal(own.search, LEAPER_REACH);
    ck_assert_int_eq(distance(own, at(0, 0), at(0, 2)), 1);
    game_free(g);
    game_free(own);
}
END_TEST

START_TEST(a_knight_on_a_cylinder_and_a_torus)
{
    static const int64_t moves[] = {6, 4, 4, 2};
    const game g = game_of(betza_piece("N"), any_board("8x8"));
    for (leaper_wrap wrap = LEAPER_NO_WRAP; wrap <= LEAPER_WRAP_BOTH; wrap++) {
        ck_assert_int_eq(leaper_search_set_wrap(g.search, wrap, NULL), LEAPER_OK);
        ck_assert_int_eq(distance(g, at(7, 0), at(0, 7)), moves[wrap]);
    }
    game_free(g);
}
END_TEST

START_TEST(each_reason_for_no_route)
{
    static const struct {
        const char *betza, *board;
        int64_t max_moves;
        leaper_reason reason;
    } cases[] = {
        {"W", "S#.E\n", -1, LEAPER_NO_MOVE},
        {"W", "S.#E\n", -1, LEAPER_NO_LANDING},
        {"R", "S.#E\n", -1, LEAPER_NO_LANDING},
        {"B", "S..E\n....\n", 1, LEAPER_COLOUR_BOUND},
        {"fsW", "S.\nE.\n", -1, LEAPER_WRONG_DIRECTION},
        {"W", "S.#.E\n", 9, LEAPER_WALLED_OFF},
        {"W", "S...E\n", 3, LEAPER_OUT_OF_MOVES},
        {"W", "S...E\n", 4, LEAPER_REACHABLE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const game g = game_of(betza_piece(cases[i].betza), any_board(cases[i].board));
        leaper_reason reason = LEAPER_REACHABLE;
        leaper_search_set_max_moves(g.search, cases[i].max_moves);
        ck_assert(!leaper_search_explain(g.search, square_named(g, "S"), square_named(g, "E"),
                                         &reason, NULL));
        ck_assert_msg(reason == cases[i].reason, "case %d gives %d", i, reason);
        game_free(g);
    }
}
END_TEST

static void expect_legs(const char *name, const char *board, const char *wanted)
{
    const game g = game_of(named_piece(name, ""), any_board(board));
    leaper_route *route = NULL;
    ck_assert(!leaper_search_route(g.search, square_named(g, "S"), square_named(g, "E"),
                                   LEAPER_ROUTE_LEGS, &route, NULL));
    size_t count = 0;
    const leaper_square *legs = leaper_route_legs(route, 1, &count);
    char names[200] = "";
    for (size_t i = 0; i < count; i++)
        (void)leaper_square_name(g.board, legs[i], 0, LEAPER_ALGEBRAIC, names + strlen(names));
    ck_assert_str_eq(names, wanted);
    leaper_route_free(route);
    game_free(g);
}

START_TEST(a_route_knows_its_legs)
{
    expect_legs("elephant", "S...\n....\n...E\n", "b3c2");
    expect_legs("moo", "S#.\n..E\n", "b1");
    expect_legs("gryphon", "S....\n....E\n", "b1c1d1");
    expect_legs("grasshopper", "S.xE\n", "b1c1");
    expect_legs("knight", "S..\n..E\n", "");
}
END_TEST

START_TEST(a_long_chain_of_rides_does_not_multiply)
{
    char rule[4096] = "symmetry: all\nmoves:\n- ";
    for (int part = 0; part < 60; part++)
        (void)snprintf(rule + strlen(rule), 60, "%s{offset: [%d, 1], repeat: unlimited",
                       part ? ", then: " : "", part % 3 - 1);
    memset(rule + strlen(rule), '}', 60);
    const game g = game_of(rule_piece(rule), any_board("12x12"));
    ck_assert_int_eq(leaper_search_set_wrap(g.search, LEAPER_WRAP_BOTH, NULL), LEAPER_OK);
    expect_count(g, at(0, 0), at(5, 7), 0, "1");
    game_free(g);
}
END_TEST

typedef struct watcher {
    int calls, allowed;
} watcher;

static bool watch(void *context, uint64_t done, uint64_t total)
{
    watcher *w = context;
    EXPECT(total == 0 || done <= total, "more than all is done");
    return ++w->calls <= w->allowed;
}

/* Progress is reported for so many squares looked at, which makes it a measure of work. */
static int work_of_sweep(const char *betza, const char *size)
{
    const game g = game_of(betza_piece(betza), any_board(size));
    watcher w = {0, INT32_MAX};
    leaper_search_set_progress(g.search, watch, &w);
    leaper_map_free(map_from(g, at(0, 0)));
    game_free(g);
    return w.calls;
}

START_TEST(a_riders_work_grows_with_the_squares)
{
    const int small = work_of_sweep("Q", "300x300");
    ck_assert_int_gt(small, 0);
    ck_assert_int_le(work_of_sweep("Q", "900x900") / 9, small + 1);
}
END_TEST

START_TEST(a_cancelled_search_can_be_used_again)
{
    const game g = game_of(betza_piece("N"), any_board("400x400"));
    watcher w = {0, 0};
    leaper_map *map = NULL;
    leaper_analysis *analysis = NULL;
    leaper_search_set_progress(g.search, watch, &w);
    leaper_search_set_threads(g.search, 2);
    ck_assert_int_eq(leaper_search_map(g.search, at(0, 0), 0, &map, NULL), LEAPER_CANCELLED);
    w = (watcher){0, 30}; /* enough to get past building the graph, and into the threads */
    ck_assert_int_eq(leaper_search_analyze(g.search, &analysis, NULL), LEAPER_CANCELLED);
    leaper_search_set_progress(g.search, NULL, NULL);
    ck_assert_int_eq(distance(g, at(0, 0), at(399, 399)), 266);
    game_free(g);
}
END_TEST

static void *cross_the_board(void *shared)
{
    const game *g = shared;
    leaper_search *search = NULL;
    int64_t moves = 0;
    if (leaper_search_new(g->piece, g->board, &search, NULL) == LEAPER_OK)
        (void)leaper_search_distance(search, at(0, 0), at(99, 99), &moves, NULL);
    leaper_search_free(search);
    return moves == 66 ? shared : NULL;
}

START_TEST(threads_share_a_piece_and_a_board)
{
    game g = game_of(betza_piece("N"), any_board("100x100"));
    pthread_t threads[4];
    for (int i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, cross_the_board, &g), 0);
    for (int i = 0; i < COUNT_OF(threads); i++) {
        void *result = NULL;
        ck_assert_int_eq(pthread_join(threads[i], &result), 0);
        ck_assert_ptr_nonnull(result);
    }
    game_free(g);
}
END_TEST

START_TEST(the_longest_boards_have_their_last_squares)
{
    const game wide = game_of(betza_piece("N"), any_board("3x65536"));
    const game tall = game_of(betza_piece("R"), any_board("65536x2"));
    ck_assert_int_eq(distance(wide, at(0, 3), at(0, 65535)), 32766);
    ck_assert_int_eq(distance(tall, at(0, 0), at(65535, 1)), 2);
    game_free(wide);
    game_free(tall);
}
END_TEST

void search_tests(TCase *tests)
{
    tcase_add_test(tests, the_goal_follows_the_board_or_the_rule);
    tcase_add_test(tests, a_bad_start_is_an_error_and_a_bad_target_is_not);
    tcase_add_test(tests, letter_case_gives_the_sides_of_a_fen);
    tcase_add_test(tests, a_knight_on_a_cylinder_and_a_torus);
    tcase_add_test(tests, each_reason_for_no_route);
    tcase_add_test(tests, a_route_knows_its_legs);
    tcase_add_test(tests, a_long_chain_of_rides_does_not_multiply);
    tcase_add_test(tests, a_riders_work_grows_with_the_squares);
    tcase_add_test(tests, a_cancelled_search_can_be_used_again);
    tcase_add_test(tests, threads_share_a_piece_and_a_board);
    tcase_add_test(tests, the_longest_boards_have_their_last_squares);
}
