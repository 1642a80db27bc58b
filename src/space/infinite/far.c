/* A route is a free part, in which the order of the moves does not matter, and then an approach,
 * in which a target to be captured can get in the way. This file searches approaches backwards
 * from the target, square by square, until each is clear of it; sums.c finishes them. */
#include "space/infinite/far.h"

#include "base/bitset.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "space/infinite/sums.h"

enum { SIDE = 2 * LP_MAX_FAR_LEAP + 1 };

/* The leaps by where they begin, seen from where they end. */
typedef struct origins {
    uint64_t rows[SIDE][2];     /* a bit for each column from which one does */
    uint16_t first[SIDE][SIDE]; /* the first that does, plus one */
    uint16_t next[];            /* by leap: the next from the same square, plus one */
} origins;

typedef struct approach {
    const leaper_piece *piece;
    leaper_square start; /* from the target, as are all squares here */
    int64_t danger;      /* a free part must keep its line this far from the target */
    int64_t bound;       /* some shortest route has no approach from farther away */
    int64_t radius;      /* of the square that `seen` covers */
    origins *origins;
    lp_bitset seen;
    lp_offsets queue;
    lp_remainders remainders;
} approach;

leaper_status lp_far_check_piece(const leaper_piece *piece, leaper_error *error)
{
    const char *problem = piece->has_callback ? "works out its moves in code" : NULL;
    for (size_t i = 0; i < piece->moves.count; i++)
        for (const leaper_part *part = piece->moves.items[i].rule.first; part; part = part->then)
            if (part->hop != LEAPER_NO_HOP)
                problem = "hops";
            else if (part->repeat == LEAPER_UNLIMITED)
                problem = "rides without limit";
    if (piece->states > 1 || piece->lands_by_label)
        problem = piece->states > 1 ? "has states" : "lands by label";
    if (piece->layer_span)
        problem = "moves between layers";
    if (piece->reads_ground)
        problem = "reads the board, with teleport, climb or starts_on";
    if (!problem && !piece->is_leaper)
        problem = "has too many or too long moves";
    if (!problem && piece->leap_reach > LP_MAX_FAR_LEAP)
        problem = "reaches farther";
    if (!problem)
        return LEAPER_OK;
    return LP_FAIL(error, LEAPER_UNSUPPORTED,
                   "the infinite board takes leapers that reach at most %d squares, and %s %s; "
                   "use a large board of a given size, such as 2001x2001",
                   LP_MAX_FAR_LEAP, piece->name, problem);
}

static bool is_beyond(int64_t a, int64_t b, int64_t limit)
{
    return lp_min(a, b) > limit || lp_max(a, b) < -limit;
}

/* Whether the line from the start to this square misses the box of danger round the target. */
static bool is_clear_of_target(const approach *a, leaper_square square)
{
    const leaper_square line = {square.row - a->start.row, square.col - a->start.col};
    const lp_wide side = lp_cross(square, a->start);
    const lp_wide limit = (lp_wide)a->danger * (lp_abs(line.row) + lp_abs(line.col));
    return (line.row == 0 && line.col == 0) || is_beyond(square.row, a->start.row, a->danger) ||
           is_beyond(square.col, a->start.col, a->danger) || side > limit || side < -limit;
}

static uint64_t index_of(const approach *a, leaper_square square)
{
    return (uint64_t)((square.row + a->radius) * (2 * a->radius + 1) + square.col + a->radius);
}

/* Takes a new square, from which the target is captured in so many moves. */
static bool take_square(approach *a, leaper_offset from, int64_t moves)
{
    const leaper_square square = lp_widen(from);
    (void)lp_bitset_add(&a->seen, index_of(a, square));
    if (is_clear_of_target(a, square))
        return LP_PUSH(
            &a->remainders,
            (lp_remainder){{square.row - a->start.row, square.col - a->start.col}, moves});
    return lp_offset_size(from) > a->bound || LP_PUSH(&a->queue, from);
}

bool lp_far_allows(const leaper_piece *piece, const lp_leap *leap, leaper_offset from)
{
    const bool captures = lp_offset_size(lp_offset_sum(from, leap->offset)) == 0;
    const char *spared = leap->rule->never_takes;
    if (!lp_allows(leap->rule->only, captures) ||
        (captures && spared && lp_has_symbol(spared, '.')))
        return false;
    for (size_t i = 0; i < leap->blocking_count && lp_offset_size(from) <= piece->leap_reach; i++)
        if (lp_offset_size(lp_offset_sum(from, lp_leap_blocking(piece, leap)[i])) == 0)
            return false;
    return true;
}

