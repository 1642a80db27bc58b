/* A sheet to print, as SVG: a title, some words, and below them pictures in rows. */
#ifndef LP_RENDER_SHEET_H
#define LP_RENDER_SHEET_H

#include "render/scene.h"

/* The spans of its pictures: a board that stands alone, one of two, and a diagram of moves. */
enum { LP_BOARD_SPAN = 560, LP_PAIR_SPAN = 300, LP_DIAGRAM_SPAN = 150 };

/* The canvas for a picture that is to be added to `parts`, a sink in memory. */
canvas lp_sheet_part(canvas on, sink *parts, int64_t span, const char *title);
/* Writes the sheet unless `status` is a failure, and releases `parts`. */
leaper_status lp_finish_sheet(sink *out, const char *title, const char *words, sink *parts,
                              leaper_status status, leaper_error *error);

#endif
