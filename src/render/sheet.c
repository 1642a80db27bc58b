#include "render/sheet.h"

#include "base/arith.h"
#include "render/svg_shapes.h"

enum { EDGE = 32, LEAST_ROOM = 744, TITLE_SIZE = 24, WORDS_SIZE = 17, WORDS_TOP = 3 * TITLE_SIZE };

/* In the sink, a NUL stands before each picture. */
canvas lp_sheet_part(canvas on, sink *parts, int64_t span, const char *title)
{
    lp_put_char(parts, '\0');
    on.out = parts;
    on.span = span;
    on.title = title;
    return on;
}

static const char *next_part(const char *part)
{
    return part + strlen(part) + 1;
}

/* A part that could not be drawn is empty. */
static point size_of(const char *part)
{
    return *part ? lp_svg_size(part) : (point){0, 0};
}

/* Sets the parts in centred rows from `top`, and returns their bottom. With no sink, it only
 * measures. */
static int64_t put_rows(sink *out, const sink *parts, int64_t room, int64_t top)
{
    const char *end = parts->bytes + parts->used;
    for (const char *part = parts->bytes; part < end;) {
        const char *past = part;
        point row = {0, 0};
        for (; past < end && row.x + size_of(past).x <= room; past = next_part(past))
            row = (point){row.x + size_of(past).x, lp_max(row.y, size_of(past).y)};
        for (int64_t x = EDGE + (room - row.x) / 2; part < past; part = next_part(part)) {
            if (out && *part) {
                lp_put_format(out, "<g transform='translate(%jd %jd)'>\n", (intmax_t)x,
                              (intmax_t)top);
                lp_put_text(out, part);
                lp_put_text(out, "</g>\n");
            }
            x += size_of(part).x;
        }
        top += row.y;
    }
    return top;
}

static void put_sheet(sink *out, const char *title, const char *words, const sink *parts)
{
    const point corner = {EDGE, WORDS_TOP};
    int64_t room = LEAST_ROOM;
    for (const char *part = parts->bytes; part < parts->bytes + parts->used; part = next_part(part))
        room = lp_max(room, size_of(part).x);
    const int64_t top =
        WORDS_TOP + lp_svg_paragraph(NULL, corner, room, WORDS_SIZE, words) + EDGE / 2;
    const point size = {room + 2 * (int64_t)EDGE, put_rows(NULL, parts, room, top) + EDGE / 2};
    lp_svg_begin(out, size, title, TITLE_SIZE);
    (void)lp_svg_paragraph(out, corner, room, WORDS_SIZE, words);
    (void)put_rows(out, parts, room, top);
    lp_put_text(out, "</svg>\n");
}

leaper_status lp_finish_sheet(sink *out, const char *title, const char *words, sink *parts,
                              leaper_status status, leaper_error *error)
{
    lp_put_char(parts, '\0');
    if (status == LEAPER_OK)
        status = lp_allocated(words && !parts->failure, error);
    if (status == LEAPER_OK)
        put_sheet(out, title, words, parts);
    lp_sink_release(parts);
    return status;
}
