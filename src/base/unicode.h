/* UTF-8, and the few facts about characters that labels and messages need. */
#ifndef LP_UNICODE_H
#define LP_UNICODE_H

#include "base/text.h"

#define LP_NOT_UTF8 UINT32_MAX

/* Takes one code point off a span that is not empty; one byte if that gives LP_NOT_UTF8. */
uint32_t lp_take_code_point(lp_span *text);

/* Takes what a reader sees as one character: Hangul letters are joined into their syllable, unseen
 * marks are dropped, and wide or unbreakable spaces become ' '. Returns 0 at the end. */
uint32_t lp_take_symbol(lp_span *text);
bool lp_has_symbol(const char *symbols, uint32_t symbol);

/* Writes one to four bytes, and returns how many. */
size_t lp_put_code_point(char *out, uint32_t code_point);

/* Whether a terminal would obey the character, or XML refuse it. */
bool lp_is_control(uint32_t code_point);

/* Why `symbol` cannot be a square's label, or NULL if it can. */
const char *lp_label_fault(uint32_t symbol);

/* A copy of `text` on one line and fit to print, or NULL without memory. */
char *lp_copy_printable(lp_span text);

/* Takes an escape of JSON or Python: \u and four hex digits, a surrogate pair of those, or \U and
 * eight. It gives 0 for one that is no character, and returns false if the text starts with none.
 */
bool lp_take_unicode_escape(lp_span *text, uint32_t *code);

#endif
