/* The text of --help. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/arguments.h"

/* For lp_free(). NULL without memory. */
char *help_text(const arguments *given);

#endif
