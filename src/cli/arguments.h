/* The command line, split into a command and options, by the table. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/report.h"
#include "request/option_table.h"

typedef struct argument {
    option_id option;
    const char *value; /* "" if it has none */
} argument;

typedef struct arguments {
    command_id command;
    bool names_command;
    const char *last[OPTION_COUNT]; /* each option's last value, or NULL if it is not given */
    argument *all;                  /* in order, for the options that repeat; free() it */
    size_t count;
} arguments;

outcome split_arguments(int argc, char *const *argv, arguments *given);

#endif
