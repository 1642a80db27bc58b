#include "render/svg_shapes.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/arith.h"

void lp_svg_box(sink *out, point corner, int64_t width, int64_t height, uint32_t colour)
{
    lp_put_format(out, "<rect x='%jd' y='%jd' width='%jd' height='%jd' fill='#%06x'/>\n",
                  (intmax_t)corner.x, (intmax_t)corner.y, (intmax_t)width, (intmax_t)height,
                  (unsigned)colour);
}

void lp_svg_hexagon(sink *out, point centre, bool has_flat_top, uint32_t colour)
{
    lp_put_format(out, "<path d='M%jd %jd%s' fill='#%06x'/>\n", (intmax_t)centre.x,
                  (intmax_t)centre.y,
                  has_flat_top ? "m-23 0l11 20h24l11 -20l-11 -20h-24z"
                               : "m0 -23l20 11v24l-20 11l-20 -11v-24z",
                  (unsigned)colour);
}

void lp_svg_disc(sink *out, point centre, int32_t radius, uint32_t fill, uint32_t rim)
{
    lp_put_format(
        out, "<circle cx='%jd' cy='%jd' r='%d' fill='#%06x' stroke='#%06x' stroke-width='2.5'/>\n",
        (intmax_t)centre.x, (intmax_t)centre.y, radius, (unsigned)fill, (unsigned)rim);
}

/* `path` is relative to the centre. */
static void outline(sink *out, point centre, const char *path, uint32_t colour, const char *paint)
{
    lp_put_format(out, "<path d='M%jd %jd%s' fill='none' stroke='#%06x' %s/>\n", (intmax_t)centre.x,
                  (intmax_t)centre.y, path, (unsigned)colour, paint);
}

void lp_svg_piece(sink *out, point centre, const char *label)
{
    lp_svg_disc(out, centre, 15, COLOUR_PAPER, COLOUR_WALL);
    lp_svg_text(out, centre, "middle", 18, COLOUR_INK, label);
}

/* A ring for moving, a cross for capturing, and a full disc for both. */
static void landing(sink *out, point centre, bool moves, bool captures)
{
    if (moves)
        lp_svg_disc(out, centre, 7, captures ? COLOUR_MOVE : COLOUR_PAPER, COLOUR_MOVE);
    else if (captures)
        outline(out, centre, "m-7 -7l14 14m0 -14l-14 14", COLOUR_CAPTURE, "stroke-width='3.5'");
}

static void diagram_marks(sink *out, point centre, uint32_t flags)
{
    const bool hop_moves = flags & MARK_HOP_MOVES;
    const bool hop_captures = flags & MARK_HOP_CAPTURES;
    if (flags & MARK_ZONED)
        outline(out, centre, "m-17 -17h34v34h-34z", COLOUR_FAINT,
                "stroke-width='1.5' stroke-dasharray='3 3'");
    if (hop_moves || hop_captures)
        outline(out, centre, "m0 -16l16 16l-16 16l-16 -16z",
                hop_moves ? COLOUR_MOVE : COLOUR_CAPTURE, "stroke-width='2'");
    const int64_t apart = flags & MARK_PLAIN_LANDING && (hop_moves || hop_captures) ? 8 : 0;
    landing(out, (point){centre.x - apart, centre.y}, flags & MARK_MOVES, flags & MARK_CAPTURES);
    landing(out, (point){centre.x + apart, centre.y}, hop_moves, hop_captures);
}

static uint32_t stop_colour(uint32_t flags)
{
    return flags & MARK_START                   ? COLOUR_INK
           : flags & (MARK_TARGET | MARK_TAKEN) ? COLOUR_CAPTURE
                                                : COLOUR_MOVE;
}

static void task_marks(sink *out, point centre, uint32_t flags)
{
    if (flags & MARK_TAKEN)
        outline(out, centre, "m-18 -18l8 8m20 20l8 8m0 -36l-8 8m-20 20l-8 8", COLOUR_CAPTURE,
                "stroke-width='3.5'");
    else if (flags & MARK_TO_COLLECT)
        outline(out, centre, "m-18 0a18 18 0 0 0 36 0a18 18 0 0 0 -36 0", COLOUR_CAPTURE,
                "stroke-width='2.5' stroke-dasharray='5 3'");
}

/* A point on the rim of a disc, for each way that the piece faces there. */
static void heading_marks(sink *out, point centre, uint32_t flags)
{
    static const char *const points[] = {"m-6 -13l6 -6l6 6", "m13 -6l6 6l-6 6", "m-6 13l6 6l6 -6",
                                         "m-13 -6l-6 6l6 6"};
    for (uint32_t heading = 0; heading < LP_COUNT(points); heading++)
        if (flags & (uint32_t)MARK_HEADING << heading)
            outline(out, centre, points[heading], COLOUR_INK, "stroke-width='2.5'");
}

