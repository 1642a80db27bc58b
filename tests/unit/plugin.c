#include "suites.h"

START_TEST(the_monkey_spends_its_jumps)
{
    static const char *const jumps[] = {"jumps=0", "jumps=1", "jumps=2", "jumps=30"};
    static const int64_t moves[] = {12, 10, 8, 4};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        const game g = game_of(named_piece("monkey", jumps[i]), any_board("7x7"));
        leaper_route *route = NULL;
        ck_assert_int_eq(leaper_search_route(g.search, at(0, 0), at(6, 6), 0, &route, NULL),
                         LEAPER_OK);
        ck_assert_int_eq(leaper_route_moves(route), moves[i]);
        leaper_map *map = map_from(g, at(0, 0));
        ck_assert_int_eq(leaper_map_reached(map), 49);
        ck_assert_int_gt(leaper_map_level(map, leaper_map_farthest(map)), 0);
        leaper_map_free(map);
        leaper_route_free(route);
        game_free(g);
    }
}
END_TEST

START_TEST(the_monkey_saves_a_jump_for_the_wall)
{
    const game g = game_of(named_piece("monkey", "jumps=1"), any_board("S...#.\n....#E\n"));
    ck_assert_int_eq(distance(g, square_named(g, "S"), square_named(g, "E")), 4);
    game_free(g);
}
END_TEST

START_TEST(states_are_refused_where_only_squares_count)
{
    const game g = game_of(named_piece("monkey", ""), any_board("4x4"));
    char *text = NULL;
    leaper_analysis *analysis = NULL;
    leaper_error error;
    ck_assert_int_eq(leaper_search_analyze(g.search, &analysis, &error), LEAPER_UNSUPPORTED);
    MENTIONS(error, "state");
    ck_assert_int_eq(leaper_piece_to_yaml(g.piece, &text, &error), LEAPER_UNSUPPORTED);
    game_free(g);
}
END_TEST

START_TEST(digit_jump_reads_its_square)
{
    static const char digits[] = "2913\n1111\n2190\n";
    leaper_board *board = NULL;
    ck_assert(!try_grid(digits, strlen(digits), "0123456789", &board, NULL));
    const game g = game_of(named_piece("digit-jump", ""), board);
    ck_assert_str_eq(landings(g, "a3"), "c3 a1");
    ck_assert_str_eq(landings(g, "d1"), "");
    ck_assert_int_eq(distance(g, at(0, 0), at(2, 3)), 4);
    game_free(g);
}
END_TEST

START_TEST(an_open_rose_reaches_32)
{
    const game open = game_of(named_piece("rose", ""), any_board("15x15"));
    leaper_map *map = map_from(open, at(7, 7));
    ck_assert_int_eq(leaper_map_level(map, 1), 32);
    const game hemmed = game_of(named_piece("rose", ""), any_board("....\n.#..\n....\nS...\n"));
    ck_assert_str_eq(landings(hemmed, "S"), "d4 c2");
    leaper_map_free(map);
    game_free(open);
    game_free(hemmed);
}
END_TEST

START_TEST(a_table_can_ride_and_hop)
{
    const game g = game_of(named_piece("trial", "do=cannon"), any_board("S.#.x\n"));
    ck_assert_str_eq(landings(g, "S"), "b1 e1");
    ck_assert_int_eq(leaper_piece_rows(g.piece), 3);
    ck_assert_int_eq(leaper_piece_goal(g.piece), LEAPER_CAPTURE);
    game_free(g);
}
END_TEST

/* That plugin also fails if two threads are ever in it at once. */
START_TEST(a_callback_gets_side_wrap_and_turns_from_the_host)
{
    const game g = game_of(named_piece("trial_callback", "do=pawn"), any_board("1p1/N2/3/3/P2"));
    ck_assert_str_eq(landings(g, "b5"), "a4 b4 b3");
    ck_assert_str_eq(landings(g, "a1"), "a3 a2");
    const game ring = game_of(named_piece("trial_callback", "do=pawn"), any_board("20x20"));
    leaper_analysis *analysis = NULL;
    ck_assert(!leaper_piece_runs_in_parallel(ring.piece));
    ck_assert(!leaper_search_set_wrap(ring.search, LEAPER_WRAP_ROWS, NULL));
    leaper_search_set_threads(ring.search, 4);
    ck_assert_int_eq(leaper_search_analyze(ring.search, &analysis, NULL), LEAPER_OK);
    ck_assert_int_eq(analysis->components, 20);
    leaper_analysis_free(analysis);
    game_free(g);
    game_free(ring);
}
END_TEST

