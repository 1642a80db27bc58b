/* A random puzzle, set up in the library, and the checks of its routes. */
#ifndef TEST_POSITION_TRIAL_H
#define TEST_POSITION_TRIAL_H

#include "position_oracle.h"

typedef struct trial {
    puzzle p;
    int seed;
    game g;
    leaper_piece *guard;
    relay guard_callback;
    leaper_set *from, *to; /* `to` is NULL for anywhere */
    int cost;              /* that is wanted */
    uint64_t listed;
} trial;

leaper_set *set_of(const pair *first, const pair *more, int count);
void set_up(trial *t);
void tear_down(const trial *t);
int within_limit(const model *m, int cost);
void expect_route(const trial *t);
void expect_all_routes(trial *t, uint64_t wanted);
puzzle *with_guards_alone(const trial *t);
void expect_unreached(const trial *t, const leaper_map *map);
recipe recipe_for(int seed);

#endif
