#include "render/svg_text.h"

#include <stdio.h>

#include "base/arith.h"
#include "render/palette.h"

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

/* How many bytes of the text go on a line of so many: up to a line's end, or the last space. */
static size_t fit_line(const char *text, size_t most)
{
    size_t length = strcspn(text, "\n");
    if (length <= most)
        return length;
    for (length = most; length && text[length] != ' ';)
        length--;
    for (length = length ? length : most; (text[length] & 0xC0) == 0x80;) /* within a character */
        length--;
    return length;
}

int64_t lp_svg_paragraph(sink *out, point top, int64_t width, int64_t size, const char *text)
{
    char line[256];
    const size_t most = (size_t)lp_min(width * 9 / (size * 5), sizeof line - 1);
    int64_t height = 0;
    for (; *text; height += size * 3 / 2) {
        const size_t length = fit_line(text, most);
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        if (out)
            lp_svg_text(out, (point){top.x, top.y + height + size * 3 / 4}, "start", size,
                        COLOUR_INK, line);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}
