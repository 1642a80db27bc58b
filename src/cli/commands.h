/* The commands, and their help. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "request/job.h"

outcome run_solve(context *c);
outcome run_baekjoon(context *c);
outcome run_map(context *c);
outcome run_walks(context *c);
outcome run_moves(context *c);
outcome run_analyze(context *c);
outcome run_board(context *c);
outcome run_show(context *c);
outcome run_list(context *c);

void put_help(sink *out, const arguments *given);

#endif
