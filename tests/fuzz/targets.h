/* One target for each reader. What a reader accepts goes on to a small search, in which every
 * engine must agree with the queue; anything wrong aborts. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

/* Returns whether the reader accepted the bytes. */
typedef bool fuzz_target(const char *bytes, size_t size);

fuzz_target fuzz_rule, fuzz_betza, fuzz_xbetza, fuzz_board, fuzz_fen, fuzz_queries, fuzz_game;

#endif