static void frame(sink *out, point centre, uint32_t colour)
{
    outline(out, centre, "m-18 -18h36v36h-36z", colour, "stroke-width='4'");
}

/* Takes the first of numbers such as "0,4..12", where the dots count as one. */
static int64_t take_number(const char **numbers, char text[LEAPER_NAME_SIZE])
{
    const char *dots = strstr(*numbers, "..");
    const size_t length = dots == *numbers ? 2 : strcspn(*numbers, dots ? ",." : ",");
    (void)snprintf(text, LEAPER_NAME_SIZE, "%.*s", (int)length, *numbers);
    *numbers += length + ((*numbers)[length] == ',');
    return (int64_t)length;
}

/* One small disc for each number, clockwise from the top right corner. */
static void put_badges(sink *out, point centre, uint32_t flags, const char *numbers)
{
    static const point corners[] = {{13, -13}, {13, 13}, {-13, 13}, {-13, -13}};
    for (size_t i = 0; *numbers && i < LP_COUNT(corners); i++) {
        const point at = {centre.x + corners[i].x, centre.y + corners[i].y};
        char text[LEAPER_NAME_SIZE];
        const int64_t digits = take_number(&numbers, text);
        lp_svg_disc(out, at, 8, stop_colour(flags), COLOUR_PAPER);
        lp_svg_text(out, at, "middle", digits < 3 ? 14 - 2 * digits : 21 / digits, COLOUR_PAPER,
                    text);
    }
}

void lp_svg_marks(sink *out, point centre, uint32_t flags, const char *numbers)
{
    char first[LEAPER_NAME_SIZE];
    const int64_t digits = take_number(&numbers, first);
    task_marks(out, centre, flags);
    landing(out, centre, flags & MARK_REACHED, flags & MARK_REACHED);
    if (flags & MARK_LANDING) {
        diagram_marks(out, centre, flags);
    } else if (flags & (MARK_START | MARK_MOVE_END) || ((flags & MARK_TARGET) && digits)) {
        lp_svg_disc(out, centre, 13, stop_colour(flags), COLOUR_PAPER);
        if (digits)
            lp_svg_text(out, centre, "middle", digits < 3 ? 15 : 39 / digits, COLOUR_PAPER, first);
        heading_marks(out, centre, flags);
        put_badges(out, centre, flags, numbers);
    } else if (flags & MARK_OBSTACLE) {
        lp_svg_box(out, (point){centre.x - 14, centre.y - 14}, 28, 28, COLOUR_WALL);
    } else if (flags & MARK_TARGET) {
        frame(out, centre, COLOUR_CAPTURE);
    } else if (flags & MARK_LEG) {
        lp_svg_box(out, (point){centre.x - 5, centre.y - 5}, 10, 10, COLOUR_LEG);
    }
}

void lp_svg_marks_on_piece(sink *out, point centre, uint32_t flags, const char *numbers)
{
    if (flags & (MARK_START | MARK_TARGET))
        frame(out, centre, flags & MARK_START ? COLOUR_MOVE : COLOUR_CAPTURE);
    task_marks(out, centre, flags);
    heading_marks(out, centre, flags);
    put_badges(out, centre, flags, numbers);
}

void lp_svg_heading(sink *out, point centre, uint32_t heading, uint32_t turns)
{
    static const char *const arrows[] = {
        [LEAPER_TURN_RIGHT] = "m10 -17a20 20 0 0 1 10 17m-5 -6l5 7l4 -8",
        [LEAPER_TURN_BACK] = "m19 7a20 20 0 0 1 -19 13m7 -6l-8 6l8 4",
        [LEAPER_TURN_LEFT] = "m-10 -17a20 20 0 0 0 -10 17m5 -6l-5 7l-4 -8"};
    lp_put_format(out, "<g transform='rotate(%u %jd %jd)'>\n", (unsigned)(90 * heading),
                  (intmax_t)centre.x, (intmax_t)centre.y);
    outline(out, centre, "m-6 3l6 -8l6 8", COLOUR_PAPER, "stroke-width='3'");
    for (uint32_t turn = LEAPER_TURN_RIGHT; turn < LP_COUNT(arrows); turn++)
        if (turns >> turn & 1)
            outline(out, centre, arrows[turn], COLOUR_CAPTURE, "stroke-width='2.5'");
    lp_put_text(out, "</g>\n");
}

void lp_svg_attack(sink *out, point centre)
{
    outline(out, centre, "m-18 -6l12 -12m-12 24l24 -24m-24 36l36 -36m-24 36l24 -24m-12 24l12 -12",
            COLOUR_CAPTURE, "stroke-width='1.5' stroke-opacity='0.45'");
}

