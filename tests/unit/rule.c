#include "suites.h"

/* Releases the piece. */
static void expect_horse(leaper_piece *piece, const char *text)
{
    const game g = game_of(piece, any_board("5/2p2/2N2/5/5"));
    ck_assert_msg(strcmp(landings(g, "c3"), "a4 e4 a2 e2 b1 d1") == 0, "no horse:\n%s", text);
    ck_assert_int_eq(leaper_piece_move_count(piece), 8);
    game_free(g);
}

START_TEST(every_way_to_write_a_horse)
{
    static const char *const horses[] = {
        "moves:\n  - legs: [[-1, 0], [-1, 1]]\n    symmetry: all\n",
        "\xEF\xBB\xBFmoves:  \r\n\r\n  - legs: [[-1, 0], [-1, 1]]\r\n    symmetry: all",
        "moves:\n\u00A0\u00A0-\u00A0legs: [[-1, 0], [-1, 1]]\n    symmetry:\u00A0all\n",
        "moves:\r- legs: [[-1, 0], [-1, 1]]\r  symmetry: all\r",
        "    symmetry: all\n    moves:\n    - offset:\n      - -2\n      - 1\n      blocking: "
        "[[-1, 0]]\n",
        "{\n\t\"moves\": [{\"legs\": [[-1,0],[-1,1]], \"symmetry\": \"all\", \"only\": null}]\n}",
        "Format: '1'\nMOVES: [{Offset: ['\u22122', \"+1\"], Blocking: [[\u20131, 0]], Symmetry: "
        "ALL}]",
        "%YAML 1.1\n---\nname: 마 (馬)\ndescription:\nbetza: nN\n...\n---\n",
        "symmetry: rotate\nmoves: [{legs: [&up [-1, 0], [-1, 1]]}, {legs: [*up, [-1, -1]]}]",
        "betza: nN\nmoves: [{offset: [2, 1], blocking: [[1, 0], [1, 0]], repeat: 1, symmetry: "
        "all}]",
        "symmetry: all\nmoves: [{offset: [1, 0], then: {offset: [1, 1]}},"
        " {offset: [1, 0], then: {offset: [-1, 0]}}]",
    };
    for (int i = 0; i < COUNT_OF(horses); i++)
        expect_horse(rule_piece(horses[i]), horses[i]);
}
END_TEST

START_TEST(a_rule_file_in_utf16)
{
    static const char little[] = "\xFF\xFE"
                                 "b\0e\0t\0z\0a\0:\0 \0n\0N\0";
    leaper_piece *piece = NULL;
    leaper_error error;
    SUCCEEDS(try_rule(little, sizeof little - 1, &piece, &error), error);
    expect_horse(piece, "UTF-16");
}
END_TEST

static void expect_refusal(const char *text, size_t size, const char *place, const char *cause)
{
    leaper_piece *piece = NULL;
    leaper_error error;
    ck_assert_msg(try_rule(text, size, &piece, &error) != LEAPER_OK, "this loads: %.200s", text);
    ck_assert_ptr_null(piece);
    MENTIONS(error, place);
    MENTIONS(error, cause);
}

START_TEST(a_wrong_rule_is_refused_with_place_and_cause)
{
    static const char *const refused[][3] = {
        {"", "r.yaml:1", "empty"},
        {"name: x", "r.yaml:1:1", "no moves"},
        {"moves: []", "r.yaml:1:1", "no moves"},
        {"just words", ":1:1", "keys with values"},
        {"moves:\n- offset: [1, 2]\n  bloking: []", "r.yaml:3:3", "did you mean 'blocking'"},
        {"moves:\n- {offset: [1, 2], symmetry: mirorr}", ":2:30", "did you mean 'mirror'"},
        {"moves:\n- {offset: [1, 2], hop: canon}", ":2:25", "did you mean 'cannon'"},
        {"moves:\n- {offset:1}", ":2:", "offset"},
        {"goal: captrue\nbetza: W", ":1:7", "did you mean 'capture'"},
        {"moves: {offset: [1, 2]}", ":1:8", "'- ' before each move"},
        {"moves: [[1, 2]]", ":1:9", "offset: [-2, 1]"},
        {"moves: [{repeat: 2}]", ":1:9", "'offset', 'legs' or 'betza'"},
        {"moves: [{offset: [1, 2], legs: [[1, 2]]}]", ":1:32", "keep one"},
        {"moves: [{offset: [0, 0]}]", ":1:18", "[0, 0]"},
        {"moves: [{legs: [[1, 0], [-1, 0]]}]", ":1:16", "[0, 0]"},
        {"moves: [{offset: [1, 2, 3, 4]}]", ":1:18", "two numbers"},
        {"moves: [{offset: [1.5, 2]}]", ":1:19", "whole number"},
        {"moves: [{offset: [0x10, 2]}]", ":1:19", "whole number"},
        {"moves: [{offset: [1001, 2]}]", ":1:18", "1,000"},
        {"moves: [{offset: [18446744073709551617, 2]}]", ":1:18", "1,000"},
        {"moves: [{legs: [[600, 0], [600, 0]]}]", ":1:16", "1,000"},
        {"moves: [{offset: [2, 0], blocking: [1, 0]}]", ":1:37", "a list of offsets"},
        {"moves: [{offset: [1, 0], repeat: 0}]", ":1:34", "unlimited"},
        {"moves: [{offset: [1, 0], repeat: 99999999999999999999}]", ":1:34", "unlimited"},
        {"moves: [{offset: [1, 0], never_over: c}]", ":1:9", "needs a 'hop'"},
        {"moves:\n- offset: [1, 0]\n  never_takes: #\n", ":3:", "quotes"},
        {"moves: [{offset: [1, 0], never_takes: \"\\e\"}]", ":1:39", "control character"},
        {"moves: [{offset: [1, 0], then: {offset: [0, 1], only: move}}]", ":1:55",
         "outside 'then'"},
        {"moves: [{offset: [1, 0], from: home}]", ":1:32", "no 'zones'"},
        {"zones: {far: [], home: []}\nmoves: [{offset: [1, 0], from: hom}]", ":2:32", "'home'"},
        {"zones: {a: [[10, 0]]}\nbetza: W", ":1:13", "10x9"},
        {"zones: {a: [[1, 2, 3]]}\nbetza: W", ":1:13", "rectangles"},
        {"zones: {a: [], A: []}\nbetza: W", ":1:16", "twice"},
        {"zones: {\"\\e\": []}\nbetza: W", ":1:9", "control character"},
        {"betza: W\nBetza: F", ":2:1", "twice"},
        {"betza: WX", ":1:8", "'X' at position 2"},
        {"betza: W\nboard: big", ":2:8", "10x9"},
        {"betza: W\nboard: [70000, 2]", ":2:8", "65,536"},
        {"newer: key\nformat: 2", ":2:9", "format 1"},
        {"betza: W\n---\nbetza: F", ":3:1", "second YAML document"},
        {"moves:\n- offset: [1, 2]\n\tsymmetry: all", ":3:", "tab"},
        {"moves: [{offset: [1, 2]", ":2:1", "from line 1"},
        {"moves: [&m {offset: [1, 0], then: *m}]", ":1:35", "cycle"},
        {"moves: [*m]", ":1:9", "no anchor"},
        {"moves: [&m {offset: [1, 0]}, {<<: *m}]", ":1:31", "merge keys"},
        {"[a]: b", ":1:1", "a word"},
        {"betza: \"W\\0\"", ":1:8", "NUL"},
        {"name: x\nbetza: \xFF", "r.yaml:2", "UTF-8"},
        {"\"\\e[2J\": 1", ":1:1", "'\\x1B[2J'"},
    };
    for (int i = 0; i < COUNT_OF(refused); i++)
        expect_refusal(refused[i][0], strlen(refused[i][0]), refused[i][1], refused[i][2]);
}
END_TEST

