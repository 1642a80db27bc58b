/* The manual's rules, followed word for word and with no thought for speed. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include "model.h"

typedef struct node {
    pair square;
    int state;
} node;

typedef struct node_set {
    bool has[MODEL_STATES][MODEL_SIDE][MODEL_SIDE];
    int cost[MODEL_STATES][MODEL_SIDE][MODEL_SIDE]; /* of the cheapest way */
    node list[MODEL_STATES * MODEL_SQUARES];
    int count;
} node_set;

typedef struct verdict {
    int moves[MODEL_SIDE][MODEL_SIDE];       /* the least cost in any state, or -1 */
    uint64_t routes[MODEL_SIDE][MODEL_SIDE]; /* modulo ORACLE_MODULUS, if no move is free */
} verdict;

#define ORACLE_MODULUS UINT64_C(1000000000000000003)

/* Both results are valid until the next call of any function here. */
const node_set *oracle_moves(const model *m, node from);
/* It ignores the limit on moves. */
const verdict *oracle_search(const model *m);

/* Whether some way of making the move passes, hops or needs clear just these squares. */
bool oracle_has_legs(const model *m, pair from, pair to, const leaper_square *legs, size_t count);

/* Whether any move, from any square and state, ends on the target. */
bool oracle_can_land(const model *m);

#endif
