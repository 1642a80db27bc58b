/* What the benchmark measures. */
#ifndef BENCH_ROWS_H
#define BENCH_ROWS_H

#include <stdbool.h>

typedef struct row {
    const char *name;
    const char *theirs, *ours; /* with no first, ours is only measured */
    bool differs;              /* they are not asked the same question */
} row;

/* It ends with a row that has no name. */
extern const row rows[];

#endif
