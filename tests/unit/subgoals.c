/* The subgoal engine against the queue and the rules, with edits between the queries. */
#include "../support/random.h"
#include "../support/support.h"
#include "suites.h"

#define OCTILE(cost)                                                                               \
    "moves: [{betza: W}, {offset: [1, 1], blocking: [[1, 0], [0, 1]], symmetry: rotate, "          \
    "cost: " cost "}]"

static const char *const rules[] = {
    "betza: W", "betza: K", OCTILE("1.4142"), OCTILE("1"), OCTILE("2"),
    "moves: [{betza: W, cost: 3}]", "moves: [{betza: W, cost: 2}, {betza: F, cost: 3}]",
    "moves: [{betza: W, cost: 2}, {betza: F, cost: 4}]",
    /* These two are not for it. */
    OCTILE("3"), "moves: [{betza: W, cost: 3}, {betza: F, cost: 2}]"};

typedef struct trial {
    game fast, plain;
    dice d;
    int rows, cols;
    leaper_square clutter; /* the top left of a small part that has many corners */
} trial;

enum { CLUTTER = 9 };

static leaper_square any_square(trial *t)
{
    const bool is_cluttered = chance(&t->d, 40);
    const int row = roll(&t->d, 0, (is_cluttered ? CLUTTER : t->rows) - 1);
    const int col = roll(&t->d, 0, (is_cluttered ? CLUTTER : t->cols) - 1);
    return is_cluttered ? at(t->clutter.row + row, t->clutter.col + col) : at(row, col);
}

static void put(const trial *t, leaper_square square, leaper_kind kind)
{
    (void)leaper_board_set(t->fast.board, square, kind, NULL); /* which may be off the board */
}

static void add_walls(trial *t)
{
    for (int i = 0; i < 9; i++) {
        const leaper_square first = any_square(t);
        const int down = roll(&t->d, i % 4 ? 0 : -1, 1);
        const int across = i % 4 ? !down : 1;
        for (int k = roll(&t->d, 3, i % 4 ? 70 : 9); k >= 0; k--)
            put(t, at(first.row + (int64_t)k * down, first.col + (int64_t)k * across), LEAPER_WALL);
    }
    for (int i = 0; i < CLUTTER * CLUTTER; i++)
        put(t, at(t->clutter.row + i / CLUTTER, t->clutter.col + i % CLUTTER),
            chance(&t->d, 25) ? (chance(&t->d, 20) ? LEAPER_PIECE : LEAPER_WALL) : LEAPER_EMPTY);
}

static leaper_route *route_of(leaper_search *search, leaper_square from, leaper_square to)
{
    leaper_route *route = NULL;
    leaper_search_allow(search, LEAPER_ALLOW_DECIMALS);
    ck_assert(!leaper_search_route(search, from, to, 0, &route, NULL));
    return route;
}

/* An illegal step would cost more than the route pays for it. */
static void expect_legal(const trial *t, const leaper_route *route)
{
    const int64_t moves = leaper_route_moves(route);
    const leaper_goal goal = leaper_search_goal(t->fast.search, leaper_route_square(route, moves));
    const leaper_goal last = goal == LEAPER_ATTACK ? LEAPER_REACH : goal;
    int64_t sum = 0;
    for (int64_t i = 1; i <= moves; i++) {
        const leaper_square a = leaper_route_square(route, i - 1);
        const leaper_square b = leaper_route_square(route, i);
        const bool slants = a.row != b.row && a.col != b.col;
        EXPECT(llabs(a.row - b.row) <= 1 && llabs(a.col - b.col) <= 1 &&
                   (!slants || leaper_piece_move_count(t->fast.piece) > 4),
               "move %jd is no step", (intmax_t)i);
        leaper_search_set_goal(t->plain.search, i < moves ? LEAPER_REACH : last);
        sum += distance(t->plain, a, b);
    }
    ck_assert(moves < 0 || sum == leaper_route_cost(route));
}

/* A search that has answered nothing else must find the same route. */
static void expect_route(const trial *t, leaper_square from, leaper_square to, int64_t cost)
{
    leaper_search *fresh = NULL;
    ck_assert(!leaper_search_new(t->fast.piece, t->fast.board, &fresh, NULL));
    leaper_search_set_goal(fresh, leaper_search_goal(t->fast.search, to));
    leaper_route *routes[] = {route_of(t->fast.search, from, to), route_of(fresh, from, to)};
    ck_assert_int_eq(leaper_route_cost(routes[0]), cost);
    expect_legal(t, routes[0]);
    for (int64_t i = 0; i <= leaper_route_moves(routes[0]); i++) {
        const leaper_square a = leaper_route_square(routes[0], i);
        const leaper_square b = leaper_route_square(routes[1], i);
        EXPECT(a.row == b.row && a.col == b.col, "the routes part at move %jd", (intmax_t)i);
    }
    leaper_route_free(routes[0]);
    leaper_route_free(routes[1]);
    leaper_search_free(fresh);
}

static void expect_same_cost(trial *t, int query)
{
    const leaper_square from = any_square(t);
    const leaper_square to = any_square(t);
    const leaper_goal goal =
        (leaper_goal[]){LEAPER_CAPTURE, LEAPER_REACH, LEAPER_ATTACK}[query % 3];
    if (leaper_board_kind(t->fast.board, from) == LEAPER_WALL)
        return;
    leaper_search_set_goal(t->fast.search, goal);
    leaper_search_set_goal(t->plain.search, goal);
    const int64_t cost = distance(t->plain, from, to);
    ck_assert_int_eq(distance(t->fast, from, to), cost);
    if (query % 4 == 0)
        expect_route(t, from, to, cost);
}

START_TEST(subgoals_agree_with_the_queue)
{
    for (int seed = 0; seed < 6; seed++) {
        trial t = {.d = {(uint64_t)(100 * _i + seed)}, .rows = 60 + seed * 2, .cols = 69 - seed};
        leaper_board *board = NULL;
        ck_assert(!leaper_board_new(t.rows, t.cols, &board, NULL));
        t.fast = game_of(rule_piece(rules[_i]), board);
        t.plain = game_of(rule_piece(rules[_i]), board);
        t.clutter = at(seed % 2 ? t.rows - CLUTTER : 20, seed % 3 ? t.cols - CLUTTER : 0);
        ck_assert(!leaper_search_set_engine(t.plain.search, "queue", NULL));
        leaper_search_allow(t.fast.search, LEAPER_ALLOW_DECIMALS);
        leaper_search_allow(t.plain.search, LEAPER_ALLOW_DECIMALS);
        add_walls(&t);
        for (int query = 0; query < 240; query++) {
            if (query > 120 && query % 5 == 0)
                put(&t, any_square(&t), chance(&t.d, 50) ? LEAPER_WALL : LEAPER_EMPTY);
            expect_same_cost(&t, query);
        }
        t.plain.board = NULL;
        game_free(t.plain);
        game_free(t.fast);
    }
}
END_TEST

void subgoals_tests(TCase *tests)
{
    tcase_add_loop_test(tests, subgoals_agree_with_the_queue, 0, COUNT_OF(rules));
}
