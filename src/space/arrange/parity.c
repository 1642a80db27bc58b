#include "space/arrange/parity.h"

/* A union-find whose links also say whether two cells differ in colour. */
typedef struct colouring {
    uint16_t parents[LP_MAX_ARRANGED_SQUARES];
    bool differs[LP_MAX_ARRANGED_SQUARES];
} colouring;

static uint32_t find_root(const colouring *c, uint32_t cell, bool *colour)
{
    for (*colour = false; c->parents[cell] != cell; cell = c->parents[cell])
        *colour ^= c->differs[cell];
    return cell;
}

/* Whether every move of the role can be made to change colour. */
static bool add_colours(const lp_cast *cast, const lp_role *role, colouring *c)
{
    for (uint32_t to = 0; to < cast->cells.count; to++)
        for (uint32_t arc = role->inbound[to]; arc; arc = role->arcs.items[arc - 1].next) {
            bool colours[2];
            const uint32_t a = find_root(c, to, &colours[0]);
            const uint32_t b = find_root(c, role->arcs.items[arc - 1].from, &colours[1]);
            if (a == b && colours[0] == colours[1])
                return false;
            if (a == b)
                continue;
            c->parents[a] = (uint16_t)b;
            c->differs[a] = colours[0] == colours[1];
        }
    return true;
}

static uint16_t empty_cell(const lp_position *p)
{
    return (uint16_t)strlen((const char *)p->contents);
}

static bool is_odd_permutation(const lp_cast *cast, const lp_position *start,
                               const lp_position *goal)
{
    uint16_t images[LP_MAX_ACTORS + 1];
    bool is_odd = false;
    for (size_t cell = 0; cell < cast->cells.count; cell++)
        images[cell] =
            start->contents[cell] ? goal->cells[start->actor_on[cell]] : empty_cell(goal);
    for (size_t i = 0; i < cast->cells.count; i++)
        for (size_t k = 0; k < i; k++)
            is_odd ^= images[k] > images[i];
    return is_odd;
}

/* With one empty cell and no two actors alike, each move is a transposition. */
leaper_status lp_differ_in_parity(const lp_cast *cast, const lp_position *start,
                                  const lp_position *goal, bool *differ, leaper_error *error)
{
    *differ = false;
    if (cast->cells.count != cast->actors + 1 || cast->roles.count != cast->actors)
        return LEAPER_OK;
    colouring *c = lp_alloc(1, sizeof *c);
    LP_TRY(lp_allocated(c, error));
    for (size_t cell = 0; cell < cast->cells.count; cell++)
        c->parents[cell] = (uint16_t)cell;
    bool alternates = true;
    EACH_ROLE (cast, role)
        alternates = alternates && add_colours(cast, role, c);
    bool colours[2];
    (void)find_root(c, empty_cell(start), &colours[0]);
    (void)find_root(c, empty_cell(goal), &colours[1]);
    *differ = alternates && is_odd_permutation(cast, start, goal) != (colours[0] != colours[1]);
    lp_free(c);
    return LEAPER_OK;
}
