#include "../support/random.h"
#include "suites.h"

enum { MOST_QUERIES = 9000 };

typedef struct reading {
    leaper_query queries[MOST_QUERIES];
    int count;
    leaper_status status;
    leaper_error error;
} reading;

static const reading *read_all(const char *text, const char *size, bool counted)
{
    static reading r;
    leaper_board *board = any_board(size);
    leaper_input *input = NULL;
    leaper_queries *queries = NULL;
    const leaper_query *query = NULL;
    ck_assert(!leaper_input_from_memory(text, strlen(text), "in", &input, NULL));
    ck_assert(!leaper_queries_new(input, board, 0, counted, &queries, NULL));
    for (r.count = 0; !(r.status = leaper_queries_next(queries, true, &query, &r.error)) && query;)
        r.queries[r.count++] = *query;
    leaper_queries_free(queries);
    leaper_input_free(input);
    leaper_board_free(board);
    return &r;
}

START_TEST(every_way_to_save_two_queries)
{
    static const char *const saved[] = {
        "0 2 1 4\n9 8 0 0\n",
        "0 2\n1 4\n\n9\n8\t0 0",
        "\xEF\xBB\xBF 0 2 1 4 9 8 0 0 \r\n",
        "r1,c1,r2,c2\n0,2,1,4\n,,,\n9, 8, 0, 0,\n",
        "\"from row\";\"열\";a;b\r\n\"0\";\"2\";\"1\";\"4\"\r\n9;8;0;0",
        "0,2 1,4\n+9,08\u00A0\u22120,0\n",
    };
    for (int i = 0; i < COUNT_OF(saved); i++) {
        const reading *r = read_all(saved[i], "10x9", false);
        ck_assert_msg(r->status == LEAPER_OK && r->count == 2, "case %d: %s", i, r->error.message);
        ck_assert(same_square(r->queries[0].from, at(0, 2)) &&
                  same_square(r->queries[0].to, at(1, 4)));
        ck_assert(same_square(r->queries[1].from, at(9, 8)) &&
                  same_square(r->queries[1].to, at(0, 0)));
    }
    ck_assert_int_eq(read_all("", "10x9", false)->status, LEAPER_OK);
    ck_assert_int_eq(read_all("2\n0 0 1 1\n2 2 3 3\n", "10x9", true)->count, 2);
}
END_TEST

START_TEST(a_bad_query_stops_the_stream_at_its_line)
{
    static const struct {
        const char *text;
        bool counted;
        int delivered;
        const char *message;
    } refused[] = {
        {"0 0 1 1\n0 0 x 1\n", false, 1, "in:2: 'x' is not"},
        {"0 0 1 1\nr c r c\n", false, 1, "in:2: 'r' is not"},
        {"x 0 1 1\n", false, 0, "in:1: 'x' is not"},
        {"0.5 0.5 1.5 1.5\n", false, 0, "in:1: '0.5' is not"},
        {"c1,r1,c2\n0,0,1,1\n", false, 0, "in:1: the header names column 1"},
        {"0 0 1.25e1 1\n", false, 0, "in:1: '1.25e1' is not"},
        {"0 0 1.2e1 1\n", false, 0, "in:1: 12,1 is off"},
        {"oops\n", false, 0, "in:1: 'oops' is not"},
        {"0 0 1 1\n\n0 9 1 1\n", false, 1, "in:3: 0,9 is off the 10x9 board"},
        {"0 0 1 18446744073709551617\n", false, 0, "10^18"},
        {"1\n0 0 1 1\n", false, 1, "[counted]"},
        {"25\n0 0 1 1\n", false, 0, "[counted]"},
        {"0,0,,1,1\n", false, 0, "in:1: an empty cell"},
        {"0,0,1\n1,2,2\n", false, 0, "in:1: a row of 3 numbers"},
        {"2\n0 0 1 1\n", true, 1, "after 1 of the 2"},
        {"1\n0 0 1 1\n0 0 1 1\n", true, 1, "in:3: more queries"},
        {"-1\n", true, 0, "negative"},
        {"", true, 0, "before the number"},
    };
    for (int i = 0; i < COUNT_OF(refused); i++) {
        const reading *r = read_all(refused[i].text, "10x9", refused[i].counted);
        ck_assert_msg(r->status != LEAPER_OK && r->count == refused[i].delivered, "case %d", i);
        MENTIONS(r->error, refused[i].message);
    }
}
END_TEST

/* Long enough for numbers to lie across reads, and mixed so that both ways of reading are used. */
START_TEST(a_long_stream_gives_back_its_numbers_and_lines)
{
    static char text[MOST_QUERIES * 48];
    static leaper_query wanted[MOST_QUERIES];
    static const char *const gaps[] = {" ", " ", " ", " ", " ", " ", "\n", "\t", "  ", "\r\n"};
    dice d = {1};
    char *end = text;
    int64_t line = 1;
    for (int i = 0; i < MOST_QUERIES; i++) {
        int64_t *numbers[] = {&wanted[i].from.row, &wanted[i].from.col, &wanted[i].to.row,
                              &wanted[i].to.col};
        wanted[i].line = line;
        for (int k = 0; k < COUNT_OF(numbers); k++) {
            const char *gap =
                k == 3 && chance(&d, 80) ? "\n" : gaps[roll(&d, 0, COUNT_OF(gaps) - 1)];
            *numbers[k] = roll(&d, 0, chance(&d, 50) ? 99 : 65535);
            end += sprintf(end, "%jd%s", (intmax_t)*numbers[k], gap);
            line += strchr(gap, '\n') != NULL;
        }
    }
    const reading *r = read_all(text, "65536x65536", false);
    ck_assert_int_eq(r->count, MOST_QUERIES);
    ck_assert_int_eq(memcmp(r->queries, wanted, sizeof wanted), 0);
}
END_TEST

void queries_tests(TCase *tests)
{
    tcase_add_test(tests, every_way_to_save_two_queries);
    tcase_add_test(tests, a_bad_query_stops_the_stream_at_its_line);
    tcase_add_test(tests, a_long_stream_gives_back_its_numbers_and_lines);
}
