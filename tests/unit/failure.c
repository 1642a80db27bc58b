/* Fails each allocation in turn, through every public call. This program links its own heap in
 * place of the library's. */
#include <stdatomic.h>

#include "../support/support.h"
#include "base/error.h"
#include "base/malloc.h"

static atomic_long asked, live;
static long doomed = -1; /* the allocation that fails */
static bool stays_broken;

static bool must_fail(void)
{
    const long number = atomic_fetch_add(&asked, 1);
    return doomed >= 0 && (stays_broken ? number >= doomed : number == doomed);
}

void *lp_malloc_zeroed(size_t size)
{
    void *block = must_fail() ? NULL : calloc(1, size);
    live += block != NULL;
    return block;
}

void *lp_malloc_resize(void *block, size_t size)
{
    const bool is_new = block == NULL;
    void *moved = must_fail() ? NULL : realloc(block, size);
    live += is_new && moved;
    return moved;
}

void lp_malloc_release(void *block)
{
    live--;
    free(block);
}

/* All that a scenario makes, and a sum of its answers. */
typedef struct scene {
    game g;
    leaper_loader *loader;
    leaper_input *input;
    leaper_queries *queries;
    leaper_legend *legend;
    leaper_game *game;
    leaper_set *from, *to;
    leaper_route *route;
    leaper_map *map;
    leaper_analysis *analysis;
    leaper_graph *graph;
    leaper_request *request;
    leaper_answer *answer;
    char *count, *yaml;
    int64_t sum;
    leaper_error error;
} scene;

typedef leaper_status scenario(scene *s);

static leaper_status play(scenario *steps, int64_t *sum)
{
    scene s = {0};
    const leaper_status status = steps(&s);
    EXPECT(status == LEAPER_OK || (status == LEAPER_NO_MEMORY && s.error.status == status),
           "allocation %ld: %s", doomed, s.error.message);
    *sum = s.sum;
    leaper_request_free(s.request);
    leaper_answer_free(s.answer);
    leaper_queries_free(s.queries);
    leaper_input_free(s.input);
    leaper_loader_free(s.loader);
    leaper_legend_free(s.legend);
    leaper_game_free(s.game);
    leaper_set_free(s.from);
    leaper_set_free(s.to);
    leaper_route_free(s.route);
    leaper_map_free(s.map);
    leaper_analysis_free(s.analysis);
    leaper_graph_free(s.graph);
    leaper_text_free(s.count);
    leaper_text_free(s.yaml);
    game_free(s.g);
    EXPECT(live == 0, "allocation %ld: %ld blocks leak", doomed, (long)live);
    return status;
}

/* Each scenario is split into so many tests, which take turns over its allocations. */
enum { PARTS = 4, TURNS_PER_LASTING_FAILURE = 7 };

static void fail_each_allocation(scenario *steps, int part)
{
    int64_t wanted = 0;
    doomed = -1;
    asked = 0;
    ck_assert_int_eq(play(steps, &wanted), LEAPER_OK);
    const long total = asked;
    ck_assert_int_gt(total, 0);
    for (long turn = part; turn < total; turn += PARTS) {
        int64_t sum = 0;
        doomed = turn;
        stays_broken = turn % TURNS_PER_LASTING_FAILURE == 0;
        asked = 0;
        /* With threads, a run may need fewer allocations than the first did. */
        const leaper_status status = play(steps, &sum);
        EXPECT(status == LEAPER_NO_MEMORY || (asked <= doomed && sum == wanted),
               "the failure of allocation %ld went unreported", doomed);
    }
}

static bool add_route(void *context, const leaper_route *route)
{
    scene *s = context;
    s->sum += leaper_route_moves(route);
    return s->sum % 5 != 0;
}

static leaper_status ask_about_routes(scene *s, leaper_square from, leaper_square to)
{
    leaper_error *e = &s->error;
    int64_t moves = 0;
    leaper_reason reason = LEAPER_REACHABLE;
    LP_TRY(leaper_search_new(s->g.piece, s->g.board, &s->g.search, e));
    for (int again = 0; again < 2; again++)
        LP_TRY(leaper_search_distance(s->g.search, from, to, &moves, e));
    LP_TRY(leaper_search_route(s->g.search, from, to, LEAPER_ROUTE_LEGS, &s->route, e));
    LP_TRY(leaper_search_explain(s->g.search, from, to, &reason, e));
    leaper_search_set_max_moves(s->g.search, 30);
    LP_TRY(leaper_search_map(s->g.search, from, 0, &s->map, e));
    s->sum += moves + leaper_route_moves(s->route) + reason + leaper_map_reached(s->map);
    return LEAPER_OK;
}

