#include "space/arrange/frontier.h"

void lp_frontier_release(lp_frontier *f)
{
    for (size_t i = 0; i < f->open.count; i++)
        lp_free(f->open.items[i].words.items);
    lp_free(f->open.items);
    lp_large_free(f->slots);
    *f = (lp_frontier){.words = f->words, .spare_shift = f->spare_shift};
}

bool lp_frontier_reserve(lp_frontier *f, size_t more)
{
    enum { FEWEST_SLOTS = 256 };
    if (f->count + more < f->capacity - f->capacity / 4)
        return true;
    lp_frontier larger = *f;
    for (larger.capacity = FEWEST_SLOTS; larger.capacity / 2 < f->count + more;)
        larger.capacity *= 2;
    larger.slots = lp_large_alloc(larger.capacity, f->words * sizeof *f->slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < f->capacity; i++) {
        uint64_t *slot = f->slots + i * f->words;
        const uint64_t last = slot[f->words - 1];
        if (last == 0)
            continue;
        slot[f->words - 1] &= (UINT64_C(1) << f->spare_shift) - 1;
        uint64_t *moved = lp_find_slot(&larger, slot, lp_hash_key(f, slot));
        for (size_t k = 0; k + 1 < f->words; k++)
            moved[k] = slot[k];
        moved[f->words - 1] = last;
    }
    lp_large_free(f->slots);
    *f = larger;
    return true;
}

bool lp_frontier_push(lp_frontier *f, const uint64_t *key, lp_cost priority)
{
    size_t place = f->open.count;
    while (place > 0 && f->open.items[place - 1].priority < priority)
        place--;
    if (place == 0 || f->open.items[place - 1].priority > priority) {
        if (!LP_RESERVE(&f->open, f->open.count + 1))
            return false;
        lp_key_stack *added = &f->open.items[place++];
        memmove(added + 1, added, (++f->open.count - place) * sizeof *added);
        *added = (lp_key_stack){.priority = priority};
    }
    lp_key_stack *stack = &f->open.items[place - 1];
    if (!LP_RESERVE(&stack->words, stack->words.count + f->words))
        return false;
    for (size_t i = 0; i < f->words; i++)
        stack->words.items[stack->words.count++] = key[i];
    return true;
}

lp_cost lp_frontier_least(lp_frontier *f)
{
    while (f->open.count && f->open.items[f->open.count - 1].words.count == 0)
        lp_free(f->open.items[--f->open.count].words.items);
    return f->open.count ? f->open.items[f->open.count - 1].priority : UINT64_MAX;
}

void lp_frontier_pop(lp_frontier *f, uint64_t *key)
{
    enum { AHEAD = 2 }; /* the key whose slot is fetched for later */
    lp_key_stack *stack = &f->open.items[f->open.count - 1];
    stack->words.count -= f->words;
    for (size_t i = 0; i < f->words; i++)
        key[i] = stack->words.items[stack->words.count + i];
    if (stack->words.count >= AHEAD * f->words) {
        const uint64_t *soon = stack->words.items + stack->words.count - AHEAD * f->words;
        __builtin_prefetch(lp_home_slot(f, lp_hash_key(f, soon)));
    }
}
