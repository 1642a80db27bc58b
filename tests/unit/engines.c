/* The fast engine against the queue, on boards too large for the oracle. */
#include "../support/model.h"
#include "suites.h"

/* Corridors and open halls by turns make the tile engine change its gait both ways. */
static leaper_board *halls_and_corridors(dice *d, int side)
{
    leaper_board *board = NULL;
    ck_assert_int_eq(leaper_board_new(side, side, &board, NULL), LEAPER_OK);
    for (int row = 1; row < side; row++)
        for (int col = 0; col < side; col++) {
            const bool is_wall = row / 40 % 2 ? col % 37 != 0 : chance(d, 15);
            EXPECT(!is_wall || !leaper_board_set(board, at(row, col), LEAPER_WALL, NULL),
                   "no wall");
        }
    return board;
}

static void expect_single_moves(game g, const leaper_route *route)
{
    const int64_t moves = leaper_route_moves(route);
    const leaper_goal goal = leaper_search_goal(g.search, leaper_route_square(route, moves));
    leaper_search_set_max_moves(g.search, 1);
    for (int64_t move = 1; move <= moves; move++) {
        leaper_search_set_goal(g.search, move < moves ? LEAPER_REACH : goal);
        EXPECT(distance(g, leaper_route_square(route, move - 1),
                        leaper_route_square(route, move)) == 1,
               "move %jd is illegal", (intmax_t)move);
    }
    leaper_search_set_max_moves(g.search, -1);
}

/* Returns the distance. */
static int64_t expect_same_answers(game fast, game plain, dice *d, int side)
{
    const leaper_square from = at(0, roll(d, 0, side - 1));
    if (leaper_board_kind(fast.board, from) == LEAPER_WALL)
        return -1;
    const int row = roll(d, 0, side - 1);
    const leaper_square to = at(row, roll(d, 0, side - 1));
    leaper_route *route = NULL;
    ck_assert_int_eq(leaper_search_route(fast.search, from, to, 0, &route, NULL), LEAPER_OK);
    ck_assert_int_eq(leaper_route_moves(route), distance(plain, from, to));
    ck_assert_int_eq(leaper_route_moves(route), distance(fast, from, to));
    expect_single_moves(plain, route);
    leaper_route_free(route);
    char *count = NULL;
    ck_assert(side > 300 || !leaper_search_count(plain.search, from, to, INT64_MAX, &count, NULL));
    if (count)
        expect_count(fast, from, to, INT64_MAX, count);
    leaper_text_free(count);
    return distance(fast, from, to);
}

START_TEST(the_engines_agree_on_large_boards)
{
    static const char *const pieces[] = {"W", "nN", "nZW", "fsWbF", "K3"};
    enum { SIDE = 1100 }; /* more than 64 tiles high, so that sets of tiles span words */
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        dice d = {(uint64_t)i};
        const game fast =
            game_of(betza_piece(pieces[i]), halls_and_corridors(&d, i ? SIDE / 4 : SIDE));
        game plain = game_of(betza_piece(pieces[i]), fast.board);
        ck_assert_int_eq(leaper_search_set_engine(plain.search, "queue", NULL), LEAPER_OK);
        for (int query = 0; query < 4; query++)
            expect_same_answers(fast, plain, &d, i ? SIDE / 4 : SIDE);
        plain.board = NULL;
        game_free(plain);
        game_free(fast);
    }
}
END_TEST

static void expect_same_levels(game fast, game plain, leaper_square from)
{
    leaper_map *maps[] = {map_from(fast, from), map_from(plain, from)};
    ck_assert_int_gt(leaper_map_reached(maps[0]), 1000);
    for (int64_t moves = 0; moves <= leaper_map_farthest(maps[1]) + 1; moves++)
        EXPECT(leaper_map_level(maps[0], moves) == leaper_map_level(maps[1], moves),
               "%s, level %jd", leaper_piece_name(fast.piece), (intmax_t)moves);
    leaper_map_free(maps[0]);
    leaper_map_free(maps[1]);
}

/* These ranges are too long to unfold, and so is every line round a torus. */
START_TEST(the_engines_agree_on_long_lines)
{
    static const char *const pieces[] = {"Q",     "NN",    "WpR",   "WgQ",  "R40",
                                         "WpB50", "FgR30", "RNmDD", "R130", "WpR140"};
    enum { SIDE = 150 };
    dice d = {(uint64_t)_i};
    const game fast = game_of(betza_piece(pieces[_i / 2]), any_board("150x150"));
    for (int i = 20; i < SIDE * SIDE; i++)
        if (chance(&d, _i < 16 ? 1 + i / SIDE / 30 : 30))
            (void)leaper_board_set(fast.board, at(i / SIDE, i % SIDE), LEAPER_WALL, NULL);
    game plain = game_of(betza_piece(pieces[_i / 2]), fast.board);
    ck_assert_int_eq(leaper_search_set_engine(plain.search, "queue", NULL), LEAPER_OK);
    ck_assert_int_eq(
        leaper_search_set_wrap(fast.search, _i % 2 ? LEAPER_WRAP_BOTH : LEAPER_NO_WRAP, NULL),
        LEAPER_OK);
    ck_assert_int_eq(
        leaper_search_set_wrap(plain.search, _i % 2 ? LEAPER_WRAP_BOTH : LEAPER_NO_WRAP, NULL),
        LEAPER_OK);
    expect_same_levels(fast, plain, at(0, 7));
    for (int query = 0; query < 3; query++)
        expect_same_answers(fast, plain, &d, SIDE);
    plain.board = NULL;
    game_free(plain);
    game_free(fast);
}
END_TEST

/* Far targets make the driver bet on a horizon, and clutter makes it lose some of its bets. */
START_TEST(the_engines_agree_on_far_targets)
{
    enum { SIDE = 200 };
    static model m;
    int far = 0;
    for (int seed = 0; seed < 60; seed++) {
        dice d = {(uint64_t)seed};
        random_piece(&m, &d, (recipe){.reach = 1 + seed % 3});
        const game fast = game_of(rule_piece(model_yaml(&m)), any_board("200x200"));
        for (int i = SIDE; i < SIDE * SIDE; i++)
            if (chance(&d, seed % 5 * 8))
                (void)leaper_board_set(fast.board, at(i / SIDE, i % SIDE), LEAPER_WALL, NULL);
        game plain = game_of(rule_piece(model_yaml(&m)), fast.board);
        ck_assert_int_eq(leaper_search_set_engine(plain.search, "queue", NULL), LEAPER_OK);
        for (int query = 0; query < 4; query++) {
            m.side = query % 2 ? LEAPER_BLACK : LEAPER_WHITE;
            m.goal = query / 2 ? LEAPER_CAPTURE : LEAPER_REACH;
            m.max_moves = -1;
            model_pose(&m, fast);
            model_pose(&m, plain);
            far += expect_same_answers(fast, plain, &d, SIDE) > 30;
        }
        plain.board = NULL;
        game_free(plain);
        game_free(fast);
    }
    ck_assert_int_gt(far, 60);
}
END_TEST

void engines_tests(TCase *tests)
{
    tcase_add_test(tests, the_engines_agree_on_large_boards);
    tcase_add_loop_test(tests, the_engines_agree_on_long_lines, 0, 20);
    tcase_add_test(tests, the_engines_agree_on_far_targets);
}