static char big[(1 << 20) + 64];

/* Writes `line` again and again, with its count for a %d and the next count for another. */
static size_t repeated(const char *first, const char *line, int times)
{
    size_t used = (size_t)snprintf(big, sizeof big, "%s", first);
    for (int i = 0; i < times; i++)
        used += (size_t)snprintf(big + used, sizeof big - used, line, i + 1, i, i);
    return used;
}

START_TEST(each_limit_is_refused_by_name)
{
    expect_refusal(big, repeated("moves: ", "[", 100000), "r.yaml:1", "64 levels");
    expect_refusal(big, repeated("- &a0 x\n", "- &a%d [*a%d]\n", 70), "r.yaml:6", "64 levels");
    expect_refusal(big, repeated("- &a0 x\n", "- &a%d [*a%d, *a%d]\n", 40), "r.yaml:2", "aliases");
    expect_refusal(big, repeated("betza: W\n", "#", 1 << 20), "r.yaml", "1 MiB");
    expect_refusal(big, repeated("", "%%TAG !a%d! x\n", 20000), "r.yaml", "%TAG");
    const char *move = "- {offset: [%d, 1000], symmetry: all}\n";
    expect_refusal(big, repeated("moves:\n", move, 513), "r.yaml:514", "4,096");
    (void)repeated("moves:\n", move, 512);
    leaper_piece *piece = rule_piece(big);
    ck_assert_int_eq(leaper_piece_move_count(piece), 4096);
    leaper_piece_free(piece);
}
END_TEST

START_TEST(odd_text_survives_being_written)
{
    leaper_piece *piece =
        rule_piece("name: \"a \\\"b\\\" \\\\ \\e\"\ndescription: |\n  two\n  lines\nboard: 3 X 4\n"
                   "zones: {'null': [[2, 3, 0, 0]], 궁: []}\n"
                   "moves: [{offset: [1, 0], from: 'NULL', never_takes: ['#', '\"', 포]}]");
    char *text = NULL;
    ck_assert_int_eq(leaper_piece_to_yaml(piece, &text, NULL), LEAPER_OK);
    leaper_piece *copy = rule_piece(text);
    ck_assert_str_eq(leaper_piece_name(copy), "a \"b\" \\ \\x1B");
    ck_assert_str_eq(leaper_piece_description(copy), "two lines");
    ck_assert_int_eq(leaper_piece_cols(copy), 4);
    ck_assert_str_eq(leaper_piece_move(copy, 0)->from, "null");
    ck_assert_str_eq(leaper_piece_move(copy, 0)->never_takes, "#\"포");
    ck_assert_ptr_null(leaper_piece_move(copy, 1));
    leaper_text_free(text);
    leaper_piece_free(piece);
    leaper_piece_free(copy);
}
END_TEST

void rule_tests(TCase *tests)
{
    tcase_add_test(tests, every_way_to_write_a_horse);
    tcase_add_test(tests, a_rule_file_in_utf16);
    tcase_add_test(tests, a_wrong_rule_is_refused_with_place_and_cause);
    tcase_add_test(tests, each_limit_is_refused_by_name);
    tcase_add_test(tests, odd_text_survives_being_written);
}
