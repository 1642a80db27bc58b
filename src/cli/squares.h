/* The sets of squares that options name, and the walls and gaps that they add. */
#ifndef CLI_SQUARES_H
#define CLI_SQUARES_H

#include "cli/context.h"

/* Reads --from and --to, and carries out --block and --gap. */
outcome load_squares(context *c);

#endif
