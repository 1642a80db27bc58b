#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

int lp_quote_length(lp_span text)
{
    size_t length = 60;
    if (lp_length(text) <= length)
        return (int)lp_length(text);
    while (length > 0 && (text.begin[length] & 0xC0) == 0x80)
        length--; /* not inside a character */
    return (int)length;
}

lp_span lp_trim(lp_span text)
{
    while (lp_length(text) && lp_is_blank(text.begin[0]))
        text.begin++;
    while (lp_length(text) && lp_is_blank(text.end[-1]))
        text.end--;
    return text;
}

bool lp_take_prefix(lp_span *text, const char *prefix)
{
    const char *at = text->begin;
    for (; *prefix; prefix++, at++)
        if (at == text->end || lp_lower(*at) != lp_lower(*prefix))
            return false;
    text->begin = at;
    return true;
}

lp_span lp_take_digits(lp_span *text)
{
    const char *begin = text->begin;
    while (lp_length(*text) && lp_is_digit(*text->begin))
        text->begin++;
    return (lp_span){begin, text->begin};
}

lp_span lp_take_word(lp_span *text)
{
    lp_span word = {text->begin, text->begin};
    while (word.end < text->end && !lp_is_blank(*word.end))
        word.end++;
    *text = lp_trim((lp_span){word.end, text->end});
    return word;
}

bool lp_is_word(lp_span text, const char *word)
{
    return lp_take_prefix(&text, word) && lp_length(text) == 0;
}

bool lp_ends_with(const char *text, const char *suffix)
{
    lp_span tail = lp_span_of(text);
    if (lp_length(tail) < strlen(suffix))
        return false;
    tail.begin = tail.end - strlen(suffix);
    return lp_is_word(tail, suffix);
}

lp_span lp_file_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    lp_span stem = lp_span_of(slash ? slash + 1 : path);
    const char *dot = strrchr(stem.begin, '.');
    stem.end = dot ? dot : stem.end;
    return stem;
}

bool lp_take_minus(lp_span *text)
{
    static const char *const minuses[] = {"-", "\u2212", "\u2013", "\u2010", "\u2011", "\uFF0D"};
    if (lp_length(*text) == 0 || lp_is_digit(*text->begin) || lp_take_prefix(text, "+"))
        return false;
    for (size_t i = 0; i < LP_COUNT(minuses); i++)
        if (lp_take_prefix(text, minuses[i]))
            return true;
    return false;
}

bool lp_parse_integer(lp_span text, int64_t *value)
{
    const bool negative = lp_take_minus(&text);
    const lp_span digits = lp_take_digits(&text);
    if (lp_length(digits) == 0 || lp_length(text) != 0)
        return false;
    int64_t size = 0;
    for (const char *at = digits.begin; at < digits.end; at++)
        if (__builtin_mul_overflow(size, 10, &size) ||
            __builtin_add_overflow(size, *at - '0', &size))
            size = INT64_MAX;
    *value = negative ? -size : size;
    return true;
}

LP_PRINTF(2, 0) static void append(lp_buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    buffer->failed = buffer->failed || length < 0 ||
                     !LP_RESERVE(&buffer->text, buffer->text.count + (size_t)length + 1);
    if (!buffer->failed)
        buffer->text.count += (size_t)vsnprintf(buffer->text.items + buffer->text.count,
                                                (size_t)length + 1, format, arguments);
}

void lp_append(lp_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(buffer, format, arguments);
    va_end(arguments);
}

char *lp_buffer_take(lp_buffer *buffer)
{
    if (!buffer->failed)
        return buffer->text.items;
    lp_free(buffer->text.items);
    return NULL;
}

char *lp_format(const char *format, ...)
{
    lp_buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    append(&buffer, format, arguments);
    va_end(arguments);
    return lp_buffer_take(&buffer);
}
