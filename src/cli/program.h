/* One run of the program, from its arguments to its exit status. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "request/job.h"

typedef outcome command_function(context *c);

/* `own`, unless it is NULL, runs in place of the command that is named, and checks for itself that
 * the options go together. */
outcome run_program(int argc, char *const *argv, command_function *own);

#endif
