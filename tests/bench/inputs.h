/* The benchmark's boards and queries, the same on every run. */
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

#include <stdbool.h>

/* Writes them all into the current folder. */
bool write_inputs(void);

#endif
