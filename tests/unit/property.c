/* Random pieces on random boards: every engine must agree with the oracle. */
#include "../support/oracle.h"
#include "suites.h"

#define WHERE "seed %d, engine %s, %dx%d, wrap %d, %d,%d to %d,%d\n%s"
#define OF(m)                                                                                      \
    seed, engine, (m)->rows, (m)->cols, (m)->wrap, (m)->start.row, (m)->start.col,                 \
        (m)->target.row, (m)->target.col, model_yaml(m)

static const char *const engines[] = {"auto", "queue", "walk", "tiles", "portable"};

/* For messages. */
static int seed;
static const char *engine;

static int within_limit(const model *m, int moves)
{
    return m->max_moves >= 0 && moves > m->max_moves ? -1 : moves;
}

/* The states, one bit for each, that a move between two squares can lead to from these. */
static unsigned states_after(const model *m, unsigned states, pair from, pair to)
{
    unsigned after = 0;
    for (int state = 0; state < m->states; state++) {
        const node_set *next = states >> state & 1 ? oracle_moves(m, (node){from, state}) : NULL;
        for (int k = 0; next && k < m->states; k++)
            after |= (unsigned)next->has[k][to.row][to.col] << k;
    }
    return after;
}

static void expect_legal(const model *m, const leaper_route *route, int moves)
{
    EXPECT(leaper_route_moves(route) == moves, "route's length: " WHERE, OF(m));
    EXPECT(moves < 0 || (same_square(leaper_route_square(route, 0), square_of(m->start)) &&
                         same_square(leaper_route_square(route, moves), square_of(m->target))),
           "route's ends: " WHERE, OF(m));
    unsigned states = 1;
    for (int move = 1; move <= moves; move++)
        states = states_after(m, states, pair_of(leaper_route_square(route, move - 1)),
                              pair_of(leaper_route_square(route, move)));
    EXPECT(states, "illegal move: " WHERE, OF(m));
}

static void expect_legs(const model *m, const leaper_route *route)
{
    for (int64_t move = 1; move <= leaper_route_moves(route); move++) {
        size_t count = 0;
        const leaper_square *legs = leaper_route_legs(route, move, &count);
        EXPECT(m->is_callback
                   ? count == 0
                   : oracle_has_legs(m, pair_of(leaper_route_square(route, move - 1)),
                                     pair_of(leaper_route_square(route, move)), legs, count),
               "legs: " WHERE, OF(m));
    }
}

/* What the oracle knows of one query. */
typedef struct truth {
    int moves, unlimited_moves;
    uint64_t routes;
    bool can_move, can_land;
} truth;

static truth truth_of(const model *m)
{
    const verdict *wanted = oracle_search(m);
    truth t = {.unlimited_moves = wanted->moves[m->target.row][m->target.col]};
    t.moves = within_limit(m, t.unlimited_moves);
    t.routes = t.moves < 0 ? 0 : wanted->routes[m->target.row][m->target.col];
    t.can_move = oracle_moves(m, (node){m->start, 0})->count > 0;
    t.can_land = t.unlimited_moves >= 0 || oracle_can_land(m);
    return t;
}

/* Whether a reason is true, and no plainer one has been passed over. */
static bool is_true_reason(const model *m, const truth *t, leaper_reason reason)
{
    if (t->moves >= 0 || reason == LEAPER_REACHABLE)
        return t->moves >= 0 && reason == LEAPER_REACHABLE;
    if (reason == LEAPER_OWN_PIECE || reason == LEAPER_NEEDS_CAPTURE)
        return m->is_fen && (reason == LEAPER_OWN_PIECE) != model_can_end_on(m, m->target);
    if (reason == LEAPER_NO_MOVE || reason == LEAPER_NO_LANDING)
        return reason == LEAPER_NO_MOVE ? !t->can_move : !t->can_land;
    if (!t->can_move || (!t->can_land && m->states == 1))
        return false;
    return reason == LEAPER_OUT_OF_MOVES ? m->max_moves >= 0 : t->unlimited_moves < 0;
}

static void expect_answers(const model *m, game g, const truth *t)
{
    const leaper_square from = square_of(m->start);
    const leaper_square to = square_of(m->target);
    leaper_route *route = NULL;
    leaper_reason reason = LEAPER_REACHABLE;
    leaper_error error;
    for (int again = 0; again < 3; again++) /* later ones come from a small board's memo */
        EXPECT(distance(g, from, to) == t->moves, "distance: " WHERE, OF(m));
    SUCCEEDS(leaper_search_route(g.search, from, to, LEAPER_ROUTE_LEGS, &route, &error), error);
    expect_legal(m, route, t->moves);
    expect_legs(m, route);
    leaper_route_free(route);
    SUCCEEDS(leaper_search_explain(g.search, from, to, &reason, &error), error);
    EXPECT(is_true_reason(m, t, reason), "reason %d: " WHERE, reason, OF(m));
    char count[24];
    (void)snprintf(count, sizeof count, "%ju", (uintmax_t)t->routes);
    expect_count(g, from, to, ORACLE_MODULUS, count);
}

