/* The fast engine against the queue, on boards too large for the oracle. */
#include "../support/model.h"
#include "suites.h"

/* Corridors and open halls by turns make the tile engine change its mode both ways. */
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

static leaper_set *some_squares(const model *m, dice *d, int count)
{
    leaper_set *set = NULL;
    ck_assert(!leaper_set_new(&set, NULL));
    while (count > 0) {
        const int row = roll(d, 0, m->rows - 1);
        const int col = roll(d, 0, m->cols - 1);
        count -= m->labels[row][col] == '.' && !leaper_set_add(set, at(row, col), NULL);
    }
    return set;
}

/* Returns the distance. */
static int64_t expect_same_distance(const model *m, dice *d, game fast, game plain)
{
    leaper_set *from = some_squares(m, d, 1 + chance(d, 20));
    leaper_set *to = some_squares(m, d, 1 + 2 * chance(d, 30));
    int64_t costs[2];
    char *counts[2] = {NULL, NULL};
    for (int i = 0; i < 2; i++) {
        leaper_search *search = i ? fast.search : plain.search;
        leaper_error error;
        SUCCEEDS(leaper_search_distance_between(search, from, to, &costs[i], &error), error);
        (void)leaper_search_count_between(search, from, to, 1000003, &counts[i], NULL);
    }
    EXPECT(costs[0] == costs[1] && (!counts[0] || strcmp(counts[0], counts[1]) == 0), "%s",
           model_yaml(m));
    leaper_text_free(counts[0]);
    leaper_text_free(counts[1]);
    leaper_set_free(from);
    leaper_set_free(to);
    return costs[0];
}

/* A* and the bets share one lower bound, which must hold on hexagons, layers and wrapped boards. */
START_TEST(the_engines_agree_on_every_shape)
{
    static model m;
    int far = 0;
    for (int seed = 0; seed < 200; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d,
                     (recipe){56, MODEL_SIDE, 1 + seed / 8 % 2, .wraps = seed % 4 < 2,
                              .costs = seed % 2, .shapes = seed % 3 > 0});
        m.moves[0].symmetry = seed % 5 ? ALL : m.moves[0].symmetry;
        m.has_terrain &= seed % 7 == 0;
        const game fast = model_game(&m);
        const game plain = model_game(&m);
        ck_assert_int_eq(leaper_search_set_engine(plain.search, "queue", NULL), LEAPER_OK);
        for (int query = 0; query < 8; query++)
            far += expect_same_distance(&m, &d, fast, plain) > 20;
        game_free(plain);
        game_free(fast);
    }
    ck_assert_int_gt(far, 200);
}
END_TEST

static uint64_t walks_of(game g, const leaper_set *from, const leaper_set *to, int64_t moves)
{
    char *text = NULL;
    int64_t ends = 0;
    ck_assert(!leaper_search_walks(g.search, from, to, moves, 1000003, &text, &ends, NULL));
    const uint64_t count = strcmp(text, "infinite") ? strtoull(text, NULL, 10) : UINT64_MAX;
    leaper_text_free(text);
    return count;
}

/* Without their images most pieces cannot return, and their walks are counted in one pass. */
START_TEST(walks_of_any_length_add_up_those_of_each)
{
    static model m;
    int many = 0;
    for (int seed = 0; seed < 600; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d, (recipe){4, 7, 1, .whole_format = seed % 2, .memory = seed % 6 == 1});
        for (int i = 0; i < m.move_count; i++)
            m.moves[i].symmetry = NONE;
        const game g = model_game(&m);
        leaper_set *from = some_squares(&m, &d, 6);
        leaper_set *to = some_squares(&m, &d, 9);
        const uint64_t all = walks_of(g, from, to, -1);
        uint64_t sum = 0;
        for (int moves = 0; all != UINT64_MAX && moves <= m.rows * m.cols; moves++)
            sum += walks_of(g, from, to, moves);
        EXPECT(all == UINT64_MAX || all == sum % 1000003, "seed %d: wrong walks", seed);
        many += all != UINT64_MAX && all > 9;
        leaper_set_free(from);
        leaper_set_free(to);
        game_free(g);
    }
    ck_assert_int_gt(many, 20);
}
END_TEST

