#include "../support/position_oracle.h"
#include "suites.h"

enum { MOST_SQUARES = 16 };

/* The graph of a tour, by the oracle. */
typedef struct course {
    pair squares[MOST_SQUARES];
    int count;
    unsigned moves[MOST_SQUARES], starts, ends; /* a bit for each square */
    bool is_closed;
} course;

static int index_of(const course *c, pair square)
{
    int i = c->count - 1;
    while (i >= 0 && !same_pair(c->squares[i], square))
        i--;
    return i;
}

static bool is_attacked(const puzzle *p, pair square)
{
    const position now = puzzle_start(p, (node){p->m.start, 0});
    for (int i = 0; i < p->m.rows * p->m.cols && p->has_guards; i++) {
        const pair post = {i / p->m.cols, i % p->m.cols};
        if (p->m.labels[post.row][post.col] == 'x' && !model_is_start(&p->m, post) &&
            !model_is_target(&p->m, post) &&
            puzzle_attacks(p, (position){.at = {square, 0}, .label = now.label}, post))
            return true;
    }
    return false;
}

/* False if the board has too many squares. */
static bool lay_course(const puzzle *p, bool starts_anywhere, course *c)
{
    const model *m = &p->m;
    for (int i = 0; i < m->rows * m->cols; i++) {
        const pair square = {i / m->cols, i % m->cols};
        const char label = m->labels[square.row][square.col];
        const bool is_named = model_is_start(m, square) || model_is_target(m, square);
        if ((label != '.' && (!is_named || strchr("#~", label))) || is_attacked(p, square))
            continue;
        if (c->count == MOST_SQUARES)
            return false;
        const bool is_first = !c->is_closed || c->count == 0;
        c->starts |= (unsigned)(starts_anywhere ? is_first : model_is_start(m, square)) << c->count;
        c->ends |= (unsigned)(!m->has_target || model_is_target(m, square)) << c->count;
        c->squares[c->count++] = square;
    }
    for (int i = 0; i < c->count; i++) {
        const node_set *moves = oracle_moves(m, (node){c->squares[i], 0});
        for (int k = 0; k < moves->count; k++)
            if (index_of(c, moves->list[k].square) >= 0)
                c->moves[i] |= 1U << index_of(c, moves->list[k].square);
    }
    return true;
}

/* By dynamic programming over the sets of visited squares. */
static uint64_t count_tours(const course *c)
{
    static uint64_t ways[1 << MOST_SQUARES][MOST_SQUARES];
    const unsigned all = (1U << c->count) - 1;
    uint64_t tours = 0;
    memset(ways, 0, sizeof ways[0] << c->count);
    for (int i = 0; i < c->count; i++)
        ways[1U << i][i] = c->starts >> i & 1;
    for (unsigned visited = 1; visited < all; visited++)
        for (int from = 0; from < c->count; from++)
            for (int to = 0; ways[visited][from] && to < c->count; to++)
                if ((c->moves[from] & ~visited) >> to & 1)
                    ways[visited | 1U << to][to] += ways[visited][from];
    for (int last = 0; last < c->count; last++)
        if (c->is_closed ? c->moves[last] & c->starts : c->ends >> last & 1)
            tours += ways[all][last];
    return tours;
}

typedef struct listing {
    const course *course;
    int seed;
    uint64_t codes[3000]; /* four bits for each square of a tour */
    int count;
} listing;

static bool check_tour(void *context, const leaper_route *route)
{
    listing *list = context;
    const course *c = list->course;
    const int moves = c->count - !c->is_closed;
    const int first = index_of(c, pair_of(leaper_route_square(route, 0)));
    EXPECT(leaper_route_moves(route) == moves && first >= 0 && c->starts >> first & 1,
           "seed %d: the length or the start", list->seed);
    unsigned visited = 1U << first;
    uint64_t code = (uint64_t)first;
    int from = first;
    for (int move = 1; move <= moves; move++) {
        const int to = index_of(c, pair_of(leaper_route_square(route, move)));
        EXPECT(to >= 0 && c->moves[from] >> to & 1, "seed %d: move %d", list->seed, move);
        visited |= 1U << to;
        code = move < c->count ? code << 4 | (uint64_t)to : code;
        from = to;
    }
    EXPECT(visited + 1 == 1U << c->count && (c->is_closed ? from == first : c->ends >> from & 1),
           "seed %d: the squares or the end", list->seed);
    for (int i = 0; i < list->count; i++)
        EXPECT(list->codes[i] != code, "seed %d: a tour comes twice", list->seed);
    list->codes[list->count++] = code;
    return list->count < COUNT_OF(list->codes);
}

