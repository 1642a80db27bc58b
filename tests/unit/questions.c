/* Sets, costs, states, flow fields, walks and changing boards, against the oracle. */
#include "../support/oracle.h"
#include "suites.h"

#define WHERE "seed %d, engine %s, %dx%d, wrap %d, %d,%d to %d,%d\n%s"
#define OF(m)                                                                                      \
    seed, engine, (m)->rows, (m)->cols, (m)->wrap, (m)->start.row, (m)->start.col,                 \
        (m)->target.row, (m)->target.col, model_yaml(m)

static int seed;
static const char *engine;
static leaper_error error;
static const leaper_piece *piece;
static leaper_set *starts, *targets;

static int within_limit(const model *m, int cost)
{
    return m->max_moves >= 0 && cost > m->max_moves ? -1 : cost;
}

typedef struct best {
    int cost;
    uint64_t routes;
} best;

static best best_of(const model *m)
{
    const verdict *v = oracle_search(m);
    best b = {-1, 0};
    EACH_SQUARE (m, p) {
        const int cost = model_can_end_on(m, p) ? within_limit(m, v->moves[p.row][p.col]) : -1;
        if (cost >= 0 && (b.cost < 0 || cost < b.cost))
            b = (best){cost, 0};
        if (cost >= 0 && cost == b.cost)
            b.routes = (b.routes + v->routes[p.row][p.col]) % ORACLE_MODULUS;
    }
    return b;
}

/* -1 if there is no such move. */
static int cost_of_move(const model *m, node from, node to)
{
    const node_set *next = oracle_moves(m, from);
    const pair p = to.square;
    return next->has[to.state][p.row][p.col] ? next->cost[to.state][p.row][p.col] : -1;
}

static node node_after(const model *m, const leaper_route *route, int64_t moves)
{
    char text[LEAPER_STATE_SIZE];
    const uint32_t state = leaper_route_state(route, moves);
    (void)leaper_piece_describe_state(piece, state, text);
    return (node){pair_of(leaper_route_square(route, moves)),
                  m->is_callback ? (int)state : model_state_of(m, text)};
}

static node start_of(const model *m, pair square)
{
    int state = 0;
    while (!model_starts_in(m, state))
        state++;
    return (node){square, state};
}

static void expect_route(const model *m, const leaper_route *route, int cost)
{
    const int64_t moves = leaper_route_moves(route);
    EXPECT(leaper_route_cost(route) == cost && (moves < 0) == (cost < 0), "cost: " WHERE, OF(m));
    if (cost < 0)
        return;
    const node first = node_after(m, route, 0);
    const node last = node_after(m, route, moves);
    EXPECT(model_is_start(m, first.square) && model_starts_in(m, first.state) &&
               model_is_target(m, last.square) && model_ends_in(m, last.state),
           "ends: " WHERE, OF(m));
    for (int64_t move = 1; move <= moves; move++) {
        const int paid =
            cost_of_move(m, node_after(m, route, move - 1), node_after(m, route, move));
        EXPECT(paid >= 0, "illegal move: " WHERE, OF(m));
        cost -= paid;
    }
    EXPECT(cost == 0, "sum of the moves: " WHERE, OF(m));
}

typedef struct listing {
    const model *m;
    int cost;
    uint64_t count;
} listing;

enum { MOST_LISTED = 30 };

static bool check_listed(void *context, const leaper_route *route)
{
    listing *l = context;
    expect_route(l->m, route, l->cost);
    return ++l->count < MOST_LISTED;
}

static bool has_free_moves(const model *m)
{
    bool has = false;
    for (int i = 0; i < m->move_count; i++)
        has |= m->moves[i].cost == 0;
    EACH_SQUARE (m, p)
        has |= m->terrains[p.row][p.col] == 0;
    return has;
}

static void expect_counts(const model *m, game g, best b)
{
    char *count = NULL;
    listing l = {m, b.cost, 0};
    SUCCEEDS(leaper_search_count_between(g.search, starts, targets, ORACLE_MODULUS, &count, &error),
             error);
    EXPECT(strtoull(count, NULL, 10) == b.routes, "count: " WHERE, OF(m));
    leaper_text_free(count);
    SUCCEEDS(leaper_search_each_route_between(g.search, starts, targets, check_listed, &l, &error),
             error);
    EXPECT(l.count == (b.routes < MOST_LISTED ? b.routes : MOST_LISTED), "listed: " WHERE, OF(m));
}

