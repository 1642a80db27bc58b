/* Spans of text, the words and numbers in them, and text that grows. */
#ifndef LP_TEXT_H
#define LP_TEXT_H

#include <string.h>

#include "base/error.h"
#include "base/memory.h"

typedef struct lp_span {
    const char *begin, *end;
} lp_span;

static inline lp_span lp_span_of(const char *text)
{
    return (lp_span){text, text + strlen(text)};
}

static inline size_t lp_length(lp_span text)
{
    return (size_t)(text.end - text.begin);
}

/* The two arguments of a "%.*s" that quotes the start of a span. */
#define LP_QUOTE(text) lp_quote_length(text), (text).begin
int lp_quote_length(lp_span text);

/* The two arguments of a "%jd thing%s", for one thing or several. */
#define LP_PLURAL(count) (intmax_t)(count), (count) == 1 ? "" : "s"

/* These do not depend on the locale, as <ctype.h> does. */
static inline bool lp_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool lp_is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char lp_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool lp_is_letter(char c)
{
    return lp_lower(c) >= 'a' && lp_lower(c) <= 'z';
}

/* Either may be NULL. */
static inline bool lp_same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

lp_span lp_trim(lp_span text);
/* Takes `prefix` off the text if it starts so, in any letter case. */
bool lp_take_prefix(lp_span *text, const char *prefix);
/* Takes any sign, and returns whether it was a minus. */
bool lp_take_minus(lp_span *text);
lp_span lp_take_digits(lp_span *text);
/* Takes all up to the next blank off a trimmed text, which stays trimmed. */
lp_span lp_take_word(lp_span *text);
bool lp_is_word(lp_span text, const char *word);
bool lp_ends_with(const char *text, const char *suffix);
/* A path without its folder and its extension. */
lp_span lp_file_stem(const char *path);

/* Reads a whole span as a decimal integer, with a plus or any kind of minus. A number too large
 * becomes INT64_MAX or its negative, for the caller's own range check to refuse. */
bool lp_parse_integer(lp_span text, int64_t *value);

/* Starts zeroed. Once an append fails, `failed` stays set and the rest do nothing. */
typedef struct lp_buffer {
    LP_LIST(char) text;
    bool failed;
} lp_buffer;

void lp_append(lp_buffer *buffer, const char *format, ...) LP_PRINTF(2, 3);
/* Hands over the text, or releases it and returns NULL if an append failed. */
char *lp_buffer_take(lp_buffer *buffer);
/* A new string, or NULL. */
char *lp_format(const char *format, ...) LP_PRINTF(1, 2);

#endif