static leaper_status ask_everything(scene *s, leaper_square from, leaper_square to)
{
    LP_TRY(ask_about_routes(s, from, to));
    LP_TRY(leaper_search_count(s->g.search, from, to, 0, &s->count, &s->error));
    LP_TRY(leaper_search_each_route(s->g.search, from, to, add_route, s, &s->error));
    s->sum += strtol(s->count, NULL, 10);
    if (leaper_board_rows(s->g.board) == 0)
        return LEAPER_OK;
    leaper_search_set_threads(s->g.search, 2);
    LP_TRY(leaper_search_analyze(s->g.search, &s->analysis, &s->error));
    s->sum += s->analysis->connected_pairs;
    LP_TRY(leaper_search_graph(s->g.search, &s->graph, &s->error));
    s->sum += s->graph->first[s->graph->squares];
    return LEAPER_OK;
}

static leaper_status a_leaper_on_a_sized_board(scene *s)
{
    LP_TRY(leaper_piece_default(&s->g.piece, &s->error));
    LP_TRY(leaper_board_new(12, 18, &s->g.board, &s->error));
    LP_TRY(leaper_board_set(s->g.board, at(1, 1), LEAPER_GAP, &s->error));
    LP_TRY(leaper_board_set(s->g.board, at(5, 5), LEAPER_WALL, &s->error));
    return ask_everything(s, at(0, 0), at(11, 16));
}

static leaper_status the_whole_format_on_a_fen(scene *s)
{
    static const char rule[] =
        "name: n\ndescription: d\nboard: 4x5\nbetza: nN\nzones: {z: [[0, 0, 3, 3]]}\nmoves:\n"
        "- &m {offset: [0, 1], hop: cannon, never_over: p, never_takes: [q], from: z}\n- *m\n"
        "- {legs: [[1, 0], [0, 1]], then: {offset: [1, 0], repeat: unlimited}, symmetry: all}\n";
    LP_TRY(try_rule(rule, strlen(rule), &s->g.piece, &s->error));
    LP_TRY(leaper_piece_to_yaml(s->g.piece, &s->yaml, &s->error));
    LP_TRY(leaper_board_from_fen("1p2k/2*2/5/N2q1", &s->g.board, &s->error));
    s->sum += (int64_t)strlen(s->yaml);
    return ask_everything(s, at(3, 0), at(0, 4));
}

static leaper_status the_infinite_board(scene *s)
{
    LP_TRY(leaper_piece_from_betza("nN", &s->g.piece, &s->error));
    LP_TRY(leaper_board_load("infinite", NULL, &s->g.board, &s->error));
    LP_TRY(leaper_search_new(s->g.piece, s->g.board, &s->g.search, &s->error));
    leaper_search_set_goal(s->g.search, LEAPER_CAPTURE);
    LP_TRY(leaper_search_distance(s->g.search, at(0, 0), at(1000001, 5), &s->sum, &s->error));
    leaper_search_free(s->g.search);
    return ask_everything(s, at(0, 0), at(3, 4));
}

static leaper_status a_target_in_the_wrong_direction(scene *s)
{
    LP_TRY(leaper_piece_from_betza("fsW", &s->g.piece, &s->error));
    LP_TRY(leaper_board_load("3x3", NULL, &s->g.board, &s->error));
    return ask_everything(s, at(0, 0), at(1, 1));
}

static leaper_status each_kind_of_board_file(scene *s)
{
    static const char *const files[] = {"2 3\n.#x\n*y~\n",
                                        "\t\nx\t차\n",
                                        "0 1\n1 0\n",
                                        "[[0, 1], [0, 0]]",
                                        "2,2,\n0,1,#\n0,0,0\n",
                                        "3\n...\n...\n...\n",
                                        "type octile\nheight 1\nwidth 2\nmap\n@나\n",
                                        "\xFF\xFE\x28\xCC\x28\xCC"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        leaper_board_free(s->g.board);
        s->g.board = NULL;
        LP_TRY(try_grid(files[i], strlen(files[i]), NULL, &s->g.board, &s->error));
        s->sum += leaper_board_rows(s->g.board);
    }
    return LEAPER_OK;
}

