/* "Did you mean": the nearest of some known words to a mistyped one. */
#ifndef LP_SPELLING_H
#define LP_SPELLING_H

#include "base/text.h"

/* Starts zeroed but for the typed word. */
typedef struct lp_suggestion {
    lp_span typed;
    char word[64];   /* the nearest so far */
    size_t distance; /* in letters added, dropped, changed or swapped (Damerau-Levenshtein) */
} lp_suggestion;

void lp_consider_word(lp_suggestion *nearest, const char *word);

/* Whether the nearest word is near enough to have been meant. */
bool lp_is_likely(const lp_suggestion *nearest);

/* Refuses the text as an unknown `what`, with the list of words and any likely one. */
leaper_status lp_refuse_word(lp_span text, const char *const *words, size_t count, const char *what,
                             lp_place place, leaper_error *error);

/* Finds the text in a NULL-ended list of words, in any letter case, or else refuses it so. */
leaper_status lp_choose_word(lp_span text, const char *const *words, const char *what,
                             lp_place place, size_t *index, leaper_error *error);

#endif
