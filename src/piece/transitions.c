#include "piece/transitions.h"

#include <stdlib.h>

bool lp_changes_state(const leaper_piece *piece, const lp_move *move)
{
    return move->rule.becomes_count || move->rule.turn || move->use_unit ||
           piece->space.knows_first_move;
}

static bool is_among(uint32_t named, const uint32_t *sorted, size_t count)
{
    return bsearch(&named, sorted, count, sizeof named, lp_compare_uint32);
}

static bool is_open(const leaper_move *rule, uint32_t named)
{
    return rule->when_count == 0 || is_among(named, rule->when, rule->when_count);
}

static uint32_t uses_so_far(const lp_move *move, lp_state_parts parts)
{
    return parts.tally / move->use_unit % (uint32_t)(move->rule.uses + 1);
}

/* A move that stays on its square is dropped if it changes nothing. */
static bool add_state(const leaper_piece *piece, const lp_move *move, lp_state_parts parts,
                      uint32_t other_named, lp_state_list *states)
{
    const bool is_idle =
        lp_stays(&move->rule) && parts.named == other_named && !move->rule.turn && !move->use_unit;
    return is_idle || LP_PUSH(states, lp_pack_state(&piece->space, parts));
}

bool lp_states_after(const leaper_piece *piece, const lp_move *move, uint32_t state,
                     lp_state_list *states)
{
    const leaper_move *rule = &move->rule;
    const lp_state_parts before = lp_unpack_state(&piece->space, state);
    lp_state_parts after = {before.named, (before.heading + rule->turn) % LP_HEADINGS, true,
                            before.tally + move->use_unit};
    states->count = 0;
    if (!is_open(rule, before.named) || (rule->is_first_only && before.has_moved) ||
        (move->use_unit && uses_so_far(move, before) == rule->uses))
        return true;
    for (size_t i = 0; i < rule->becomes_count; i++) {
        after.named = rule->becomes[i];
        if (!add_state(piece, move, after, before.named, states))
            return false;
    }
    return rule->becomes_count || add_state(piece, move, after, before.named, states);
}

static bool add_origins(const leaper_piece *piece, const lp_move *move, lp_state_parts after,
                        uint32_t named, lp_state_list *states)
{
    lp_state_parts before = {named, (after.heading + LP_HEADINGS - move->rule.turn) % LP_HEADINGS,
                             false, after.tally - move->use_unit};
    if (!add_state(piece, move, before, after.named, states))
        return false;
    before.has_moved = true;
    return !after.has_moved || move->rule.is_first_only ||
           add_state(piece, move, before, after.named, states);
}

bool lp_states_before(const leaper_piece *piece, const lp_move *move, uint32_t state,
                      lp_state_list *states)
{
    const leaper_move *rule = &move->rule;
    const lp_state_parts after = lp_unpack_state(&piece->space, state);
    states->count = 0;
    if (after.has_moved != piece->space.knows_first_move ||
        (move->use_unit && uses_so_far(move, after) == 0))
        return true;
    if (rule->becomes_count == 0)
        return !is_open(rule, after.named) || add_origins(piece, move, after, after.named, states);
    if (!is_among(after.named, rule->becomes, rule->becomes_count))
        return true;
    for (uint32_t i = 0; i < (rule->when_count ? rule->when_count : piece->space.named); i++)
        if (!add_origins(piece, move, after, rule->when_count ? rule->when[i] : i, states))
            return false;
    return true;
}

/* Returns whether the move enters a new state from one that is entered. */
static bool spread(const leaper_move *rule, bool *is_entered)
{
    bool is_possible = rule->when_count == 0;
    bool has_spread = false;
    for (size_t i = 0; i < rule->when_count && rule->becomes_count && !is_possible; i++)
        is_possible = is_entered[rule->when[i]];
    for (size_t i = 0; i < rule->becomes_count && is_possible; i++) {
        has_spread |= !is_entered[rule->becomes[i]];
        is_entered[rule->becomes[i]] = true;
    }
    return has_spread;
}

leaper_status lp_check_states(leaper_piece *piece, lp_place place, leaper_error *error)
{
    char *const *names = piece->space.names.items;
    bool *is_entered = lp_alloc(piece->space.named, sizeof *is_entered);
    if (!is_entered)
        return LP_NO_MEMORY(error);
    is_entered[0] = true;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (size_t i = 0; i < piece->moves.count; i++)
            has_spread |=
                !piece->moves.items[i].is_image && spread(&piece->moves.items[i].rule, is_entered);
    }
    leaper_status status = LEAPER_OK;
    for (size_t i = 0; i < piece->space.names.count && status == LEAPER_OK; i++)
        if (!is_entered[i])
            status =
                lp_warn(&piece->warnings, error, LEAPER_NO_MEND, place,
                        "the state '%s' can never be entered from '%s'; a move needs 'becomes: %s'",
                        names[i], names[0], names[i]);
    lp_free(is_entered);
    return status;
}
