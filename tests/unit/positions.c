/* Every question of every space, with every geometry, kind of guard and kind of move. Each is held
 * to the oracle, or to a clear refusal. */
#include "../support/position_trial.h"
#include "suites.h"

static void expect_map(const trial *t)
{
    puzzle *p = with_guards_alone(t);
    leaper_map *map = NULL;
    leaper_error error;
    p->m.has_target = false;
    const solution wanted = puzzle_solve(p);
    SUCCEEDS(leaper_search_map_from(t->g.search, t->from, 0, &map, &error), error);
    for (pair at = {0, 0}; at.row < p->m.rows && !wanted.is_too_large; at.row++)
        for (at.col = 0; at.col < p->m.cols; at.col++)
            EXPECT(leaper_map_distance(map, square_of(at)) ==
                       within_limit(&p->m, wanted.reached[at.row][at.col]),
                   "seed %d: the map is wrong on %d,%d", t->seed, at.row, at.col);
    expect_unreached(t, map);
    leaper_map_free(map);
}

static void expect_flow_field(const trial *t)
{
    puzzle *p = with_guards_alone(t);
    leaper_map *map = NULL;
    leaper_error error;
    if (leaper_search_map_to(t->g.search, t->to, LEAPER_MAP_NEXT, &map, &error)) {
        MENTIONS(error, "among these guards needs a piece with a table");
        return;
    }
    p->m.more_start_count = 0;
    for (int i = t->seed % 3; i < p->m.rows * p->m.cols; i += 3) {
        const pair at = p->m.start = (pair){i / p->m.cols, i % p->m.cols};
        leaper_square next;
        if (p->m.labels[at.row][at.col] != '.')
            continue;
        const solution wanted = puzzle_solve(p);
        const int cost = within_limit(&p->m, wanted.cost);
        EXPECT(wanted.is_too_large || (leaper_map_distance(map, square_of(at)) == cost &&
                                       (cost <= 0 || leaper_map_next(map, square_of(at), &next))),
               "seed %d: the flow field is wrong on %d,%d", t->seed, at.row, at.col);
    }
    expect_unreached(t, map);
    leaper_map_free(map);
}

/* Adds up a value for each first position. */
static uint64_t sum_over_starts(const puzzle *p, int moves,
                                uint64_t (*value)(const puzzle *, position, int))
{
    const model *m = &p->m;
    uint64_t sum = 0;
    for (int i = 0; i < m->states * m->rows * m->cols; i++) {
        const node n = {{i / m->cols % m->rows, i % m->cols}, i / m->cols / m->rows};
        if (model_is_start(m, n.square) && model_starts_in(m, n.state))
            sum += value(p, puzzle_start(p, n), moves);
    }
    return sum;
}

static uint64_t count_walks(const puzzle *p, position from, int moves)
{
    position_move next[MOST_PUZZLE_MOVES];
    uint64_t count = moves == 0 && puzzle_is_done(p, from);
    for (int i = moves ? puzzle_moves(p, from, next) : 0; i-- > 0;)
        count += count_walks(p, next[i].to, moves - 1);
    return count;
}

static void expect_walks(const trial *t)
{
    puzzle *p = with_guards_alone(t);
    const int moves = 1 + t->seed % 2;
    char *count = NULL;
    int64_t ends = 0;
    leaper_error error;
    p->m.goal = LEAPER_REACH;
    SUCCEEDS(leaper_search_walks(t->g.search, t->from, t->to, moves, 0, &count, &ends, &error),
             error);
    EXPECT(strtoull(count, NULL, 10) == sum_over_starts(p, moves, count_walks), "seed %d: %s walks",
           t->seed, count);
    leaper_text_free(count);
}

/* A bit for each square that a legal move ends on. */
static uint64_t landing_bits(const puzzle *p, position from, int unused)
{
    static position_move next[MOST_PUZZLE_MOVES];
    uint64_t bits = 0;
    (void)unused;
    for (int i = puzzle_moves(p, from, next); i-- > 0;)
        bits |= UINT64_C(1) << (next[i].to.at.square.row * PUZZLE_SIDE + next[i].to.at.square.col);
    return bits;
}

static void expect_moves(const trial *t)
{
    puzzle *p = with_guards_alone(t);
    leaper_set *sets[] = {set_of(NULL, NULL, 0), set_of(NULL, NULL, 0)};
    leaper_error error;
    uint64_t bits = 0;
    p->captures_all = true;
    p->m.has_target = false;
    p->m.more_start_count = 0;
    SUCCEEDS(leaper_search_moves(t->g.search, square_of(p->m.start), sets[0], sets[1], &error),
             error);
    for (int i = 0; i < PUZZLE_SIDE * PUZZLE_SIDE; i++)
        for (int k = 0; k < 2; k++)
            bits |= (uint64_t)leaper_set_has(sets[k], at(i / PUZZLE_SIDE, i % PUZZLE_SIDE)) << i;
    /* The list leaves out a capture into a state in which no route may end. */
    EXPECT(p->m.end_named || p->m.end_heading || bits == sum_over_starts(p, 0, landing_bits),
           "seed %d: wrong moves", t->seed);
    leaper_set_free(sets[0]);
    leaper_set_free(sets[1]);
}