static leaper_status ask_about_sets(scene *s, const char *from, const char *to)
{
    leaper_error *e = &s->error;
    leaper_naming naming = {0};
    int64_t ends = 0;
    LP_TRY(leaper_set_new(&s->from, e));
    LP_TRY(leaper_set_new(&s->to, e));
    LP_TRY(leaper_set_parse(s->g.board, from, &naming, s->from, NULL, e));
    LP_TRY(leaper_set_parse(s->g.board, to, &naming, s->to, NULL, e));
    LP_TRY(leaper_search_new(s->g.piece, s->g.board, &s->g.search, e));
    LP_TRY(leaper_search_each_route_between(s->g.search, s->from, s->to, add_route, s, e));
    LP_TRY(leaper_board_set_terrain(s->g.board, at(0, 1), 1000, e));
    LP_TRY(leaper_search_route_between(s->g.search, s->from, s->to, 0, &s->route, e));
    LP_TRY(leaper_search_map_to(s->g.search, s->to, LEAPER_MAP_NEXT, &s->map, e));
    for (int64_t moves = -1; moves < 10000; moves = 20 * moves + 25) {
        leaper_text_free(s->count);
        LP_TRY(leaper_search_walks(s->g.search, s->from, s->to, moves, 97, &s->count, &ends, e));
    }
    LP_TRY(leaper_search_moves(s->g.search, at(0, 0), s->from, s->to, e));
    s->sum += leaper_route_cost(s->route) + leaper_map_farthest(s->map) + ends +
              leaper_set_count(s->from);
    return LEAPER_OK;
}

static leaper_status sets_on_terrain(scene *s)
{
    static const char grid[] = "S 12 F\n3 -1 E\nS 1 E\n";
    LP_TRY(leaper_piece_from_betza("WB", &s->g.piece, &s->error));
    LP_TRY(leaper_legend_new(&s->legend, &s->error));
    LP_TRY(leaper_legend_add(s->legend, "numbers F=3 a-z=wall", &s->error));
    LP_TRY(leaper_input_from_memory(grid, strlen(grid), "in", &s->input, &s->error));
    LP_TRY(leaper_board_read_with(s->input, s->legend, &s->g.board, &s->error));
    return ask_about_sets(s, "@S", "@E 2,1:2,2");
}

static leaper_status a_piece_with_a_memory(scene *s)
{
    static const char rule[] =
        "states: [a, b, c]\nparams: {n: 1}\nbetza: iFpR1\nmoves:\n"
        "- {betza: W, onto: '#.', uses: $n, when: a}\n- {turn: back, becomes: [a, b]}\n"
        "- {offset: [0, 1], repeat: until-blocked}\n";
    LP_TRY(try_rule(rule, strlen(rule), &s->g.piece, &s->error));
    LP_TRY(leaper_piece_to_yaml(s->g.piece, &s->yaml, &s->error));
    LP_TRY(leaper_board_new(2, 2, &s->g.board, &s->error));
    LP_TRY(ask_about_sets(s, "0,0", "1,1"));
    leaper_map_free(s->map);
    s->map = NULL;
    leaper_search_set_goal(s->g.search, LEAPER_CAPTURE);
    LP_TRY(leaper_search_set_states(s->g.search, "a up", "b", &s->error));
    return leaper_search_map_to(s->g.search, s->from, LEAPER_MAP_NEXT, &s->map, &s->error);
}

