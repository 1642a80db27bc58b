/* Text in an SVG picture. */
#ifndef LP_RENDER_SVG_TEXT_H
#define LP_RENDER_SVG_TEXT_H

#include "render/placement.h"

/* `anchor` is "start", "middle" or "end"; the text is centred on the point's height. */
void lp_svg_text(sink *out, point at, const char *anchor, int64_t size, uint32_t colour,
                 const char *text);
/* An estimate, since the viewer chooses the font. */
int64_t lp_svg_text_width(const char *text, int64_t size);
/* Wraps the text, and returns its height. With no sink, it only measures. */
int64_t lp_svg_paragraph(sink *out, point top, int64_t width, int64_t size, const char *text);
void lp_svg_escaped(sink *out, const char *text);

#endif
