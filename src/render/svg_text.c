#include "render/svg_text.h"

#include <stdio.h>

#include "base/unicode.h"
#include "render/palette.h"

enum { LONGEST_LINE = 250 }; /* in bytes */

void lp_svg_escaped(sink *out, const char *text)
{
    for (; *text; text++)
        if (strchr("<>&\"", *text))
            lp_put_format(out, "&#%d;", *text);
        else
            lp_put_char(out, *text);
}

void lp_svg_text(sink *out, point at, const char *anchor, int64_t size, uint32_t colour,
                 const char *text)
{
    lp_put_format(out, "<text x='%jd' y='%jd' text-anchor='%s' font-size='%jd' fill='#%06x'>",
                  (intmax_t)at.x, (intmax_t)(at.y + size * 9 / 25), anchor, (intmax_t)size,
                  (unsigned)colour);
    lp_svg_escaped(out, text);
    lp_put_text(out, "</text>\n");
}

/* In ninths of the font's size. From Hangul on, most scripts have square characters. */
static int64_t take_width(lp_span *text)
{
    return lp_take_code_point(text) < 0x1100 ? 5 : 9;
}

int64_t lp_svg_text_width(const char *text, int64_t size)
{
    int64_t ninths = 0;
    for (lp_span rest = lp_span_of(text); lp_length(rest);)
        ninths += take_width(&rest);
    return ninths * size / 9;
}

/* How many bytes go on a line of so many ninths: up to a line's end, or else the last space. */
static size_t fit_line(const char *text, int64_t ninths)
{
    lp_span rest = {text, text + strcspn(text, "\n")};
    size_t to_space = 0;
    while (lp_length(rest)) {
        const size_t length = (size_t)(rest.begin - text);
        to_space = *rest.begin == ' ' ? length : to_space;
        ninths -= take_width(&rest);
        if (ninths < 0 || length > LONGEST_LINE)
            return to_space ? to_space : length;
    }
    return (size_t)(rest.end - text);
}

int64_t lp_svg_paragraph(sink *out, point top, int64_t width, int64_t size, const char *text)
{
    char line[LONGEST_LINE + 8];
    int64_t height = 0;
    for (; *text; height += size * 3 / 2) {
        const size_t length = fit_line(text, width * 9 / size);
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        if (out)
            lp_svg_text(out, (point){top.x, top.y + height + size * 3 / 4}, "start", size,
                        COLOUR_INK, line);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}
