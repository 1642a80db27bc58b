/* Timing one whole process. */
#ifndef BENCH_RUN_H
#define BENCH_RUN_H

#include <stdbool.h>

typedef struct cost {
    double seconds, mebibytes;
} cost;

/* `command` is words separated by spaces: any NAME=value, a program, its arguments, and any
 * "<file". Its output goes to the file `output`. */
bool run_command(const char *command, const char *output, cost *spent);

/* Whether every line of the first file is also in the second, in the same order. */
bool lines_agree(const char *shorter, const char *longer);

#endif
