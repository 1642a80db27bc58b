#include "render/sink.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/progress_line.h"
#include "os/descriptor.h"

enum { BUFFER_SIZE = 1 << 16 };

sink lp_sink_for(int fd)
{
    return (sink){.fd = fd, .is_terminal = fd >= 0 && isatty(fd)};
}

void lp_sink_flush(sink *out)
{
    if (out->fd < 0)
        return;
    if (out->is_terminal && out->used)
        progress_clear();
    for (size_t done = 0; done < out->used && !out->failure;) {
        const ssize_t written = write(out->fd, out->bytes + done, out->used - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!lp_may_retry(out->fd, POLLOUT))
            out->failure = errno;
    }
    out->used = 0;
}

void lp_sink_release(sink *out)
{
    free(out->bytes);
    *out = lp_sink_for(-1);
}

bool lp_sink_make_room(sink *out, size_t size)
{
    if (size >= out->capacity - out->used)
        lp_sink_flush(out);
    if (size < out->capacity - out->used)
        return true;
    const size_t capacity = 2 * (out->used + size) + (out->fd < 0 ? 256 : BUFFER_SIZE);
    char *bytes = realloc(out->bytes, capacity);
    if (!bytes) {
        out->failure = out->failure ? out->failure : ENOMEM;
        return false;
    }
    out->bytes = bytes;
    out->capacity = capacity;
    return true;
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
