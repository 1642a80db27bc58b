/* Where the answer goes: standard output, or a file that is written whole or not at all. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "render/sink.h"

/* `path` is NULL for standard output. From here on, an interrupt leaves no partial file. */
outcome output_open(const char *path, sink *out);

/* Keeps the file only if the run, and the writing of it, succeeded. Returns the final outcome. */
outcome output_close(const char *path, sink *out, outcome run);

#endif