/* Each next square must be one move away and one nearer, and the array must agree. */
static void expect_flow(game g, game plain, const leaper_set *to, const model *m)
{
    static leaper_square next[MODEL_SQUARES];
    static int64_t distances[MODEL_SQUARES];
    leaper_map *maps[2] = {NULL, NULL};
    ck_assert(!leaper_search_map_to(g.search, to, LEAPER_MAP_NEXT, &maps[0], NULL) &&
              !leaper_search_map_to(plain.search, to, 0, &maps[1], NULL));
    game_free(g); /* a map needs neither its piece nor its board */
    ck_assert(leaper_map_next_squares(maps[0], next) && leaper_map_distances(maps[0], distances));
    leaper_search_set_max_moves(plain.search, 1);
    for (int i = 0; i < m->rows * m->cols; i++) {
        const leaper_square from = at(i / m->cols, i % m->cols);
        leaper_square one = {-1, -1};
        (void)leaper_map_next(maps[0], from, &one);
        EXPECT(distances[i] == leaper_map_distance(maps[1], from) && one.row == next[i].row &&
                   one.col == next[i].col,
               "square %d: %s", i, model_yaml(m));
        EXPECT(distances[i] <= 0 || (leaper_map_distance(maps[0], one) == distances[i] - 1 &&
                                     distance(plain, from, one) == 1),
               "the next of square %d: %s", i, model_yaml(m));
    }
    leaper_map_free(maps[0]);
    leaper_map_free(maps[1]);
}

START_TEST(flow_fields_lead_downhill)
{
    static model m;
    for (int seed = 0; seed < 200; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d,
                     (recipe){17, 40, 1 + seed % 2, .whole_format = seed % 4 > 0,
                              .wraps = seed % 7 == 0, .shapes = seed % 5 == 0});
        m.moves[0].symmetry = ALL;
        const game games[] = {model_game(&m), model_game(&m)};
        leaper_set *to = some_squares(&m, &d, 2);
        ck_assert_int_eq(leaper_search_set_engine(games[1].search, "queue", NULL), LEAPER_OK);
        for (int i = 0; i < 2; i++)
            leaper_search_set_goal(games[i].search, LEAPER_REACH);
        expect_flow(games[0], games[1], to, &m);
        leaper_set_free(to);
        game_free(games[1]);
    }
}
END_TEST

/* A tile that a winding corridor crosses many times holds distances that are far apart. */
START_TEST(a_tile_holds_distant_levels)
{
    enum { ROWS = 32, COLS = 300 };
    const game g = game_of(betza_piece("W"), any_board("32x300"));
    for (int col = 0; col < COLS - 1; col++)
        ck_assert(!leaper_board_set(g.board, at(7, col), LEAPER_WALL, NULL));
    ck_assert_int_eq(leaper_search_set_engine(g.search, "tiles", NULL), LEAPER_OK);
    leaper_map *map = map_from(g, at(0, 0));
    for (int row = 8; row < ROWS; row++)
        for (int col = 0; col < COLS; col++)
            EXPECT(leaper_map_distance(map, at(row, col)) == 2 * (COLS - 1) + row - col, "%d,%d",
                   row, col);
    leaper_map_free(map);
    game_free(g);
}
END_TEST

void engines_tests(TCase *tests)
{
    tcase_add_test(tests, the_engines_agree_on_large_boards);
    tcase_add_loop_test(tests, the_engines_agree_on_long_lines, 0, 20);
    tcase_add_test(tests, the_engines_agree_on_far_targets);
    tcase_add_test(tests, the_engines_agree_on_every_shape);
    tcase_add_test(tests, walks_of_any_length_add_up_those_of_each);
    tcase_add_test(tests, flow_fields_lead_downhill);
    tcase_add_test(tests, a_tile_holds_distant_levels);
}
