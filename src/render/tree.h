/* Building the values that leaper_answer_get() hands out. */
#ifndef LP_TREE_H
#define LP_TREE_H

#include "leaper.h"

enum { LP_TREE_DEPTH = 16 };

/* Starts zeroed but for the key. */
typedef struct lp_tree {
    const char *key; /* of the one field to keep; NULL for all */
    leaper_value *root;
    size_t depth;                      /* of the lists and objects that are open */
    size_t dropped;                    /* so many more are open, and not kept */
    leaper_value *last[LP_TREE_DEPTH]; /* the latest value at each depth */
} lp_tree;

/* A list or an object stays open for its items. The key must outlive the tree. Fails only for lack
 * of memory. */
bool lp_tree_add(lp_tree *tree, leaper_value value);
void lp_tree_close(lp_tree *tree);
/* Hands over all values, or the one field of the first object. */
leaper_value *lp_tree_take(lp_tree *tree);

#endif
