/* A request's settings: as they were given, and what they mean. */
#ifndef LP_REQUEST_OPTIONS_H
#define LP_REQUEST_OPTIONS_H

#include "base/error.h"
#include "base/text.h"
#include "render/style.h"
#include "request/option_table.h"

typedef struct lp_command lp_command;

typedef struct lp_argument {
    option_id option;
    char *value; /* "" for a flag */
} lp_argument;

/* A package's initial values: a double for each square, which is not finite where there is none. */
typedef struct lp_initial_array {
    lp_span numbers;   /* empty if there is no array */
    bool adds_squares; /* to the starts or the targets */
} lp_initial_array;

/* All that a caller has given to a request. */
typedef struct lp_raw_settings {
    const lp_command *command;
    LP_LIST(lp_argument) arguments; /* in order */
    const char *last[OPTION_COUNT]; /* each option's last value, or NULL if it is not given */
    const leaper_piece *piece;
    const leaper_board *board;
    leaper_input *input;
    lp_span kept_files;             /* the request owns them */
    lp_initial_array initial_array; /* and this */
    bool allows_plugins;
} lp_raw_settings;

/* These two fail only for lack of memory. The copy must be released in any case. */
bool lp_raw_settings_add(lp_raw_settings *given, option_id option, const char *value);
bool lp_raw_settings_copy(lp_raw_settings *copy, const lp_raw_settings *given);
void lp_raw_settings_remove(lp_raw_settings *given, option_id option);
void lp_raw_settings_release(lp_raw_settings *given);
static inline bool lp_raw_settings_names_piece(const lp_raw_settings *given)
{
    return given->piece || given->last[OPT_RULE] || given->last[OPT_BETZA] ||
           given->last[OPT_XBETZA];
}

/* Whether both give the option the same values. */
bool lp_raw_settings_agree_on(const lp_raw_settings *a, const lp_raw_settings *b, option_id option);
/* Whether they differ only in settings that shape the answer. */
bool lp_raw_settings_loads_alike(const lp_raw_settings *a, const lp_raw_settings *b);

/* The settings of the board and the search. */
typedef struct lp_search_options {
    leaper_notation notation;
    int64_t origin;
    leaper_goal goal;
    leaper_side side;
    leaper_wrap wrap;
    leaper_hex hex;
    int64_t layers;
    int64_t skip[2];         /* lines and columns */
    int64_t max_moves;       /* -1 for no limit */
    leaper_decimal max_cost; /* negative for none */
    bool has_rounded_limit;
    int64_t threads;
} lp_search_options;

/* The settings that shape one answer. */
typedef struct lp_answer_options {
    format format;
    bool has_format; /* else the answer must serve every format */
    colouring colouring;
    int64_t exactly;       /* -1 for any number of moves */
    int64_t modulus;       /* 0 for none */
    int64_t listed_routes; /* the most that --all-paths lists; 0 without it */
    int64_t seed;
    char title[160]; /* printable; empty if none is given */
    bool closed, path, count, summary, draw, puzzle;
    bool omits_squares; /* of its path, which a package reads as an array */
} lp_answer_options;

/* Reads each value by itself. */
leaper_status lp_read_options(const lp_raw_settings *given, lp_search_options *options,
                              lp_answer_options *form, leaper_error *error);
leaper_status lp_read_side(const char *word, leaper_side *side, leaper_error *error);
leaper_status lp_read_format(const lp_command *command, const char *name, format *chosen,
                             leaper_error *error);
/* Whether together they make a question for their command. */
leaper_status lp_check_options(const lp_raw_settings *given, const lp_answer_options *form,
                               leaper_error *error);

#endif
