/* The scene of a piece's moves: all that its table could do from the middle of a board. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "piece/geometry.h"
#include "piece/piece.h"
#include "render/pictures.h"
#include "render/renderers.h"
#include "render/table.h"

/* A line is drawn this many steps long, and a diagram at least this wide each way for it. */
enum { STEPS_SHOWN = 3, LEAST_RIDE_REACH = 4, LONGEST_LINE_SHOWN = 12 };

/* More arrows than these would only hide one another, and so would those between layers. */
enum { MOST_BENDS = 4096 };

typedef struct spot {
    uint32_t flags;
    uint32_t stamp; /* of the latest part that stopped here */
} spot;

typedef struct diagram {
    scene scene;
    int64_t reach, layer_reach;
    spot *spots;
    lp_vector *corners[2]; /* where this part begins, and where the next will, by turns */
    size_t corner_count;
    uint32_t stamp; /* counts the parts that are drawn */
} diagram;

static int64_t size_of(lp_vector offset)
{
    return lp_max(lp_abs(offset.row), lp_abs(offset.col));
}

static lp_vector step(const diagram *d, lp_vector from, lp_vector offset)
{
    if (d->scene.heading >= LP_DOWN)
        offset = (lp_vector){-offset.row, -offset.col, offset.layer};
    if (d->scene.heading % 2)
        offset = (lp_vector){offset.col, -offset.row, offset.layer};
    return lp_vector_sum(from, offset);
}

static bool is_shown(const diagram *d, lp_vector at)
{
    return size_of(at) <= d->reach && lp_abs(at.layer) <= d->layer_reach;
}

/* The scene's layers lie one below another. */
static leaper_square square_at(const diagram *d, lp_vector at)
{
    return (leaper_square){at.row + (at.layer + d->layer_reach) * d->scene.cols, at.col};
}

static spot *spot_at(const diagram *d, lp_vector at)
{
    return &d->spots[(square_at(d, at).row + d->reach) * d->scene.cols + at.col + d->reach];
}

static void include(diagram *d, lp_vector at)
{
    d->reach = lp_max(d->reach, size_of(at));
    d->layer_reach = lp_max(d->layer_reach, lp_abs(at.layer));
}

static void make_room_for(diagram *d, const leaper_move *move)
{
    lp_vector at = {0, 0, 0};
    for (const leaper_part *part = move->first; part; part = part->then) {
        for (size_t i = 0; i < part->blocking_count; i++)
            include(d, lp_vector_sum(at, lp_blocking_of(part, i)));
        const int64_t steps = part->repeat > LONGEST_LINE_SHOWN ? STEPS_SHOWN : part->repeat;
        at = lp_vector_sum(at, (lp_vector){part->offset.row * steps, part->offset.col * steps,
                                           part->layer * steps});
        include(d, at);
        d->reach = lp_max(d->reach, part->repeat > steps ? LEAST_RIDE_REACH : 0);
    }
}

static uint32_t landing_flags(const leaper_move *move)
{
    bool hops = false;
    bool rides = false;
    for (const leaper_part *part = move->first; part; part = part->then) {
        hops |= part->hop != LEAPER_NO_HOP;
        rides |= part->repeat > 1;
    }
    const uint32_t moves = hops ? MARK_HOP_MOVES : MARK_MOVES;
    const uint32_t captures = hops ? MARK_HOP_CAPTURES : MARK_CAPTURES;
    return (move->only == LEAPER_ONLY_CAPTURE ? 0 : moves) |
           (move->only == LEAPER_ONLY_MOVE ? 0 : captures) | (rides ? MARK_RIDE : 0) |
           (move->from || move->within || move->to ? MARK_ZONED : 0);
}

static stroke stroke_of(const leaper_part *part)
{
    if (part->hop != LEAPER_NO_HOP)
        return STROKE_HOP;
    if (part->repeat > LONGEST_LINE_SHOWN && !part->slides)
        return STROKE_ENDLESS;
    return part->repeat > 1 ? STROKE_RIDE : STROKE_LEAP;
}

/* Draws one line and its blocking squares, and returns how many of its steps are in the picture. */
static int64_t draw_line(diagram *d, const leaper_part *part, lp_vector at)
{
    const bool has_arrow = d->scene.bends.count < MOST_BENDS && !lp_layers_crossed(part);
    int64_t steps = 0;
    if (has_arrow)
        lp_scene_bend(&d->scene, square_at(d, at), stroke_of(part), true);
    for (; steps < part->repeat && is_shown(d, step(d, at, lp_step_of(part))); steps++) {
        for (size_t i = 0; i < part->blocking_count; i++) {
            const lp_vector leg = step(d, at, lp_blocking_of(part, i));
            if (is_shown(d, leg))
                spot_at(d, leg)->flags |= MARK_LEG;
            if (is_shown(d, leg) && has_arrow)
                lp_scene_bend(&d->scene, square_at(d, leg), stroke_of(part), false);
        }
        at = step(d, at, lp_step_of(part));
        if (has_arrow)
            lp_scene_bend(&d->scene, square_at(d, at), stroke_of(part), false);
    }
    return steps;
}

/* What a square of a line shows, with so many after it. A picture shows a slide as it ends before
 * an obstacle; text marks the whole line, and has a note. */
