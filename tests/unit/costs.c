/* Decimal costs, the engines for costs, and what a game loop asks. */
#include "../support/oracle.h"
#include "suites.h"

static int64_t power_of_ten(int exponent)
{
    return exponent ? 10 * power_of_ten(exponent - 1) : 1;
}

/* The model's rule, with each cost a hundredth of what it was. */
static leaper_piece *piece_in_hundredths(const model *m)
{
    static char text[8192];
    char *out = text;
    for (const char *in = model_yaml(m); *in;) {
        const size_t length = strncmp(in, "cost: ", 6) == 0 ? 6 + strspn(in + 6, "0123456789") : 1;
        out += snprintf(out, 32, "%.*s%s", (int)length, in, length > 1 ? "e-2" : "");
        in += length;
    }
    return rule_piece(text);
}

START_TEST(decimals_scale_the_oracles_costs)
{
    static model m;
    int found = 0;
    for (int seed = 0; seed < 300; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d, (recipe){3, 9, 2, .whole_format = true, .wraps = true, .costs = true});
        for (int i = 0; i < m.move_count; i++)
            m.moves[i].has_cost = true;
        random_query(&m, &d);
        m.max_moves = -1;
        game whole = model_game(&m);
        const game g = game_of(piece_in_hundredths(&m), whole.board);
        for (int i = 0; i < m.rows * m.cols; i++) {
            const leaper_square square = at(i / m.cols, i % m.cols);
            const leaper_decimal tenths = {m.has_terrain ? m.terrains[square.row][square.col] : 1,
                                           1};
            EXPECT(!leaper_board_set_exact_terrain(g.board, square, tenths, NULL), "no terrain");
        }
        EXPECT(!leaper_search_set_wrap(g.search, m.wrap, NULL), "no wrap");
        leaper_search_allow(g.search, LEAPER_ALLOW_DECIMALS);
        model_pose(&m, g);
        const int64_t cost =
            m.has_target ? distance(g, square_of(m.start), square_of(m.target)) : -1;
        const int wanted = m.has_target ? oracle_search(&m)->moves[m.target.row][m.target.col] : -1;
        EXPECT((cost < 0 ? -1 : cost * power_of_ten(3 - leaper_search_places(g.search))) == wanted,
               "seed %d: %jd is not %d", seed, (intmax_t)cost, wanted);
        found += cost > 0;
        whole.board = NULL;
        game_free(whole);
        game_free(g);
    }
    ck_assert_int_gt(found, 30);
}
END_TEST

START_TEST(decimals_are_refused_until_they_are_allowed)
{
    const game g = game_of(named_piece("octile", ""), any_board("8x8"));
    leaper_error error;
    int64_t cost = 0;
    ck_assert_int_eq(leaper_search_distance(g.search, at(0, 0), at(2, 3), &cost, &error),
                     LEAPER_UNSUPPORTED);
    MENTIONS(error, "leaper_search_allow");
    ck_assert_int_eq(leaper_piece_move(g.piece, 4)->cost, 1);
    ck_assert_int_eq(leaper_piece_move(g.piece, 4)->exact_cost.units, 14142);
    leaper_search_allow(g.search, LEAPER_ALLOW_DECIMALS);
    ck_assert_int_eq(distance(g, at(0, 0), at(2, 3)), 38284);
    leaper_search_set_max_cost(g.search, 4);
    SUCCEEDS(leaper_board_set_exact_terrain(g.board, at(2, 3), (leaper_decimal){5, 1}, &error),
             error);
    ck_assert_int_eq(leaper_search_places(g.search), 5);
    ck_assert_int_eq(distance(g, at(0, 0), at(2, 3)), 312130);
    ck_assert_int_eq(leaper_board_set_terrain(g.board, at(0, 1), 100000001, &error),
                     LEAPER_OVER_LIMIT);
    game_free(g);
}
END_TEST

