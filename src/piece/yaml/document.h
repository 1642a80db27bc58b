/* One YAML document as a tree that is safe to walk: with its aliases followed it has no cycle, and
 * bounded depth and size. */
#ifndef LP_DOCUMENT_H
#define LP_DOCUMENT_H

#include "base/text.h"

typedef enum lp_item_shape { LP_SCALAR, LP_SEQUENCE, LP_MAPPING } lp_item_shape;

typedef struct lp_item lp_item;
struct lp_item {
    lp_item_shape shape;
    lp_place place;
    lp_span text; /* of a scalar; ends with a NUL and holds no other */
    bool is_null;
    LP_LIST(const lp_item *) children; /* in a mapping, keys and values by turns */

    /* For the reader. */
    char *anchor;
    size_t weight, height; /* with aliases followed; both 0 until the item is complete */
    lp_item *made_before;
};

typedef struct lp_document {
    const lp_item *root; /* NULL if the file holds nothing */
    lp_item *made_last;
} lp_document;

/* The document must be released whether or not this succeeds. */
leaper_status lp_document_read(leaper_input *input, lp_document *document, leaper_error *error);
void lp_document_release(lp_document *document);

#endif
