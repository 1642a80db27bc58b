#include "space/arrange/position.h"

static uint32_t bits_for(uint64_t largest)
{
    return lp_bit_length(largest | 1);
}

/* An actor's field holds its node, or that plus one if 0 is needed for a captured one. */
static uint32_t actor_bits(const lp_cast *cast, uint32_t actor)
{
    const lp_role *role = &cast->roles.items[cast->role_of[actor]];
    return bits_for(lp_node_count(cast, role) - 1 + role->like.is_capturable);
}

static bool number_codes(lp_key_layout *layout, const lp_cast *cast)
{
    layout->role_of_code = lp_alloc(layout->first_codes[cast->roles.count], 1);
    for (size_t i = 0; layout->role_of_code && i < cast->roles.count; i++)
        memset(layout->role_of_code + layout->first_codes[i], (int)i, cast->roles.items[i].states);
    return layout->role_of_code;
}

bool lp_lay_out_keys(lp_key_layout *layout, const lp_cast *cast, uint32_t spare_bits)
{
    uint64_t by_actor = 0;
    layout->first_codes[0] = 1;
    for (size_t i = 0; i < cast->roles.count; i++)
        layout->first_codes[i + 1] = layout->first_codes[i] + cast->roles.items[i].states;
    for (uint32_t actor = 0; actor < cast->actors; actor++)
        by_actor += actor_bits(cast, actor);
    const uint32_t cell_bits = bits_for(layout->first_codes[cast->roles.count] - 1);
    layout->is_by_cell = cast->cells.count * cell_bits < by_actor;
    uint32_t word = 0;
    uint32_t shift = 0;
    for (uint32_t i = 0; i < (layout->is_by_cell ? cast->cells.count : cast->actors); i++) {
        const uint32_t bits = layout->is_by_cell ? cell_bits : actor_bits(cast, i);
        if (shift + bits > 64) {
            word++;
            shift = 0;
        }
        if (!LP_PUSH(&layout->fields, (lp_key_field){(UINT64_C(1) << bits) - 1, word, shift}))
            return false;
        shift += bits;
    }
    layout->words = word + 1 + (shift + spare_bits > 64);
    layout->spare_shift = 64 - spare_bits;
    return layout->is_by_cell ? number_codes(layout, cast) : true;
}

void lp_key_layout_release(lp_key_layout *layout)
{
    lp_free(layout->fields.items);
    lp_free(layout->role_of_code);
}

void lp_clear_position(const lp_cast *cast, lp_position *p)
{
    for (uint32_t actor = 0; actor < cast->actors; actor++)
        lp_put_actor(cast, p, actor, LP_NO_NODE);
}

static void decode_cells(const lp_key_layout *layout, const lp_cast *cast, const uint64_t *key,
                         lp_position *p)
{
    uint32_t placed[LP_MAX_ROLES];
    memset(placed, 0, cast->roles.count * sizeof *placed);
    for (uint32_t cell = 0; cell < cast->cells.count; cell++) {
        const uint32_t code = lp_get_field(&layout->fields.items[cell], key);
        if (code == 0)
            continue;
        const uint32_t number = layout->role_of_code[code];
        const lp_role *role = &cast->roles.items[number];
        lp_put_actor(cast, p, role->first + placed[number]++,
                     cell * role->states + code - layout->first_codes[number]);
    }
}

void lp_decode(const lp_key_layout *layout, const lp_cast *cast, const uint64_t *key,
               lp_position *p)
{
    lp_clear_position(cast, p);
    if (layout->is_by_cell) {
        decode_cells(layout, cast, key, p);
        return;
    }
    for (uint32_t actor = 0; actor < cast->actors; actor++)
        lp_put_actor(cast, p, actor,
                     lp_get_field(&layout->fields.items[actor], key) -
                         cast->roles.items[cast->role_of[actor]].like.is_capturable);
}

static void encode_cell(const lp_key_layout *layout, const lp_cast *cast, const lp_position *p,
                        uint16_t cell, uint64_t *key)
{
    if (cell == LP_NO_CELL)
        return;
    uint32_t code = 0;
    if (p->contents[cell]) {
        const uint32_t role = p->contents[cell] - 1U;
        code = layout->first_codes[role] + p->nodes[p->actor_on[cell]] -
               cell * cast->roles.items[role].states;
    }
    lp_put_field(&layout->fields.items[cell], key, code);
}

/* By insertion sort, since all but one are in order already. */
static void encode_role(const lp_key_layout *layout, const lp_role *role, const lp_position *p,
                        uint64_t *key)
{
    uint32_t values[LP_MAX_ACTORS];
    for (uint32_t i = 0; i < role->count; i++) {
        const uint32_t value = p->nodes[role->first + i] + role->like.is_capturable;
        uint32_t place = i;
        for (; place > 0 && values[place - 1] > value; place--)
            values[place] = values[place - 1];
        values[place] = value;
    }
    for (uint32_t i = 0; i < role->count; i++)
        lp_put_field(&layout->fields.items[role->first + i], key, values[i]);
}

void lp_reencode(const lp_key_layout *layout, const lp_cast *cast, const lp_position *p,
                 uint32_t actor, uint16_t before, uint64_t *key)
{
    if (!layout->is_by_cell) {
        encode_role(layout, &cast->roles.items[cast->role_of[actor]], p, key);
        return;
    }
    encode_cell(layout, cast, p, before, key);
    encode_cell(layout, cast, p, p->cells[actor], key);
}

void lp_encode(const lp_key_layout *layout, const lp_cast *cast, const lp_position *p,
               uint64_t *key)
{
    memset(key, 0, layout->words * sizeof *key);
    for (uint32_t actor = 0; actor < cast->actors; actor++)
        lp_reencode(layout, cast, p, actor, LP_NO_CELL, key);
}
