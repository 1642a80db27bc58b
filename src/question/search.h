/* A search: a caller's settings, and the spaces in which its questions are answered. */
#ifndef LP_SEARCH_H
#define LP_SEARCH_H

#include "space/space.h"

/* Where the last reason lay. A row is -1 where there is no such square. */
typedef struct lp_blame {
    leaper_square attacker, stop;
} lp_blame;

/* The closest square, for the last question that had no route. */
typedef struct lp_closest {
    bool is_wanted;
    bool is_known; /* for these, under the present settings */
    leaper_set from, to;
    uint64_t board_version;
    leaper_square square; /* its row is -1 if there is none */
    int64_t cost;         /* of the way there */
    bool was_used;        /* by the last question */
} lp_closest;

struct leaper_search {
    lp_settings settings;
    int32_t threads;
    lp_context context;
    lp_spaces *spaces; /* NULL until a question needs them */
    lp_query query;    /* of the question in hand */
    lp_blame blame;
    lp_closest closest;

    uint16_t *memo; /* see distance.c */
    uint64_t memo_version, queries;
};

/* The sets of a question about one start and one target. It must stay where it is made. */
typedef struct lp_pair {
    lp_chunk room[2];
    leaper_set from, to;
} lp_pair;

static inline void lp_pair_make(lp_pair *pair, leaper_square from, leaper_square to)
{
    pair->from = lp_set_of_one(from, &pair->room[0]);
    pair->to = lp_set_of_one(to, &pair->room[1]);
}

/* Forgets the distances that the settings so far gave. */
void lp_search_forget(leaper_search *search);

/* Frees the spaces too, as a change of the context requires. */
void lp_search_drop_spaces(leaper_search *search);

/* The search's settings with no stops and no captures, as maps have them. */
lp_settings lp_map_settings(const leaper_search *search);
/* The same with this goal, and with no costs and no limit. */
lp_settings lp_bare_settings(const leaper_search *search, leaper_goal goal);

/* Makes the search's query, of sets that may be NULL. The search then has its spaces. */
leaper_status lp_search_ask(leaper_search *search, const lp_settings *settings,
                            const leaper_set *from, const leaper_set *to, leaper_error *error);
/* The same, and opens its space. */
leaper_status lp_search_open(leaper_search *search, const lp_settings *settings,
                             const leaper_set *from, const leaper_set *to, lp_space **space,
                             leaper_error *error);
/* The same under the search's own settings, and solves it. */
leaper_status lp_search_solve(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              lp_depth depth, lp_space **space, leaper_error *error);

/* The same where the closest square is wanted. From closest.c. */
leaper_status lp_solve_or_approach(leaper_search *search, const leaper_set *from,
                                   const leaper_set *to, lp_depth depth, lp_space **space,
                                   leaper_error *error);

/* The same for the cost alone, which the map that found the square can tell. */
leaper_status lp_approach_cost(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               int64_t *cost, leaper_error *error);

/* Ends a question. After a failure that may have come half way, it starts afresh. */
leaper_status lp_search_finish(leaper_search *search, leaper_status status);

#endif
