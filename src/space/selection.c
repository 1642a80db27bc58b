#include "space/selection.h"

#include "base/spelling.h"

enum { ALL_HEADINGS = (1 << LP_HEADINGS) - 1 };

typedef enum spending { NONE_SPENT, ALL_SPENT, ANY_SPENT } spending;

typedef struct choice {
    bool *named;
    bool has_names;
    uint32_t headings; /* a bit for each */
} choice;

static void choose_all_names(const lp_state_space *space, choice *c)
{
    memset(c->named, true, space->named);
    c->has_names = true;
}

static leaper_status read_word(const leaper_piece *piece, lp_span word, choice *c,
                               leaper_error *error)
{
    uint32_t number = 0;
    if (lp_is_word(word, "any")) {
        choose_all_names(&piece->space, c);
        c->headings = ALL_HEADINGS;
        return LEAPER_OK;
    }
    while (number < LP_HEADINGS && !lp_is_word(word, lp_heading_words[number]))
        number++;
    if (number < LP_HEADINGS && !piece->space.has_heading)
        return LP_REFUSE(error, LP_NOWHERE,
                         "'%.*s' is a heading, and %s has none: no move of it has a 'turn'",
                         LP_QUOTE(word), piece->name);
    if (number < LP_HEADINGS) {
        c->headings |= 1U << number;
        return LEAPER_OK;
    }
    if (piece->space.has_heading && piece->space.names.count == 0)
        return lp_refuse_word(word, lp_heading_words, LP_HEADINGS, "heading", LP_NOWHERE, error);
    LP_TRY(lp_find_state(&piece->space, word, LP_NOWHERE, &number, error));
    c->named[number] = c->has_names = true;
    return LEAPER_OK;
}

static leaper_status read_words(const leaper_piece *piece, const char *words, choice *c,
                                leaper_error *error)
{
    static const char separators[] = " \t\n,/";
    c->named = lp_alloc(piece->space.named, sizeof *c->named);
    if (!c->named)
        return LP_NO_MEMORY(error);
    for (const char *at = words; at && *(at += strspn(at, separators));
         at += strcspn(at, separators))
        LP_TRY(read_word(piece, (lp_span){at, at + strcspn(at, separators)}, c, error));
    if (words && !c->has_names && !c->headings)
        return LP_REFUSE(error, LP_NOWHERE, "no state or heading is named; 'any' means all");
    return LEAPER_OK;
}

/* `usual` is the headings if none was chosen. */
static bool select_states(const leaper_piece *piece, const choice *c, uint32_t usual,
                          spending spent, lp_states *states)
{
    const lp_state_space *space = &piece->space;
    const uint32_t headings = !space->has_heading ? 1 : c->headings ? c->headings : usual;
    const uint32_t each =
        space->named * lp_heading_count(space); /* states that differ in no counter */
    const uint32_t end = spent == NONE_SPENT ? each : piece->states;
    bool enough_memory = (states->has = lp_alloc(piece->states, sizeof *states->has));
    for (uint32_t state = spent == ALL_SPENT ? end - each : 0; state < end && enough_memory;
         state++) {
        const lp_state_parts parts = lp_unpack_state(space, state);
        if (c->named[parts.named] && headings >> parts.heading & 1)
            enough_memory = lp_states_add(states, state);
    }
    return enough_memory;
}

static bool select_all(const leaper_piece *piece, choice *start, choice *end, lp_selection *s)
{
    start->named[0] |= !start->has_names;
    if (!end->has_names)
        choose_all_names(&piece->space, end);
    for (size_t is_black = 0; is_black < 2; is_black++) {
        const uint32_t forward = 1U << (is_black ? LP_DOWN : LP_UP);
        if (!select_states(piece, start, forward, NONE_SPENT, &s->starts[is_black]) ||
            !select_states(piece, start, forward, ANY_SPENT, &s->origins[is_black]))
            return false;
    }
    return select_states(piece, end, ALL_HEADINGS, ANY_SPENT, &s->ends) &&
           select_states(piece, end, ALL_HEADINGS, ALL_SPENT, &s->spent_ends);
}

leaper_status lp_select_states(const leaper_piece *piece, const char *start, const char *end,
                               lp_selection *selection, leaper_error *error)
{
    choice first = {0};
    choice last = {0};
    leaper_status status = read_words(piece, start, &first, error);
    if (status == LEAPER_OK)
        status = read_words(piece, end, &last, error);
    if (status == LEAPER_OK)
        status = lp_allocated(select_all(piece, &first, &last, selection), error);
    lp_free(first.named);
    lp_free(last.named);
    return status;
}

void lp_selection_release(lp_selection *selection)
{
    lp_states *all[] = {&selection->starts[0],  &selection->starts[1],  &selection->ends,
                        &selection->spent_ends, &selection->origins[0], &selection->origins[1]};
    for (size_t i = 0; i < LP_COUNT(all); i++)
        lp_states_release(all[i]);
}
