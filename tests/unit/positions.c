/* Collecting, captures and guards, against a plain search in which each position is a model of its
 * own for the oracle. The further targets of a model stand for the stops, or else the captures. */
#include "../support/oracle.h"
#include "suites.h"

enum { SIDE = 6, STOPS = 2, POSITIONS = SIDE * SIDE << 2 * STOPS };

typedef enum task { ANY_ORDER, IN_ORDER, CAPTURES, GUARDS_ALONE } task;

typedef struct problem {
    model m, guard;
    task task;
    bool has_guards, goes_anywhere;
} problem;

typedef struct position {
    pair square;
    int fallen, collected; /* a bit for each stop */
} position;

static int index_of(position p)
{
    return ((p.square.row * SIDE + p.square.col) << STOPS | p.fallen) << STOPS | p.collected;
}

static char label_at(const model *m, pair square)
{
    return m->labels[square.row][square.col];
}

static bool is_victim(const model *m, pair square)
{
    return !strchr(".#~", label_at(m, square)) && !same_pair(square, m->start);
}

static const model *as_it_stands(const problem *t, position p)
{
    static model now;
    now = t->m;
    now.target = t->goes_anywhere ? t->m.start : t->m.target;
    for (int i = 0; i < STOPS; i++)
        if (p.fallen >> i & 1)
            now.labels[now.more_targets[i].row][now.more_targets[i].col] = '.';
    return &now;
}

static bool is_attacked(const problem *t, position p)
{
    static model view;
    view = t->guard;
    memcpy(view.labels, as_it_stands(t, p)->labels, sizeof view.labels);
    view.labels[t->m.start.row][t->m.start.col] = '.';
    view.labels[p.square.row][p.square.col] = label_at(&t->m, t->m.start) == 'x' ? 'x' : 'y';
    view.target = p.square;
    for (int i = 0; t->has_guards && i < view.rows * view.cols; i++) {
        view.start = (pair){i / view.cols, i % view.cols};
        if (label_at(&view, view.start) == 'x' &&
            oracle_moves(&view, (node){view.start, 0})->has[0][p.square.row][p.square.col])
            return true;
    }
    return false;
}

static bool is_final(const problem *t, position p)
{
    return (t->task >= CAPTURES || p.collected == (1 << STOPS) - 1) &&
           (t->goes_anywhere || same_pair(p.square, t->m.target));
}

/* Returns whether it may land there. */
static bool land(const problem *t, position *p)
{
    for (int i = 0; i < t->m.more_target_count; i++) {
        const bool is_due = t->task != IN_ORDER || p->collected >= i;
        if (!same_pair(p->square, t->m.more_targets[i]))
            continue;
        if (is_victim(&t->m, p->square) && !is_due)
            return false;
        p->fallen |= is_victim(&t->m, p->square) << i;
        p->collected |= (is_due && t->task != CAPTURES) << i;
    }
    return true;
}

static bool may_stand(const problem *t, position p)
{
    const bool takes_target =
        !t->goes_anywhere && same_pair(p.square, t->m.target) && is_victim(&t->m, p.square);
    return takes_target ? is_final(t, p) : !is_attacked(t, p);
}

static int solve(const problem *t, uint64_t *count)
{
    static position queue[POSITIONS];
    static node_set next;
    int moves[POSITIONS];
    uint64_t routes[POSITIONS] = {0};
    int best = -1;
    memset(moves, -1, sizeof moves);
    queue[0] = (position){t->m.start, 0, 0};
    (void)land(t, &queue[0]);
    moves[index_of(queue[0])] = 0;
    routes[index_of(queue[0])] = 1;
    for (int head = 0, tail = 1; head < tail && (best < 0 || moves[index_of(queue[head])] == best);
         head++) {
        const int from = index_of(queue[head]);
        best = is_final(t, queue[head]) ? moves[from] : best;
        *count += is_final(t, queue[head]) ? routes[from] : 0;
        const node_set *found =
            oracle_moves(as_it_stands(t, queue[head]), (node){queue[head].square, 0});
        next.count = found->count;
        memcpy(next.list, found->list, (size_t)found->count * sizeof *next.list);
        for (int i = 0; i < next.count; i++) {
            position p = {next.list[i].square, queue[head].fallen, queue[head].collected};
            if (!land(t, &p) || !may_stand(t, p))
                continue;
            if (moves[index_of(p)] < 0)
                moves[index_of(queue[tail++] = p)] = moves[from] + 1;
            routes[index_of(p)] += moves[index_of(p)] == moves[from] + 1 ? routes[from] : 0;
        }
    }
    return best;
}

