/* The manual's rules, followed word for word and with no thought for speed. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include "model.h"

typedef struct square_set {
    bool has[MODEL_SIDE][MODEL_SIDE];
    pair list[MODEL_SQUARES];
    int count;
} square_set;

typedef struct verdict {
    int moves[MODEL_SIDE][MODEL_SIDE];       /* -1 where not reached */
    uint64_t routes[MODEL_SIDE][MODEL_SIDE]; /* modulo ORACLE_MODULUS */
} verdict;

#define ORACLE_MODULUS UINT64_C(1000000000000000003)

/* Both results are valid until the next call of either. */
const square_set *oracle_moves(const model *m, pair from);
const verdict *oracle_search(const model *m);

#endif
