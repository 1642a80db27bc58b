/* The format of the answer: that of --format, or else that of the output file's extension. */
#ifndef CLI_FORMAT_H
#define CLI_FORMAT_H

#include "cli/arguments.h"

exit_code choose_format(const arguments *given, const char **format);

#endif