static void random_problem(problem *t, dice *d, recipe r)
{
    model *m = &t->m;
    do
        random_model(m, d, r);
    while (m->is_fen);
    random_query(m, d);
    for (m->more_target_count = 0; m->more_target_count < STOPS;) {
        const int square = roll(d, 0, m->rows * m->cols - 1);
        const pair stop = {square / m->cols, square % m->cols};
        if (!model_is_target(m, stop))
            m->more_targets[m->more_target_count++] = stop;
    }
    m->goal = LEAPER_GOAL_DEFAULT;
    m->max_moves = -1;
    t->task = (task)roll(d, ANY_ORDER, GUARDS_ALONE);
    m->more_target_count = t->task == GUARDS_ALONE ? 0 : STOPS;
    t->has_guards = chance(d, 50) || t->task == GUARDS_ALONE;
    t->goes_anywhere = t->task < CAPTURES && chance(d, 40);
    t->guard = *m;
    t->guard.more_target_count = 0;
    t->guard.side = model_is_black(m) ? LEAPER_WHITE : LEAPER_BLACK;
    random_piece(&t->guard, d, r);
}

static void set_tasks(const problem *t, game g, const leaper_piece *guard, leaper_set *scratch)
{
    const leaper_square stops[] = {square_of(t->m.more_targets[0]),
                                   square_of(t->m.more_targets[1])};
    leaper_set_clear(scratch);
    ck_assert(!leaper_set_add(scratch, stops[0], NULL) && !leaper_set_add(scratch, stops[1], NULL));
    ck_assert(t->task == GUARDS_ALONE ||
              !(t->task == CAPTURES ? leaper_search_set_captures(g.search, scratch, NULL)
                                    : leaper_search_set_collect(g.search, stops, STOPS,
                                                                t->task == IN_ORDER, NULL)));
    ck_assert(!t->has_guards || !leaper_search_add_guard(g.search, "x", guard, NULL));
}

static bool count_route(void *count, const leaper_route *route)
{
    return leaper_route_moves(route) >= 0 && ++*(uint64_t *)count < 200;
}

/* A map knows of no capture, and a flow field of no piece on the start. */
static void expect_maps(const problem *t, game g, const leaper_set *from, const leaper_set *to,
                        int moves, int seed)
{
    leaper_map *maps[2] = {NULL, NULL};
    leaper_error error;
    SUCCEEDS(leaper_search_map_from(g.search, from, 0, &maps[0], &error), error);
    SUCCEEDS(leaper_search_map_to(g.search, to, 0, &maps[1], &error), error);
    EXPECT(label_at(&t->m, t->m.target) != '.' ||
               leaper_map_distance(maps[0], square_of(t->m.target)) == moves,
           "seed %d: the map has not %d", seed, moves);
    EXPECT(label_at(&t->m, t->m.start) != '.' ||
               leaper_map_distance(maps[1], square_of(t->m.start)) == moves,
           "seed %d: the flow field has not %d", seed, moves);
    leaper_map_free(maps[0]);
    leaper_map_free(maps[1]);
}