START_TEST(a_plugin_that_cannot_start_is_refused)
{
    static const char *const refused[][3] = {
        {"no_entry", "", "leaper_plugin_entry is missing"},
        {"newer_abi", "", "newer leaper"},
        {"too_small", "", "size and abi"},
        {"mn-leaper", "m=x", "m must be a whole number from 0 to 1000, not 'x'"},
        {"mn-leaper", "lame=maybe", "lame must be yes or no"},
        {"mn-leaper", "k=1", "unknown parameter 'k'; mn-leaper takes m, n, lame"},
        {"knight", "k=1", "unknown parameter 'k'"},
        {"trial", "do=fail", "gave no reason"},
        {"trial", "do=nothing", "neither"},
        {"trial", "do=stand", "[0, 0]"},
        {"trial", "do=leap-far", "1,000"},
        {"trial", "do=block-first", "add_move() must come first"},
        {"trial", "do=bad-symmetry", "LEAPER_SYMMETRY"},
        {"trial", "do=bad-repeat", "set_line()"},
        {"trial", "do=many-states", "65,536"},
        {"trial", "do=stateful-table", "states need"},
        {"trial", "do=long-chain", "parts"},
        {"trial_callback", "do=cannon", "both"},
    };
    for (int i = 0; i < COUNT_OF(refused); i++) {
        leaper_piece *piece = NULL;
        leaper_error error;
        ck_assert_msg(try_named(refused[i][0], refused[i][1], &piece, &error), "case %d loads", i);
        MENTIONS(error, refused[i][0]);
        MENTIONS(error, refused[i][2]);
    }
}
END_TEST

START_TEST(a_bad_move_ends_the_search)
{
    static const char *const faults[][2] = {{"do=fall", "off the board"},
                                            {"do=stray", "state 7"},
                                            {"do=may-not", "LEAPER_MAY"},
                                            {"do=complain", "on 1,1: no luck"},
                                            {"do=sulk", "gave no reason"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const game g = game_of(named_piece("trial_callback", faults[i][0]), any_board("3x3"));
        int64_t moves = 0;
        leaper_error error;
        ck_assert_int_eq(leaper_search_distance(g.search, at(1, 1), at(0, 0), &moves, &error),
                         LEAPER_PLUGIN_ERROR);
        MENTIONS(error, faults[i][1]);
        game_free(g);
    }
}
END_TEST

static int32_t step_right_until_the_trap(const void *context, leaper_probe *probe)
{
    (void)context;
    return probe->col == 6 ? (probe->fail)(probe, "trapped") /* Check has a macro fail() */
                           : probe->emit(probe, 0, 1, 0, LEAPER_MAY_BOTH);
}

START_TEST(a_callback_is_asked_only_on_the_way_to_the_target)
{
    static relay trapped = {.states = 1, .moves = step_right_until_the_trap};
    const game g = game_of(relayed_piece(&trapped), any_board("1x9"));
    for (int col = 1; col <= 6; col++)
        ck_assert_int_eq(distance(g, at(0, 0), at(0, col)), col);
    game_free(g);
}
END_TEST

START_TEST(plugins_load_only_when_allowed)
{
    leaper_loader *loader = NULL;
    leaper_piece *piece = NULL;
    ck_assert_int_eq(new_loader("", &loader, NULL), LEAPER_OK);
    leaper_loader_allow_plugins(loader, false);
    ck_assert_int_eq(leaper_loader_load(loader, "rose", &piece, NULL), LEAPER_UNSUPPORTED);
    leaper_loader_free(loader);
}
END_TEST

void plugin_tests(TCase *tests)
{
    tcase_add_test(tests, the_monkey_spends_its_jumps);
    tcase_add_test(tests, the_monkey_saves_a_jump_for_the_wall);
    tcase_add_test(tests, states_are_refused_where_only_squares_count);
    tcase_add_test(tests, digit_jump_reads_its_square);
    tcase_add_test(tests, an_open_rose_reaches_32);
    tcase_add_test(tests, a_table_can_ride_and_hop);
    tcase_add_test(tests, a_callback_gets_side_wrap_and_turns_from_the_host);
    tcase_add_test(tests, a_plugin_that_cannot_start_is_refused);
    tcase_add_test(tests, a_bad_move_ends_the_search);
    tcase_add_test(tests, a_callback_is_asked_only_on_the_way_to_the_target);
    tcase_add_test(tests, plugins_load_only_when_allowed);
}
