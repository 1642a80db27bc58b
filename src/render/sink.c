#include "render/sink.h"

#include <stdarg.h>
#include <stdio.h>

enum { FULL_BUFFER = 1 << 16, FIRST_BUFFER = 1 << 10 };

void lp_sink_flush(sink *out)
{
    if (!out->output)
        return;
    if (out->used && !out->failure &&
        !out->output->write(out->output->context, out->bytes, out->used))
        out->failure = LEAPER_IO_ERROR;
    out->used = 0;
}

void lp_sink_release(sink *out)
{
    lp_free(out->bytes);
    *out = (sink){0};
}

leaper_status lp_sink_finish(sink *out, leaper_status status, leaper_error *error)
{
    lp_sink_flush(out);
    const leaper_status failure = out->failure;
    lp_sink_release(out);
    if (status != LEAPER_OK || failure == LEAPER_OK)
        return status;
    if (failure == LEAPER_NO_MEMORY)
        return LP_NO_MEMORY(error);
    return LP_FAIL(error, failure, "%s",
                   failure == LEAPER_CANCELLED ? "cancelled" : "the answer could not be written");
}

void lp_sink_report(sink *out, uint64_t done, uint64_t total)
{
    const leaper_output *output = out->output;
    if (output && output->progress && !out->failure &&
        !output->progress(output->context, done, total))
        out->failure = LEAPER_CANCELLED;
}

void lp_remark(sink *out, const char *format, ...)
{
    char line[512];
    if (!out->output || !out->output->remark)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    lp_sink_flush(out);
    /* The answer does not depend on it. */
    (void)out->output->remark(out->output->context, line, strlen(line));
}

bool lp_sink_make_room(sink *out, size_t size)
{
    if (size >= out->capacity - out->used && out->capacity >= FULL_BUFFER)
        lp_sink_flush(out);
    if (size < out->capacity - out->used ||
        lp_grow(&out->bytes, &out->capacity, (uint64_t)out->used + size + FIRST_BUFFER, 1))
        return true;
    out->failure = out->failure ? out->failure : LEAPER_NO_MEMORY;
    return false;
}

void lp_put_real(sink *out, double number, bool has_six_places)
{
    char text[64];
    (void)snprintf(text, sizeof text, has_six_places ? "%.6f" : "%g", number);
    const size_t whole = strspn(text, "-0123456789");
    const char *places = text + whole + strcspn(text + whole, "0123456789");
    lp_put_format(out, "%.*s%s%s", (int)whole, text, *places ? "." : "", places);
}

void lp_put_spaces(sink *out, int64_t count)
{
    for (; count > 0; count--)
        lp_put_char(out, ' ');
}

void lp_put_format(sink *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !lp_sink_make_room(out, (size_t)length))
        return;
    va_start(arguments, format);
    out->used += (size_t)vsnprintf(out->bytes + out->used, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

/* Returns the end of what it wrote. */
static inline char *write_number(char *at, int64_t number, size_t width)
{
    const size_t needed = lp_decimal_width(number);
    for (; width > needed; width--)
        *at++ = ' ';
    (void)lp_prepend_decimal(at + needed, number);
    return at + needed;
}

void lp_put_number_line(sink *out, int64_t number)
{
    if (out->capacity - out->used <= LP_LONGEST_DECIMAL &&
        !lp_sink_make_room(out, LP_LONGEST_DECIMAL + 1))
        return;
    char *end = write_number(out->bytes + out->used, number, 0);
    *end = '\n';
    out->used = (size_t)(end + 1 - out->bytes);
}

void lp_put_numbers(sink *out, const int64_t *numbers, size_t count, size_t width, char separator)
{
    if (count == 0 || !lp_sink_make_room(out, count * (width + LP_LONGEST_DECIMAL + 1)))
        return;
    char *at = out->bytes + out->used;
    for (size_t i = 0; i < count; i++) {
        at = write_number(at, numbers[i], width);
        *at++ = separator;
    }
    out->used = (size_t)(at - 1 - out->bytes);
}

void lp_put_costs(sink *out, const int64_t *costs, size_t count, int32_t places, size_t width,
                  char separator)
{
    if (places == 0) {
        lp_put_numbers(out, costs, count, width, separator);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const lp_decimal_text cost = lp_spell_decimal(costs[i], places);
        if (i > 0)
            lp_put_char(out, separator);
        lp_put_spaces(out, (int64_t)width - (int64_t)strlen(cost.text));
        lp_put_text(out, cost.text);
    }
}

size_t lp_cost_width(int64_t most, int32_t places)
{
    return lp_decimal_width(most / lp_power_of_ten(places)) + (places ? (size_t)places + 1 : 0);
}