static bool expect_answers(const problem *t, game g, leaper_set *from, leaper_set *to, int seed)
{
    uint64_t wanted = 0;
    uint64_t listed = 0;
    const int moves = solve(t, &wanted);
    leaper_route *route = NULL;
    char *count = NULL;
    int64_t again = 0;
    leaper_reason reason = LEAPER_REACHABLE;
    leaper_error error;
    leaper_set_clear(from);
    leaper_set_clear(to);
    ck_assert(!leaper_set_add(from, square_of(t->m.start), NULL) &&
              !leaper_set_add(to, square_of(t->m.target), NULL));
    to = t->goes_anywhere ? NULL : to;
    SUCCEEDS(leaper_search_route_between(g.search, from, to, LEAPER_ROUTE_LEGS, &route, &error),
             error);
    SUCCEEDS(leaper_search_count_between(g.search, from, to, 0, &count, &error), error);
    SUCCEEDS(leaper_search_each_route_between(g.search, from, to, count_route, &listed, &error),
             error);
    EXPECT(leaper_route_moves(route) == moves && leaper_route_cost(route) == moves,
           "seed %d: not %d moves", seed, moves);
    EXPECT(strtoull(count, NULL, 10) == wanted && listed == (wanted < 200 ? wanted : 200),
           "seed %d: %s routes", seed, count);
    SUCCEEDS(leaper_search_distance_between(g.search, from, to, &again, &error), error);
    SUCCEEDS(leaper_search_explain_between(g.search, from, to, &reason, &error), error);
    EXPECT(again == moves && (reason == LEAPER_REACHABLE) == (moves >= 0) &&
               reason != LEAPER_OUT_OF_MOVES,
           "seed %d: the shared search gives %d", seed, (int)again);
    if (t->task == GUARDS_ALONE)
        expect_maps(t, g, from, to, moves, seed);
    leaper_route_free(route);
    leaper_text_free(count);
    return moves > 0;
}

START_TEST(positions_agree_with_the_oracle)
{
    enum { SEEDS = 1600 };
    static problem t;
    leaper_set *sets[2] = {NULL, NULL};
    int solved = 0;
    ck_assert(!leaper_set_new(&sets[0], NULL) && !leaper_set_new(&sets[1], NULL));
    for (int seed = 0; seed < SEEDS; seed++) {
        dice d = {(uint64_t)seed};
        random_problem(
            &t, &d, (recipe){3, SIDE, 1 + seed % 2, .whole_format = true, .wraps = seed % 5 == 0});
        const game g = model_game(&t.m);
        leaper_piece *guard = rule_piece(model_yaml(&t.guard));
        model_pose(&t.m, g);
        set_tasks(&t, g, guard, sets[0]);
        solved += expect_answers(&t, g, sets[0], sets[1], seed);
        game_free(g);
        leaper_piece_free(guard);
    }
    leaper_set_free(sets[0]);
    leaper_set_free(sets[1]);
    ck_assert_int_gt(solved, SEEDS / 10); /* or the test would show little */
}
END_TEST

static int64_t distance_along(leaper_search *search, int64_t col)
{
    int64_t moves = 0;
    ck_assert(!leaper_search_distance(search, at(0, 0), at(0, col), &moves, NULL));
    return moves;
}

START_TEST(a_kept_search_gives_way_to_any_change)
{
    leaper_piece *piece = rule_piece("betza: W");
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    leaper_set *pawn = NULL;
    ck_assert(!leaper_board_from_fen("Kp3/5", &board, NULL) && !leaper_set_new(&pawn, NULL) &&
              !leaper_set_add(pawn, at(0, 1), NULL) &&
              !leaper_search_new(piece, board, &search, NULL) &&
              !leaper_search_set_captures(search, pawn, NULL));
    ck_assert_int_eq(distance_along(search, 3), 3);
    ck_assert_int_eq(distance_along(search, 4), 4);
    ck_assert(!leaper_board_set(board, at(0, 3), LEAPER_WALL, NULL));
    ck_assert_int_eq(distance_along(search, 4), 6);
    ck_assert_int_eq(distance_along(search, 2), 2);
    ck_assert(!leaper_search_set_captures(search, NULL, NULL));
    ck_assert_int_eq(distance_along(search, 2), 4);
    leaper_search_free(search);
    leaper_set_free(pawn);
    leaper_board_free(board);
    leaper_piece_free(piece);
}
END_TEST

void positions_tests(TCase *tests)
{
    tcase_add_test(tests, a_kept_search_gives_way_to_any_change);
    tcase_add_test(tests, positions_agree_with_the_oracle);
}
