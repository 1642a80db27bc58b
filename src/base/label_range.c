#include "base/label_range.h"

#include "base/unicode.h"

static int32_t class_of(char c)
{
    return lp_is_digit(c) ? 1 : !lp_is_letter(c) ? 0 : c == lp_lower(c) ? 2 : 3;
}

bool lp_is_label_range(char first, char last)
{
    return first < last && class_of(first) && class_of(first) == class_of(last);
}

bool lp_take_label_range(lp_span *text, char ends[2])
{
    const char *at = text->begin;
    if (lp_length(*text) < 4 || at[1] != '.' || at[2] != '.' || !lp_is_label_range(at[0], at[3]))
        return false;
    ends[0] = at[0];
    ends[1] = at[3];
    text->begin += 4;
    return true;
}

void lp_append_labels(lp_buffer *out, lp_span text)
{
    for (char ends[2]; lp_length(text);) {
        if (!lp_take_label_range(&text, ends))
            ends[0] = ends[1] = *text.begin++;
        for (int32_t byte = (unsigned char)ends[0]; byte <= (unsigned char)ends[1]; byte++)
            lp_append(out, "%c", byte);
    }
}

const char *lp_find_dashed_range(const char *text)
{
    for (const char *at = text; at && at[0] && at[1] && at[2]; at++)
        if (at[1] == '-' && at[0] < at[2] &&
            (lp_is_digit(at[0]) ? lp_is_digit(at[2]) : lp_is_letter(at[0]) && lp_is_letter(at[2])))
            return at;
    return NULL;
}

static bool take_word_end(lp_span *text)
{
    return lp_take_prefix(text, " ") || lp_take_prefix(text, ",") || lp_take_prefix(text, "..");
}

bool lp_take_label_word(lp_span *text, lp_span *word)
{
    for (size_t symbols = 0; lp_length(*text); symbols = 0) {
        *word = (lp_span){text->begin, text->begin};
        for (; lp_length(*text) && !take_word_end(text); word->end = text->begin)
            symbols += lp_take_symbol(text) != 0;
        if (symbols > 1)
            return true;
    }
    return false;
}