static leaper_status a_position(scene *s)
{
    static const char file[] = "start: 2n/p2/R1k\npieces: {r: rook}\n";
    const leaper_square stops[] = {{0, 0}, {0, 1}};
    leaper_error *e = &s->error;
    leaper_reason reason = LEAPER_REACHABLE;
    LP_TRY(leaper_input_from_memory(file, strlen(file), "in", &s->input, e));
    LP_TRY(leaper_game_read(s->input, &s->game, e));
    LP_TRY(leaper_board_from_fen(leaper_game_start(s->game), &s->g.board, e));
    LP_TRY(leaper_piece_from_betza("W", &s->g.piece, e));
    LP_TRY(leaper_search_new(s->g.piece, s->g.board, &s->g.search, e));
    LP_TRY(leaper_search_set_collect(s->g.search, stops, 2, false, e));
    LP_TRY(leaper_search_route(s->g.search, at(2, 0), at(1, 2), LEAPER_ROUTE_LEGS, &s->route, e));
    LP_TRY(leaper_search_count(s->g.search, at(2, 0), at(2, 2), 0, &s->count, e));
    LP_TRY(leaper_search_each_route(s->g.search, at(2, 0), at(2, 2), add_route, s, e));
    LP_TRY(leaper_search_add_guard(s->g.search, "n", s->g.piece, e));
    LP_TRY(leaper_search_explain(s->g.search, at(2, 0), at(2, 2), &reason, e));
    s->sum += reason + leaper_route_moves(s->route);
    return leaper_search_map(s->g.search, at(2, 0), 0, &s->map, e);
}

static bool add_bytes(void *context, const char *bytes, size_t size)
{
    ((scene *)context)->sum += (int64_t)size + bytes[0];
    return true;
}

static leaper_status ask_and_write(scene *s, const char *const *words)
{
    const leaper_output text = {.write = add_bytes, .context = s};
    leaper_value *value = NULL;
    leaper_answer_free(s->answer);
    leaper_request_free(s->request);
    s->answer = NULL;
    LP_TRY(leaper_request_new(*words++, &s->request, &s->error));
    for (; *words; words += 2)
        LP_TRY(leaper_request_set(s->request, words[0], words[1], &s->error));
    LP_TRY(leaper_request_ask(s->request, &s->answer, &s->error));
    LP_TRY(leaper_answer_write(s->answer, &text, &s->error));
    LP_TRY(leaper_answer_get(s->answer, NULL, &value, &s->error));
    leaper_value_free(value);
    return LEAPER_OK;
}

