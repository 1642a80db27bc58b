#include "graph/tour/hamilton.h"

void lp_hamilton_release(lp_hamilton *h)
{
    lp_factor_release(&h->factor);
    lp_cycles_release(&h->cycles);
    lp_filter_release(&h->filter);
    lp_free(h->choices.items);
}

static void merge(lp_hamilton *h)
{
    lp_cycles_merge(&h->cycles, &h->factor);
    h->verdict = h->cycles.count == 1 ? LP_FOUND : LP_UNDECIDED;
}

/* Filters and then merges. LP_EXHAUSTED is about the choices made so far. */
static leaper_status settle(lp_hamilton *h, leaper_error *error)
{
    bool is_possible = false;
    LP_TRY(lp_filter_edges(&h->filter, &h->factor, &is_possible, error));
    h->verdict = LP_EXHAUSTED;
    if (is_possible)
        merge(h);
    return LEAPER_OK;
}

/* It follows the filter, after which no flip searches the whole graph in vain. */
static leaper_status shuffle(lp_hamilton *h, leaper_error *error)
{
    enum { MOST_FLIPS = 1 << 14 };
    lp_factor *f = &h->factor;
    LP_TRY(settle(h, error));
    if (h->verdict == LP_EXHAUSTED)
        return LEAPER_OK;
    for (int64_t left = lp_min((int64_t)f->edges.count, MOST_FLIPS); left > 0; left--) {
        const uint32_t edge = lp_factor_random(f, (uint32_t)f->edges.count);
        if (!(f->states.items[edge] & LP_FIXED))
            (void)lp_factor_flip(f, edge);
        LP_TRY(lp_factor_tick(f, error));
    }
    merge(h);
    return LEAPER_OK;
}

leaper_status lp_hamilton_begin(lp_hamilton *h, uint64_t seed, leaper_error *error)
{
    bool has_factor = false;
    h->factor.random = seed;
    h->verdict = LP_EXHAUSTED;
    LP_TRY(lp_factor_find(&h->factor, &has_factor, error));
    if (!has_factor)
        return LEAPER_OK;
    LP_TRY(lp_allocated(lp_cycles_prepare(&h->cycles, &h->factor), error));
    if (seed)
        return shuffle(h, error);
    merge(h);
    return LEAPER_OK;
}

/* ---- Branching ---- */

static leaper_status choose(lp_hamilton *h, uint32_t edge, leaper_error *error)
{
    LP_TRY(lp_allocated(LP_PUSH(&h->choices, h->factor.trail_count), error));
    lp_factor_fix(&h->factor, edge);
    return LEAPER_OK;
}

/* Takes back choices until one can be reversed: its edge is then killed. */
static leaper_status backtrack(lp_hamilton *h, leaper_error *error)
{
    lp_factor *f = &h->factor;
    h->verdict = LP_EXHAUSTED;
    while (h->verdict == LP_EXHAUSTED && h->choices.count) {
        const uint32_t place = h->choices.items[--h->choices.count];
        const uint32_t edge = f->trail[place];
        lp_factor_undo(f, place);
        LP_TRY(lp_factor_tick(f, error));
        if (!lp_factor_flip(f, edge))
            continue;
        lp_factor_fix(f, edge);
        LP_TRY(settle(h, error));
    }
    return LEAPER_OK;
}

/* After the filter every cycle has an exit, and every free edge can be flipped. */
static leaper_status branch(lp_hamilton *h, uint64_t branches, leaper_error *error)
{
    for (; h->verdict == LP_UNDECIDED && branches > 0; branches--) {
        const uint32_t exit = lp_cycles_scarcest_exit(&h->cycles, &h->factor);
        (void)lp_factor_flip(&h->factor, exit);
        h->factor.progress->done++;
        LP_TRY(choose(h, exit, error));
        LP_TRY(settle(h, error));
        if (h->verdict == LP_EXHAUSTED)
            LP_TRY(backtrack(h, error));
    }
    return LEAPER_OK;
}

/* A branch scans the whole graph to deal with one cycle. A shake deals with all of them at once. */
static leaper_status shake(lp_hamilton *h, leaper_error *error)
{
    enum { PATIENCE = 16 };
    uint32_t fewest = h->cycles.count;
    for (int32_t left = PATIENCE; h->verdict == LP_UNDECIDED && left > 0; left--) {
        LP_TRY(lp_cycles_shake(&h->cycles, &h->factor, error));
        merge(h);
        left = h->cycles.count < fewest ? PATIENCE : left;
        fewest = (uint32_t)lp_min(fewest, h->cycles.count);
    }
    return LEAPER_OK;
}

/* What was fixed before the first choice is proved, and stays. */
static void forget_choices(lp_hamilton *h)
{
    if (h->choices.count)
        lp_factor_undo(&h->factor, h->choices.items[0]);
    h->choices.count = 0;
}

leaper_status lp_hamilton_try(lp_hamilton *h, uint64_t branches, leaper_error *error)
{
    forget_choices(h);
    LP_TRY(settle(h, error));
    LP_TRY(shake(h, error));
    return branch(h, branches, error);
}

/* Any other cycle lacks one of this one's free edges. So each of those becomes a choice. */
leaper_status lp_hamilton_next(lp_hamilton *h, leaper_error *error)
{
    lp_factor *f = &h->factor;
    for (uint32_t edge = 0; edge < f->edges.count; edge++)
        if (f->states.items[edge] == LP_USED)
            LP_TRY(choose(h, edge, error));
    LP_TRY(backtrack(h, error));
    return branch(h, UINT64_MAX, error);
}
