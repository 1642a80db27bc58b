#include "../support/random.h"
#include "suites.h"

/* A literal and its size, which may include NULs. */
#define BYTES(text) text, sizeof(text) - 1

/* The kinds of its squares, with '/' after each row. Releases the board. */
static const char *kinds_of(leaper_board *board)
{
    static char text[200];
    size_t used = 0;
    for (int64_t row = 0; row < leaper_board_rows(board); row++) {
        for (int64_t col = 0; col < leaper_board_cols(board); col++)
            text[used++] = ".#~x"[leaper_board_kind(board, at(row, col))];
        text[used++] = '/';
    }
    text[used] = '\0';
    leaper_board_free(board);
    return text;
}

static void expect_kinds(const char *text, size_t size, const char *empty, const char *kinds)
{
    leaper_board *board = NULL;
    leaper_error error;
    EXPECT(try_grid(text, size, empty, &board, &error) == LEAPER_OK, "%s in\n%s", error.message,
           text);
    const char *found = kinds_of(board);
    ck_assert_msg(strcmp(found, kinds) == 0, "read as %s:\n%s", found, text);
}

START_TEST(every_way_to_save_one_board)
{
    static const char *const saved[] = {
        "...\n.#x\n...\n~..\n",
        "\xEF\xBB\xBF...\r\n.#x\r\n...\r\n~..",
        "...\r.#x\r...\r~..\r",
        "\n \n...  \n\n.#x\t\n...\n~..\n\n \n",
        "    ...\n    .#x\n    ...\n    ~..\n",
        "\t...\n\t.#x\n\t...\n\t~..\n",
        "4 3\n000\n01x\n000\n~00\n",
        "3,4\n...\n.*x\n...\n~..\n",
        "4 3\n . . .\n .  # x \n . . .\n ~ . .\n",
        ".\u00A0.\u00A0.\n.\u3000# x\n. . .\n~ . .\n",
        "0,0,0\n0, 1, x\n0,0,0\n~,0,0\n",
        ";;\n;#;x\n;;\n~;;\n",
        "\t\t\n\t#\tx\n\t\t\n~\t\t\n",
        "4\t3\n\t\t\n\t#\tx\n\t\t\n~\t\t\n",
        "\"\",\"\",\"\"\n\".\",\"#\",\",\"\n,,\n\"~\",,\n",
        ",,\n,#,\"\"\"\"\n,,\n~,,\n",
        "\"...\"\n\".#x\"\n\"...\"\n\"~..\"\n",
        "...\n.#차\n...\n~..\n",
        "...\n.#\u1111\u1169\n...\n~..\n",
        "...\n.#\u265F\uFE0F\n...\n~..\n",
        "...\n.#,\n...\n~..\n",
    };
    for (int i = 0; i < COUNT_OF(saved); i++)
        expect_kinds(saved[i], strlen(saved[i]), NULL, ".../.#x/.../~../");
}
END_TEST

START_TEST(boards_in_utf16)
{
    expect_kinds(BYTES("\xFF\xFE.\0#\0\r\0\n\0\x28\xCC\x3D\xD8\x18\xDC"), NULL, ".#/xx/");
    expect_kinds(BYTES("\xFE\xFF\0.\0#\0\n\0#\0."), NULL, ".#/#./");
    expect_kinds(BYTES(".\0#\0\n\0#\0.\0"), NULL, ".#/#./");
}
END_TEST

START_TEST(a_rectangle_as_it_stands_is_all_grid)
{
    expect_kinds(BYTES("Map\n...\n"), NULL, "xxx/.../");
    expect_kinds(BYTES("0 1\n1 0\n"), NULL, ".#/#./");
    expect_kinds(BYTES("0,1\n"), NULL, ".#/");
    expect_kinds(BYTES("..,..\n.....\n"), NULL, "..x../...../");
    expect_kinds(BYTES("\t\n\t\n"), NULL, "../../");
    expect_kinds(BYTES("2 2\n..\n.#\n"), NULL, "../.#/");
}
END_TEST

START_TEST(the_empty_set_can_be_replaced)
{
    expect_kinds(BYTES("   \n# #\n  #\n"), " ", ".../#.#/..#/");
    expect_kinds(BYTES("101\n11.\n"), "1", ".#./..x/");
    expect_kinds(BYTES("・#\n・・\n"), "・", ".#/../");
}
END_TEST