static bool index_leaps(approach *a)
{
    origins *o = a->origins = lp_alloc(1, sizeof *o + a->piece->leaps.count * sizeof *o->next);
    for (size_t i = 0; o && i < a->piece->leaps.count; i++) {
        const int32_t row = LP_MAX_FAR_LEAP - a->piece->leaps.items[i].offset.row;
        const int32_t col = LP_MAX_FAR_LEAP - a->piece->leaps.items[i].offset.col;
        o->rows[row][col / 64] |= UINT64_C(1) << col % 64;
        o->next[i] = o->first[row][col];
        o->first[row][col] = (uint16_t)(i + 1);
    }
    return o;
}

static bool can_leap(const approach *a, int32_t row, int32_t col, leaper_offset from)
{
    size_t leap = a->origins->first[row][col];
    while (leap && !lp_far_allows(a->piece, &a->piece->leaps.items[leap - 1], from))
        leap = a->origins->next[leap - 1];
    return leap;
}

/* Nearly all origins have been seen, so they are looked for a word at a time. */
static bool step_back(approach *a, leaper_offset to, int64_t moves)
{
    for (int32_t row = LP_MAX_FAR_LEAP - a->piece->reach; row <= LP_MAX_FAR_LEAP + a->piece->reach;
         row++)
        for (int32_t first = 0; first < SIDE; first += 64) {
            const leaper_offset left = {to.row + row - LP_MAX_FAR_LEAP,
                                        to.col + first - LP_MAX_FAR_LEAP};
            uint64_t unseen = a->origins->rows[row][first / 64] &
                              ~lp_bitset_word_at(&a->seen, index_of(a, lp_widen(left)));
            while (unseen) {
                const int32_t col = (int32_t)lp_take_bit(&unseen);
                const leaper_offset from = {left.row, left.col + col};
                if (can_leap(a, row, first + col, from) && !take_square(a, from, moves))
                    return false;
            }
        }
    return true;
}

/* Once the start itself is among the remainders, no longer approach can do better. */
static bool has_reached_start(const approach *a)
{
    return lp_max(lp_abs(a->start.row), lp_abs(a->start.col)) <= a->radius &&
           lp_bitset_has(&a->seen, index_of(a, a->start));
}

static leaper_status find_approaches(approach *a, lp_progress *progress, leaper_error *error)
{
    const int64_t reach = a->piece->leap_reach;
    a->danger = reach + LP_STRAY * reach;
    a->bound = a->danger + reach + LP_STRAY * reach * 4;
    a->radius = a->bound + LP_MAX_FAR_LEAP;
    if (!index_leaps(a) ||
        !lp_bitset_prepare(&a->seen, index_of(a, (leaper_square){a->radius, a->radius}) + 128) ||
        !take_square(a, (leaper_offset){0, 0}, 0))
        return LP_NO_MEMORY(error);
    size_t next = 0;
    for (int64_t moves = 1; next < a->queue.count && !has_reached_start(a); moves++)
        for (const size_t end = a->queue.count; next < end; next++) {
            LP_TRY(lp_allocated(step_back(a, a->queue.items[next], moves), error));
            LP_TRY(lp_progress_tick(progress, SIDE, error));
        }
    return LEAPER_OK;
}

leaper_status lp_far_distance(const leaper_piece *piece, leaper_square aim, bool captures,
                              lp_progress *progress, int64_t *moves, leaper_error *error)
{
    approach a = {.piece = piece, .start = {-aim.row, -aim.col}};
    leaper_status status =
        captures ? find_approaches(&a, progress, error)
                 : lp_allocated(LP_PUSH(&a.remainders, (lp_remainder){aim, 0}), error);
    if (status == LEAPER_OK)
        status = lp_fewest_leaps(piece, &a.remainders, progress, moves, error);
    lp_free(a.origins);
    lp_bitset_release(&a.seen);
    lp_free(a.queue.items);
    lp_free(a.remainders.items);
    return status;
}
