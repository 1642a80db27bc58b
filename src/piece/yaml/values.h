/* Reading the items of a rule file as the values that its keys take. `key` is for messages. */
#ifndef LP_VALUES_H
#define LP_VALUES_H

#include "piece/yaml/document.h"

/* The format's words, in the order of their enumerations and ended by NULL. */
extern const char *const lp_symmetry_words[];
extern const char *const lp_hop_words[];
extern const char *const lp_only_words[];

/* Sorts a mapping's values by their keys, a NULL-ended list, and refuses unknown and repeated keys.
 * A key that is absent leaves NULL. */
leaper_status lp_read_keys(const lp_item *mapping, const char *const *keys, const char *what,
                           const lp_item **values, leaper_error *error);

/* A key with nothing after it counts as absent. */
static inline bool lp_is_given(const lp_item *item)
{
    return item && !item->is_null;
}

leaper_status lp_expect(const lp_item *item, lp_item_shape shape, const char *key, const char *form,
                        leaper_error *error);
leaper_status lp_read_integer(const lp_item *item, const char *key, int64_t *value,
                              leaper_error *error);
/* Leaves `*index` alone if the item is not given. */
leaper_status lp_read_word(const lp_item *item, const char *const *words, const char *key,
                           size_t *index, leaper_error *error);
/* Sets `*labels` to a new string of them, or to NULL if there are none. */
leaper_status lp_read_labels(const lp_item *item, const char *key, char **labels,
                             leaper_error *error);

#endif
