/* One run of the program, from its arguments to its exit status. */
#include <fcntl.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/format.h"
#include "cli/help.h"
#include "cli/progress_line.h"
#include "cli/stream.h"
#include "cli/terminal.h"

static exit_code load_request(leaper_request *request)
{
    leaper_error error;
    const leaper_status status = leaper_request_load(request, &error);
    (void)report_warnings(leaper_request_warnings(request), 0);
    return checked(status, &error);
}

static exit_code answer_request(leaper_request *request, output *out)
{
    const leaper_output described = describe_output(out);
    leaper_answer *answer = NULL;
    leaper_error error;
    REQUIRE(checked(leaper_request_ask(request, &answer, &error), &error));
    const leaper_status status = leaper_answer_write(answer, &described, &error);
    leaper_answer_free(answer);
    return checked_writing(out, status, &error);
}

static bool has_long_answers(const arguments *given)
{
    return find_argument(given, "path") || find_argument(given, "count") ||
           find_argument(given, "draw") || find_argument(given, "puzzle");
}

static exit_code run_request(const arguments *given, leaper_request *request, leaper_input *input,
                             output *out)
{
    REQUIRE(load_request(request));
    if (strcmp(given->command->name, "baekjoon") == 0)
        return answer_judge(request, input, out);
    if (strcmp(given->command->name, "solve") == 0 && !find_argument(given, "from"))
        return answer_stream(request, input, has_long_answers(given), out);
    return answer_request(request, out);
}

static leaper_status make_request(const arguments *given, const char *format, leaper_input **input,
                                  leaper_request **request, leaper_error *error)
{
    LP_TRY(leaper_input_from_fd(STDIN_FILENO, "standard input", input, error));
    LP_TRY(leaper_request_new(given->command->name, request, error));
    leaper_request_set_input(*request, *input);
    leaper_request_allow_plugins(*request, true);
    leaper_request_set_progress(*request, progress_of_search, NULL);
    for (const argument *a = given->all.items; a && a < given->all.items + given->all.count; a++)
        if (!a->option->is_for_program)
            LP_TRY(leaper_request_set(*request, a->option->name, a->value, error));
    return leaper_request_set(*request, "format", format, error);
}

static exit_code run_into(const arguments *given, const char *format, output *out)
{
    leaper_input *input = NULL;
    leaper_request *request = NULL;
    leaper_error error;
    if (out->is_terminal && lp_is_word(lp_span_of(format), "png") &&
        strstr(given->command->formats, "png"))
        return MISUSE("a PNG is not for a terminal; give --output FILE.png");
    exit_code result = checked(make_request(given, format, &input, &request, &error), &error);
    if (result == ANSWERED)
        result = run_request(given, request, input, out);
    leaper_request_free(request);
    leaper_input_free(input);
    return result;
}

static exit_code run_command(const arguments *given)
{
    const argument *file = find_argument(given, "output");
    const char *format = NULL;
    output out;
    REQUIRE(choose_format(given, &format));
    REQUIRE(output_open(file && strcmp(file->value, "-") != 0 ? file->value : NULL, &out));
    progress_start();
    return output_close(&out, run_into(given, format, &out));
}

static exit_code describe_program(const arguments *given)
{
    output out;
    REQUIRE(output_open(NULL, &out));
    char *text =
        given->asks_for_help ? help_text(given) : lp_format("leaper %s\n", leaper_version());
    const exit_code result = text ? ANSWERED : FAIL_FOR_MEMORY();
    if (text)
        (void)output_write(&out, text, strlen(text)); /* closing it tells of a failure */
    lp_free(text);
    return output_close(&out, result);
}

/* The next file to be opened would take the place of a closed standard stream. So that place is
 * filled with /dev/null, opened the wrong way round, and using the stream still fails. */
static exit_code reserve_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) >= 0)
            continue;
        if (open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) != fd)
            return FAIL("a standard stream is closed, and /dev/null cannot be opened");
    }
    return ANSWERED;
}

int main(int argc, char **argv)
{
    arguments given;
    if (reserve_standard_streams() != ANSWERED)
        return FAILED;
    exit_code result = split_arguments(argc, argv, &given);
    if (result == ANSWERED)
        result = given.asks_for_help || find_argument(&given, "version") ? describe_program(&given)
                                                                         : run_command(&given);
    lp_free(given.all.items);
    return (int)result;
}
