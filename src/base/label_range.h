/* Ranges of labels, such as a..z or 0..9. */
#ifndef LP_LABEL_RANGE_H
#define LP_LABEL_RANGE_H
#include "base/text.h"

/* Whether both ends are digits, or letters of one case, in rising order. */
bool lp_is_label_range(char first, char last);

/* Takes a range off the start of the text, if it starts with one, and gives its two ends. */
bool lp_take_label_range(lp_span *text, char ends[2]);

/* Appends the text with each range written out. */
void lp_append_labels(lp_buffer *out, lp_span text);

/* Takes the next word of several characters, such as 10 and then 20 from "a 10..20". Spaces, commas
 * and ".." end a word. False if there is no further one. */
bool lp_take_label_word(lp_span *text, lp_span *word);

/* Where the text has something like a-z, which is three labels and no range. NULL if nowhere. */
const char *lp_find_dashed_range(const char *text);

#endif
