#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static bool between(uint32_t code_point, uint32_t first, uint32_t last)
{
    return code_point >= first && code_point <= last;
}

uint32_t lp_take_code_point(lp_span *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text->begin++;
    if (bytes[0] < 0x80)
        return bytes[0];
    const size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (!between(bytes[0], 0xC2, 0xF4) || lp_length(*text) < length - 1)
        return LP_NOT_UTF8;
    uint32_t code_point = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return LP_NOT_UTF8;
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    }
    if (!between(code_point, least[length], 0x10FFFF) || between(code_point, 0xD800, 0xDFFF))
        return LP_NOT_UTF8;
    text->begin += length - 1;
    return code_point;
}

/* Takes the next code point if it is from `first` to `last`; else returns 0. */
static uint32_t take_between(lp_span *text, uint32_t first, uint32_t last)
{
    lp_span rest = *text;
    const uint32_t code_point = lp_length(rest) ? lp_take_code_point(&rest) : 0;
    if (!between(code_point, first, last))
        return 0;
    *text = rest;
    return code_point;
}

/* macOS stores a Hangul syllable as its two or three letters. */
static uint32_t join_hangul(uint32_t lead, lp_span *text)
{
    const uint32_t vowel = take_between(text, 0x1161, 0x1175);
    if (!vowel)
        return lead;
    const uint32_t tail = take_between(text, 0x11A8, 0x11C2);
    return 0xAC00 + ((lead - 0x1100) * 21 + (vowel - 0x1161)) * 28 + (tail ? tail - 0x11A7 : 0);
}

static bool is_unseen(uint32_t code_point)
{
    return between(code_point, 0xFE00, 0xFE0F) || between(code_point, 0x200B, 0x200F) ||
           code_point == 0x2060 || code_point == 0xFEFF;
}

uint32_t lp_take_symbol(lp_span *text)
{
    while (lp_length(*text)) {
        const uint32_t code_point = lp_take_code_point(text);
        if (code_point < 0x80)
            return code_point;
        if (code_point == 0xA0 || code_point == 0x202F || code_point == 0x3000 ||
            between(code_point, 0x2000, 0x200A))
            return ' ';
        if (between(code_point, 0x1100, 0x1112))
            return join_hangul(code_point, text);
        if (!is_unseen(code_point))
            return code_point;
    }
    return 0;
}

bool lp_has_symbol(const char *symbols, uint32_t symbol)
{
    lp_span rest = lp_span_of(symbols);
    while (lp_length(rest))
        if (lp_take_symbol(&rest) == symbol)
            return true;
    return false;
}

size_t lp_put_code_point(char *out, uint32_t code_point)
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length =
        1U + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    out[0] = (char)(lead[length] | code_point);
    return length;
}

bool lp_is_control(uint32_t code_point)
{
    return code_point < 0x20 || between(code_point, 0x7F, 0x9F) ||
           between(code_point, 0x2028, 0x202E) || between(code_point, 0x2066, 0x2069) ||
           between(code_point, 0xFFFE, 0xFFFF);
}

const char *lp_label_fault(uint32_t symbol)
{
    if (symbol == LP_NOT_UTF8)
        return "bytes that are not UTF-8; save the text as UTF-8 or UTF-16";
    if (lp_is_control(symbol))
        return "a control character";
    if (between(symbol, 0x300, 0x36F) || between(symbol, 0x3099, 0x309A))
        return "an accent apart from its letter; use the composed character";
    return NULL;
}

enum { LONGEST_ESCAPE = 6 };

static void escape(char *out, size_t size, lp_span text)
{
    size_t used = 0;
    while (lp_length(text)) {
        const unsigned char byte = (unsigned char)*text.begin;
        const uint32_t code_point = lp_take_code_point(&text);
        char piece[16];
        size_t length = 0;
        if (code_point == LP_NOT_UTF8 || code_point < 0x20)
            length = (size_t)snprintf(piece, sizeof piece, "\\x%02X", byte);
        else if (lp_is_control(code_point))
            length = (size_t)snprintf(piece, sizeof piece, "\\u%04X", (unsigned)code_point);
        else
            length = lp_put_code_point(piece, code_point);
        if (used + length >= size)
            break;
        memcpy(out + used, piece, length);
        used += length;
    }
    out[used] = '\0';
}

void leaper_printable(char *out, size_t size, const char *text)
{
    if (size > 0)
        escape(out, size, lp_span_of(text));
}

char *lp_copy_printable(lp_span text)
{
    text = lp_trim(text);
    const size_t length = lp_length(text);
    char *flat = lp_copy_text(text.begin, length);
    char *copy = flat ? lp_alloc(length + 1, LONGEST_ESCAPE) : NULL;
    if (copy) {
        for (size_t i = 0; i < length; i++)
            if (lp_is_blank(flat[i]))
                flat[i] = ' ';
        escape(copy, (length + 1) * LONGEST_ESCAPE, (lp_span){flat, flat + length});
    }
    lp_free(flat);
    return copy;
}

static bool take_hex_escape(lp_span *text, uint32_t *code)
{
    static const char digits[] = "0123456789abcdef";
    if (lp_length(*text) < 2 || *text->begin != '\\' || lp_lower(text->begin[1]) != 'u')
        return false;
    const size_t length = text->begin[1] == 'u' ? 6 : 10;
    *code = 0;
    for (size_t i = 2; i < length; i++) {
        const char *digit = i < lp_length(*text) ? strchr(digits, lp_lower(text->begin[i])) : NULL;
        if (!digit || !*digit)
            return false;
        *code = *code << 4 | (uint32_t)(digit - digits);
    }
    text->begin += length;
    return true;
}

bool lp_take_unicode_escape(lp_span *text, uint32_t *code)
{
    uint32_t low = 0;
    if (!take_hex_escape(text, code))
        return false;
    lp_span rest = *text;
    if (*code >> 10 == 0xD800 >> 10 && take_hex_escape(&rest, &low) && low >> 10 == 0xDC00 >> 10) {
        *code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
        *text = rest;
    }
    if (*code > 0x10FFFF || *code >> 11 == 0xD800 >> 11)
        *code = 0;
    return true;
}
