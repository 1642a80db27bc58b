/* What the options mean, once their values are read and they are seen to agree. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/arguments.h"

typedef enum format { AS_TEXT, AS_JSON, AS_CSV, AS_YAML, AS_SVG, AS_PNG } format;
typedef enum colouring { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } colouring;

typedef struct options {
    const arguments *given;
    format format;
    colouring colouring;
    leaper_goal goal;
    leaper_side side;
    leaper_wrap wrap;
    leaper_notation notation;
    int64_t origin;
    int64_t max_moves;     /* -1 for no limit */
    int64_t modulus;       /* 0 for none */
    int64_t listed_routes; /* the most that --all-paths lists; 0 without it */
    int64_t threads;
    bool path, count, draw;
} options;

outcome read_options(const arguments *given, options *chosen);

static inline const char *option_value(const options *chosen, option_id option)
{
    return chosen->given->last[option];
}

static inline bool is_picture(format f)
{
    return f == AS_SVG || f == AS_PNG;
}

#endif
