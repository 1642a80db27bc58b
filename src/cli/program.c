#include "cli/program.h"

#include <stdlib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress_line.h"

static outcome run_command(const arguments *given, command_function *own)
{
    static command_function *const commands[COMMAND_COUNT] = {
        [SOLVE] = run_solve,     [BAEKJOON] = run_baekjoon, [MAP] = run_map,
        [ANALYZE] = run_analyze, [SHOW] = run_show,         [LIST] = run_list,
        [WALKS] = run_walks,     [BOARD] = run_board,       [MOVES] = run_moves};
    const char *path = given->last[OPT_OUTPUT];
    if (path && strcmp(path, "-") == 0)
        path = NULL;
    context c = {0};
    REQUIRE(read_options(given, &c.options));
    REQUIRE(own ? ANSWERED : check_options(&c.options));
    REQUIRE(output_open(path, &c.out));
    progress_start();
    const outcome run = c.options.style.format == AS_PNG && c.out.is_terminal
                            ? MISUSE("a PNG is not for a terminal; give --output FILE.png")
                            : (own ? own : commands[given->command])(&c);
    const outcome result = output_close(path, &c.out, run);
    context_release(&c);
    return result;
}

static outcome describe_program(const arguments *given)
{
    sink out;
    REQUIRE(output_open(NULL, &out));
    if (given->last[OPT_HELP])
        put_help(&out, given);
    else
        lp_put_format(&out, "leaper %s\n", leaper_version());
    return output_close(NULL, &out, ANSWERED);
}

outcome run_program(int argc, char *const *argv, command_function *own)
{
    arguments given;
    outcome result = split_arguments(argc, argv, &given);
    if (result == ANSWERED)
        result = given.last[OPT_HELP] || given.last[OPT_VERSION] ? describe_program(&given)
                                                                 : run_command(&given, own);
    free(given.all);
    return result;
}