static void clutter(leaper_board *board, dice *d, int most_terrain, int side)
{
    for (int i = 0; i < side * side; i++) {
        const leaper_square square = at(i / side, i % side);
        const int terrain = chance(d, most_terrain > 4 ? 90 : 20) ? roll(d, 1, most_terrain) : 1;
        EXPECT(!leaper_board_set(board, square, chance(d, 22) ? LEAPER_WALL : LEAPER_EMPTY, NULL),
               "no kind");
        EXPECT(most_terrain == 1 || !leaper_board_set_terrain(board, square, terrain, NULL),
               "no terrain");
    }
}

static leaper_square empty_square(const leaper_board *board, dice *d)
{
    for (;;) {
        const int row = roll(d, 0, (int)leaper_board_rows(board) - 1);
        const leaper_square square = at(row, roll(d, 0, (int)leaper_board_cols(board) - 1));
        if (leaper_board_kind(board, square) == LEAPER_EMPTY)
            return square;
    }
}

static void expect_same_route(game fast, game plain, leaper_square from, leaper_square to)
{
    leaper_route *route = NULL;
    leaper_reason reasons[2];
    char *count = NULL;
    ck_assert(!leaper_search_route(fast.search, from, to, 0, &route, NULL) &&
              !leaper_search_explain(fast.search, from, to, &reasons[0], NULL) &&
              !leaper_search_explain(plain.search, from, to, &reasons[1], NULL) &&
              !leaper_search_count(plain.search, from, to, INT64_MAX, &count, NULL));
    ck_assert_int_eq(leaper_route_cost(route), distance(plain, from, to));
    ck_assert_int_eq(reasons[0], reasons[1]);
    expect_count(fast, from, to, INT64_MAX, count);
    leaper_text_free(count);
    leaper_route_free(route);
}

/* A stream is long enough to get its landmarks, and the board changes half way. */
START_TEST(the_engines_for_costs_agree_with_the_queue)
{
    static const char *const rules[] = {
        ("moves: [{betza: W}, {offset: [1, 1], blocking: [[1, 0], [0, 1]], symmetry: rotate, cost: "
         "1.4142}]"),
        "moves: [{betza: W, cost: 2}]",
        "moves: [{betza: nNW, cost: 1}]",
        "moves: [{betza: fsW, cost: 3}, {betza: bN, cost: 7.5}]",
        "moves: [{betza: R, step_cost: 2}, {betza: pB, step_cost: 3}]",
        "moves: [{betza: vW, cost: 2}, {betza: vD, cost: 3}]",
        "moves: [{betza: fW, cost: 3}, {turn: right, symmetry: mirror}]"};
    enum { SIDE = 40 };
    dice d = {(uint64_t)_i};
    const game fast = game_of(rule_piece(rules[_i / 3]), any_board("40x40"));
    game plain = game_of(rule_piece(rules[_i / 3]), fast.board);
    ck_assert_int_eq(leaper_search_set_engine(plain.search, "queue", NULL), LEAPER_OK);
    leaper_search_allow(fast.search, LEAPER_ALLOW_DECIMALS);
    leaper_search_allow(plain.search, LEAPER_ALLOW_DECIMALS);
    for (int query = 0; query < 120; query++) {
        if (query % 60 == 0)
            clutter(fast.board, &d, (int[]){1, 3, 9}[_i % 3], SIDE);
        const int limit = query % 5 ? -1 : roll(&d, 0, 90);
        leaper_search_set_max_cost(fast.search, limit);
        leaper_search_set_max_cost(plain.search, limit);
        const leaper_square from = empty_square(fast.board, &d);
        expect_same_route(fast, plain, from, empty_square(fast.board, &d));
    }
    plain.board = NULL;
    game_free(plain);
    game_free(fast);
}
END_TEST

static leaper_map *flow_to(game g, leaper_square target)
{
    leaper_set *to = NULL;
    leaper_map *map = NULL;
    ck_assert(!leaper_set_new(&to, NULL) && !leaper_set_add(to, target, NULL) &&
              !leaper_search_map_to(g.search, to, LEAPER_MAP_NEXT, &map, NULL));
    leaper_set_free(to);
    return map;
}