/* Returns whether there is a route with moves. */
static bool expect_solution(const model *m, game g)
{
    const best b = best_of(m);
    int64_t cost = 0;
    leaper_route *route = NULL;
    leaper_reason reason = LEAPER_REACHABLE;
    SUCCEEDS(leaper_search_distance_between(g.search, starts, targets, &cost, &error), error);
    EXPECT(cost == b.cost, "distance: " WHERE, OF(m));
    SUCCEEDS(
        leaper_search_route_between(g.search, starts, targets, LEAPER_ROUTE_LEGS, &route, &error),
        error);
    expect_route(m, route, b.cost);
    leaper_route_free(route);
    SUCCEEDS(leaper_search_explain_between(g.search, starts, targets, &reason, &error), error);
    EXPECT((reason == LEAPER_REACHABLE) == (b.cost >= 0), "reason: " WHERE, OF(m));
    if (!has_free_moves(m))
        expect_counts(m, g, b);
    return b.cost > 0;
}

static void expect_map_from(model *m, game g)
{
    leaper_map *map = NULL;
    m->has_target = false;
    const verdict *v = oracle_search(m);
    m->has_target = true;
    SUCCEEDS(leaper_search_map_from(g.search, starts, 0, &map, &error), error);
    EACH_SQUARE (m, p)
        EXPECT(leaper_map_distance(map, square_of(p)) == within_limit(m, v->moves[p.row][p.col]),
               "map: " WHERE, OF(m));
    leaper_map_free(map);
}

static void expect_next(const model *m, const leaper_map *map, int cost)
{
    leaper_square next;
    if (cost <= 0 || m->states > 1)
        return;
    EXPECT(leaper_map_next(map, square_of(m->start), &next), "no next: " WHERE, OF(m));
    const int paid = cost_of_move(m, (node){m->start, 0}, (node){pair_of(next), 0});
    const int64_t rest = model_is_target(m, pair_of(next)) ? 0 : leaper_map_distance(map, next);
    EXPECT(paid >= 0 && (paid + rest == cost || m->labels[next.row][next.col] != '.'),
           "next: " WHERE, OF(m));
}

static void expect_flow(const model *m, game g)
{
    static model alone;
    leaper_map *map = NULL;
    alone = *m;
    alone.more_start_count = 0;
    SUCCEEDS(leaper_search_map_to(g.search, targets, LEAPER_MAP_NEXT, &map, &error), error);
    EACH_SQUARE (m, p) {
        const char label = m->labels[p.row][p.col];
        int wanted = model_is_target(m, p) && !strchr(".#~", label) ? 0 : -1;
        alone.start = p;
        if (label == '.')
            wanted = best_of(&alone).cost;
        EXPECT(leaper_map_distance(map, square_of(p)) == wanted, "flow: " WHERE, OF(&alone));
        expect_next(&alone, map, wanted);
    }
    leaper_map_free(map);
}

static uint64_t walks_from(const model *m, node from, int moves)
{
    if (moves == 0)
        return model_is_target(m, from.square) && model_ends_in(m, from.state);
    const node_set *next = oracle_moves(m, from);
    const int count = next->count;
    node *copy =
        memcpy(calloc((size_t)count + 1, sizeof *copy), next->list, (size_t)count * sizeof *copy);
    uint64_t walks = 0;
    for (int i = 0; i < count; i++)
        walks += walks_from(m, copy[i], moves - 1);
    free(copy);
    return walks;
}

static void expect_walks(const model *m, game g, int moves)
{
    static model peaceful;
    char *count = NULL;
    int64_t ends = 0;
    uint64_t wanted = 0;
    peaceful = *m;
    peaceful.goal = LEAPER_REACH;
    EACH_SQUARE (m, p)
        wanted += model_is_start(m, p) ? walks_from(&peaceful, start_of(m, p), moves) : 0;
    SUCCEEDS(leaper_search_walks(g.search, starts, targets, moves, 0, &count, &ends, &error),
             error);
    EXPECT(strtoull(count, NULL, 10) == wanted && (ends > 0) == (wanted > 0), "walks: " WHERE,
           OF(m));
    leaper_text_free(count);
}

