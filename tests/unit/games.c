/* The questions of a running game, in the same random puzzles as positions.c: the closest square,
 * initial values, the attack graph, and pieces that move between questions. */
#include "../support/position_trial.h"
#include "suites.h"

static char label_at(const model *m, pair square)
{
    return m->labels[square.row][square.col];
}

/* ---- The closest square ---- */

/* Four times the squared length from a square to a copy of another, as they lie in a picture. */
static int squared_length(const model *m, pair a, pair b, pair laps)
{
    const int rows = model_layer_rows(m);
    const int layers = 2 * (b.row / rows - a.row / rows);
    const leaper_hex hex = m->hex >= LEAPER_ODD_Q ? m->hex - 3 : m->hex;
    a.row %= rows;
    b = (pair){b.row % rows + laps.row * rows, b.col + laps.col * m->cols};
    if (m->hex >= LEAPER_ODD_Q) {
        a = (pair){a.col, a.row};
        b = (pair){b.col, b.row};
    }
    const int even = hex == LEAPER_EVEN_R;
    const int shifts =
        hex == LEAPER_AXIAL_R ? b.row - a.row : abs(b.row + even) % 2 - abs(a.row + even) % 2;
    const int across = 2 * (b.col - a.col) + (hex ? shifts : 0);
    return (hex ? 3 : 4) * (b.row - a.row) * (b.row - a.row) + across * across + layers * layers;
}

static int length_to_targets(const model *m, pair from)
{
    const pair most = {m->wrap & LEAPER_WRAP_ROWS ? 6 : 0, m->wrap & LEAPER_WRAP_COLS ? 6 : 0};
    int least = ENDLESS;
    for (int i = -1; i < m->more_target_count; i++)
        for (pair laps = {-most.row, 0}; laps.row <= most.row; laps.row++)
            for (laps.col = -most.col; laps.col <= most.col; laps.col++) {
                const int length =
                    squared_length(m, from, i < 0 ? m->target : m->more_targets[i], laps);
                least = length < least ? length : least;
            }
    return least;
}

/* Its row is -1 if there is none. */
static pair find_closest(const model *m, const solution *map)
{
    pair best = {-1, -1};
    int least = ENDLESS;
    EACH_SQUARE (m, at) {
        const int cost = within_limit(m, map->reached[at.row][at.col]);
        const int length = cost < 0 ? ENDLESS + 1 : length_to_targets(m, at);
        if (length < least || (length == least && cost < map->reached[best.row][best.col])) {
            best = at;
            least = length;
        }
    }
    return best;
}

/* Returns whether the route went to the closest square. It changes the puzzle to that route. */
static bool expect_closest(trial *t)
{
    puzzle *p = with_guards_alone(t);
    leaper_square square;
    solution wanted = puzzle_solve(p);
    p->m.has_target = false;
    const solution map = puzzle_solve(p);
    const pair closest =
        within_limit(&p->m, wanted.cost) < 0 ? find_closest(&p->m, &map) : (pair){-1, -1};
    p->m.has_target = true;
    if (closest.row >= 0) {
        p->m.target = closest;
        p->m.more_target_count = 0;
        p->m.goal = LEAPER_REACH;
        wanted = puzzle_solve(p);
    }
    if (wanted.is_too_large || map.is_too_large)
        return false;
    t->p = *p;
    t->cost = within_limit(&p->m, wanted.cost);
    leaper_search_set_closest(t->g.search, true);
    expect_route(t);
    const bool is_closest = leaper_search_closest(t->g.search, &square);
    EXPECT(is_closest ? same_pair(pair_of(square), closest) : closest.row < 0 || t->cost < 0,
           "seed %d: the closest square is %d,%d", t->seed, closest.row, closest.col);
    expect_all_routes(t, t->cost < 0 ? 0 : wanted.routes);
    return is_closest;
}

/* ---- Initial values ---- */

