/* Answering the queries on standard input. The request is loaded. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "cli/output.h"

exit_code answer_stream(leaper_request *request, leaper_input *input, bool has_long_answers,
                        output *out);
/* The same for exactly one. */
exit_code answer_judge(leaper_request *request, leaper_input *input, output *out);

#endif
