/* The sets of squares that options name, and the walls and gaps that they add. */
#ifndef CLI_SQUARES_H
#define CLI_SQUARES_H

#include "request/job.h"

/* Reads --from and --to, and carries out --block and --gap. */
outcome load_squares(context *c);

/* As leaper_set_parse(), with the option's name in any message. */
outcome parse_set(context *c, option_id option, const char *text, leaper_set *squares,
                  leaper_set *regions);

#endif
