/* What the library needs to know of the place that it writes to. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "cli/output.h"

/* Remarks go to standard error, and if a person reads that, so does the reason for a -1. */
leaper_output describe_output(output *out);

/* As checked(), for a call that wrote there. A failure to write is left to output_close(). */
exit_code checked_writing(const output *out, leaper_status status, const leaper_error *error);

#endif
