/* How an answer is to be written. */
#ifndef LP_RENDER_STYLE_H
#define LP_RENDER_STYLE_H

#include <string.h>

#include "leaper.h"

typedef enum format { AS_TEXT, AS_JSON, AS_CSV, AS_YAML, AS_SVG, AS_PNG } format;
typedef enum colouring { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } colouring;

typedef struct style {
    format format;
    colouring colouring;
    leaper_notation notation;
    int64_t origin;
    const leaper_board *board; /* whose squares are named */
} style;

static inline bool lp_is_picture(format f)
{
    return f == AS_SVG || f == AS_PNG;
}

static inline bool lp_has_lines(leaper_style look)
{
    return look != LEAPER_PLAIN_STYLE && look != LEAPER_CHESS_STYLE;
}

/* Gives a set's square, if it has just one. */
static inline bool lp_only_square(const leaper_set *set, leaper_square *square)
{
    if (!set || !leaper_set_first(set, square))
        return false;
    leaper_square second = *square;
    return !leaper_set_next(set, &second);
}

static inline size_t lp_name_square(const style *how, leaper_square square,
                                    char name[LEAPER_NAME_SIZE])
{
    return leaper_square_name(how->board, square, how->origin, how->notation, name);
}

typedef struct lp_short_text {
    char text[100];
} lp_short_text;

/* A name from a rule file, fit to print and with spaces for its hyphens: "janggi horse". */
static inline lp_short_text lp_name_in_words(const char *name)
{
    lp_short_text words;
    leaper_printable(words.text, sizeof words.text, name);
    for (char *hyphen = words.text; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    return words;
}

#endif