static uint32_t line_flags(const diagram *d, const leaper_move *move, const leaper_part *part,
                           int64_t left)
{
    if (part->then)
        return MARK_LEG;
    if (!part->slides || d->scene.canvas->style->format == AS_TEXT)
        return landing_flags(move);
    return left == 0 ? MARK_OBSTACLE : left == 1 ? landing_flags(move) & ~(uint32_t)MARK_RIDE : 0;
}

/* Draws a part from each corner where the one before could stop. */
static void draw_part(diagram *d, const leaper_move *move, const leaper_part *part)
{
    const size_t corners = d->corner_count;
    const lp_vector *from = d->corners[d->stamp % 2];
    lp_vector *next = d->corners[++d->stamp % 2];
    d->corner_count = 0;
    for (size_t i = 0; i < corners; i++) {
        lp_vector at = from[i];
        const int64_t steps = draw_line(d, part, at);
        for (int64_t taken = 1; taken <= steps; taken++) {
            at = step(d, at, lp_step_of(part));
            spot *stop = spot_at(d, at);
            if (stop->stamp == d->stamp || (taken == 1 && part->hop != LEAPER_NO_HOP))
                continue; /* a hopper's first square is the nearest that a screen can stand */
            stop->stamp = d->stamp;
            stop->flags |= line_flags(d, move, part, steps - taken);
            next[d->corner_count++] = at;
        }
    }
}

static void draw_table(diagram *d, const leaper_piece *piece)
{
    const size_t squares = (size_t)(d->scene.rows * d->scene.cols);
    d->spots = lp_alloc(squares, sizeof *d->spots);
    d->corners[0] = lp_alloc(2 * squares, sizeof **d->corners);
    d->scene.broken |= !d->spots || !d->corners[0];
    for (size_t i = 0; !d->scene.broken && i < leaper_piece_move_count(piece); i++) {
        const leaper_move *move = leaper_piece_move(piece, i);
        if (!lp_is_open_in(move, d->scene.state))
            continue;
        d->scene.turns |= 1U << move->turn;
        if (lp_is_zero(lp_step_of(move->first)))
            continue;
        d->corners[1] = d->corners[0] + squares;
        d->corners[d->stamp % 2][0] = (lp_vector){0, 0, 0};
        d->corner_count = 1;
        for (const leaper_part *part = move->first; part; part = part->then)
            draw_part(d, move, part);
    }
    for (int64_t i = 0; !d->scene.broken && i < (int64_t)squares; i++) {
        const leaper_square at = {i / d->scene.cols - d->reach, i % d->scene.cols - d->reach};
        if (d->spots[i].flags && i != (int64_t)squares / 2)
            lp_scene_mark(&d->scene, at, d->spots[i].flags, -1);
    }
    lp_free(d->spots);
    lp_free(d->corners[0]);
}

/* Marks the sample's landings, and returns how far they reach. */
static int64_t draw_sample(scene *s, const leaper_map *sample)
{
    const int64_t middle = leaper_map_cols(sample) / 2;
    int64_t *distances = lp_alloc((size_t)leaper_map_cols(sample), sizeof *distances);
    int64_t reach = 0;
    s->broken |= !distances;
    for (int64_t row = 0; distances && leaper_map_row(sample, row, distances); row++)
        for (int64_t col = 0; col < leaper_map_cols(sample); col++)
            if (distances[col] == 1) {
                lp_scene_mark(s, (leaper_square){row - middle, col - middle}, MARK_PLAIN_LANDING,
                              -1);
                reach = lp_max(reach, lp_max(llabs(row - middle), llabs(col - middle)));
            }
    lp_free(distances);
    return reach;
}

leaper_status lp_draw_moves(const canvas *on, size_t state, uint32_t heading,
                            const leaper_map *sample, leaper_error *error)
{
    diagram d = {.scene = {.canvas = on, .state = state, .heading = heading}, .reach = 1};
    if (sample)
        d.reach = lp_max(d.reach, draw_sample(&d.scene, sample));
    for (size_t i = 0; i < leaper_piece_move_count(on->piece); i++)
        if (lp_is_open_in(leaper_piece_move(on->piece, i), state))
            make_room_for(&d, leaper_piece_move(on->piece, i));
    d.scene.top_left = (leaper_square){-d.reach, -d.reach};
    d.scene.cols = 2 * d.reach + 1;
    d.scene.rows = d.scene.cols * (2 * d.layer_reach + 1);
    d.scene.layers = d.layer_reach ? 2 * d.layer_reach + 1 : 0;
    d.scene.first_layer = -d.layer_reach;
    /* Offsets are axial in every layout. */
    d.scene.hex = lp_has_flat_tops(on->hex) ? LEAPER_AXIAL_Q
                  : on->hex                 ? LEAPER_AXIAL_R
                                            : LEAPER_NO_HEX;
    leaper_printable(d.scene.title, sizeof d.scene.title / 2, leaper_piece_name(on->piece));
    const size_t used = strlen(d.scene.title);
    if (leaper_piece_state_count(on->piece))
        (void)snprintf(d.scene.title + used, sizeof d.scene.title - used, " as %s",
                       leaper_piece_state_name(on->piece, state));
    lp_scene_mark(&d.scene, square_at(&d, (lp_vector){0, 0, 0}),
                  on->piece->space.has_heading ? MARK_START | MARK_FACING : MARK_START, -1);
    if (lp_scene_fits(&d.scene))
        draw_table(&d, on->piece);
    return lp_scene_finish(&d.scene, error);
}
