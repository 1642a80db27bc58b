#include "render/table.h"

#include <string.h>

#include "piece/piece.h"

static const char *const turns[] = {NULL, "right", "back", "left"};

bool lp_is_open_in(const leaper_move *move, size_t state)
{
    for (size_t i = 0; i < move->when_count; i++)
        if (move->when[i] == state)
            return true;
    return move->when_count == 0;
}

/* ---- In words ---- */

static void note_text(sink *out, const char *key, const char *text)
{
    if (text)
        lp_put_format(out, ", %s ", key);
    if (text)
        lp_put_text(out, text);
}

static void note_slide(sink *out, const leaper_move *move, bool is_plain)
{
    for (const leaper_part *part = move->first; part; part = part->then)
        if (part->slides)
            lp_put_text(out, is_plain ? ", slides until an obstacle stops it" : ", until blocked");
}

static void note_squares(sink *out, const leaper_move *move, bool is_plain)
{
    const bool breaks_walls = is_plain && move->onto && strchr(move->onto, '#');
    note_text(out, is_plain ? "from the zone" : "from", move->from);
    note_text(out, is_plain ? "within the zone" : "within", move->within);
    note_text(out, is_plain ? "to the zone" : "to", move->to);
    if (breaks_walls)
        lp_put_text(out, ", may land on a wall");
    else
        note_text(out, is_plain ? "onto a square marked" : "onto", move->onto);
}

/* Each note begins with a comma. */
static void note_keys(sink *out, const leaper_piece *piece, const leaper_move *move, bool is_plain)
{
    lp_put_text(out, lp_stays(move) ? ", in place" : "");
    lp_put_text(out, move->is_first_only ? ", only as the first" : "");
    note_slide(out, move, is_plain);
    note_text(out, "teleports between", move->teleport);
    note_text(out, "starts on", move->starts_on);
    if (move->climbs)
        lp_put_format(out, ", climbs %s to %s", lp_spell_signed(move->least_climb).text,
                      lp_spell_signed(move->most_climb).text);
    note_squares(out, move, is_plain);
    for (size_t i = 0; i < move->becomes_count; i++)
        lp_put_format(out, "%s %s", i ? " or" : ", becomes",
                      leaper_piece_state_name(piece, move->becomes[i]));
    note_text(out, "turns", turns[move->turn]);
    if (move->uses >= 0 && is_plain)
        lp_put_format(out, ", at most %jd time%s", LP_PLURAL(move->uses));
    else if (move->uses >= 0)
        lp_put_format(out, ", uses %jd", (intmax_t)move->uses);
    if (lp_gives_cost(move))
        lp_put_format(out, ", %scost %s", move->step_cost >= 0 ? "step " : "",
                      lp_spell_decimal(move->exact_cost.units, move->exact_cost.places).text);
}

static void put_run(sink *out, const sink *notes, size_t count)
{
    if (notes->used == 0)
        return;
    lp_put_format(out, "%zu move%s:", count, count == 1 ? "" : "s");
    lp_put_bytes(out, notes->bytes + 1, notes->used - 1);
    lp_put_char(out, '\n');
}

void lp_put_move_notes(sink *out, const leaper_piece *piece, size_t state, bool is_plain)
{
    sink notes[2] = {{0}, {0}}; /* of the run, and of the move in hand */
    size_t count = 0;
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++) {
        if (!lp_is_open_in(leaper_piece_move(piece, i), state))
            continue;
        notes[1].used = 0;
        note_keys(&notes[1], piece, leaper_piece_move(piece, i), is_plain);
        if (notes[0].used == notes[1].used &&
            (notes[0].used == 0 || memcmp(notes[0].bytes, notes[1].bytes, notes[0].used) == 0)) {
            count++;
            continue;
        }
        put_run(out, &notes[0], count);
        const sink spare = notes[0];
        notes[0] = notes[1];
        notes[1] = spare;
        count = 1;
    }
    put_run(out, &notes[0], count);
    for (size_t i = 0; i < 2; i++) {
        out->failure = out->failure ? out->failure : notes[i].failure;
        lp_sink_release(&notes[i]);
    }
}

/* ---- As JSON ---- */

static void record_offset(record *r, const char *key, lp_vector offset)
{
    lp_record_open_list(r, key);
    if (offset.layer)
        lp_record_number(r, NULL, offset.layer);
    lp_record_number(r, NULL, offset.row);
    lp_record_number(r, NULL, offset.col);
    lp_record_close_list(r);
}

static void record_given_text(record *r, const char *key, const char *text)
{
    if (text)
        lp_record_text(r, key, text);
}

static void record_given_number(record *r, const char *key, int64_t number)
{
    if (number >= 0)
        lp_record_number(r, key, number);
}

static void record_part(record *list, const leaper_part *part)
{
    static const char *const hops[] = {NULL, "cannon", "grasshopper"};
    record r = lp_record_open_object(list);
    record_offset(&r, "offset", lp_step_of(part));
    lp_record_open_list(&r, "blocking");
    for (size_t i = 0; i < part->blocking_count; i++)
        record_offset(&r, NULL, lp_blocking_of(part, i));
    lp_record_close_list(&r);
    if (part->repeat == LEAPER_UNLIMITED)
        lp_record_text(&r, "repeat", part->slides ? "until-blocked" : "unlimited");
    else
        lp_record_number(&r, "repeat", part->repeat);
    record_given_text(&r, "hop", hops[part->hop]);
    lp_record_close_object(&r);
}

static void record_states(record *r, const char *key, const leaper_piece *piece,
                          const uint32_t *states, size_t count)
{
    if (count == 0)
        return;
    lp_record_open_list(r, key);
    for (size_t i = 0; i < count; i++)
        lp_record_text(r, NULL, leaper_piece_state_name(piece, states[i]));
    lp_record_close_list(r);
}

static void record_move(record *list, const leaper_piece *piece, const leaper_move *move)
{
    static const char *const onlies[] = {NULL, "move", "capture"};
    record r = lp_record_open_object(list);
    lp_record_open_list(&r, "parts");
    for (const leaper_part *part = move->first; part && !lp_is_zero(lp_step_of(part));
         part = part->then)
        record_part(&r, part);
    lp_record_close_list(&r);
    record_given_text(&r, "only", onlies[move->only]);
    record_given_text(&r, "from", move->from);
    record_given_text(&r, "within", move->within);
    record_given_text(&r, "to", move->to);
    record_given_text(&r, "onto", move->onto);
    record_given_text(&r, "starts_on", move->starts_on);
    record_given_text(&r, "teleport", move->teleport);
    if (move->climbs) {
        lp_record_open_list(&r, "climb");
        lp_record_decimal(&r, NULL, move->least_climb);
        lp_record_decimal(&r, NULL, move->most_climb);
        lp_record_close_list(&r);
    }
    record_given_text(&r, "never_over", move->never_over);
    record_given_text(&r, "never_takes", move->never_takes);
    if (lp_gives_cost(move))
        lp_record_cost(&r, lp_cost_key(move), move->exact_cost.units, move->exact_cost.places);
    record_states(&r, "when", piece, move->when, move->when_count);
    record_states(&r, "becomes", piece, move->becomes, move->becomes_count);
    record_given_number(&r, "uses", move->uses);
    record_given_text(&r, "turn", turns[move->turn]);
    if (move->is_first_only)
        lp_record_truth(&r, "first_only", true);
    lp_record_close_object(&r);
}

void lp_record_table(record *r, const leaper_piece *piece)
{
    lp_record_open_list(r, "table");
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++)
        record_move(r, piece, leaper_piece_move(piece, i));
    lp_record_close_list(r);
}