static void expect_map(const model *m, game g, const verdict *wanted)
{
    leaper_map *map = map_from(g, square_of(m->start));
    int64_t row_of_map[MODEL_SIDE];
    int64_t reached = 0;
    for (int row = 0; leaper_map_row(map, row, row_of_map); row++)
        for (int col = 0; col < m->cols; col++) {
            EXPECT(row_of_map[col] == within_limit(m, wanted->moves[row][col]), "map: " WHERE,
                   OF(m));
            reached += row_of_map[col] >= 0;
        }
    EXPECT(reached > 0 && reached == leaper_map_reached(map), "reached: " WHERE, OF(m));
    leaper_map_free(map);
}

typedef struct listing {
    const model *m;
    int moves;
    uint64_t count;
    leaper_square last[MODEL_SQUARES];
} listing;

enum { MOST_LISTED = 60 };

static bool check_listed(void *context, const leaper_route *route)
{
    listing *l = context;
    int64_t order = 0;
    expect_legal(l->m, route, l->moves);
    for (int move = 0; move <= l->moves; move++) {
        const leaper_square square = leaper_route_square(route, move);
        if (order == 0)
            order = (square.row - l->last[move].row) * MODEL_SIDE + square.col - l->last[move].col;
        l->last[move] = square;
    }
    EXPECT(l->count == 0 || order > 0, "order of routes: " WHERE, OF(l->m));
    return ++l->count < MOST_LISTED;
}

static void expect_listing(const model *m, game g, int moves, uint64_t routes)
{
    static listing l;
    leaper_error error;
    l.m = m;
    l.moves = moves;
    l.count = 0;
    SUCCEEDS(leaper_search_each_route(g.search, square_of(m->start), square_of(m->target),
                                      check_listed, &l, &error),
             error);
    EXPECT(l.count == (routes < MOST_LISTED ? routes : MOST_LISTED), "listed: " WHERE, OF(m));
}

/* Returns whether the target could be reached. */
static bool compare_query(model *m, const game *games)
{
    static verdict sweep;
    m->has_target = false;
    sweep = *oracle_search(m);
    m->has_target = true;
    const truth t = truth_of(m);
    for (int i = 0; i < COUNT_OF(engines); i++) {
        engine = engines[i];
        model_pose(m, games[i]);
        expect_answers(m, games[i], &t);
        expect_map(m, games[i], &sweep);
    }
    if (m->states == 1)
        expect_listing(m, games[0], t.moves, t.routes);
    return t.moves > 0;
}

/* Each search is used for several queries, so that what one leaves behind is tested too. */
static void compare_engines(recipe r, int seeds)
{
    enum { QUERIES = 3 };
    static model m;
    int reachable = 0;
    for (seed = 0; seed < seeds; seed++) {
        dice d = {(uint64_t)seed};
        game games[COUNT_OF(engines)];
        random_model(&m, &d, r);
        for (int i = 0; i < COUNT_OF(engines); i++) {
            games[i] = model_game(&m);
            EXPECT(leaper_search_set_engine(games[i].search, engines[i], NULL) == LEAPER_OK,
                   "engine");
        }
        for (int query = 0; query < QUERIES; query++) {
            random_query(&m, &d);
            reachable += compare_query(&m, games);
        }
        for (int i = 0; i < COUNT_OF(engines); i++)
            game_free(games[i]);
    }
    ck_assert_int_gt(reachable, seeds * QUERIES / 10); /* or the test would show little */
}

START_TEST(leapers_on_small_boards)
{
    compare_engines((recipe){1, 12, 3, .whole_format = false}, 500);
}
END_TEST

START_TEST(leapers_around_tile_edges)
{
    compare_engines((recipe){14, 66, 4, .whole_format = false}, 120);
}
END_TEST

START_TEST(leaps_longer_than_a_tile)
{
    compare_engines((recipe){30, 66, 37, .whole_format = false}, 120);
}
END_TEST

START_TEST(the_whole_format)
{
    compare_engines((recipe){2, 18, 2, .whole_format = true}, 500);
}
END_TEST

START_TEST(the_whole_format_on_cylinders_and_tori)
{
    compare_engines((recipe){1, 9, 3, .whole_format = true, .wraps = true}, 400);
}
END_TEST

