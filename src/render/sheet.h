/* A puzzle sheet, as SVG: a title, the task in words, and below them pictures side by side. */
#ifndef LP_RENDER_SHEET_H
#define LP_RENDER_SHEET_H

#include "render/sink.h"

/* Each picture is a whole SVG image. */
void lp_put_sheet(sink *out, const char *title, const char *task, const char *const *pictures,
                  size_t count);

#endif
