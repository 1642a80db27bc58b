/* Requests and their answers, as a program that is not ours would use them. */
#include "../support/support.h"
#include "suites.h"

typedef struct text {
    char bytes[1 << 14];
    size_t size;
} text;

static bool append(void *context, const char *bytes, size_t size)
{
    text *t = context;
    if (size >= sizeof t->bytes - t->size)
        return false;
    memcpy(t->bytes + t->size, bytes, size);
    t->size += size;
    t->bytes[t->size] = '\0';
    return true;
}

/* The words are the command, and then names and values. */
static leaper_request *request_of(const char *const *words)
{
    leaper_request *request = NULL;
    leaper_error error;
    SUCCEEDS(leaper_request_new(*words++, &request, &error), error);
    for (; *words; words += 2)
        SUCCEEDS(leaper_request_set(request, words[0], words[1], &error), error);
    return request;
}

#define REQUEST(...) request_of((const char *const[]){__VA_ARGS__, NULL})

static leaper_answer *answer_of(leaper_request *request)
{
    leaper_answer *answer = NULL;
    leaper_error error;
    SUCCEEDS(leaper_request_ask(request, &answer, &error), error);
    return answer;
}

/* Valid until the next call. */
static const char *written(leaper_answer *answer, const char *format)
{
    static text t;
    leaper_error error;
    t.size = 0;
    SUCCEEDS(leaper_answer_write(answer,
                                 &(leaper_output){.write = append, .context = &t, .format = format},
                                 &error),
             error);
    return t.bytes;
}

START_TEST(an_answer_outlives_its_request_in_every_format)
{
    leaper_request *request = REQUEST("solve", "betza", "N", "from", "a1", "to", "d4", "all-paths",
                                      NULL, "format", "text");
    leaper_answer *answer = answer_of(request);
    leaper_request_free(request);
    for (int again = 0; again < 2; again++) {
        ck_assert_str_eq(written(answer, NULL), "2\npath: a1 b3 d4\npath: a1 c2 d4\n");
        ck_assert_ptr_nonnull(strstr(written(answer, "json"), "\"paths\": [[[7, 0], [5, 1]"));
        ck_assert_ptr_nonnull(strstr(written(answer, "svg"), "a1 to d4: 2 moves"));
        ck_assert_ptr_nonnull(strstr(written(answer, "csv"), "\n7,0,4,3,reach,2\n"));
    }
    leaper_answer_free(answer);
}
END_TEST

START_TEST(an_answer_is_read_field_by_field)
{
    leaper_request *request = REQUEST("solve", "betza", "B", "from", "a1", "collect", "a2");
    leaper_answer *answer = answer_of(request);
    leaper_value *value = NULL;
    ck_assert(!leaper_answer_get(answer, "stop", &value, NULL));
    ck_assert(value->type == LEAPER_LIST && value->first->number == 6 &&
              value->first->next->number == 0 && !value->first->next->next && !value->next);
    leaper_value_free(value);
    ck_assert(!leaper_answer_get(answer, "count", &value, NULL) && !value);
    ck_assert(!leaper_answer_get(answer, NULL, &value, NULL) && value->type == LEAPER_OBJECT);
    const leaper_value *field = value->first;
    while (strcmp(field->key, "reason") != 0)
        field = field->next;
    ck_assert_str_eq(field->text, "colour-bound");
    ck_assert_int_eq(value->first->next->type, LEAPER_NULL); /* "to" */
    leaper_value_free(value);
    leaper_answer_free(answer);
    leaper_request_free(request);
}
END_TEST

static int32_t count_and_step(const void *calls, leaper_probe *probe)
{
    ++**(int *const *)calls;
    return probe->look(probe, 0, 1) == LEAPER_SEES_EDGE
               ? 0
               : probe->emit(probe, 0, 1, 0, LEAPER_MAY_BOTH);
}

START_TEST(one_search_serves_every_format)
{
    int calls = 0;
    int *counter = &calls;
    relay callback = {.states = 1, .moves = count_and_step, .context = &counter};
    const game g = game_of(relayed_piece(&callback), any_board("1x5"));
    leaper_request *request = REQUEST("solve", "from", "0,0", "to", "0,4", "path", NULL);
    leaper_request_set_piece(request, g.piece);
    leaper_request_set_board(request, g.board);
    leaper_answer *answer = answer_of(request);
    ck_assert_int_eq(calls, 4);
    leaper_request_free(request);
    ck_assert_str_eq(written(answer, "text"), "4\npath: 0,0 0,1 0,2 0,3 0,4\n");
    ck_assert(*written(answer, "json") == '{' && *written(answer, "svg") == '<');
    ck_assert_int_eq(calls, 4);
    leaper_answer_free(answer);
    game_free(g);
}
END_TEST

START_TEST(an_answer_keeps_the_settings_that_it_was_asked_with)
{
    leaper_request *request = REQUEST("solve", "betza", "N", "from", "a1", "to", "h8");
    leaper_answer *answers[3] = {answer_of(request)};
    ck_assert(!leaper_request_set(request, "count", NULL, NULL));
    answers[1] = answer_of(request);
    ck_assert(!leaper_request_unset(request, "count", NULL) &&
              !leaper_request_set(request, "to", "b3", NULL));
    answers[2] = answer_of(request);
    for (int i = 0; i < 3; i++) {
        ck_assert_str_eq(written(answers[i], NULL),
                         ((const char *[]){"6\n", "6\ncount: 108\n", "1\n"}[i]));
        leaper_answer_free(answers[i]);
    }
    leaper_request_free(request);
}
END_TEST

