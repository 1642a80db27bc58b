#include "render/svg_animation.h"

#include "board/set.h"
#include "question/origin.h"

/* Time is counted in beats, two for each move: one to travel, and one to rest. */
enum { BEAT_MILLISECONDS = 400, BEATS_BEFORE = 3, BEATS_AFTER = 6 };

static int64_t count_beats(const scene *s)
{
    return BEATS_BEFORE + 2 * leaper_route_moves(s->solution) + BEATS_AFTER;
}

/* The beat on which a move, counted from 1, begins. */
static int64_t beat_of(int64_t move)
{
    return BEATS_BEFORE + 2 * (move - 1);
}

static void put_time(sink *out, const scene *s, int64_t beat)
{
    lp_put_char(out, ';');
    lp_put_real(out, (double)beat / (double)count_beats(s), false);
}

static void put_shift(sink *out, const scene *s, leaper_square home, leaper_square at)
{
    const point from = lp_centre_of(s, home);
    const point to = lp_centre_of(s, at);
    lp_put_format(out, ";%jd %jd", (intmax_t)(to.x - from.x), (intmax_t)(to.y - from.y));
}

static void put_repeat(sink *out, const scene *s)
{
    lp_put_format(out, "' dur='%jdms' repeatCount='indefinite'/>\n",
                  (intmax_t)(count_beats(s) * BEAT_MILLISECONDS));
}

/* Writes the times of the piece's key frames, or else its places. Returns the move that captures
 * it, or 0. */
static int64_t put_frames(sink *out, const scene *s, leaper_square home, bool are_times)
{
    leaper_square at = home;
    int64_t move = 1;
    for (; move <= leaper_route_moves(s->solution); move++) {
        const leaper_square to = leaper_route_square(s->solution, move);
        const bool moves = lp_same_square(lp_route_origin(s->solution, move), at);
        if (!moves && lp_same_square(to, at))
            break;
        for (int64_t i = 0; moves && i < 2; i++)
            if (are_times)
                put_time(out, s, beat_of(move) + i);
            else
                put_shift(out, s, home, i ? to : at);
        at = moves ? to : at;
    }
    if (are_times)
        lp_put_text(out, ";1");
    else
        put_shift(out, s, home, at);
    return move <= leaper_route_moves(s->solution) ? move : 0;
}

void lp_svg_begin_actor(sink *out, const scene *s, leaper_square home)
{
    lp_put_text(out, "<g><animateTransform attributeName='transform' type='translate' keyTimes='0");
    (void)put_frames(out, s, home, true);
    lp_put_text(out, "' values='0 0");
    const int64_t capture = put_frames(out, s, home, false);
    put_repeat(out, s);
    if (capture == 0)
        return;
    lp_put_text(out, "<animate attributeName='opacity' values='1;1;0;0' keyTimes='0");
    put_time(out, s, beat_of(capture));
    put_time(out, s, beat_of(capture) + 1);
    lp_put_text(out, ";1");
    put_repeat(out, s);
}