START_TEST(moving_ai_maps)
{
    expect_kinds(BYTES("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nTW~0\r\n"), NULL,
                 "...#/####/");
    expect_kinds(BYTES("\ntype octile\nwidth 2\nheight 1\nmap\nW나\n\n"), "W", ".#/");
}
END_TEST

static void expect_refusal(const char *text, size_t size, const char *place, const char *cause)
{
    leaper_board *board = NULL;
    leaper_error error;
    ck_assert_msg(try_grid(text, size, NULL, &board, &error) != LEAPER_OK, "this loads: %.99s",
                  text);
    ck_assert_ptr_null(board);
    MENTIONS(error, place);
    MENTIONS(error, cause);
}

START_TEST(a_wrong_board_is_refused_with_place_and_cause)
{
    static const char *const refused[][3] = {
        {"", "b.txt", "empty"},
        {" \n\n", "b.txt", "empty"},
        {"...\n...\n..\n", "b.txt:3", "line 1 has 3"},
        {"Maze\n.....\n.....\n", "b.txt:2", "line 1 is a title"},
        {"\nMy first maze\n.....\n", "b.txt:2", "line 2 is a title"},
        {"A,B,C\n....\n", "b.txt:2", "line 1 is a title"},
        {"#####\n#S  #\n#####\n", "b.txt:2:3", "[spaces]"},
        {"###\n  #\n###\n", "b.txt:2", "[spaces]"},
        {"###\n#  \n###\n", "b.txt:2", "[spaces]"},
        {"# # #\n## ##\n", "b.txt:2", "[spaces]"},
        {"...\n.\t.\n", "b.txt:2:2", "tab"},
        {"0.5,1.0\n0.0,0.0\n", "b.txt:1:1", "a square is one"},
        {"9 3\n...\n...\n", "b.txt:1", "2 rows and 3 columns"},
        {"6 7\n", "b.txt:1", "0 rows"},
        {"99999999999999999999 3\n...\n", "b.txt:1", "65,536"},
        {"...\n.\x1B.\n", "b.txt:2:2", "control character"},
        {"...\n.\xE9.\n", "b.txt:2:2", "UTF-8"},
        {"...\ne\u0301.\n", "b.txt:2:2", "accent"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n", "b.txt:5", "ends after 1"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "b.txt:6", "more than 1"},
        {"type octile\nheight 1\nwidth 2\nmap\n...\n", "b.txt:5", "width is 2"},
        {"type octile\nheight 70000\n", "b.txt:2", "65,536"},
        {"type octile\nheight 2\nmap\n", "b.txt:3", "width"},
    };
    for (int i = 0; i < COUNT_OF(refused); i++)
        expect_refusal(refused[i][0], strlen(refused[i][0]), refused[i][1], refused[i][2]);
    expect_refusal(BYTES("...\n...\n.\0.\n"), "b.txt:3", "NUL");
    expect_refusal(BYTES("\xFF\xFE.\0\x00\xDC.\0"), "b.txt:1", "UTF-16");
    expect_refusal(BYTES("\xFF\xFE.\0."), "b.txt:1", "UTF-16");
}
END_TEST

START_TEST(each_limit_is_refused_by_name)
{
    static char big[2 << 20];
    expect_refusal(memset(big, '.', sizeof big), 65537, "b.txt:1", "65,536 columns");
    expect_refusal(big, sizeof big, "b.txt:1", "1 MiB");
    for (size_t i = 1; i < sizeof big; i += 2)
        big[i] = '\n';
    expect_refusal(big, sizeof big, "b.txt:65537", "65,536 rows");
    expect_refusal(memset(big, '\n', sizeof big), sizeof big, "b.txt", "65,536 rows");
}
END_TEST

/* The quick reader takes packed rows; with spaces between its squares a row goes the slow way. */
START_TEST(packed_rows_read_like_spaced_ones)
{
    enum { ROWS = 300, MOST_COLS = 260 }; /* more than one read's worth, with "\r\n" across reads */
    static char packed[ROWS * (MOST_COLS + 2) + 1];
    static char spaced[ROWS * (2 * MOST_COLS + 1) + 1];
    for (int seed = 0; seed < 12; seed++) {
        dice d = {(uint64_t)seed};
        const int cols = 64 * (1 + seed % 4) + seed / 4 - 1;
        char *p = packed;
        char *s = spaced;
        for (int i = 1; i <= ROWS * cols; i++) {
            const char label = "...#.0*~xyS1"[roll(&d, 0, chance(&d, 97) ? 3 : seed)];
            p += sprintf(p, "%c%s", label, i % cols ? "" : "\r\n");
            s += sprintf(s, "%c%c", label, i % cols ? ' ' : '\n');
        }
        leaper_board *quick = grid_board(packed);
        leaper_board *slow = grid_board(spaced);
        for (int i = 0; i < ROWS * cols; i++) {
            const leaper_square square = at(i / cols, i % cols);
            char label[LEAPER_LABEL_SIZE];
            leaper_board_label(quick, square, label);
            EXPECT(label[0] == spaced[2 * (size_t)i] &&
                       leaper_board_kind(quick, square) == leaper_board_kind(slow, square),
                   "seed %d, square %d", seed, i);
        }
        leaper_board_free(quick);
        leaper_board_free(slow);
    }
}
END_TEST

START_TEST(fens_of_many_games)
{
    ck_assert_str_eq(kinds_of(any_board("r1*/+P~1q[Nn] b - - 0 1")), "x.#/x.x/");
    ck_assert_str_eq(kinds_of(any_board("sfen 10k/K10 b - 1")), "..........x/x........../");
    static const char *const refused[][2] = {
        {"3/2/3", "rank 2"},    {"3/4p", "rank 2"},   {"3/1?1", "position 4"},
        {"03/3", "position 1"}, {"", "at least one"}, {"99999999999999999999", "65,536"},
        {"3/3[Pp", "closed"},   {"3/3 /3", "space"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        leaper_board *board = NULL;
        leaper_error error;
        ck_assert(leaper_board_from_fen(refused[i][0], &board, &error));
        MENTIONS(error, refused[i][1]);
    }
}
END_TEST

START_TEST(every_name_reads_back_as_its_square)
{
    static const char *const sizes[] = {"12x800", "12x800", "10x9"};
    for (leaper_notation notation = LEAPER_ROW_COL; notation <= LEAPER_JANGGI; notation++) {
        leaper_board *board = any_board(sizes[notation]);
        const int64_t cols = leaper_board_cols(board);
        for (int64_t i = 0; i < leaper_board_rows(board) * cols; i++) {
            char name[LEAPER_NAME_SIZE];
            leaper_square square;
            leaper_notation used = notation;
            (void)leaper_square_name(board, at(i / cols, i % cols), 1, notation, name);
            EXPECT(!leaper_square_parse(board, name, 1, &used, &square, NULL) && used == notation &&
                       same_square(square, at(i / cols, i % cols)),
                   "%s", name);
        }
        leaper_board_free(board);
    }
}
END_TEST

START_TEST(squares_by_name_and_by_label)
{
    const game g = game_of(betza_piece("W"), any_board("S.........................차x\n"
                                                       "x..........................E\n"));
    ck_assert(same_square(square_named(g, " 1, 2"), at(1, 2)));
    ck_assert(same_square(square_named(g, "AA2"), at(0, 26)));
    ck_assert(same_square(square_named(g, "차"), at(0, 26)));
    ck_assert(same_square(square_named(g, "E"), at(1, 27)));
    static const char *const refused[][2] = {{"x", "more than once"}, {"Q", "not on the board"},
                                             {"a3", "off the 2x28"},  {"2,0", "off the 2x28"},
                                             {"1;2", "not a square"}, {"12", "[janggi]"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        leaper_notation notation = LEAPER_ROW_COL;
        leaper_square square;
        leaper_error error;
        ck_assert(leaper_square_parse(g.board, refused[i][0], 0, &notation, &square, &error));
        MENTIONS(error, refused[i][1]);
    }
    game_free(g);
}
END_TEST

void board_tests(TCase *tests)
{
    tcase_add_test(tests, every_way_to_save_one_board);
    tcase_add_test(tests, boards_in_utf16);
    tcase_add_test(tests, a_rectangle_as_it_stands_is_all_grid);
    tcase_add_test(tests, the_empty_set_can_be_replaced);
    tcase_add_test(tests, moving_ai_maps);
    tcase_add_test(tests, a_wrong_board_is_refused_with_place_and_cause);
    tcase_add_test(tests, each_limit_is_refused_by_name);
    tcase_add_test(tests, packed_rows_read_like_spaced_ones);
    tcase_add_test(tests, fens_of_many_games);
    tcase_add_test(tests, every_name_reads_back_as_its_square);
    tcase_add_test(tests, squares_by_name_and_by_label);
}
