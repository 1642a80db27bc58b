#include "render/tree.h"

#include <assert.h>

#include "base/text.h"

/* The text lies behind its value, in one block. */
static leaper_value *copy_of(leaper_value value)
{
    const size_t size = value.text ? strlen(value.text) + 1 : 0;
    leaper_value *copy = lp_alloc(1, sizeof *copy + size);
    if (copy && value.text)
        value.text = memcpy(copy + 1, value.text, size);
    if (copy)
        *copy = value;
    return copy;
}

bool lp_tree_add(lp_tree *tree, leaper_value value)
{
    const bool opens = value.type == LEAPER_LIST || value.type == LEAPER_OBJECT;
    const size_t depth = tree->depth;
    const bool is_wanted =
        !tree->dropped && (!tree->key || depth != 1 || lp_same_text(tree->key, value.key));
    leaper_value *added = is_wanted ? copy_of(value) : NULL;
    if (!added) {
        tree->dropped += opens;
        return !is_wanted;
    }
    assert(depth + 1 < LP_TREE_DEPTH);
    if (tree->last[depth])
        tree->last[depth]->next = added;
    else if (depth > 0)
        tree->last[depth - 1]->first = added;
    else
        tree->root = added;
    tree->last[depth] = added;
    tree->last[depth + 1] = NULL;
    tree->depth += opens;
    return true;
}

void lp_tree_close(lp_tree *tree)
{
    if (tree->dropped)
        tree->dropped--;
    else
        tree->depth--;
}

static void free_values(const leaper_value *value)
{
    while (value) {
        const leaper_value *next = value->next;
        free_values(value->first);
        lp_free(value);
        value = next;
    }
}

leaper_value *lp_tree_take(lp_tree *tree)
{
    leaper_value *root = tree->root;
    if (!tree->key || !root)
        return root;
    leaper_value *field = NULL;
    memcpy(&field, &root->first, sizeof(leaper_value *)); /* it is const only to its readers */
    root->first = NULL;
    free_values(root);
    return field;
}

void leaper_value_free(leaper_value *value)
{
    free_values(value);
}
