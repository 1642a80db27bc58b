/* Let a and b be the ends of the hull's edge that the way points through. No leap gets nearer that
 * edge's line than they do, so a best route is nearly all a's and b's, and only its few other
 * leaps need searching for.
 *
 * Offsets are measured in a's and b's, times det = a x b to keep them whole. The search goes
 * through sums of leaps in order of their waste: how many more moves they take than a's and b's
 * would. A sum finishes if it leaves a whole number of each, not below zero, still to go.
 * A sum is dropped if one that wasted no more can be made into it by adding a's and b's. That
 * leaves finitely many, however far the way.
 */
#include "space/infinite/sums.h"

#include "base/min_heap.h"

typedef struct amounts {
    int64_t a, b;
} amounts;

typedef LP_LIST(amounts) amounts_list;

typedef struct solver {
    lp_hull_side edge;
    int64_t det;
    leaper_square way;  /* the remainder that all sums are measured against */
    lp_wide of_a, of_b; /* its amounts */
    amounts low, high;  /* a well-ordered route keeps its sums between these */
    amounts_list leaps;
    int64_t best; /* the least waste of a sum that finishes; INT64_MAX until there is one */

    lp_min_heap heap;           /* of sums, keyed by waste */
    lp_hash_map cheapest;       /* from a sum to the least waste that it was queued with */
    lp_hash_map classes;        /* from amounts modulo det to a place in `kept`, plus one */
    LP_LIST(amounts_list) kept; /* in each class, the sums taken that no later one undercuts */
} solver;

#define FAR_AWAY (INT64_C(1) << 30) /* beyond any sum that is searched, yet within 32 bits */

static amounts amounts_of(const solver *s, leaper_square offset)
{
    return (amounts){(int64_t)lp_cross(offset, lp_widen(s->edge.b)),
                     (int64_t)lp_cross(lp_widen(s->edge.a), offset)};
}

static uint64_t pack(amounts sum)
{
    return (uint64_t)(uint32_t)sum.a << 32 | (uint32_t)sum.b;
}

static amounts unpack(uint64_t packed)
{
    return (amounts){(int32_t)(packed >> 32), (int32_t)(uint32_t)packed};
}

static uint64_t class_of(const solver *s, amounts sum)
{
    return pack((amounts){lp_modulo(sum.a, s->det), lp_modulo(sum.b, s->det)});
}

static bool undercuts(amounts sum, amounts other)
{
    return sum.a <= other.a && sum.b <= other.b;
}

static bool is_undercut(const solver *s, amounts sum)
{
    const uint64_t place = lp_hash_map_get(&s->classes, class_of(s, sum));
    if (place == 0 || place > s->kept.count)
        return false;
    const amounts_list *rivals = &s->kept.items[place - 1];
    for (size_t i = 0; i < rivals->count; i++)
        if (undercuts(rivals->items[i], sum))
            return true;
    return false;
}

static bool keep(solver *s, amounts sum)
{
    const uint64_t class = class_of(s, sum);
    if (!lp_hash_map_get(&s->classes, class) &&
        !(LP_PUSH(&s->kept, (amounts_list){0}) &&
          lp_hash_map_set(&s->classes, class, s->kept.count)))
        return false;
    amounts_list *rivals = &s->kept.items[lp_hash_map_get(&s->classes, class) - 1];
    for (size_t i = rivals->count; i-- > 0;)
        if (undercuts(sum, rivals->items[i]))
            rivals->items[i] = rivals->items[--rivals->count];
    return LP_PUSH(rivals, sum);
}

/* A route has a whole number of moves, so a better one wastes a whole move less. */
static bool could_gain(const solver *s, int64_t waste)
{
    return waste <= s->best - s->det;
}

static bool finishes(const solver *s, amounts sum)
{
    return sum.a <= s->of_a && sum.b <= s->of_b && (s->of_a - sum.a) % s->det == 0 &&
           (s->of_b - sum.b) % s->det == 0;
}

/* Queues a sum, raised by a's and b's, which waste nothing, until it is within bounds. */
static bool offer(solver *s, amounts sum, int64_t waste)
{
    if (!could_gain(s, waste))
        return true;
    if (sum.a < s->low.a)
        sum.a = s->low.a + lp_modulo(sum.a - s->low.a, s->det);
    if (sum.b < s->low.b)
        sum.b = s->low.b + lp_modulo(sum.b - s->low.b, s->det);
    if (finishes(s, sum)) {
        s->best = waste;
        return true;
    }
    const uint64_t stored = (uint64_t)(waste + FAR_AWAY * FAR_AWAY);
    const uint64_t best = lp_hash_map_get(&s->cheapest, pack(sum));
    if (!undercuts(sum, s->high) || (best && best <= stored) || is_undercut(s, sum))
        return true;
    return lp_hash_map_set(&s->cheapest, pack(sum), stored) &&
           lp_min_heap_push(&s->heap, (lp_heap_entry){waste, pack(sum)});
}

/* Each remainder is the first one, less a sum that has already been made. */
static amounts head_start(const solver *s, const lp_remainder *remainder)
{
    return amounts_of(
        s, (leaper_square){s->way.row - remainder->way.row, s->way.col - remainder->way.col});
}