/* Gives the library a value for each square, in tenths or else in whole numbers. */
static void roll_initial(const trial *t, dice *d, int scale, int values[][PUZZLE_SIDE])
{
    leaper_initial given[PUZZLE_SIDE * PUZZLE_SIDE + 1] = {{{0, 0}, {scale + 1, scale > 1}}};
    size_t count = 1;
    leaper_error error;
    EACH_SQUARE (&t->p.m, at) {
        values[at.row][at.col] = count == 1 ? scale + 1 : chance(d, 30) ? 0 : roll(d, 0, 6 * scale);
        given[count++] = (leaper_initial){square_of(at), {values[at.row][at.col], scale > 1}};
    }
    given[0].value.units = 99; /* the later one counts */
    SUCCEEDS(leaper_search_set_initial(t->g.search, given, count, &error), error);
}

static int scaled_within_limit(const puzzle *p, int cost)
{
    return p->m.max_moves >= 0 && cost > p->m.max_moves * p->scale ? -1 : cost;
}

static void expect_initial_map(const trial *t, dice *d)
{
    puzzle *p = with_guards_alone(t);
    leaper_map *map = NULL;
    leaper_error error;
    p->m.has_target = false;
    p->scale = chance(d, 50) ? 10 : 1;
    roll_initial(t, d, p->scale, p->initial);
    const solution wanted = puzzle_solve(p);
    SUCCEEDS(leaper_search_map_from(t->g.search, t->from, 0, &map, &error), error);
    EACH_SQUARE (&p->m, at)
        EXPECT(wanted.is_too_large || leaper_map_distance(map, square_of(at)) ==
                                          scaled_within_limit(p, wanted.reached[at.row][at.col]),
               "seed %d: the map with initial values is wrong on %d,%d", t->seed, at.row, at.col);
    expect_unreached(t, map);
    leaper_map_free(map);
}

/* The least of a target's value plus the way there. ENDLESS if the oracle cannot tell. */
static int flow_value(puzzle *p, pair from, int values[][PUZZLE_SIDE])
{
    int least = -1;
    if (model_is_target(&p->m, from) && model_captures(&p->m, from))
        return scaled_within_limit(p, values[from.row][from.col]);
    p->m.start = from;
    for (int i = -1; i < p->m.more_target_count; i++) {
        p->only_target = i < 0 ? &p->m.target : &p->m.more_targets[i];
        const solution way = puzzle_solve(p);
        const int total = way.cost + values[p->only_target->row][p->only_target->col];
        if (way.is_too_large)
            return ENDLESS;
        least = way.cost >= 0 && (least < 0 || total < least) ? total : least;
    }
    return scaled_within_limit(p, least);
}

static void expect_downhill(const trial *t, const leaper_map *map, pair from, int own)
{
    const model *m = &t->p.m;
    const int64_t value = leaper_map_distance(map, square_of(from));
    leaper_square next;
    const bool has_next = leaper_map_next(map, square_of(from), &next);
    if (m->states > 1 || value < 0)
        return;
    if (model_is_target(m, from) && value == own)
        EXPECT(!has_next, "seed %d: %d,%d has kept its value", t->seed, from.row, from.col);
    else
        EXPECT(has_next ? leaper_map_distance(map, next) <= value : m->goal == LEAPER_ATTACK,
               "seed %d: no way down from %d,%d", t->seed, from.row, from.col);
}

static void expect_initial_flow(const trial *t, dice *d)
{
    puzzle *p = with_guards_alone(t);
    int values[PUZZLE_SIDE][PUZZLE_SIDE] = {{0}};
    leaper_map *map = NULL;
    leaper_error error;
    p->scale = chance(d, 50) ? 10 : 1;
    p->m.more_start_count = 0;
    roll_initial(t, d, p->scale, values);
    if (leaper_search_map_to(t->g.search, t->to, LEAPER_MAP_NEXT, &map, &error)) {
        MENTIONS(error, "among these guards needs a piece with a table");
        return;
    }
    EACH_SQUARE (&p->m, at) {
        const int wanted =
            label_at(&p->m, at) == '.' && chance(d, 40) ? flow_value(p, at, values) : ENDLESS;
        if (wanted == ENDLESS)
            continue;
        EXPECT(leaper_map_distance(map, square_of(at)) == wanted,
               "seed %d: %d,%d has not the value %d", t->seed, at.row, at.col, wanted);
        expect_downhill(t, map, at, values[at.row][at.col]);
    }
    expect_unreached(t, map);
    leaper_map_free(map);
}

