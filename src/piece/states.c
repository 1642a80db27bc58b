#include "piece/states.h"

#include <stdio.h>

#include "base/limits.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "piece/piece.h"

enum { LONGEST_NAME = 60 };

const char *const lp_heading_words[] = {"up", "right", "down", "left", NULL};

uint32_t lp_count_states(const lp_state_space *space)
{
    return lp_pack_state(space, (lp_state_parts){.tally = space->tallies});
}

uint32_t lp_pack_state(const lp_state_space *space, lp_state_parts parts)
{
    const uint32_t counters =
        space->knows_first_move ? 2 * parts.tally + parts.has_moved : parts.tally;
    return (counters * lp_heading_count(space) + parts.heading) * space->named + parts.named;
}

uint32_t lp_first_state(const lp_state_space *space, bool is_black)
{
    const uint32_t heading = space->has_heading && is_black ? LP_DOWN : LP_UP;
    return lp_pack_state(space, (lp_state_parts){.heading = heading});
}

lp_state_parts lp_unpack_state(const lp_state_space *space, uint32_t state)
{
    const uint32_t counters = state / space->named / lp_heading_count(space);
    return (lp_state_parts){.named = state % space->named,
                            .heading = state / space->named % lp_heading_count(space),
                            .has_moved = space->knows_first_move && counters % 2,
                            .tally = space->knows_first_move ? counters / 2 : counters};
}

void lp_state_space_release(lp_state_space *space)
{
    for (size_t i = 0; i < space->names.count; i++)
        lp_free(space->names.items[i]);
    lp_free(space->names.items);
    lp_hash_map_release(&space->name_index);
    lp_free(space->uses.items);
}

static leaper_status check_room(const lp_state_space *space, int64_t factor, lp_place place,
                                leaper_error *error)
{
    if (factor <=
        LP_MAX_STATES / ((int64_t)space->named * lp_heading_count(space) * space->tallies))
        return LEAPER_OK;
    return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                      "a piece has at most " LP_MAX_STATES_TEXT
                      " states: its named states, times 4 "
                      "if it turns, times one more than the uses of each limited move");
}

static uint64_t hash_name(lp_span name)
{
    uint64_t hash = 0;
    for (; name.begin < name.end; name.begin++)
        hash = lp_hash(hash, (uint8_t)lp_lower(*name.begin));
    return hash;
}

static leaper_status check_name(const lp_state_space *space, lp_span name, lp_place place,
                                leaper_error *error)
{
    bool is_word = lp_length(name) > 0 && lp_length(name) <= LONGEST_NAME;
    bool is_reserved = lp_is_word(name, "any");
    for (lp_span rest = name; is_word && lp_length(rest);) {
        const uint32_t symbol = lp_take_code_point(&rest);
        is_word = !lp_label_fault(symbol) && !(symbol < 0x80 && strchr(" \t,/\"", (int)symbol));
    }
    for (size_t i = 0; i < LP_HEADINGS; i++)
        is_reserved |= lp_is_word(name, lp_heading_words[i]);
    if (!is_word)
        return LP_REFUSE(error, place,
                         "a state's name is one word of up to %d bytes, with no comma, slash or "
                         "quote; '%.*s' is not",
                         LONGEST_NAME, LP_QUOTE(name));
    if (is_reserved)
        return LP_REFUSE(error, place,
                         "'%.*s' cannot name a state: up, right, down and left are headings, and "
                         "'any' means all states",
                         LP_QUOTE(name));
    if (lp_hash_map_get(&space->name_index, hash_name(name)))
        return LP_REFUSE(error, place, "the state '%.*s' is named twice", LP_QUOTE(name));
    return LEAPER_OK;
}

leaper_status lp_add_state_name(lp_state_space *space, lp_span name, lp_place place,
                                leaper_error *error)
{
    LP_TRY(check_name(space, name, place, error));
    char *copy = lp_copy_text(name.begin, lp_length(name));
    if (!copy || !LP_PUSH(&space->names, copy)) {
        lp_free(copy);
        return LP_NO_MEMORY(error);
    }
    space->named = (uint32_t)space->names.count;
    LP_TRY(check_room(space, 1, place, error));
    return lp_allocated(lp_hash_map_set(&space->name_index, hash_name(name), space->named), error);
}

leaper_status lp_add_heading(lp_state_space *space, lp_place place, leaper_error *error)
{
    space->has_heading = true;
    return check_room(space, 1, place, error);
}

leaper_status lp_add_limited_move(lp_state_space *space, int64_t uses, uint32_t *unit,
                                  lp_place place, leaper_error *error)
{
    LP_TRY(check_room(space, uses + (uses < INT64_MAX), place, error));
    *unit = space->tallies;
    space->tallies *= (uint32_t)uses + 1;
    return lp_allocated(LP_PUSH(&space->uses, (uint32_t)uses), error);
}

leaper_status lp_find_state(const lp_state_space *space, lp_span name, lp_place place,
                            uint32_t *named, leaper_error *error)
{
    int64_t number = (int64_t)lp_hash_map_get(&space->name_index, hash_name(name)) - 1;
    if (space->names.count == 0 && space->named > 1)
        (void)lp_parse_integer(name, &number);
    *named = (uint32_t)number;
    if (number >= 0 && number < space->named &&
        (!space->names.count || lp_is_word(name, space->names.items[number])))
        return LEAPER_OK;
    if (space->names.count)
        return lp_refuse_word(name, (const char *const *)space->names.items, space->names.count,
                              "state", place, error);
    if (space->named > 1)
        return LP_REFUSE(error, place,
                         "unknown state '%.*s': the piece's states are numbers from 0 to %u",
                         LP_QUOTE(name), (unsigned)space->named - 1);
    return LP_REFUSE(
        error, place,
        "unknown state '%.*s': the piece names none; a rule file lists them under 'states'",
        LP_QUOTE(name));
}

size_t leaper_piece_state_count(const leaper_piece *piece)
{
    return piece->space.names.count;
}

const char *leaper_piece_state_name(const leaper_piece *piece, size_t index)
{
    return index < piece->space.names.count ? piece->space.names.items[index] : NULL;
}

size_t leaper_piece_describe_state(const leaper_piece *piece, uint32_t state,
                                   char text[LEAPER_STATE_SIZE])
{
    const lp_state_space *space = &piece->space;
    const lp_state_parts parts = lp_unpack_state(space, state);
    const bool is_named = space->names.count;
    int length =
        snprintf(text, LEAPER_STATE_SIZE, "%s%s%s", is_named ? space->names.items[parts.named] : "",
                 is_named && space->has_heading ? "/" : "",
                 space->has_heading ? lp_heading_words[parts.heading] : "");
    uint32_t tally = parts.tally;
    for (size_t i = 0; i < space->uses.count; tally /= space->uses.items[i++] + 1)
        length += snprintf(text + length, LEAPER_STATE_SIZE - (size_t)length, "%s%u",
                           i        ? ","
                           : length ? "/used="
                                    : "used=",
                           (unsigned)(tally % (space->uses.items[i] + 1)));
    return (size_t)length;
}