START_TEST(a_request_follows_its_board_and_forgets_old_settings)
{
    const game g = game_of(betza_piece("W"), any_board("S..\n...\n..E\n"));
    leaper_request *request = REQUEST("solve", "from", "S", "to", "@E", "max-moves", "3");
    leaper_answer *answers[4];
    leaper_request_set_piece(request, g.piece);
    leaper_request_set_board(request, g.board);
    answers[0] = answer_of(request);
    ck_assert(!leaper_board_set_label(g.board, at(0, 2), "E", NULL));
    answers[1] = answer_of(request);
    for (int i = 2; i < 4; i++) {
        leaper_request_clear(request);
        ck_assert(!leaper_request_set(request, "from", "S", NULL) &&
                  !leaper_request_set(request, "to", "2,2", NULL) &&
                  !(i == 2 && leaper_request_set(request, "wrap", "both", NULL)));
        answers[i] = answer_of(request);
    }
    for (int i = 0; i < 4; i++) {
        ck_assert_str_eq(written(answers[i], NULL),
                         ((const char *[]){"-1\n", "2\n", "2\n", "4\n"}[i]));
        leaper_answer_free(answers[i]);
    }
    leaper_request_free(request);
    game_free(g);
}
END_TEST

START_TEST(a_request_gives_objects_and_numbers)
{
    leaper_request *request = REQUEST("solve", "betza", "W", "board", "2x3", "origin", "1");
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    int64_t distances[2] = {0};
    size_t answered = 0;
    leaper_error error;
    ck_assert(leaper_request_distances(request, (int64_t[]){1, 1, 2, 3, 1, 1, 3, 3}, 2, distances,
                                       &answered, &error));
    ck_assert(answered == 1 && distances[0] == 3);
    ck_assert(!leaper_request_make_piece(request, &piece, NULL) &&
              !leaper_request_make_board(request, &board, NULL));
    leaper_request_free(request);

    request = REQUEST("map", "to", "0,0");
    leaper_square next;
    leaper_request_set_piece(request, piece);
    leaper_request_set_board(request, board);
    leaper_answer *answer = answer_of(request);
    ck_assert(leaper_map_next(leaper_answer_map(answer), at(0, 2), &next) &&
              same_square(next, at(0, 1)));
    leaper_answer_free(answer);
    leaper_request_free(request);
    leaper_board_free(board);
    leaper_piece_free(piece);
}
END_TEST

START_TEST(a_wrong_request_is_refused)
{
    leaper_request *request = NULL;
    leaper_answer *answer = NULL;
    leaper_board *board = any_board("3x3");
    leaper_error error;
    ck_assert_int_eq(leaper_request_new("fly", &request, &error), LEAPER_BAD_REQUEST);
    request = REQUEST("map", "from", "a1", "block", "b2");
    ck_assert_int_eq(leaper_request_set(request, "ruel", "x", &error), LEAPER_BAD_REQUEST);
    MENTIONS(error, "did you mean 'rule'?");
    ck_assert(leaper_request_set(request, "path", NULL, &error));
    MENTIONS(error, "map takes no --path");
    ck_assert(leaper_request_set(request, "output", "file", &error));
    ck_assert(leaper_request_set(request, "rule", NULL, &error));
    MENTIONS(error, "needs a value");
    leaper_request_set_board(request, board);
    ck_assert(leaper_request_ask(request, &answer, &error) && !answer);
    MENTIONS(error, "--block cannot go with a board");
    leaper_request_free(request);
    leaper_board_free(board);
}
END_TEST

START_TEST(a_failed_write_is_reported)
{
    static text full = {.size = sizeof full.bytes};
    leaper_request *request = REQUEST("show", "betza", "N");
    leaper_answer *answer = answer_of(request);
    leaper_output output = {.write = append, .context = &full};
    ck_assert_int_eq(leaper_answer_write(answer, &output, NULL), LEAPER_IO_ERROR);
    output.format = "csv";
    ck_assert_int_eq(leaper_answer_write(answer, &output, NULL), LEAPER_BAD_REQUEST);
    leaper_answer_free(answer);
    leaper_request_free(request);
}
END_TEST

void request_tests(TCase *tests)
{
    tcase_add_test(tests, an_answer_outlives_its_request_in_every_format);
    tcase_add_test(tests, an_answer_is_read_field_by_field);
    tcase_add_test(tests, one_search_serves_every_format);
    tcase_add_test(tests, an_answer_keeps_the_settings_that_it_was_asked_with);
    tcase_add_test(tests, a_request_follows_its_board_and_forgets_old_settings);
    tcase_add_test(tests, a_request_gives_objects_and_numbers);
    tcase_add_test(tests, a_wrong_request_is_refused);
    tcase_add_test(tests, a_failed_write_is_reported);
}