/* ---- The attack graph ---- */

/* The cheapest capture, or -1. */
static int capture_cost(const trial *t, pair from, pair victim)
{
    static model m;
    m = t->p.m;
    if (label_at(&m, from) != '.' || label_at(&m, victim) != '.' || same_pair(from, victim))
        return -1;
    m.start = from;
    m.target = victim;
    m.has_target = true;
    m.more_start_count = m.more_target_count = 0;
    m.goal = LEAPER_CAPTURE;
    const node_set *moves = oracle_moves(&m, (node){from, 0});
    return moves->has[0][victim.row][victim.col] ? moves->cost[0][victim.row][victim.col] : -1;
}

static void expect_attack_graph(const trial *t)
{
    const model *m = &t->p.m;
    leaper_graph *graph = NULL;
    leaper_error error;
    int64_t edge = 0;
    if (leaper_search_attack_graph(t->g.search, &graph, &error)) {
        EXPECT(error.status == LEAPER_UNSUPPORTED, "seed %d: %s", t->seed, error.message);
        return;
    }
    EACH_SQUARE (m, from) {
        const int64_t end = graph->first[from.row * m->cols + from.col + 1];
        EACH_SQUARE (m, victim) {
            const int cost = capture_cost(t, from, victim);
            EXPECT(cost < 0 ||
                       (edge < end && graph->heads[edge] == victim.row * m->cols + victim.col &&
                        graph->costs[edge] == cost),
                   "seed %d: an attack from %d,%d is missing", t->seed, from.row, from.col);
            edge += cost >= 0;
        }
        EXPECT(edge == end, "seed %d: too many attacks from %d,%d", t->seed, from.row, from.col);
    }
    leaper_graph_free(graph);
}

/* ---- Moving pieces ---- */

static void move_in_model(model *m, pair from, pair to)
{
    m->labels[to.row][to.col] = label_at(m, from);
    m->floors[to.row][to.col] = m->labels[from.row][from.col] = '.';
    m->floors[from.row][from.col] = 0;
}

/* Moves a piece that is no start, if the dice find one. */
static void move_a_piece(trial *t, dice *d)
{
    const model *m = &t->p.m;
    leaper_error error;
    for (int tries = 0; tries < 40; tries++) {
        const pair from = {roll(d, 0, m->rows - 1), roll(d, 0, m->cols - 1)};
        const pair to = {roll(d, 0, m->rows - 1), roll(d, 0, m->cols - 1)};
        if (strchr(".#~", label_at(m, from)) || label_at(m, to) != '.' || model_is_start(m, from) ||
            model_is_start(m, to))
            continue;
        SUCCEEDS(leaper_board_move(t->g.board, square_of(from), square_of(to), &error), error);
        move_in_model(&t->p.m, from, to);
        move_in_model(&t->p.guard, from, to);
        return;
    }
}

static void expect_routes_between_moves(trial *t, dice *d)
{
    for (int turn = 0; turn < 3; turn++) {
        move_a_piece(t, d);
        const solution wanted = puzzle_solve(&t->p);
        t->cost = within_limit(&t->p.m, wanted.cost);
        if (!wanted.is_too_large)
            expect_route(t);
    }
}