/* A head stops short of its square's centre, to stay clear of the mark there. */
static void put_definitions(sink *out)
{
    static const char head[] =
        "<marker id='%s' markerUnits='userSpaceOnUse' markerWidth='12' markerHeight='12' refX='%d' "
        "refY='6' orient='auto'><path d='M0 0L12 6L0 12z' fill='#%06x'/></marker>\n";
    lp_put_text(out, "<defs>\n");
    lp_put_format(out, head, "leaper-route", 24, (unsigned)COLOUR_MOVE);
    lp_put_format(out, head, "leaper-ride", -8, (unsigned)COLOUR_MOVE);
    lp_put_text(out, "</defs>\n");
}

/* One that is too long for the picture is set smaller. */
static void put_heading(sink *out, point size, const char *title, int64_t title_size)
{
    const int64_t fitting = (size.x - 16) * 90 / lp_max(lp_svg_text_width(title, 100), 1);
    lp_svg_text(out, (point){size.x / 2, title_size * 3 / 2}, "middle", lp_min(title_size, fitting),
                COLOUR_INK, title);
}

void lp_svg_begin(sink *out, point size, const char *title, int64_t title_size)
{
    lp_put_format(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%jd' height='%jd' "
                  "viewBox='0 0 %jd %jd' font-family='sans-serif' role='img'>\n<title>",
                  (intmax_t)size.x, (intmax_t)size.y, (intmax_t)size.x, (intmax_t)size.y);
    lp_svg_escaped(out, title);
    lp_put_text(out, "</title>\n");
    put_definitions(out);
    lp_put_format(out, "<rect width='100%%' height='100%%' rx='8' fill='#%06x'/>\n",
                  (unsigned)COLOUR_PAPER);
    put_heading(out, size, title, title_size);
}

void lp_svg_begin_part(sink *out, point size, const char *title, int64_t title_size)
{
    lp_put_format(out, "<svg width='%jd' height='%jd'>\n", (intmax_t)size.x, (intmax_t)size.y);
    if (*title)
        put_heading(out, size, title, title_size);
}

point lp_svg_size(const char *picture)
{
    return (point){strtoll(strstr(picture, "width='") + strlen("width='"), NULL, 10),
                   strtoll(strstr(picture, "height='") + strlen("height='"), NULL, 10)};
}

void lp_svg_begin_arrow(sink *out)
{
    lp_put_text(out, "<path d='");
}

void lp_svg_arrow_point(sink *out, point at, bool draws)
{
    lp_put_format(out, "%c%jd %jd", draws ? 'L' : 'M', (intmax_t)at.x, (intmax_t)at.y);
}

/* On a board that wraps, a step across the edge goes out at one side and comes in at the other. */
void lp_svg_step(sink *out, const scene *s, leaper_square from, leaper_square to)
{
    const leaper_wrap wrap = s->board && !s->layers ? s->canvas->wrap : LEAPER_NO_WRAP;
    const int64_t rows = wrap & LEAPER_WRAP_ROWS ? leaper_board_rows(s->board) : 0;
    const int64_t cols = wrap & LEAPER_WRAP_COLS ? leaper_board_cols(s->board) : 0;
    const leaper_square lap = {2 * llabs(to.row - from.row) <= rows ? 0
                               : to.row > from.row                  ? rows
                                                                    : -rows,
                               2 * llabs(to.col - from.col) <= cols ? 0
                               : to.col > from.col                  ? cols
                                                                    : -cols};
    if (lap.row || lap.col) {
        lp_svg_arrow_point(
            out, lp_centre_of(s, (leaper_square){to.row - lap.row, to.col - lap.col}), true);
        lp_svg_arrow_point(
            out, lp_centre_of(s, (leaper_square){from.row + lap.row, from.col + lap.col}), false);
    }
    lp_svg_arrow_point(out, lp_centre_of(s, to), true);
}

void lp_svg_end_arrow(sink *out, stroke line)
{
    static const char *const styles[] = {
        [STROKE_ROUTE] = "stroke-width='3' marker-end='url(#leaper-route)'",
        [STROKE_LEAP] = "stroke-width='1.5' stroke-opacity='0.6'",
        [STROKE_RIDE] = "stroke-width='3' stroke-opacity='0.6'",
        [STROKE_ENDLESS] = "stroke-width='3' stroke-opacity='0.6' marker-end='url(#leaper-ride)'",
        [STROKE_HOP] = "stroke-width='3' stroke-dasharray='3 5'",
        [STROKE_TELEPORT] = ("stroke-width='3' stroke-dasharray='0 7' stroke-linecap='round' "
                             "marker-end='url(#leaper-route)'")};
    lp_put_format(out, "' fill='none' stroke='#%06x' stroke-linejoin='round' %s/>\n",
                  (unsigned)(line == STROKE_HOP ? COLOUR_CAPTURE : COLOUR_MOVE), styles[line]);
}