START_TEST(the_whole_format_across_tiles)
{
    compare_engines((recipe){15, 50, 2, .whole_format = true}, 60);
    compare_engines((recipe){15, 35, 2, .whole_format = true, .wraps = true}, 40);
    compare_engines((recipe){15, 66, 20, .whole_format = false, .wraps = true}, 40);
}
END_TEST

START_TEST(hexagons_and_layers)
{
    compare_engines((recipe){2, 13, 2 + _i, .whole_format = true, .wraps = _i, .shapes = true},
                    250);
    compare_engines((recipe){15, 66, 20, .wraps = _i, .shapes = true}, 40);
    compare_engines((recipe){15, 24, 2, .whole_format = true, .wraps = _i, .shapes = true}, 15);
}
END_TEST

START_TEST(callbacks_with_and_without_states)
{
    compare_engines((recipe){1, 12, 2, .callback = true}, 300);
    compare_engines((recipe){1, 9, 3, .wraps = true, .callback = true}, 100);
}
END_TEST

/* So large that the driver looks back from the target, and the last level is narrowed. */
START_TEST(the_whole_format_on_the_largest_boards)
{
    compare_engines((recipe){64, 68, 1, .whole_format = true}, 12);
}
END_TEST

START_TEST(a_written_rule_loads_back_as_the_same_piece)
{
    static model m;
    engine = "auto";
    for (seed = 0; seed < 400; seed++) {
        dice d = {(uint64_t)seed};
        char *text = NULL;
        random_model(&m, &d, (recipe){4, 12, 2, .whole_format = true});
        const game original = model_game(&m);
        EXPECT(leaper_piece_to_yaml(original.piece, &text, NULL) == LEAPER_OK, "no YAML");
        game copy = game_of(rule_piece(text), original.board);
        EXPECT(leaper_piece_move_count(copy.piece) == leaper_piece_move_count(original.piece),
               "moves: " WHERE, OF(&m));
        random_query(&m, &d);
        model_pose(&m, copy);
        const truth t = truth_of(&m);
        expect_answers(&m, copy, &t);
        m.has_target = false;
        expect_map(&m, copy, oracle_search(&m));
        copy.board = NULL;
        game_free(copy);
        game_free(original);
        leaper_text_free(text);
    }
}
END_TEST

static pair flipped(pair square, int side, int turn)
{
    if (turn & 1)
        square = (pair){square.col, square.row};
    return (pair){turn & 2 ? side - 1 - square.row : square.row,
                  turn & 4 ? side - 1 - square.col : square.col};
}

static int64_t distance_on_flipped_board(const model *m, int turn)
{
    static model image;
    image = *m;
    for (int i = 0; i < m->rows * m->cols; i++) {
        const pair to = flipped((pair){i / m->cols, i % m->cols}, m->rows, turn);
        image.labels[to.row][to.col] = m->labels[i / m->cols][i % m->cols];
    }
    const game g = model_game(&image);
    model_pose(m, g);
    const int64_t moves = distance(g, square_of(flipped(m->start, m->rows, turn)),
                                   square_of(flipped(m->target, m->rows, turn)));
    game_free(g);
    return moves;
}

START_TEST(a_symmetric_piece_cannot_tell_a_turned_board)
{
    static model m;
    engine = "auto";
    for (seed = 0; seed < 150; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d, (recipe){11, 11, 2, .whole_format = true});
        random_query(&m, &d);
        for (model_move *move = m.moves; move < m.moves + m.move_count; move++) {
            move->symmetry = ALL;
            move->from_zone = move->within_zone = false;
        }
        const int64_t moves = distance_on_flipped_board(&m, 0);
        for (int turn = 1; turn < 8; turn++)
            EXPECT(distance_on_flipped_board(&m, turn) == moves, "turned: " WHERE, OF(&m));
    }
}
END_TEST

void property_tests(TCase *tests)
{
    tcase_add_test(tests, leapers_on_small_boards);
    tcase_add_test(tests, leapers_around_tile_edges);
    tcase_add_test(tests, leaps_longer_than_a_tile);
    tcase_add_test(tests, the_whole_format);
    tcase_add_test(tests, the_whole_format_on_cylinders_and_tori);
    tcase_add_test(tests, the_whole_format_across_tiles);
    tcase_add_loop_test(tests, hexagons_and_layers, 0, 2);
    tcase_add_test(tests, callbacks_with_and_without_states);
    tcase_add_test(tests, the_whole_format_on_the_largest_boards);
    tcase_add_test(tests, a_written_rule_loads_back_as_the_same_piece);
    tcase_add_test(tests, a_symmetric_piece_cannot_tell_a_turned_board);
}