/* The squares joined to the first by an even number of moves, either way, and by an odd number. */
static void colour(const course *c, unsigned sides[2])
{
    sides[0] = 1;
    for (int i = 0; i < 2 * c->count * c->count; i++) {
        const int from = i % c->count;
        for (int side = 0; side < 2; side++) {
            sides[!side] |= sides[side] >> from & 1 ? c->moves[from] : 0;
            sides[!side] |= (unsigned)((c->moves[from] & sides[side]) != 0) << from;
        }
    }
}

static void check_reason(const course *c, const leaper_tour *tour, int seed)
{
    unsigned sides[2] = {0, 0};
    colour(c, sides);
    const bool is_connected = (sides[0] | sides[1]) + 1 >= 1U << c->count;
    const int surplus = abs(__builtin_popcount(sides[0]) - __builtin_popcount(sides[1]));
    EXPECT((tour->reason == LEAPER_DISCONNECTED) == !is_connected, "seed %d: connection", seed);
    EXPECT((tour->reason == LEAPER_UNEQUAL_COLOURS) ==
               (c->count && is_connected && !(sides[0] & sides[1]) && surplus > !c->is_closed),
           "seed %d: colours", seed);
}

static void ask_all(game g, const leaper_tour_plan *plan, const course *c, int seed)
{
    static listing list;
    const uint64_t wanted = count_tours(c);
    leaper_tour *tour = NULL;
    char *count = NULL;
    leaper_error error;
    SUCCEEDS(leaper_search_tour(g.search, plan, &tour, &error), error);
    EXPECT(tour->squares == c->count && (tour->reason == LEAPER_HAS_TOUR) == (wanted > 0) &&
               (leaper_route_moves(tour->route) >= 0) == (wanted > 0),
           "seed %d: %ju tours, but the reason is %d", seed, (uintmax_t)wanted, tour->reason);
    check_reason(c, tour, seed);
    list.course = c;
    list.seed = seed;
    list.count = 0;
    if (wanted)
        (void)check_tour(&list, tour->route);
    leaper_tour_free(tour);
    list.count = 0;
    SUCCEEDS(leaper_search_each_tour(g.search, plan, check_tour, &list, &error), error);
    if (wanted >= (uint64_t)COUNT_OF(list.codes))
        return;
    SUCCEEDS(leaper_search_count_tours(g.search, plan, 97, &count, &error), error);
    EXPECT((uint64_t)list.count == wanted && strtoull(count, NULL, 10) == wanted % 97,
           "seed %d: %d tours, not %ju", seed, list.count, (uintmax_t)wanted);
    leaper_text_free(count);
}

static leaper_set *set_of(const model *m, bool (*has)(const model *, pair))
{
    leaper_set *set = NULL;
    leaper_error error;
    SUCCEEDS(leaper_set_new(&set, &error), error);
    for (int i = 0; i < m->rows * m->cols; i++)
        if (has(m, (pair){i / m->cols, i % m->cols}))
            SUCCEEDS(leaper_set_add(set, at(i / m->cols, i % m->cols), &error), error);
    return set;
}

/* Few random pieces have a tour, so most get the wazir's or the knight's moves as well. */
static void make_puzzle(puzzle *p, dice *d, int seed)
{
    const recipe r = {1,
                      4 + seed % 2,
                      1 + seed % 3 / 2,
                      .whole_format = seed % 3 == 0,
                      .wraps = seed % 7 == 0,
                      .costs = seed % 4 == 0,
                      .shapes = seed % 5 == 0,
                      .ground = seed % 11 == 0};
    model *m = &p->m;
    random_puzzle(p, d, r);
    p->stop_count = p->capture_count = 0;
    p->has_guards &= seed % 2 && !r.shapes;
    m->goal = LEAPER_REACH;
    m->move_count = m->move_count > 3 ? 3 : m->move_count;
    m->move_count *= chance(d, 70);
    if (m->move_count == 0 || chance(d, 70))
        m->moves[m->move_count++] = (model_move){.parts = {{{1, chance(d, 15) * 2}, .repeat = 1}},
                                                 .part_count = 1,
                                                 .symmetry = ALL,
                                                 .when = -1,
                                                 .becomes = -1,
                                                 .cost = 1};
}