static void set_bounds(solver *s, const lp_remainders *remainders)
{
    amounts stray = {0, 0};
    for (size_t i = 0; i < s->leaps.count; i++)
        stray = (amounts){lp_max(stray.a, LP_STRAY * lp_abs(s->leaps.items[i].a)),
                          lp_max(stray.b, LP_STRAY * lp_abs(s->leaps.items[i].b))};
    s->high = (amounts){s->of_a < FAR_AWAY ? (int64_t)s->of_a : FAR_AWAY,
                        s->of_b < FAR_AWAY ? (int64_t)s->of_b : FAR_AWAY};
    for (size_t i = 0; i < remainders->count; i++) {
        const amounts sum = head_start(s, &remainders->items[i]);
        s->low = (amounts){lp_min(s->low.a, sum.a), lp_min(s->low.b, sum.b)};
        s->high = (amounts){lp_max(s->high.a, sum.a), lp_max(s->high.b, sum.b)};
    }
    s->low = (amounts){s->low.a - stray.a, s->low.b - stray.b};
    s->high = (amounts){s->high.a + stray.a, s->high.b + stray.b};
}

static bool prepare(solver *s, const lp_hull *hull, const lp_remainders *remainders)
{
    s->det = (int64_t)lp_cross(lp_widen(s->edge.a), lp_widen(s->edge.b));
    s->of_a = lp_cross(s->way, lp_widen(s->edge.b));
    s->of_b = lp_cross(lp_widen(s->edge.a), s->way);
    for (size_t i = 0; i < hull->steps.count; i++)
        if (!LP_PUSH(&s->leaps, amounts_of(s, lp_widen(hull->steps.items[i]))))
            return false;
    set_bounds(s, remainders);
    for (size_t i = 0; i < remainders->count; i++) {
        const amounts sum = head_start(s, &remainders->items[i]);
        if (!offer(s, sum, remainders->items[i].moves * s->det - sum.a - sum.b))
            return false;
    }
    return true;
}

static bool extend(solver *s, amounts sum, int64_t waste)
{
    for (size_t i = 0; i < s->leaps.count; i++) {
        const amounts leap = s->leaps.items[i];
        if (!offer(s, (amounts){sum.a + leap.a, sum.b + leap.b}, waste + s->det - leap.a - leap.b))
            return false;
    }
    return true;
}

/* Leaves `*moves` alone if there is no route. */
static leaper_status solve(solver *s, lp_progress *progress, lp_wide *moves, leaper_error *error)
{
    while (s->heap.count && could_gain(s, s->heap.items[0].key)) {
        const lp_heap_entry next = lp_min_heap_pop(&s->heap);
        const amounts sum = unpack(next.value);
        if (is_undercut(s, sum))
            continue;
        LP_TRY(lp_allocated(keep(s, sum) && extend(s, sum, next.key), error));
        LP_TRY(lp_progress_tick(progress, s->leaps.count, error));
    }
    if (s->best != INT64_MAX)
        *moves = (s->of_a + s->of_b + s->best) / s->det;
    return LEAPER_OK;
}

static leaper_status search_sums(const lp_hull *hull, const lp_remainders *remainders,
                                 lp_progress *progress, lp_wide *moves, leaper_error *error)
{
    solver s = {.way = remainders->items[0].way, .best = INT64_MAX};
    const lp_hull_side *edge = lp_hull_edge(hull, s.way);
    if (!edge) { /* the piece has only captures, and one of them does it */
        *moves = remainders->items[0].moves;
        return LEAPER_OK;
    }
    s.edge = *edge;
    const leaper_status status =
        prepare(&s, hull, remainders) ? solve(&s, progress, moves, error) : LP_NO_MEMORY(error);
    for (size_t i = 0; i < s.kept.count; i++)
        lp_free(s.kept.items[i].items);
    lp_free(s.kept.items);
    lp_free(s.leaps.items);
    lp_free(s.heap.items);
    lp_hash_map_release(&s.cheapest);
    lp_hash_map_release(&s.classes);
    return status;
}

/* Drops the remainders of a wrong colour or in a wrong direction. */
static void keep_possible(lp_remainders *remainders, const lp_hull *hull, const lp_lattice *colour)
{
    size_t kept = 0;
    for (size_t i = 0; i < remainders->count; i++) {
        const leaper_square way = remainders->items[i].way;
        if (lp_lattice_has(colour, way) && (hull->edges.count == 0 || lp_hull_edge(hull, way)))
            remainders->items[kept++] = remainders->items[i];
    }
    remainders->count = kept;
}

leaper_status lp_fewest_leaps(const leaper_piece *piece, lp_remainders *remainders,
                              lp_progress *progress, int64_t *moves, leaper_error *error)
{
    lp_hull hull = {0};
    lp_wide total = -1;
    leaper_status status = lp_allocated(lp_hull_build(&hull, piece, false), error);
    keep_possible(remainders, &hull, &piece->colours[0]);
    if (status == LEAPER_OK && remainders->count)
        status = search_sums(&hull, remainders, progress, &total, error);
    lp_hull_release(&hull);
    if (total > INT64_MAX)
        return LP_FAIL(error, LEAPER_OVER_LIMIT, "the answer is past the limit of 2^63 - 1 moves");
    *moves = (int64_t)total;
    return status;
}
