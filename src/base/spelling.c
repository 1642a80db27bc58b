#include "base/spelling.h"

#include <stdio.h>

#include "base/arith.h"

static size_t edit_distance(lp_span text, const char *word)
{
    enum { LONGEST = 40 };
    const size_t rows = (size_t)lp_min((int64_t)lp_length(text), LONGEST);
    const size_t cols = strnlen(word, LONGEST);
    uint8_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= cols; j++) {
            int64_t best = (int64_t)(i + j);
            if (i > 0 && j > 0) {
                const bool differ = lp_lower(text.begin[i - 1]) != lp_lower(word[j - 1]);
                best =
                    lp_min(lp_min(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            }
            if (i > 1 && j > 1 && text.begin[i - 1] == word[j - 2] &&
                text.begin[i - 2] == word[j - 1])
                best = lp_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    return cost[rows][cols];
}

void lp_consider_word(lp_suggestion *nearest, const char *word)
{
    const size_t distance = edit_distance(nearest->typed, word);
    if (*nearest->word && distance >= nearest->distance)
        return;
    nearest->distance = distance;
    (void)snprintf(nearest->word, sizeof nearest->word, "%.*s", LP_QUOTE(lp_span_of(word)));
}

bool lp_is_likely(const lp_suggestion *nearest)
{
    const size_t longer =
        (size_t)lp_max((int64_t)lp_length(nearest->typed), (int64_t)strlen(nearest->word));
    return *nearest->word && 3 * nearest->distance < longer;
}

leaper_status lp_refuse_word(lp_span text, const char *const *words, size_t count, const char *what,
                             lp_place place, leaper_error *error)
{
    lp_suggestion nearest = {.typed = text};
    char list[256] = "";
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(list);
        (void)snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", words[i]);
        lp_consider_word(&nearest, words[i]);
    }
    if (!lp_is_likely(&nearest))
        return LP_REFUSE(error, place, "unknown %s '%.*s' (one of: %s)", what, LP_QUOTE(text),
                         list);
    return LP_REFUSE(error, place, "unknown %s '%.*s'; did you mean '%s'? (one of: %s)", what,
                     LP_QUOTE(text), nearest.word, list);
}

leaper_status lp_choose_word(lp_span text, const char *const *words, const char *what,
                             lp_place place, size_t *index, leaper_error *error)
{
    for (*index = 0; words[*index]; ++*index)
        if (lp_is_word(text, words[*index]))
            return LEAPER_OK;
    return lp_refuse_word(text, words, *index, what, place, error);
}
