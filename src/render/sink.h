/* Buffered output to a caller's writer, or to memory. A failure is kept until it is asked for. */
#ifndef LP_RENDER_SINK_H
#define LP_RENDER_SINK_H

#include <string.h>

#include "base/decimal.h"
#include "base/error.h"
#include "base/fixed_point.h"

/* A zeroed one keeps all in memory. */
typedef struct sink {
    const leaper_output *output;
    struct lp_tree *tree; /* records go there instead, unless it is NULL */
    char *bytes;
    size_t used, capacity;
    leaper_status failure; /* the first, after which nothing more is written */
} sink;

void lp_sink_flush(sink *out);
void lp_sink_release(sink *out);
/* Flushes and releases it. Returns `status`, or if that is no failure the sink's own. */
leaper_status lp_sink_finish(sink *out, leaper_status status, leaper_error *error);

/* Tells the caller how far the writing has come. */
void lp_sink_report(sink *out, uint64_t done, uint64_t total);
/* How a remark begins if it warns of the answer. */
#define LP_WARNING "warning: "
/* A line for a person, after all that is written so far. */
void lp_remark(sink *out, const char *format, ...) LP_PRINTF(2, 3);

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

/* With a point whatever the locale, and with six places or else as few as it needs. */
void lp_put_real(sink *out, double number, bool has_six_places);

/* These are far faster than printf. Each number is right-aligned in `width`. */
void lp_put_numbers(sink *out, const int64_t *numbers, size_t count, size_t width, char separator);
/* The same for costs in units of so many places. */
void lp_put_costs(sink *out, const int64_t *costs, size_t count, int32_t places, size_t width,
                  char separator);
/* The most characters that a cost up to this one takes. */
size_t lp_cost_width(int64_t most, int32_t places);
void lp_put_number_line(sink *out, int64_t number);

#endif