static bool is_plain_piece(const model *m)
{
    bool is_plain = m->states == 1;
    for (int i = 0; i < m->move_count; i++)
        is_plain &= !m->moves[i].onto;
    return is_plain;
}

/* By square, the cost of the move from one square to it, or -1. Returns how many moves there are.
 */
static int list_costs(puzzle *p, pair from, int costs[PUZZLE_SIDE * PUZZLE_SIDE])
{
    static position_move next[MOST_PUZZLE_MOVES];
    int count = 0;
    memset(costs, -1, sizeof(int[PUZZLE_SIDE * PUZZLE_SIDE]));
    if (p->m.labels[from.row][from.col] != '.')
        return 0;
    p->m.side = model_is_black(&p->m) && p->m.side ? LEAPER_BLACK : LEAPER_WHITE;
    p->m.has_target = false;
    p->m.more_start_count = 0;
    p->m.start = from;
    for (int i = puzzle_moves(p, puzzle_start(p, (node){from, 0}), next); i-- > 0;) {
        int *cost = &costs[next[i].to.at.square.row * p->m.cols + next[i].to.at.square.col];
        count += *cost < 0;
        *cost = *cost < 0 || next[i].cost < *cost ? next[i].cost : *cost;
    }
    return count;
}

static void expect_graph(const trial *t)
{
    puzzle *p = with_guards_alone(t);
    leaper_graph *graph = NULL;
    leaper_error error;
    if (leaper_search_graph(t->g.search, &graph, &error)) {
        EXPECT(error.status == LEAPER_UNSUPPORTED && !is_plain_piece(&p->m), "seed %d: %s", t->seed,
               error.message);
        return;
    }
    for (int tail = 0; tail < graph->squares; tail++) {
        int costs[PUZZLE_SIDE * PUZZLE_SIDE];
        const int count = list_costs(p, (pair){tail / p->m.cols, tail % p->m.cols}, costs);
        EXPECT(graph->first[tail + 1] - graph->first[tail] == count,
               "seed %d: not %d moves from %d", t->seed, count, tail);
        for (int64_t i = graph->first[tail]; i < graph->first[tail + 1]; i++)
            EXPECT(graph->costs[i] == costs[graph->heads[i]], "seed %d: a wrong move from %d",
                   t->seed, tail);
    }
    leaper_graph_free(graph);
}

/* An analysis ignores the guards. */
static void expect_summary(const trial *t)
{
    static int costs[PUZZLE_SIDE * PUZZLE_SIDE][PUZZLE_SIDE * PUZZLE_SIDE];
    puzzle *p = with_guards_alone(t);
    const int squares = p->m.rows * p->m.cols;
    leaper_analysis *analysis = NULL;
    int moves = 0;
    bool is_reversible = true;
    p->has_guards = false;
    if (leaper_search_summarize(t->g.search, &analysis, NULL)) {
        EXPECT(!is_plain_piece(&p->m), "seed %d: no summary", t->seed);
        return;
    }
    for (int i = 0; i < squares; i++)
        moves += list_costs(p, (pair){i / p->m.cols, i % p->m.cols}, costs[i]);
    for (int i = 0; i < squares * squares; i++) {
        const int from = i / squares;
        const int to = i % squares;
        is_reversible &= (costs[from][to] < 0) == (costs[to][from] < 0);
        EXPECT(costs[from][to] < 0 || costs[to][from] < 0 ||
                   analysis->component_of[from] == analysis->component_of[to],
               "seed %d: a component is split", t->seed);
    }
    EXPECT(analysis->moves == moves && analysis->reversible == is_reversible,
           "seed %d: a wrong summary", t->seed);
    leaper_analysis_free(analysis);
}

