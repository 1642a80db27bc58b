/* A job: all that a request's settings name, loaded. It does not change after that, and requests on
 * several threads may share it. */
#ifndef LP_REQUEST_JOB_H
#define LP_REQUEST_JOB_H

#include <stdatomic.h>

#include "base/warnings.h"
#include "request/hints.h"
#include "request/rule_cache.h"
#include "space/arrange/arrangement.h"

typedef struct lp_job_guard {
    char label[2 * LEAPER_LABEL_SIZE];
    const leaper_piece *piece;
} lp_job_guard;

/* One --piece. */
typedef struct lp_named_rule {
    char *labels; /* with their ranges written out */
    const char *rule;
} lp_named_rule;

typedef struct lp_job {
    atomic_size_t users;
    lp_raw_settings given;
    lp_search_options options;
    leaper_warnings warnings;

    lp_rule_cache *rules;
    const leaper_game *game;
    const leaper_piece *piece;
    const leaper_board *board;
    leaper_piece *own_piece; /* the same, unless they are the caller's or the cache's */
    leaper_board *own_board;
    uint64_t board_version; /* of the caller's board, when the job was made */

    leaper_set *from, *to;        /* NULL if not given */
    LP_LIST(leaper_square) stops; /* with no items if nothing is to be collected */
    leaper_set *captures;
    LP_LIST(leaper_initial) initial; /* with no items if none is given */
    LP_LIST(lp_job_guard) guards;

    /* Of arrange. */
    LP_LIST(lp_named_rule) named_rules;
    lp_arrangement puzzle;
} lp_job;

/* It has one user, and nothing loaded but the rules that it may share with `earlier`. That is NULL,
 * or a job that no other request has. NULL without memory. */
lp_job *lp_job_new(const lp_raw_settings *given, const lp_search_options *options,
                   const lp_job *earlier);
/* Frees it with its last user. Accepts NULL. */
void lp_job_leave(lp_job *job);

/* What commands load. */
leaper_status lp_load_loaders(lp_job *job, leaper_error *error);
leaper_status lp_load_piece(lp_job *job, leaper_error *error);
/* The game and the board, with its changes, and the piece if it is needed or named. */
leaper_status lp_load_ground(lp_job *job, bool needs_piece, leaper_error *error);
/* Reads a board file as the job's own is read. */
leaper_status lp_read_board_file(const lp_job *job, const char *path, leaper_board **board,
                                 leaper_error *error);
/* The board and the position, with the piece only if the settings name one. */
leaper_status lp_load_board(lp_job *job, leaper_error *error);
/* The same, and the piece in any case. */
leaper_status lp_load_all(lp_job *job, leaper_error *error);

/* Gives a search the job's settings. It is made if `*search` is NULL, and must otherwise have been
 * handed on. Free it even after a failure. */
leaper_status lp_job_search(const lp_job *job, leaper_search **search, leaper_error *error);
/* Whether the job's search can serve the next job. */
bool lp_job_can_hand_on_search(const lp_job *job, const lp_job *next);
/* Whether the caller has changed the board since, so that sets may name other squares. */
bool lp_job_board_has_changed(const lp_job *job);

static inline const char *lp_job_value(const lp_job *job, option_id option)
{
    return job->given.last[option];
}

static inline leaper_hex lp_job_hex(const lp_job *job)
{
    return job->piece ? leaper_piece_hex(job->piece) : job->options.hex;
}

static inline bool lp_job_is_position(const lp_job *job)
{
    return job->stops.items || job->captures || job->guards.count;
}

/* ---- fit.c ---- */

/* Makes floor of the cells of the job's own board that the piece teleports from. */
leaper_status lp_open_portals(lp_job *job, const leaper_piece *piece, leaper_error *error);
/* Refuses a board file that the piece or the guards show to have been misread. */
leaper_status lp_check_board_for_piece(lp_job *job, const leaper_piece *piece, leaper_error *error);
leaper_status lp_warn_of_shogi_side(lp_job *job, leaper_error *error);
/* Whether the board has no empty square, and a route could have used one. */
bool lp_lacks_floor(const lp_job *job);

/* ---- squares.c ---- */

/* Carries out --put, on the job's own board. */
leaper_status lp_put_pieces(lp_job *job, leaper_error *error);
/* Reads --from and --to, and carries out --block and --gap. */
leaper_status lp_load_squares(lp_job *job, leaper_error *error);
/* As leaper_set_parse(), with the option's name in any message. */
leaper_status lp_parse_set(lp_job *job, option_id option, const char *text, leaper_set *squares,
                           leaper_set *regions, leaper_error *error);

/* Replaces the first set by the squares that the text names. A rectangle names its empty squares,
 * and any of `starts` in it. The second set is room to work in. */
leaper_status lp_read_squares(lp_job *job, option_id option, lp_span text, const leaper_set *starts,
                              leaper_set sets[2], leaper_error *error);

/* ---- initial.c ---- */

/* For a job that has starts or targets. */
leaper_status lp_load_initial(lp_job *job, leaper_error *error);

/* ---- position.c ---- */

/* A square's label, with a "+" before it if the piece is promoted. */
lp_job_guard lp_marked_label(const leaper_board *board, leaper_square square);
/* Does nothing without --game. */
leaper_status lp_load_game(lp_job *job, leaper_error *error);
/* Warns of a general outside its palace. */
leaper_status lp_check_palaces(lp_job *job, leaper_error *error);
/* The rule of the pieces on the starts. */
leaper_status lp_find_game_rule(lp_job *job, const char **rule, leaper_error *error);
/* The stops, the captures and the guards, once the board and the starts are loaded. */
leaper_status lp_load_position(lp_job *job, leaper_error *error);

#endif
