#include "../support/model.h"
#include "suites.h"

#define FARTHEST INT64_C(1000000000000000000)

static game on_infinite(leaper_piece *piece)
{
    return game_of(piece, any_board("infinite"));
}

/* The plain search has a board so wide round both squares that its edges cannot matter. */
static void compare_with_plain_search(int reach, int range, int seeds)
{
    static model m;
    const int64_t middle = range + 26 * reach;
    char size[48];
    (void)snprintf(size, sizeof size, "%jdx%jd", (intmax_t)(2 * middle + 1),
                   (intmax_t)(2 * middle + 1));
    int reachable = 0;
    for (int seed = 0; seed < seeds; seed++) {
        dice d = {(uint64_t)seed};
        random_piece(&m, &d, (recipe){.reach = reach});
        const game far = on_infinite(rule_piece(model_yaml(&m)));
        const game plain = game_of(rule_piece(model_yaml(&m)), any_board(size));
        for (int query = 0; query < 8; query++) {
            /* Near one leap's own direction lie the hard cases. */
            const pair leap = m.moves[roll(&d, 0, m.move_count - 1)].parts[0].offset;
            const int along = query % 2 ? roll(&d, 0, range / reach - 2) : 0;
            const int spread = query % 2 || query == 0 ? 2 * reach : range;
            const int row = leap.row * along + roll(&d, -spread, spread);
            const int col = leap.col * along + roll(&d, -spread, spread);
            m.goal = (leaper_goal)roll(&d, LEAPER_REACH, LEAPER_ATTACK);
            m.side = query == 2 ? LEAPER_BLACK : LEAPER_WHITE;
            m.max_moves = -1;
            model_pose(&m, far);
            model_pose(&m, plain);
            const int64_t wanted =
                distance(plain, at(middle, middle), at(middle + row, middle + col));
            const int64_t got = distance(far, at(-7, 11), at(row - 7, col + 11));
            EXPECT(got == wanted, "seed %d, to %d,%d, goal %d: %jd, not %jd\n%s", seed, row, col,
                   m.goal, (intmax_t)got, (intmax_t)wanted, model_yaml(&m));
            reachable += wanted > 0;
        }
        game_free(far);
        game_free(plain);
    }
    ck_assert_int_gt(reachable, seeds);
}

START_TEST(short_leaps_agree_with_plain_search)
{
    compare_with_plain_search(1, 20, 300);
    compare_with_plain_search(3, 40, 500);
}
END_TEST

START_TEST(far_targets_agree_with_plain_search)
{
    compare_with_plain_search(4, 300, 60);
}
END_TEST

START_TEST(long_leaps_agree_with_plain_search)
{
    compare_with_plain_search(16, 100, 20);
}
END_TEST

START_TEST(known_far_distances)
{
    const game zebra = on_infinite(named_piece("zebra", ""));
    const game knight = on_infinite(named_piece("knight", ""));
    const game camel = on_infinite(named_piece("camel", ""));
    const game short_rook = on_infinite(betza_piece("R4"));
    ck_assert_int_eq(distance(zebra, at(0, 0), at(1000000, 1000000)), 400000);
    ck_assert_int_eq(distance(knight, at(0, 0), at(2, 2)), 4);
    ck_assert_int_eq(distance(knight, at(0, -FARTHEST), at(0, FARTHEST)), FARTHEST);
    ck_assert_int_eq(distance(knight, at(0, 0), at(0, FARTHEST - 2)), FARTHEST / 2);
    ck_assert_int_eq(distance(camel, at(0, 0), at(FARTHEST, FARTHEST - 1)), -1);
    ck_assert_int_eq(distance(short_rook, at(0, 0), at(FARTHEST - 1, 5)), FARTHEST / 4 + 2);
    game_free(zebra);
    game_free(knight);
    game_free(camel);
    game_free(short_rook);
}
END_TEST

static leaper_reason reason_on_infinite(const char *rule, leaper_square to)
{
    const game g = on_infinite(rule_piece(rule));
    leaper_reason reason = LEAPER_REACHABLE;
    ck_assert_int_eq(distance(g, at(0, 0), to), -1);
    ck_assert_int_eq(leaper_search_explain(g.search, at(0, 0), to, &reason, NULL), LEAPER_OK);
    game_free(g);
    return reason;
}