/* tours.c checks the tours themselves. Here they must leave out just the attacked squares. */
static void expect_attacked_and_tour(const trial *t)
{
    puzzle *p = with_guards_alone(t);
    leaper_set *start = set_of(&p->m.start, NULL, 0);
    leaper_set *attacked = set_of(NULL, NULL, 0);
    leaper_tour *tour = NULL;
    leaper_error error;
    int safe = 0;
    p->m.has_target = false;
    p->m.more_start_count = 0;
    SUCCEEDS(leaper_search_attacked(t->g.search, start, attacked, &error), error);
    position now = puzzle_start(p, (node){p->m.start, 0});
    for (int i = 0; i < p->m.rows * p->m.cols; i++) {
        const pair at = now.at.square = (pair){i / p->m.cols, i % p->m.cols};
        const bool is_empty = p->m.labels[at.row][at.col] == '.' || same_pair(at, p->m.start);
        bool is_attacked = false;
        for (int k = 0; is_empty && p->has_guards && k < p->m.rows * p->m.cols; k++)
            is_attacked |= puzzle_attacks(p, now, (pair){k / p->m.cols, k % p->m.cols});
        EXPECT(leaper_set_has(attacked, square_of(at)) == is_attacked,
               "seed %d: wrong about an attack on %d,%d", t->seed, at.row, at.col);
        safe += is_empty && !is_attacked;
    }
    if (safe < 12 &&
        leaper_search_tour(t->g.search, &(leaper_tour_plan){.from = start}, &tour, NULL))
        EXPECT(!is_plain_piece(&p->m), "seed %d: the tour is refused", t->seed);
    EXPECT(!tour || tour->squares == safe, "seed %d: a tour of other squares", t->seed);
    leaper_tour_free(tour);
    leaper_set_free(start);
    leaper_set_free(attacked);
}

static bool is_true(const trial *t, leaper_reason reason)
{
    static puzzle p;
    leaper_square attacker;
    p = t->p;
    p.has_guards = false;
    const solution unguarded = puzzle_solve(&p);
    if (unguarded.is_too_large)
        return true;
    if (within_limit(&p.m, unguarded.cost) >= 0)
        return reason == LEAPER_ATTACKED && leaper_search_attacker(t->g.search, &attacker) &&
               p.m.labels[attacker.row][attacker.col] == 'x';
    if (reason == LEAPER_OUT_OF_MOVES)
        return p.m.max_moves >= 0;
    if (reason == LEAPER_NO_MOVE)
        return sum_over_starts(&p, 0, landing_bits) == 0;
    if (reason != LEAPER_NEEDS_CAPTURE)
        return unguarded.cost < 0 && reason != LEAPER_ATTACKED && reason != LEAPER_UNKNOWN_REASON;
    p.captures_all = true; /* with stops, the reason may be about a part of the route */
    const solution capturing = puzzle_solve(&p);
    return p.stop_count || capturing.is_too_large || within_limit(&p.m, capturing.cost) >= 0;
}

static void expect_reason(const trial *t)
{
    leaper_reason reason = LEAPER_REACHABLE;
    leaper_error error;
    SUCCEEDS(leaper_search_explain_between(t->g.search, t->from, t->to, &reason, &error), error);
    EXPECT(t->cost >= 0 ? reason == LEAPER_REACHABLE : reason && is_true(t, reason),
           "seed %d: reason %d is false", t->seed, reason);
}

START_TEST(every_question_agrees_with_the_oracle)
{
    enum { SEEDS = 1500 };
    static trial t;
    int solved = 0;
    for (t.seed = _i * SEEDS; t.seed < (_i + 1) * SEEDS; t.seed++) {
        dice d = {(uint64_t)t.seed};
        random_puzzle(&t.p, &d, recipe_for(t.seed));
        const solution wanted = puzzle_solve(&t.p);
        if (wanted.is_too_large)
            continue;
        t.cost = within_limit(&t.p.m, wanted.cost);
        set_up(&t);
        expect_route(&t);
        expect_all_routes(&t, t.cost < 0 ? 0 : wanted.routes);
        expect_reason(&t);
        expect_map(&t);
        expect_moves(&t);
        expect_graph(&t);
        expect_summary(&t);
        expect_attacked_and_tour(&t);
        if (t.to) {
            expect_flow_field(&t);
            expect_walks(&t);
        }
        tear_down(&t);
        solved += t.cost > 0;
    }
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

START_TEST(a_board_forgets_a_side_with_its_piece)
{
    leaper_board *boards[] = {grid_board("ab\n"), any_board("Kp/2")};
    leaper_set *set = set_of(NULL, NULL, 0);
    leaper_naming naming = {0};
    leaper_error error;
    ck_assert(!leaper_board_set_side(boards[0], at(0, 1), LEAPER_BLACK, NULL));
    SUCCEEDS(leaper_set_parse(boards[0], "enemy", &naming, set, NULL, &error), error);
    for (int i = 0; i < COUNT_OF(boards); i++) {
        ck_assert(!leaper_board_set(boards[i], at(0, 1), LEAPER_PIECE, NULL));
        ck_assert_int_eq(leaper_board_side(boards[i], at(0, 1)), LEAPER_SIDE_DEFAULT);
    }
    ck_assert(leaper_set_parse(boards[0], "enemy", &naming, set, NULL, &error));
    MENTIONS(error, "needs a position with sides");
    leaper_set_free(set);
    leaper_board_free(boards[0]);
    leaper_board_free(boards[1]);
}
END_TEST

void positions_tests(TCase *tests)
{
    tcase_add_test(tests, a_board_forgets_a_side_with_its_piece);
    tcase_add_test(tests, a_kept_search_gives_way_to_any_change);
    tcase_add_loop_test(tests, every_question_agrees_with_the_oracle, 0, 3);
}
