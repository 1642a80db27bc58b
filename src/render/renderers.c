#include "config.h"

#include "render/renderers.h"

#include <stdio.h>

#include "render/pictures.h"

/* A browser is slow with a larger SVG. Only the infinite board can pass the other limit. */
enum { MOST_SVG_SQUARES = 512 * 512, MOST_IMAGE_SIDE = 65536 };

static bool fits_image(format f, int64_t rows, int64_t cols)
{
    return rows <= MOST_IMAGE_SIDE && cols <= MOST_IMAGE_SIDE &&
           (f == AS_PNG || rows * cols <= MOST_SVG_SQUARES);
}

bool lp_scene_fits(const scene *s)
{
    const format f = s->canvas->style->format;
    return f == AS_TEXT ? lp_fits_terminal(s) : fits_image(f, s->rows, s->cols);
}

leaper_status lp_check_image(format f, int64_t rows, int64_t cols, leaper_error *error)
{
#ifndef HAVE_PNG
    if (f == AS_PNG)
        return LP_FAIL(error, LEAPER_UNSUPPORTED, "this leaper was built without libpng; use svg");
#endif
    if (fits_image(f, rows, cols))
        return LEAPER_OK;
    return LP_FAIL(error, LEAPER_OVER_LIMIT,
                   "too large to draw: svg takes 512x512 squares, and png, for a route or a map, "
                   "65,536 each way");
}

static bool render(scene *s, sink *out)
{
    if (!lp_scene_prepare(s))
        return false;
    if (s->canvas->title && (*s->canvas->title || s->canvas->span))
        (void)snprintf(s->title, sizeof s->title, "%s", s->canvas->title);
#ifdef HAVE_PNG
    if (s->canvas->style->format == AS_PNG)
        return lp_render_png(s, out);
#endif
    (s->canvas->style->format == AS_SVG ? lp_render_svg : lp_render_terminal)(s, out);
    return true;
}

/* In text the answer stands without its drawing, so one that is too large is only a remark. */
static leaper_status render_or_advise(scene *s, sink *out, leaper_error *error)
{
    const format f = s->canvas->style->format;
    if (f != AS_TEXT)
        LP_TRY(lp_check_image(f, s->rows, s->cols, error));
    if (lp_scene_fits(s))
        return lp_allocated(render(s, out), error);
    const bool wants_png = s->board && (double)s->rows * (double)s->cols > (double)MOST_SVG_SQUARES;
    lp_remark(out,
              "%jdx%jd squares are too many to draw here; for an image, add --output picture.%s",
              (intmax_t)s->rows, (intmax_t)s->cols, wants_png ? "png" : "svg");
    return LEAPER_OK;
}

leaper_status lp_scene_finish(scene *s, leaper_error *error)
{
    const leaper_status status = render_or_advise(s, s->canvas->out, error);
    lp_scene_release(s);
    return status;
}
