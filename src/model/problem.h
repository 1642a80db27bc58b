/* What an engine is to search for, and what it finds. Its program gives the direction. */
#ifndef LP_PROBLEM_H
#define LP_PROBLEM_H

#include "model/landing.h"

typedef enum lp_direction { LP_FORWARD, LP_BACKWARD } lp_direction;

/* Some of a piece's states. */
typedef struct lp_states {
    LP_LIST(uint32_t) list;
    bool *has; /* by state */
} lp_states;

static inline bool lp_states_add(lp_states *states, uint32_t state)
{
    const bool is_known = states->has[state];
    states->has[state] = true;
    return is_known || LP_PUSH(&states->list, state);
}

/* Makes a zeroed one hold all of so many states. */
static inline bool lp_states_add_all(lp_states *states, uint32_t count)
{
    states->has = lp_alloc(count, sizeof *states->has);
    bool enough_memory = states->has;
    for (uint32_t state = 0; state < count && enough_memory; state++)
        enough_memory = lp_states_add(states, state);
    return enough_memory;
}

static inline void lp_states_release(lp_states *states)
{
    lp_free(states->list.items);
    lp_free(states->has);
    *states = (lp_states){0};
}

typedef struct lp_problem {
    /* The search begins on each of these squares, in each of these states. */
    const leaper_set *sources;
    const lp_states *source_states;
    /* Unless this is NULL, it begins on these nodes instead, each at its own cost. */
    const lp_landings *seeds;
    /* It ends at the least cost at which it is on one of these, in one of these states. With no
     * squares it sweeps on. */
    const leaper_set *targets;
    const lp_states *target_states;
    /* Where these are not NULL, they say for each state which of those squares count in it. */
    const leaper_set *sources_by_state, *targets_by_state;
    int64_t limit; /* on the cost; INT64_MAX for none */
    bool attacks;  /* the targets are the field's victims and all nodes that could capture one */
    bool wants_all_ends; /* else one will do */
} lp_problem;

static inline const leaper_set *lp_sources_in(const lp_problem *problem, uint32_t state)
{
    return problem->sources_by_state ? &problem->sources_by_state[state] : problem->sources;
}

static inline const leaper_set *lp_targets_in(const lp_problem *problem, uint32_t state)
{
    return problem->targets_by_state ? &problem->targets_by_state[state] : problem->targets;
}

/* Starts zeroed. */
typedef struct lp_result {
    int64_t cost;  /* -1 if no target is reached */
    bool was_cut;  /* by the limit */
    lp_nodes ends; /* on targets, at that cost */
    /* From an engine that skips squares: each node of one route, with its cost from the source. */
    lp_landings route;
} lp_result;

#endif
