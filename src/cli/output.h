/* Where the answer goes: standard output, or a file that is written whole or not at all. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/report.h"

typedef struct output {
    const char *path; /* NULL for standard output */
    int fd;
    bool is_terminal;
    int failure; /* the first errno, after which nothing more is written */
} output;

/* From here on, an interrupt leaves no partial file. */
exit_code output_open(const char *path, output *out);

/* Its context is an output. */
leaper_writer output_write;

/* Keeps the file only if the run, and the writing of it, succeeded. Returns the final exit_code. */
exit_code output_close(output *out, exit_code run);

#endif