START_TEST(the_questions_of_a_game_agree_with_the_oracle)
{
    enum { SEEDS = 700 };
    static trial t;
    int closest = 0;
    for (t.seed = _i * SEEDS; t.seed < (_i + 1) * SEEDS; t.seed++) {
        dice d = {(uint64_t)t.seed};
        random_puzzle(&t.p, &d, recipe_for(t.seed));
        set_up(&t);
        expect_routes_between_moves(&t, &d);
        expect_attack_graph(&t);
        expect_initial_map(&t, &d);
        if (t.to)
            expect_initial_flow(&t, &d);
        ck_assert(!leaper_search_set_initial(t.g.search, NULL, 0, NULL) &&
                  !leaper_search_set_collect(t.g.search, NULL, 0, false, NULL) &&
                  !leaper_search_set_captures(t.g.search, NULL, NULL));
        closest += t.to && expect_closest(&t);
        tear_down(&t);
    }
    ck_assert_int_gt(closest, SEEDS / 10); /* or the test would show little */
}
END_TEST

/* The small puzzles have one tile, so none is ever skipped there. */
START_TEST(the_closest_square_is_found_among_many_tiles)
{
    static model m;
    for (int seed = 40 * _i; seed < 40 * (_i + 1); seed++) {
        dice d = {(uint64_t)seed};
        leaper_square square;
        random_model(&m, &d,
                     (recipe){50, MODEL_SIDE, 2, .wraps = seed % 3 == 0, .shapes = seed % 2});
        m.moves[0] = (model_move){.parts = {{.offset = {0, 1}, .repeat = 1}},
                                  .part_count = 1,
                                  .symmetry = ALL,
                                  .when = -1,
                                  .becomes = -1,
                                  .cost = 1};
        random_query(&m, &d);
        m.max_moves = roll(&d, 0, 25);
        const game g = model_game(&m);
        model_pose(&m, g);
        leaper_search_set_closest(g.search, true);
        const int64_t cost = distance(g, square_of(m.start), square_of(m.target));
        leaper_map *map = map_from(g, square_of(m.start));
        const bool is_closest = leaper_search_closest(g.search, &square);
        const int least = is_closest ? length_to_targets(&m, pair_of(square)) : 0;
        EACH_SQUARE (&m, at) {
            const int64_t other = leaper_map_distance(map, square_of(at));
            const int length = is_closest && other >= 0 ? length_to_targets(&m, at) : ENDLESS;
            EXPECT(length > least || (length == least && other >= cost), "seed %d: %d,%d is closer",
                   seed, at.row, at.col);
        }
        leaper_map_free(map);
        game_free(g);
    }
}
END_TEST

static void expect_label(const leaper_board *board, leaper_square square, const char *wanted)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(board, square, label);
    ck_assert_str_eq(label, wanted);
}

START_TEST(a_piece_leaves_the_floor_as_it_was)
{
    leaper_board *board = NULL;
    leaper_error error;
    SUCCEEDS(try_grid("a>x#\n", 5, "a>", &board, &error), error);
    ck_assert(!leaper_board_set_terrain(board, at(0, 1), 7, NULL));
    SUCCEEDS(leaper_board_put(board, at(0, 0), "龍", LEAPER_BLACK, &error), error);
    SUCCEEDS(leaper_board_move(board, at(0, 0), at(0, 1), &error), error);
    expect_label(board, at(0, 0), "a");
    expect_label(board, at(0, 1), "龍");
    ck_assert_int_eq(leaper_board_side(board, at(0, 1)), LEAPER_BLACK);
    ck_assert(leaper_board_move(board, at(0, 1), at(0, 3), &error));
    MENTIONS(error, "0,3 is not an empty square");
    ck_assert(leaper_board_take(board, at(0, 0), &error));
    MENTIONS(error, "there is no piece on 0,0");
    ck_assert(!leaper_board_take(board, at(0, 1), NULL) &&
              !leaper_board_take(board, at(0, 2), NULL));
    expect_label(board, at(0, 1), ">");
    expect_label(board, at(0, 2), ".");
    ck_assert_int_eq(leaper_board_terrain(board, at(0, 1)), 7);
    leaper_board_free(board);
}
END_TEST

void games_tests(TCase *tests)
{
    tcase_add_test(tests, a_piece_leaves_the_floor_as_it_was);
    tcase_add_loop_test(tests, the_closest_square_is_found_among_many_tiles, 0, 2);
    tcase_add_loop_test(tests, the_questions_of_a_game_agree_with_the_oracle, 0, 2);
}
