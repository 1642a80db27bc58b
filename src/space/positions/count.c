/* Counting shortest routes through positions, forwards from the starts. */
#include "base/bigcount.h"
#include "space/positions/astar.h"
#include "space/positions/positions.h"

static leaper_status pass_count_on(lp_astar *q, lp_bigcounts *counts, int32_t from, size_t total,
                                   leaper_error *error)
{
    const lp_visit *visit = &q->visits.items[from];
    if (lp_is_final(&q->rules, &visit->position))
        return lp_allocated(lp_bigcount_add(counts, total, (size_t)from), error);
    LP_TRY(lp_successors_of(&q->rules, visit->position, &q->successors, error));
    for (size_t i = 0; i < q->successors.count; i++) {
        const int32_t to = lp_tight_visit(q, from, &q->successors.items[i]);
        LP_TRY(lp_allocated(to == LP_NO_VISIT || lp_bigcount_add(counts, (size_t)to, (size_t)from),
                            error));
    }
    return LEAPER_OK;
}

/* A visit's count has the slot of its number. They are passed on in the order of their costs. */
static leaper_status count_routes(lp_astar *q, lp_bigcounts *counts, char **count,
                                  leaper_error *error)
{
    size_t total = 0;
    lp_radix_heap_clear(&q->heap);
    for (size_t i = 0; i < q->visits.count && q->cost >= 0; i++) {
        const lp_visit *visit = &q->visits.items[i];
        LP_TRY(lp_allocated(lp_bigcount_new(counts, visit->parent == LP_NO_VISIT, &total) &&
                                (!visit->is_settled || visit->is_attacked ||
                                 lp_radix_heap_push(&q->heap, (lp_keyed){visit->cost, i})),
                            error));
    }
    LP_TRY(lp_allocated(lp_bigcount_new(counts, 0, &total), error));
    do {
        LP_TRY(lp_allocated(lp_radix_heap_take(&q->heap, &q->batch), error));
        for (size_t i = 0; i < q->batch.count; i++)
            LP_TRY(pass_count_on(q, counts, (int32_t)q->batch.items[i].value, total, error));
    } while (q->batch.count);
    return lp_bigcount_text(counts, total, count, error);
}

leaper_status lp_position_count(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint64_t modulus, char **count, leaper_error *error)
{
    lp_astar *q = NULL;
    lp_bigcounts counts = lp_bigcounts_for(modulus);
    leaper_status status = lp_solve_all_positions(search, from, to, &q, error);
    if (status == LEAPER_OK)
        status = count_routes(q, &counts, count, error);
    lp_bigcounts_release(&counts);
    return lp_search_finish(search, status);
}
