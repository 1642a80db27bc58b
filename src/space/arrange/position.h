/* A position of the actors, and its key: a few words that are the same for the same position. */
#ifndef LP_POSITION_H
#define LP_POSITION_H

#include "space/arrange/cast.h"

/* An actor that has been captured has LP_NO_NODE and LP_NO_CELL. */
typedef struct lp_position {
    uint32_t nodes[LP_MAX_ACTORS];
    uint16_t cells[LP_MAX_ACTORS];
    uint8_t contents[LP_MAX_ARRANGED_SQUARES];
    uint8_t actor_on[LP_MAX_ARRANGED_SQUARES];
} lp_position;

/* Where a number lies in a key. */
typedef struct lp_key_field {
    uint64_t mask;
    uint32_t word, shift;
} lp_key_field;

/* On a crowded board, a key has a field for each cell, with the role and the state there. On any
 * other it has one for each actor, with the nodes of each role in order. */
typedef struct lp_key_layout {
    bool is_by_cell;
    LP_LIST(lp_key_field) fields;
    uint32_t first_codes[LP_MAX_ROLES + 1]; /* by role, for a key by cell */
    uint8_t *role_of_code;
    size_t words;
    uint32_t spare_shift; /* from this bit on, the last word is left free for a cost */
} lp_key_layout;

/* Release it even after a failure, which is for lack of memory. */
bool lp_lay_out_keys(lp_key_layout *layout, const lp_cast *cast, uint32_t spare_bits);
void lp_key_layout_release(lp_key_layout *layout);

/* Moves an actor, which may come back from or go to LP_NO_NODE. Its new cell must be empty. */
static inline void lp_put_actor(const lp_cast *cast, lp_position *p, uint32_t actor, uint32_t node)
{
    const uint32_t role = cast->role_of[actor];
    const uint32_t states = cast->roles.items[role].states;
    if (p->cells[actor] != LP_NO_CELL)
        p->contents[p->cells[actor]] = 0;
    p->nodes[actor] = node;
    p->cells[actor] = (uint16_t)(states == 1 || node == LP_NO_NODE ? node : node / states);
    if (node == LP_NO_NODE)
        return;
    p->contents[p->cells[actor]] = (uint8_t)(role + 1);
    p->actor_on[p->cells[actor]] = (uint8_t)actor;
}

/* Takes all actors off. The position must be zeroed, or have been used for this cast. */
void lp_clear_position(const lp_cast *cast, lp_position *p);
void lp_decode(const lp_key_layout *layout, const lp_cast *cast, const uint64_t *key,
               lp_position *p);
void lp_encode(const lp_key_layout *layout, const lp_cast *cast, const lp_position *p,
               uint64_t *key);
/* Brings a key up to date for one actor, which was on the cell `before`. */
void lp_reencode(const lp_key_layout *layout, const lp_cast *cast, const lp_position *p,
                 uint32_t actor, uint16_t before, uint64_t *key);

static inline uint32_t lp_get_field(const lp_key_field *field, const uint64_t *key)
{
    return (uint32_t)(key[field->word] >> field->shift & field->mask);
}

static inline void lp_put_field(const lp_key_field *field, uint64_t *key, uint64_t value)
{
    key[field->word] = (key[field->word] & ~(field->mask << field->shift)) | value << field->shift;
}

/* The quick way for a move that captures nothing: it changes the key of a position that has just
 * been decoded, and leaves the position as it is. */
static inline void lp_move_in_key(const lp_key_layout *layout, const lp_cast *cast,
                                  const lp_position *p, uint32_t actor, uint32_t node,
                                  uint64_t *key)
{
    const lp_role *role = &cast->roles.items[cast->role_of[actor]];
    const lp_key_field *fields = layout->fields.items;
    if (layout->is_by_cell) {
        const uint32_t cell = role->states == 1 ? node : node / role->states;
        lp_put_field(&fields[p->cells[actor]], key, 0);
        lp_put_field(&fields[cell], key,
                     layout->first_codes[cast->role_of[actor]] + node - cell * role->states);
        return;
    }
    /* The new node is merged into the others with no branch. */
    const uint32_t last = role->first + role->count - 1;
    uint32_t carried = node + role->like.is_capturable;
    for (uint32_t i = role->first; i < last; i++) {
        const uint32_t other = p->nodes[i + (i >= actor)] + role->like.is_capturable;
        lp_put_field(&fields[i], key, other < carried ? other : carried);
        carried = other < carried ? carried : other;
    }
    lp_put_field(&fields[last], key, carried);
}

#endif
