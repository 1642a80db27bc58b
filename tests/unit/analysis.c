#include "../support/oracle.h"
#include "suites.h"

/* Releases the game. */
static leaper_analysis *analysis_of(game g, int32_t threads)
{
    leaper_analysis *analysis = NULL;
    leaper_error error;
    leaper_search_set_threads(g.search, threads);
    SUCCEEDS(leaper_search_analyze(g.search, &analysis, &error), error);
    game_free(g);
    return analysis;
}

START_TEST(the_zebra_on_5x5)
{
    leaper_analysis *a = analysis_of(game_of(betza_piece("Z"), any_board("5x5")), 1);
    ck_assert_int_eq(a->components, 3);
    ck_assert_int_eq(a->component_sizes[0], 16);
    ck_assert_int_eq(a->component_sizes[1], 8);
    ck_assert_int_eq(a->component_sizes[2], 1);
    ck_assert_int_eq(a->dead_ends, 1);
    ck_assert(same_square(a->dead_end_squares[0], at(2, 2)));
    leaper_analysis_free(a);
}
END_TEST

static int gcd(int a, int b)
{
    return b ? gcd(b, a % b) : a;
}

static void check_connection(int r, int s, int m, int n)
{
    char rule[80];
    char size[32];
    (void)snprintf(rule, sizeof rule, "moves: [{offset: [%d, %d], symmetry: all}]", r, s);
    (void)snprintf(size, sizeof size, "%dx%d", m, n);
    leaper_analysis *a = analysis_of(game_of(rule_piece(rule), any_board(size)), 1);
    EXPECT((a->components == 1) == (gcd(r + s, s - r) == 1 && n >= 2 * s && m >= r + s), "%s on %s",
           rule, size);
    leaper_analysis_free(a);
}

START_TEST(a_leaper_connects_a_board_exactly_when_knuth_says)
{
    for (int s = 1; s <= 5; s++)
        for (int r = 1; r <= s; r++)
            for (int n = 2; n <= 11; n++)
                for (int m = 2; m <= n; m++)
                    check_connection(r, s, m, n);
}
END_TEST

enum { SIDE = 10, SQUARES = SIDE * SIDE };

typedef struct all_pairs {
    pair squares[SQUARES];
    int count;
    int moves[SQUARES][SQUARES];
} all_pairs;

static void ask_oracle(model *m, all_pairs *all)
{
    all->count = 0;
    for (int i = 0; i < m->rows * m->cols; i++)
        if (m->labels[i / m->cols][i % m->cols] == '.')
            all->squares[all->count++] = (pair){i / m->cols, i % m->cols};
    for (int from = 0; from < all->count; from++) {
        m->start = all->squares[from];
        const verdict *v = oracle_search(m);
        for (int to = 0; to < all->count; to++)
            all->moves[from][to] = v->moves[all->squares[to].row][all->squares[to].col];
    }
}

static void add_square(const all_pairs *all, int from, leaper_analysis *sum)
{
    int64_t mobility = 0;
    bool is_first_of_component = true;
    for (int to = 0; to < all->count; to++) {
        const int there = all->moves[from][to];
        const int back = all->moves[to][from];
        mobility += there == 1;
        sum->reversible &= (there == 1) == (back == 1);
        sum->connected_pairs += there > 0;
        sum->mean_distance += there > 0 ? there : 0;
        is_first_of_component &= to >= from || there < 0 || back < 0;
        if (there > sum->diameter) {
            sum->diameter = there;
            sum->diameter_from = square_of(all->squares[from]);
            sum->diameter_to = square_of(all->squares[to]);
        }
    }
    sum->moves += mobility;
    sum->dead_ends += mobility == 0;
    sum->components += is_first_of_component;
    sum->least_mobility = mobility < sum->least_mobility ? mobility : sum->least_mobility;
    sum->most_mobility = mobility > sum->most_mobility ? mobility : sum->most_mobility;
}

static const char *describe(const leaper_analysis *a, double total_distance, char text[200])
{
    (void)snprintf(text, 200, "%jd %jd %jd %jd %jd %jd %jd %jd %d %.0f %jd,%jd %jd,%jd",
                   (intmax_t)a->squares, (intmax_t)a->moves, (intmax_t)a->least_mobility,
                   (intmax_t)a->most_mobility, (intmax_t)a->components, (intmax_t)a->diameter,
                   (intmax_t)a->connected_pairs, (intmax_t)a->dead_ends, a->reversible,
                   total_distance, (intmax_t)a->diameter_from.row, (intmax_t)a->diameter_from.col,
                   (intmax_t)a->diameter_to.row, (intmax_t)a->diameter_to.col);
    return text;
}

