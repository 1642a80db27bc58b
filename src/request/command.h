/* A command: the settings that it takes, what it loads, and how it works out and writes its answer.
 * A new question is its algorithm, one of these, and a line in commands.c. */
#ifndef LP_REQUEST_COMMAND_H
#define LP_REQUEST_COMMAND_H

#include "render/scene.h"
#include "request/job.h"

/* A job and a search of it, which a request shares with its answers. */
typedef struct lp_shared_search {
    atomic_size_t users;
    lp_job *job;
    leaper_search *search; /* NULL once the request is gone, until an answer needs one again */
    lp_progress progress;  /* the request's */
} lp_shared_search;

struct leaper_answer {
    lp_shared_search *shared;
    const lp_job *job;
    lp_answer_options form;
    bool has_costs;
    int32_t places;       /* of its costs */
    leaper_set *attacked; /* for pictures; NULL until one is needed, or if there are no guards */
    void *result;         /* the command's own; it starts zeroed */
};

/* What an answer is about to be used for. */
typedef struct lp_answer_use {
    bool picture; /* or a drawing in text */
    bool record;  /* more than text shows: JSON or CSV */
    bool reason;  /* for no route */
} lp_answer_use;

struct lp_command {
    leaper_command about;
    bool takes[OPTION_COUNT];
    /* For what only this command demands of its settings. It may be NULL. */
    leaper_status (*check)(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error);
    leaper_status (*load)(lp_job *job, leaper_error *error);
    bool moves_several; /* pieces, each by its own rule, so it has no starts and no leaper_search */
    bool never_crops;   /* its picture shows the whole board */
    size_t result_size;
    /* Works out whatever the answer still lacks. NULL if the command does not search. */
    leaper_status (*work_out)(leaper_answer *answer, lp_answer_use use, leaper_error *error);
    leaper_status (*write)(leaper_answer *answer, const canvas *on, leaper_error *error);
    void (*release)(void *result); /* may be NULL */
};

extern const lp_command lp_solve_command, lp_baekjoon_command, lp_map_command, lp_walks_command,
    lp_tour_command, lp_arrange_command, lp_moves_command, lp_analyze_command, lp_board_command,
    lp_show_command, lp_list_command;

/* The shared search, which is made if there is none. */
leaper_status lp_shared_search_get(lp_shared_search *shared, leaper_search **search,
                                   leaper_error *error);
void lp_shared_search_leave(lp_shared_search *shared);

lp_answer_use lp_use_of(const lp_answer_options *form, format f, bool explains);
/* `how` must outlive the canvas. */
canvas lp_canvas_of(const leaper_answer *answer, format f, sink *out, style *how);

/* ---- From commands/solve.c ---- */

/* The route of an answer of solve. NULL if it has none, and for any other answer. */
leaper_route *lp_answer_route(const leaper_answer *answer);

void lp_put_solve_header(const leaper_answer *answer, const canvas *on);
/* The answer lends its shared search and its form, and needs no result. */
leaper_status lp_put_query(const leaper_answer *answer, const canvas *on, const leaper_query *query,
                           leaper_error *error);

#endif