START_TEST(unreachable_targets_end_with_a_reason)
{
    const leaper_square far = at(-FARTHEST, 0);
    ck_assert_int_eq(reason_on_infinite("betza: H", far), LEAPER_COLOUR_BOUND);
    ck_assert_int_eq(reason_on_infinite("betza: bsW", far), LEAPER_WRONG_DIRECTION);
    ck_assert_int_eq(reason_on_infinite("betza: cW", far), LEAPER_NO_MOVE);
    ck_assert_int_eq(reason_on_infinite("{goal: capture, betza: mW}", far), LEAPER_NO_LANDING);
    /* It captures only from behind, and the target stands in the way there. */
    ck_assert_int_eq(reason_on_infinite("{goal: capture, betza: fmWbcW}", far), LEAPER_WALLED_OFF);
}
END_TEST

START_TEST(routes_counts_and_maps_within_reach)
{
    const game g = on_infinite(named_piece("knight", ""));
    leaper_route *route = NULL;
    leaper_error error;
    expect_count(g, at(0, 0), at(13, 1), 0, "3024");
    SUCCEEDS(leaper_search_route(g.search, at(FARTHEST, 0), at(FARTHEST - 1000, 1000), 0, &route,
                                 &error),
             error);
    ck_assert_int_eq(leaper_route_moves(route), 668);
    ck_assert(same_square(leaper_route_square(route, 668), at(FARTHEST - 1000, 1000)));
    leaper_route_free(route);
    leaper_search_set_max_moves(g.search, 5);
    leaper_map *map = map_from(g, at(100, -100));
    ck_assert_int_eq(leaper_map_level(map, 5), 120);
    ck_assert_int_eq(leaper_map_rows(map), 21);
    ck_assert(same_square(leaper_map_corner(map), at(90, -110)));
    leaper_map_free(map);
    ck_assert_int_eq(distance(g, at(0, 0), at(0, 12)), -1);
    expect_count(g, at(0, 0), at(0, 12), 0, "0");
    game_free(g);
}
END_TEST

START_TEST(limits_are_refused_by_name)
{
    const game g = on_infinite(rule_piece("moves: [{offset: [31, 1]}, {offset: [-30, -1]}]"));
    const game knight = on_infinite(named_piece("knight", ""));
    int64_t moves = 0;
    leaper_route *route = NULL;
    leaper_map *map = NULL;
    leaper_error error;
    ck_assert_int_eq(leaper_search_distance(g.search, at(0, 0), at(0, -FARTHEST), &moves, &error),
                     LEAPER_OVER_LIMIT);
    MENTIONS(error, "2^63 - 1");
    ck_assert(leaper_search_distance(g.search, at(0, 0), at(FARTHEST + 1, 0), &moves, &error));
    MENTIONS(error, "10^18");
    ck_assert(leaper_search_route(knight.search, at(0, 0), at(0, 20000), 0, &route, &error));
    MENTIONS(error, "16,384");
    ck_assert(leaper_search_map(knight.search, at(0, 0), 0, &map, &error));
    MENTIONS(error, "[limit]");
    ck_assert(leaper_search_set_wrap(knight.search, LEAPER_WRAP_COLS, &error));
    ck_assert(leaper_board_set(knight.board, at(1, 1), LEAPER_GAP, &error));
    MENTIONS(error, "of a given size");
    game_free(g);
    game_free(knight);
}
END_TEST

START_TEST(other_pieces_are_refused_with_the_way_round)
{
    static const char *const refused[][2] = {{"betza: R", "rides"},
                                             {"betza: pR2", "hops"},
                                             {"betza: W33", "reaches farther"},
                                             {"betza: W2000", "too long"}};
    leaper_board *board = any_board("infinite");
    for (int i = 0; i < COUNT_OF(refused); i++) {
        leaper_piece *piece = rule_piece(refused[i][0]);
        leaper_search *search = NULL;
        leaper_error error;
        ck_assert_int_eq(leaper_search_new(piece, board, &search, &error), LEAPER_UNSUPPORTED);
        MENTIONS(error, refused[i][1]);
        MENTIONS(error, "of a given size");
        leaper_piece_free(piece);
    }
    leaper_board_free(board);
}
END_TEST

void infinite_tests(TCase *tests)
{
    tcase_add_test(tests, short_leaps_agree_with_plain_search);
    tcase_add_test(tests, far_targets_agree_with_plain_search);
    tcase_add_test(tests, long_leaps_agree_with_plain_search);
    tcase_add_test(tests, known_far_distances);
    tcase_add_test(tests, unreachable_targets_end_with_a_reason);
    tcase_add_test(tests, routes_counts_and_maps_within_reach);
    tcase_add_test(tests, limits_are_refused_by_name);
    tcase_add_test(tests, other_pieces_are_refused_with_the_way_round);
}
