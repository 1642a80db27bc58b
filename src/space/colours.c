#include "space/colours.h"

#include "piece/hull.h"

typedef bool aim_test(const void *test, leaper_square aim, int64_t layers);

static int64_t layer_of(const leaper_board *board, leaper_square square)
{
    return board->layers ? square.row / lp_layer_rows(board) : 0;
}

/* A square's row and column within its layer. */
static leaper_square flattened(const leaper_board *board, leaper_square square)
{
    return (leaper_square){board->layers ? square.row % lp_layer_rows(board) : square.row,
                           square.col};
}

leaper_square lp_aim_of(const lp_context *context, const lp_query *query, leaper_square from,
                        leaper_square to)
{
    const leaper_square aim = lp_offset_between(
        context->piece->hex, flattened(context->board, from), flattened(context->board, to));
    return query->is_black ? (leaper_square){-aim.row, -aim.col} : aim;
}

static bool any_aim(const lp_context *context, const lp_query *query, const leaper_set *starts,
                    const leaper_set *ends, aim_test *passes, const void *test)
{
    enum { MOST_PAIRS = 4096 };
    size_t tried = 0;
    for (lp_set_cursor from = {.set = starts}; lp_set_next(&from);)
        for (lp_set_cursor to = {.set = ends}; lp_set_next(&to);) {
            const leaper_square aim = lp_aim_of(context, query, from.square, to.square);
            const int64_t layers =
                layer_of(context->board, to.square) - layer_of(context->board, from.square);
            if (++tried > MOST_PAIRS || (aim.row == 0 && aim.col == 0 && layers == 0) ||
                passes(test, aim, layers))
                return true;
        }
    return false;
}

/* The sums of a piece's steps: any multiple of `lift`, plus an offset of the lattice in one layer.
 */
typedef struct colour {
    lp_lattice flat;
    lp_vector lift;
    bool is_unknown; /* the numbers grew too large */
} colour;

/* Euclid's algorithm on the layers leaves a step that stays in its layer. */
static void add_step(colour *c, lp_vector step)
{
    enum { LARGEST = 1 << 15 };
    while (step.layer != 0 && !c->is_unknown) {
        const int64_t times = c->lift.layer / step.layer;
        const lp_vector rest = lp_vector_sum(
            c->lift, (lp_vector){-times * step.row, -times * step.col, -times * step.layer});
        c->lift = step;
        step = rest;
        c->is_unknown = lp_abs(rest.row) > LARGEST || lp_abs(rest.col) > LARGEST;
    }
    if (!c->is_unknown)
        lp_lattice_add(&c->flat, (leaper_offset){(int32_t)step.row, (int32_t)step.col});
}

static colour colour_of(const lp_context *context, bool captures)
{
    const leaper_piece *piece = context->piece;
    colour c = {.is_unknown = piece->teleports};
    if (!piece->layer_span) {
        c.flat = piece->colours[captures];
        return c;
    }
    for (size_t i = 0; i < piece->moves.count; i++)
        for (const leaper_part *part = piece->moves.items[i].rule.first; part; part = part->then)
            for (uint32_t heading = 0; heading < lp_heading_count(&piece->space); heading++)
                add_step(&c, lp_image_in(LEAPER_NO_HEX, lp_step_of(part), 2 * heading));
    return c;
}

static bool has_colour(const void *test, leaper_square aim, int64_t layers)
{
    const colour *c = test;
    const int64_t times = c->lift.layer ? layers / c->lift.layer : 0;
    return c->is_unknown ||
           (times * c->lift.layer == layers &&
            lp_lattice_has(&c->flat, (leaper_square){aim.row - times * c->lift.row,
                                                     aim.col - times * c->lift.col}));
}

/* The offset that goes once round the board. */
static leaper_offset lap(const lp_context *context, int64_t rows, int64_t cols)
{
    const leaper_square way =
        lp_offset_between(context->piece->hex, (leaper_square){0, 0}, (leaper_square){rows, cols});
    return (leaper_offset){(int32_t)way.row, (int32_t)way.col};
}

bool lp_colours_fit(const lp_context *context, const lp_query *query, const leaper_set *from,
                    const leaper_set *to)
{
    colour c = colour_of(context, lp_may_capture(query));
    if (context->wrap & LEAPER_WRAP_ROWS)
        lp_lattice_add(&c.flat, lap(context, lp_layer_rows(context->board), 0));
    if (context->wrap & LEAPER_WRAP_COLS)
        lp_lattice_add(&c.flat, lap(context, 0, context->board->cols));
    return any_aim(context, query, from, to, has_colour, &c);
}

/* The directions of a piece's steps: within a layer, and whether any goes to an earlier or a later
 * one. */
typedef struct cone {
    lp_hull hull;
    bool crosses[2];
} cone;

static bool is_in_cone(const void *test, leaper_square aim, int64_t layers)
{
    const cone *c = test;
    return (layers == 0 || c->crosses[layers > 0]) &&
           ((aim.row == 0 && aim.col == 0) || lp_hull_edge(&c->hull, aim));
}

/* Whether the piece ever moves that way. */
static leaper_status check_directions(const lp_context *context, const lp_query *query,
                                      const leaper_set *from, const leaper_set *to, bool *fit,
                                      leaper_error *error)
{
    const leaper_piece *piece = context->piece;
    *fit = true;
    if (context->wrap || piece->has_callback || piece->teleports || piece->space.has_heading)
        return LEAPER_OK;
    cone c = {0};
    for (size_t i = 0; i < piece->moves.count; i++)
        for (const leaper_part *part = piece->moves.items[i].rule.first; part; part = part->then)
            c.crosses[part->layer > 0] |= part->layer != 0;
    const bool enough_memory = lp_hull_build(&c.hull, piece, lp_may_capture(query));
    *fit = !enough_memory || any_aim(context, query, from, to, is_in_cone, &c);
    lp_hull_release(&c.hull);
    return lp_allocated(enough_memory, error);
}

leaper_status lp_blame_steps(const lp_context *context, const lp_query *query,
                             const leaper_set *from, const leaper_set *to, leaper_reason *reason,
                             leaper_error *error)
{
    bool heads_there = true;
    LP_TRY(check_directions(context, query, from, to, &heads_there, error));
    if (!heads_there)
        *reason = LEAPER_WRONG_DIRECTION;
    else if (!lp_colours_fit(context, query, from, to))
        *reason = LEAPER_COLOUR_BOUND;
    return LEAPER_OK;
}
