/* One run of the program, from its arguments to its exit status. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "cli/output.h"

/* Carries out a request that is not loaded yet. It may keep the request, and leave NULL. */
typedef outcome request_runner(leaper_request **request, output *out);

/* `own`, unless it is NULL, runs in place of the usual. */
outcome run_program(int argc, char *const *argv, request_runner *own);

/* Loads the request, and reports its warnings. */
outcome load_request(leaper_request *request);
/* Asks it, and writes the answer in its format. */
outcome answer_request(leaper_request *request, output *out);

#endif
