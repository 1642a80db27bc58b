/* What the options mean, once their values are read and they are seen to agree. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/arguments.h"
#include "render/style.h"

typedef struct options {
    const arguments *given;
    style style;
    leaper_goal goal;
    leaper_side side;
    leaper_wrap wrap;
    int64_t skip[2];   /* lines and columns */
    int64_t max_moves; /* -1 for no limit */
    int64_t max_cost;
    int64_t exactly;       /* -1 for any number of moves */
    int64_t modulus;       /* 0 for none */
    int64_t listed_routes; /* the most that --all-paths lists; 0 without it */
    int64_t threads;
    bool path, count, draw;
} options;

/* Reads each value by itself. */
outcome read_options(const arguments *given, options *chosen);
/* Whether together they make a question for their command. */
outcome check_options(const options *chosen);

static inline const char *option_value(const options *chosen, option_id option)
{
    return chosen->given->last[option];
}

#endif