static leaper_status whole_requests(scene *s)
{
    static const char guard[] = "n=" SOURCE_DIR "/rules/knight.yaml";
    static const char octile[] = SOURCE_DIR "/rules/octile.yaml";
    static const char *const requests[][16] = {
        {"solve", "betza", "W", "fen", "K1p/1*1/n2", "from", "K", "collect", "b3 c1", "guard",
         guard, "draw", NULL},
        {"solve", "betza", "W", "board", "2x2", "from", "a1", "to", "b2", "all-paths", NULL},
        {"moves", "betza", "R", "fen", "K1p/3/n2", "from", "K", "guard", guard},
        {"map", "betza", "N", "board", "3x3", "block", "a1", "to", "c1", "format", "svg"},
        {"solve", "rule", octile, "from", "a1", "to", "c4", "count", NULL},
        {"solve", "betza", "R", "hex", "odd-q", "board", "2x3x3", "from", "0,0,0", "to", "0,2,1",
         "format", "svg"},
        {"analyze", "betza", "F", "board", "3x3", "summary", NULL},
        {"tour", "betza", "K", "board", "2x3", "seed", "1", "count", NULL, "draw", NULL},
        {"tour", "betza", "N", "board", "3x6", "from", "a1", "all-paths", NULL},
        {"map", "xbetza", "[F?R]zB2", "fen", "R1R/1+p1", "from", "@R"},
        {"moves", "xbetza", "mpafsW(af)F", "board", "3x3", "from", "a1", "format", "svg"},
        {"solve", "betza", "ifW", "board", "2x1", "from", "a1", "to", "a2", "puzzle", NULL,
         "format", "svg"},
        {"show", "betza", "ifW"}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        LP_TRY(ask_and_write(s, requests[i]));
    return LEAPER_OK;
}

static leaper_status several_pieces(scene *s)
{
    static const char *const requests[][16] = {
        {"arrange", "betza", "W", "fen", "AB/2", "into", "BA/2", "format", "svg"},
        {"arrange", "piece", "Aa={betza: W}", "fen", "A1p/2a", "collect", "p", "safe", NULL,
         "count", NULL, "all-paths", NULL},
        {"arrange", "betza", "W", "fen", "AB/C1", "into", "A=0,1", "puzzle", NULL}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        LP_TRY(ask_and_write(s, requests[i]));
    return LEAPER_OK;
}

static leaper_status a_running_game(scene *s)
{
    static const char *const requests[][16] = {
        {"solve", "betza", "W", "fen", "K2/2p", "from", "K", "to", "p", "goal", "attack", "count",
         NULL},
        {"solve", "betza", "W", "fen", "K*1", "wrap", "rows", "from", "K", "to", "c1", "closest",
         NULL},
        {"map", "betza", "W", "fen", "K1p", "to", "b1 p", "initial", "p=0.5", "goal", "attack"},
        {"arrange", "piece", "AB={moves: [{betza: W, repeat: until-blocked}]}", "fen", "A1/1B",
         "into", "A=0,1"}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        LP_TRY(ask_and_write(s, requests[i]));
    LP_TRY(leaper_piece_from_betza("W", &s->g.piece, &s->error));
    LP_TRY(leaper_board_new(2, 2, &s->g.board, &s->error));
    LP_TRY(leaper_search_new(s->g.piece, s->g.board, &s->g.search, &s->error));
    LP_TRY(leaper_board_put(s->g.board, at(0, 0), "龍", LEAPER_BLACK, &s->error));
    LP_TRY(leaper_board_move(s->g.board, at(0, 0), at(1, 1), &s->error));
    return leaper_search_attack_graph(s->g.search, &s->graph, &s->error);
}

static leaper_status a_stream_of_queries(scene *s)
{
    const leaper_query *query = NULL;
    LP_TRY(leaper_board_load(SOURCE_DIR "/tests/frozen/boards/packed.txt", NULL, &s->g.board,
                             &s->error));
    LP_TRY(leaper_input_from_memory("x,y,x,y\n0;1;2;3", 15, "in", &s->input, &s->error));
    LP_TRY(leaper_queries_new(s->input, s->g.board, 0, false, &s->queries, &s->error));
    return leaper_queries_next(s->queries, true, &query, &s->error);
}

static bool add_name(void *context, const char *name, const char *path, bool plugin)
{
    ((scene *)context)->sum += (int64_t)(strlen(name) + strlen(path)) + plugin;
    return true;
}

static leaper_status finding_pieces(scene *s)
{
    LP_TRY(new_loader("", &s->loader, &s->error));
    LP_TRY(leaper_loader_list(s->loader, add_name, s, &s->error));
    return leaper_loader_load(s->loader, "knight", &s->g.piece, &s->error);
}

#ifdef WITH_PLUGINS
static leaper_status plugins(scene *s)
{
    LP_TRY(try_named("mn-leaper", "m=2 n=3 lame=yes", &s->g.piece, &s->error));
    leaper_piece_free(s->g.piece);
    s->g.piece = NULL;
    LP_TRY(try_named("monkey", "jumps=2", &s->g.piece, &s->error));
    LP_TRY(leaper_board_new(5, 5, &s->g.board, &s->error));
    return ask_about_routes(s, at(0, 0), at(4, 4));
}
#endif

static scenario *const scenarios[] = {
    sets_on_terrain,
    whole_requests,
    several_pieces,
    a_running_game,
    a_position,
    a_piece_with_a_memory,
    a_leaper_on_a_sized_board,
    the_whole_format_on_a_fen,
    the_infinite_board,
    a_target_in_the_wrong_direction,
    each_kind_of_board_file,
    a_stream_of_queries,
    finding_pieces,
#ifdef WITH_PLUGINS
    plugins,
#endif
};

START_TEST(each_failure_is_reported_and_leaks_nothing)
{
    fail_each_allocation(scenarios[_i / PARTS], _i % PARTS);
}
END_TEST

START_TEST(a_search_outlives_a_failure)
{
    leaper_status status = LEAPER_NO_MEMORY;
    for (long turn = 0; status != LEAPER_OK; turn++) {
        const game g = game_of(betza_piece("N"), any_board("100x100"));
        leaper_route *route = NULL;
        asked = 0;
        doomed = turn;
        status = leaper_search_route(g.search, at(0, 0), at(99, 99), 0, &route, NULL);
        doomed = -1;
        ck_assert_int_eq(distance(g, at(99, 0), at(0, 99)), 66);
        leaper_route_free(route);
        game_free(g);
    }
}
END_TEST

static void failure_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_failure_is_reported_and_leaks_nothing, 0,
                        PARTS * COUNT_OF(scenarios));
    tcase_add_test(tests, a_search_outlives_a_failure);
}

const named_suite suites[] = {{"failure", failure_tests}, {NULL, NULL}};