START_TEST(every_figure_agrees_with_the_oracle_on_any_threads)
{
    static model m;
    static all_pairs all;
    for (int seed = 0; seed < 90; seed++) {
        dice d = {(uint64_t)seed};
        random_model(&m, &d,
                     (recipe){2, SIDE, 2, .whole_format = seed % 2, .wraps = seed % 5 == 0});
        ask_oracle(&m, &all);
        leaper_analysis wanted = {
            .squares = all.count, .least_mobility = SQUARES, .diameter = -1, .reversible = true};
        for (int from = 0; from < all.count; from++)
            add_square(&all, from, &wanted);
        leaper_analysis *a = analysis_of(model_game(&m), 1 + seed % 3);
        char ours[200];
        char theirs[200];
        ck_assert_str_eq(describe(a, a->mean_distance * (double)a->connected_pairs, ours),
                         describe(&wanted, wanted.mean_distance, theirs));
        leaper_analysis_free(a);
    }
}
END_TEST

static void check_edges(model *m, const leaper_graph *graph, int64_t tail, int seed)
{
    int64_t edge = graph->first[tail];
    m->start = (pair){(int)tail / m->cols, (int)tail % m->cols};
    const node_set *moves = oracle_moves(m, (node){m->start, 0});
    for (int head = 0; head < graph->squares && m->labels[m->start.row][m->start.col] == '.';
         head++)
        if (moves->has[0][head / m->cols][head % m->cols]) {
            EXPECT(edge < graph->first[tail + 1] && graph->heads[edge] == head &&
                       graph->costs[edge] == moves->cost[0][head / m->cols][head % m->cols],
                   "seed %d: from %d to %d", seed, (int)tail, head);
            edge++;
        }
    EXPECT(edge == graph->first[tail + 1], "seed %d: too many from %d", seed, (int)tail);
}

START_TEST(the_graph_has_the_oracles_moves_and_costs)
{
    static model m;
    for (int seed = 0; seed < 200; seed++) {
        dice d = {(uint64_t)seed};
        leaper_graph *graph = NULL;
        leaper_error error;
        random_model(&m, &d,
                     (recipe){2, SIDE, 2, .whole_format = true, .wraps = seed % 5 == 0,
                              .costs = seed % 2, .shapes = seed % 3 == 0, .ground = seed % 7 < 2});
        const game g = model_game(&m);
        leaper_search_allow(g.search, UINT32_MAX);
        SUCCEEDS(leaper_search_graph(g.search, &graph, &error), error);
        ck_assert_int_eq(graph->squares, (int64_t)m.rows * m.cols);
        for (int64_t tail = 0; tail < graph->squares; tail++)
            check_edges(&m, graph, tail, seed);
        leaper_graph_free(graph);
        game_free(g);
    }
}
END_TEST

START_TEST(a_leapers_share_of_the_infinite_board)
{
    static const struct {
        const char *betza;
        int64_t numerator, denominator;
    } shares[] = {{"N", 1, 1},  {"C", 1, 2},  {"A", 1, 8},   {"fsW", 1, 2}, {"frW", 1, 4},
                  {"fF", 1, 8}, {"vW", 0, 1}, {"fN", 1, 32}, {"R", 0, 0},   {"mDcW", 1, 4},
                  {"bF", 1, 8}, {"lF", 1, 8}, {"rFbW", 3, 8}};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        leaper_analysis *a =
            analysis_of(game_of(betza_piece(shares[i].betza), any_board("#\n")), 1);
        ck_assert_msg(a->share_numerator == shares[i].numerator &&
                          a->share_denominator == shares[i].denominator,
                      "%s: %jd/%jd", shares[i].betza, (intmax_t)a->share_numerator,
                      (intmax_t)a->share_denominator);
        leaper_analysis_free(a);
    }
}
END_TEST

void analysis_tests(TCase *tests)
{
    tcase_add_test(tests, the_zebra_on_5x5);
    tcase_add_test(tests, a_leaper_connects_a_board_exactly_when_knuth_says);
    tcase_add_test(tests, every_figure_agrees_with_the_oracle_on_any_threads);
    tcase_add_test(tests, the_graph_has_the_oracles_moves_and_costs);
    tcase_add_test(tests, a_leapers_share_of_the_infinite_board);
}
