/* Buffered output to a descriptor, or to memory. A failure is kept until it is asked for. */
#ifndef LP_RENDER_SINK_H
#define LP_RENDER_SINK_H

#include <string.h>

#include "base/decimal.h"
#include "cli/report.h"

typedef struct sink {
    int fd; /* -1 to keep all in memory */
    bool is_terminal;
    char *bytes;
    size_t used, capacity;
    int failure; /* the first errno, after which nothing more is written */
} sink;

sink lp_sink_for(int fd);
void lp_sink_flush(sink *out);
void lp_sink_release(sink *out);

/* Makes room for `size` more bytes, or fails. */
bool lp_sink_make_room(sink *out, size_t size);

static inline void lp_put_bytes(sink *out, const void *bytes, size_t size)
{
    if (size < out->capacity - out->used || lp_sink_make_room(out, size)) {
        memcpy(out->bytes + out->used, bytes, size);
        out->used += size;
    }
}

static inline void lp_put_char(sink *out, char c)
{
    lp_put_bytes(out, &c, 1);
}

static inline void lp_put_text(sink *out, const char *text)
{
    lp_put_bytes(out, text, strlen(text));
}

void lp_put_spaces(sink *out, int64_t count);
void lp_put_format(sink *out, const char *format, ...) LP_PRINTF(2, 3);

/* These are far faster than printf. Each number is right-aligned in `width`. */
void lp_put_numbers(sink *out, const int64_t *numbers, size_t count, size_t width, char separator);
void lp_put_number_line(sink *out, int64_t number);

#endif