static void expect_moves(const model *m, game g)
{
    static model alone;
    alone = *m;
    alone.more_start_count = alone.more_target_count = 0;
    alone.goal = LEAPER_GOAL_DEFAULT;
    leaper_set *quiet = starts;
    leaper_set *captures = targets;
    SUCCEEDS(leaper_search_moves(g.search, square_of(m->start), quiet, captures, &error), error);
    EACH_SQUARE (m, p) {
        bool can = false;
        alone.target = p;
        const node_set *next = oracle_moves(&alone, start_of(m, m->start));
        for (int state = 0; state < m->states; state++)
            can |= next->has[state][p.row][p.col];
        const bool is_empty =
            !model_captures(&alone, p) || model_is_own(m, p) || same_pair(p, m->start);
        EXPECT(leaper_set_has(quiet, square_of(p)) == (can && is_empty) &&
                   leaper_set_has(captures, square_of(p)) == (can && !is_empty),
               "moves: " WHERE, OF(&alone));
    }
}

static void pose(model *m, game g, dice *d)
{
    random_query(m, d);
    random_sets(m, d);
    EACH_SQUARE (m, p) /* on a FEN, several pieces to move make a position, with its own tests */
        if (m->is_fen && model_is_start(m, p) && !strchr(".#", m->labels[p.row][p.col]))
            m->more_start_count = 0;
    model_pose(m, g);
    leaper_set_clear(starts);
    leaper_set_clear(targets);
    EACH_SQUARE (m, p) {
        if (model_is_start(m, p))
            SUCCEEDS(leaper_set_add(starts, square_of(p), &error), error);
        if (model_is_target(m, p))
            SUCCEEDS(leaper_set_add(targets, square_of(p), &error), error);
    }
}

static void change_board(model *m, game g, dice *d)
{
    const pair p = m->target;
    const int kind = roll(d, LEAPER_EMPTY, m->is_fen ? LEAPER_WALL : LEAPER_PIECE);
    if (same_pair(p, m->start))
        return;
    m->labels[p.row][p.col] = ".#~x"[kind];
    SUCCEEDS(leaper_board_set(g.board, square_of(p), (leaper_kind)kind, &error), error);
    if (!m->has_terrain)
        return;
    m->terrains[p.row][p.col] = roll(d, 1, 400);
    SUCCEEDS(leaper_board_set_terrain(g.board, square_of(p), m->terrains[p.row][p.col], &error),
             error);
}

static game written_back(const model *m)
{
    char *text = NULL;
    game g = model_game(m);
    SUCCEEDS(leaper_piece_to_yaml(g.piece, &text, &error), error);
    const game copy = game_of(rule_piece(text), g.board);
    SUCCEEDS(leaper_search_set_wrap(copy.search, m->wrap, &error), error);
    g.board = NULL;
    game_free(g);
    leaper_text_free(text);
    return copy;
}

/* One search lives through several queries, and a change of the board after each. */
static void compare(recipe r, int seeds)
{
    static const char *const engines[] = {"auto", "queue", "walk", "tiles"};
    static model m;
    int reachable = 0;
    SUCCEEDS(leaper_set_new(&starts, &error), error);
    SUCCEEDS(leaper_set_new(&targets, &error), error);
    for (seed = 0; seed < seeds; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d, r);
        const game g = seed % 3 || m.is_callback ? model_game(&m) : written_back(&m);
        piece = g.piece;
        engine = engines[seed % COUNT_OF(engines)];
        SUCCEEDS(leaper_search_set_engine(g.search, engine, &error), error);
        for (int query = 0; query < 3; query++) {
            pose(&m, g, &d);
            reachable += expect_solution(&m, g);
            expect_map_from(&m, g);
            if (m.rows * m.cols <= 64)
                expect_flow(&m, g);
            expect_walks(&m, g, query + (m.rows * m.cols <= 64));
            expect_moves(&m, g);
            change_board(&m, g, &d);
        }
        game_free(g);
    }
    leaper_set_free(starts);
    leaper_set_free(targets);
    ck_assert_int_gt(reachable, seeds / 4); /* or the test would show little */
}

START_TEST(sets_of_squares)
{
    compare((recipe){2, 8, 2, .whole_format = true}, 300);
    compare((recipe){2, 7, 2, .whole_format = true, .wraps = true}, 150);
    compare((recipe){15, 35, 2, .whole_format = true}, 30);
}
END_TEST

START_TEST(costs_and_terrain)
{
    compare((recipe){2, 8, 2, .costs = true}, 200);
    compare((recipe){2, 8, 2, .whole_format = true, .costs = true}, 300);
    compare((recipe){2, 7, 2, .whole_format = true, .wraps = true, .costs = true}, 150);
    compare((recipe){15, 35, 2, .whole_format = true, .costs = true}, 20);
}
END_TEST

