#include "render/sheet.h"

#include "base/arith.h"
#include "render/svg_shapes.h"

enum { EDGE = 32, TITLE_SIZE = 24, TASK_SIZE = 17, TASK_TOP = 3 * TITLE_SIZE };

void lp_put_sheet(sink *out, const char *title, const char *task, const char *const *pictures,
                  size_t count)
{
    point all = {0, 0};
    for (size_t i = 0; i < count; i++)
        all =
            (point){all.x + lp_svg_size(pictures[i]).x, lp_max(all.y, lp_svg_size(pictures[i]).y)};
    const int64_t width =
        lp_max(all.x, (int64_t)strlen(title) * TITLE_SIZE * 5 / 8) + 2 * (int64_t)EDGE;
    const point corner = {EDGE, TASK_TOP};
    const int64_t room = width - 2 * (int64_t)EDGE;
    point at = {(width - all.x) / 2,
                TASK_TOP + lp_svg_paragraph(NULL, corner, room, TASK_SIZE, task) + EDGE / 2};
    lp_svg_begin(out, (point){width, at.y + all.y + EDGE / 2}, title, TITLE_SIZE);
    (void)lp_svg_paragraph(out, corner, room, TASK_SIZE, task);
    for (size_t i = 0; i < count; at.x += lp_svg_size(pictures[i++]).x) {
        lp_put_format(out, "<g transform='translate(%jd %jd)'>\n", (intmax_t)at.x, (intmax_t)at.y);
        lp_put_text(out, pictures[i]);
        lp_put_text(out, "</g>\n");
    }
    lp_put_text(out, "</svg>\n");
}