/* Following the next squares costs what the field says, across many tiles. */
START_TEST(next_squares_keep_to_cheapest_routes)
{
    static const char *const pieces[] = {"W", "nN", "R", "WpR", "R30", "Q", "NN", "fRbBN", "mRcB"};
    enum { SIDE = 40 };
    static int64_t distances[SIDE * SIDE];
    static leaper_square next[SIDE * SIDE];
    static leaper_square reached[SIDE * SIDE];
    dice d = {(uint64_t)_i};
    const game g = game_of(betza_piece(pieces[_i / 2]), any_board("40x40"));
    clutter(g.board, &d, _i % 2 ? 9 : 1, SIDE);
    leaper_map *map = flow_to(g, empty_square(g.board, &d));
    ck_assert(leaper_map_distances(map, distances) && leaper_map_next_squares(map, next) &&
              leaper_map_squares(map, reached));
    int64_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const leaper_square from = at(i / SIDE, i % SIDE);
        EXPECT(distances[i] < 0 || same_square(reached[count++], from), "square %d is not listed",
               i);
        EXPECT((distances[i] > 0) == (next[i].row >= 0), "square %d", i);
        EXPECT(distances[i] <= 0 ||
                   (distances[i] - leaper_map_distance(map, next[i]) ==
                        leaper_board_terrain(g.board, next[i]) &&
                    distance(g, from, next[i]) == leaper_board_terrain(g.board, next[i])),
               "square %d", i);
    }
    ck_assert_int_eq(count, leaper_map_reached(map));
    ck_assert_int_gt(count, 500);
    leaper_map_free(map);
    game_free(g);
}
END_TEST

START_TEST(a_unit_on_the_board_gets_a_next_square)
{
    const game g = game_of(betza_piece(_i ? "R" : "W"), grid_board("u..\n##.\nv#.\n"));
    leaper_map *map = flow_to(g, at(2, 2));
    leaper_square next;
    ck_assert(leaper_map_next(map, at(0, 0), &next) && same_square(next, at(0, _i ? 2 : 1)));
    ck_assert(!leaper_map_next(map, at(2, 0), &next) && !leaper_map_next(map, at(1, 1), &next));
    ck_assert_int_eq(leaper_map_distance(map, at(0, 0)), -1);
    leaper_map_free(map);
    game_free(g);
}
END_TEST

START_TEST(arrays_give_labels_sides_and_decimal_terrain)
{
    leaper_arrays arrays = {.kinds = (const uint8_t[]){LEAPER_PIECE, LEAPER_EMPTY},
                            .labels = (const uint32_t[]){0xCC28, 0},
                            .sides = (const uint8_t[]){LEAPER_BLACK, 0},
                            .terrains = (const int32_t[]){100, 250},
                            .places = 2};
    leaper_board *board = NULL;
    char label[LEAPER_LABEL_SIZE];
    ck_assert_int_eq(leaper_board_from_arrays_with(1, 2, &arrays, &board, NULL), LEAPER_OK);
    leaper_board_label(board, at(0, 0), label);
    ck_assert_str_eq(label, "\uCC28");
    ck_assert_int_eq(leaper_board_side(board, at(0, 0)), LEAPER_BLACK);
    ck_assert_int_eq(leaper_board_exact_terrain(board, at(0, 1)).units, 25);
    ck_assert_int_eq(leaper_board_terrain(board, at(0, 1)), 3);
    leaper_board_free(board);
    arrays.labels = (const uint32_t[]){0, 0x110000};
    ck_assert_int_eq(leaper_board_from_arrays_with(1, 2, &arrays, &board, NULL), LEAPER_BAD_INPUT);
}
END_TEST

void costs_tests(TCase *tests)
{
    tcase_add_test(tests, decimals_scale_the_oracles_costs);
    tcase_add_test(tests, decimals_are_refused_until_they_are_allowed);
    tcase_add_loop_test(tests, the_engines_for_costs_agree_with_the_queue, 0, 21);
    tcase_add_loop_test(tests, next_squares_keep_to_cheapest_routes, 0, 18);
    tcase_add_loop_test(tests, a_unit_on_the_board_gets_a_next_square, 0, 2);
    tcase_add_test(tests, arrays_give_labels_sides_and_decimal_terrain);
}