START_TEST(states_turns_uses_slides_and_onto)
{
    compare((recipe){2, 6, 1, .memory = true}, 300);
    compare((recipe){2, 6, 2, .whole_format = true, .memory = true}, 400);
    compare((recipe){1, 6, 2, .whole_format = true, .wraps = true, .memory = true}, 300);
    compare((recipe){2, 6, 1, .whole_format = true, .costs = true, .memory = true}, 200);
    compare((recipe){15, 35, 2, .whole_format = true, .memory = true}, 30);
    compare((recipe){15, 20, 2, .whole_format = true, .wraps = true, .memory = true}, 20);
}
END_TEST

START_TEST(shapes_and_moves_that_read_the_board)
{
    compare((recipe){2, 8, 2, .whole_format = true, .wraps = _i & 1, .costs = _i & 2,
                     .memory = _i & 4, .shapes = true, .ground = true},
            70);
    compare((recipe){15, 22, 2, .wraps = _i & 1, .costs = _i & 2, .shapes = _i & 4, .ground = true},
            12);
}
END_TEST

START_TEST(walls_among_infinite_hexagons_act_as_on_a_large_board)
{
    enum { MIDDLE = 60 };
    for (seed = 0; seed < 48; seed++) {
        dice d = {(uint64_t)seed};
        leaper_piece *pieces[2];
        for (int i = 0; i < 2; i++)
            SUCCEEDS(leaper_piece_from_hex_betza(seed % 12 < 6 ? "W" : "N",
                                                 (leaper_hex)(1 + seed % 6), &pieces[i], &error),
                     error);
        const game endless = game_of(pieces[0], any_board("infinite"));
        const game large = game_of(pieces[1], any_board("120x120"));
        for (int i = 0; i < 12; i++) {
            const int row = roll(&d, -9, 9);
            const int col = roll(&d, -9, 9);
            const leaper_square to = at(MIDDLE + row, MIDDLE + col);
            char *count = NULL;
            SUCCEEDS(leaper_search_count(large.search, at(MIDDLE - 11, MIDDLE + 1), to, 0, &count,
                                         &error),
                     error);
            expect_count(endless, at(-11, 1), at(row, col), 0, count);
            leaper_text_free(count);
            SUCCEEDS(leaper_board_set(endless.board, at(row, col), LEAPER_WALL, &error), error);
            SUCCEEDS(leaper_board_set(large.board, to, LEAPER_WALL, &error), error);
        }
        game_free(endless);
        game_free(large);
    }
}
END_TEST

START_TEST(callbacks_with_sets_and_terrain)
{
    compare((recipe){2, 8, 2, .callback = true}, 150);
    compare((recipe){2, 8, 2, .wraps = true, .callback = true, .costs = true}, 150);
}
END_TEST

START_TEST(walls_on_the_infinite_board_act_as_on_a_large_one)
{
    enum { MIDDLE = 100 };
    for (seed = 0; seed < 60; seed++) {
        dice d = {(uint64_t)seed};
        const char *betza = (const char *[]){"W", "nN", "nZ", "fsWF"}[seed % 4];
        const game endless = game_of(betza_piece(betza), any_board("infinite"));
        const game large = game_of(betza_piece(betza), any_board("200x200"));
        for (int i = 0; i < 25; i++) {
            const int row = roll(&d, 1, 7);
            const int col = roll(&d, -3, 3);
            SUCCEEDS(leaper_board_set(endless.board, at(row, col), LEAPER_WALL, &error), error);
            SUCCEEDS(
                leaper_board_set(large.board, at(MIDDLE + row, MIDDLE + col), LEAPER_WALL, &error),
                error);
        }
        const int row = roll(&d, 0, 9);
        ck_assert_int_eq(distance(endless, at(0, 0), at(row, 1)),
                         distance(large, at(MIDDLE, MIDDLE), at(MIDDLE + row, MIDDLE + 1)));
        game_free(endless);
        game_free(large);
    }
}
END_TEST

void questions_tests(TCase *tests)
{
    tcase_add_test(tests, sets_of_squares);
    tcase_add_test(tests, costs_and_terrain);
    tcase_add_test(tests, states_turns_uses_slides_and_onto);
    tcase_add_loop_test(tests, shapes_and_moves_that_read_the_board, 0, 8);
    tcase_add_test(tests, walls_among_infinite_hexagons_act_as_on_a_large_board);
    tcase_add_test(tests, callbacks_with_sets_and_terrain);
    tcase_add_test(tests, walls_on_the_infinite_board_act_as_on_a_large_one);
}