/* Returns whether there was a tour. */
static bool try_seed(int seed)
{
    static puzzle p;
    dice d = {(uint64_t)seed};
    make_puzzle(&p, &d, seed);
    model *m = &p.m;
    course c = {.is_closed = chance(&d, 35)};
    const bool starts_anywhere = m->labels[m->start.row][m->start.col] == '.' && chance(&d, 50);
    m->has_target = !c.is_closed && chance(&d, 40);
    m->more_start_count *= !c.is_closed && !starts_anywhere && !p.has_guards;
    m->more_target_count *= m->has_target;
    if (!lay_course(&p, starts_anywhere, &c))
        return false;
    const game g = model_game(m);
    relay callback = {0};
    leaper_piece *guard = p.has_guards ? model_piece(&p.guard, &callback) : NULL;
    leaper_set *from = starts_anywhere ? NULL : set_of(m, model_is_start);
    leaper_set *to = m->has_target ? set_of(m, model_is_target) : NULL;
    leaper_error error;
    model_pose(m, g);
    if (guard)
        SUCCEEDS(leaper_search_add_guard(g.search, "x", guard, &error), error);
    ask_all(g, &(leaper_tour_plan){from, to, c.is_closed, (uint64_t)seed % 3, {0}}, &c, seed);
    leaper_set_free(from);
    leaper_set_free(to);
    game_free(g);
    leaper_piece_free(guard);
    return count_tours(&c) > 0;
}

START_TEST(tours_and_their_counts_agree_with_brute_force)
{
    int with_tours = 0;
    for (int seed = 1; seed <= 1200; seed++)
        with_tours += try_seed(seed);
    ck_assert_int_gt(with_tours, 150);
}
END_TEST

static leaper_tour *tour_of(game g, leaper_tour_plan plan)
{
    leaper_tour *tour = NULL;
    leaper_error error;
    leaper_search_allow(g.search, UINT32_MAX);
    SUCCEEDS(leaper_search_tour(g.search, &plan, &tour, &error), error);
    return tour;
}

START_TEST(a_knight_has_a_closed_tour_exactly_when_schwenk_says)
{
    for (int rows = 1; rows <= 9; rows++)
        for (int cols = rows; cols <= 14; cols++) {
            char size[32];
            (void)snprintf(size, sizeof size, "%dx%d", rows, cols);
            const game g = game_of(betza_piece("N"), any_board(size));
            leaper_tour *tour = tour_of(g, (leaper_tour_plan){.is_closed = true});
            const bool exists = rows * cols % 2 == 0 && (rows > 4 || (rows == 3 && cols > 8));
            EXPECT(leaper_route_moves(tour->route) == (exists ? rows * cols : -1), "%s", size);
            leaper_tour_free(tour);
            game_free(g);
        }
}
END_TEST

START_TEST(a_large_tour_is_legal)
{
    static const char *const pieces[] = {"knight", "elephant", "king", "hex-wazir", "rook", "rose"};
    enum { SIDE = 40 };
    static bool visited[SIDE][SIDE];
    const game g = game_of(named_piece(pieces[_i], ""), any_board("40x40"));
    leaper_tour *tour = tour_of(g, (leaper_tour_plan){.seed = (uint64_t)_i % 2});
    memset(visited, 0, sizeof visited);
    ck_assert_int_eq(leaper_route_moves(tour->route), SIDE * SIDE - 1);
    leaper_search_set_goal(g.search, LEAPER_REACH);
    for (int move = 0; move < SIDE * SIDE; move++) {
        const leaper_square to = leaper_route_square(tour->route, move);
        EXPECT(!visited[to.row][to.col] &&
                   (move == 0 || distance(g, leaper_route_square(tour->route, move - 1), to) == 1),
               "move %d", move);
        visited[to.row][to.col] = true;
    }
    leaper_tour_free(tour);
    game_free(g);
}
END_TEST

static bool stop_at_once(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    (void)done;
    (void)total;
    return false;
}

START_TEST(the_callback_stops_an_endless_count)
{
    const game g = game_of(betza_piece("N"), any_board("8x8"));
    char *count = NULL;
    leaper_search_set_progress(g.search, stop_at_once, NULL);
    ck_assert_int_eq(leaper_search_count_tours(g.search, &(leaper_tour_plan){0}, 0, &count, NULL),
                     LEAPER_CANCELLED);
    ck_assert_ptr_null(count);
    game_free(g);
}
END_TEST

void tours_tests(TCase *tests)
{
    tcase_add_test(tests, tours_and_their_counts_agree_with_brute_force);
    tcase_add_test(tests, a_knight_has_a_closed_tour_exactly_when_schwenk_says);
#ifdef WITH_PLUGINS
    tcase_add_loop_test(tests, a_large_tour_is_legal, 0, 6);
#else
    tcase_add_loop_test(tests, a_large_tour_is_legal, 0, 5);
#endif
    tcase_add_test(tests, the_callback_stops_an_endless_count);
}
