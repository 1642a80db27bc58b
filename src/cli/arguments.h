/* The command line, split into a command and options by the library's tables. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/memory.h"
#include "cli/report.h"

typedef struct argument {
    const leaper_setting *option;
    const char *value; /* NULL if it has none */
} argument;

typedef struct arguments {
    const leaper_command *command;
    bool names_command, asks_for_help;
    LP_LIST(argument) all; /* in order; lp_free() its items */
} arguments;

exit_code split_arguments(int argc, char *const *argv, arguments *given);

/* The last that is given of an option, or NULL. */
const argument *find_argument(const arguments *given, const char *name);

#endif
