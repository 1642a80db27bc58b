#include "render/table.h"

#include <string.h>

static const char *const turns[] = {NULL, "right", "back", "left"};

bool is_open_in(const leaper_move *move, size_t state)
{
    for (size_t i = 0; i < move->when_count; i++)
        if (move->when[i] == state)
            return true;
    return move->when_count == 0;
}

static bool stays(const leaper_move *move)
{
    return move->first->offset.row == 0 && move->first->offset.col == 0;
}

/* ---- In words ---- */

static void note_text(sink *out, const char *key, const char *text)
{
    if (text)
        put_format(out, ", %s ", key);
    if (text)
        put_text(out, text);
}

static void note_number(sink *out, const char *key, int64_t number)
{
    if (number >= 0)
        put_format(out, ", %s %jd", key, (intmax_t)number);
}

/* Each note begins with a comma. */
static void note_keys(sink *out, const leaper_piece *piece, const leaper_move *move)
{
    put_text(out, stays(move) ? ", in place" : "");
    put_text(out, move->is_first_only ? ", only as the first" : "");
    for (const leaper_part *part = move->first; part; part = part->then)
        put_text(out, part->slides ? ", until blocked" : "");
    note_text(out, "from", move->from);
    note_text(out, "within", move->within);
    note_text(out, "to", move->to);
    note_text(out, "onto", move->onto);
    for (size_t i = 0; i < move->becomes_count; i++)
        put_format(out, "%s %s", i ? " or" : ", becomes",
                   leaper_piece_state_name(piece, move->becomes[i]));
    note_text(out, "turns", turns[move->turn]);
    note_number(out, "uses", move->uses);
    note_number(out, "cost", move->cost);
    note_number(out, "step cost", move->step_cost);
}

static void put_run(sink *out, const sink *notes, size_t count)
{
    if (notes->used == 0)
        return;
    put_format(out, "%zu move%s:", count, count == 1 ? "" : "s");
    put_bytes(out, notes->bytes + 1, notes->used - 1);
    put_char(out, '\n');
}

void put_move_notes(sink *out, const leaper_piece *piece, size_t state)
{
    sink notes[2] = {sink_for(-1), sink_for(-1)}; /* of the run, and of the move in hand */
    size_t count = 0;
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++) {
        if (!is_open_in(leaper_piece_move(piece, i), state))
            continue;
        notes[1].used = 0;
        note_keys(&notes[1], piece, leaper_piece_move(piece, i));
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
        sink_release(&notes[i]);
    }
}

/* ---- As JSON ---- */

static void record_offset(record *r, const char *key, leaper_offset offset)
{
    record_open_list(r, key);
    record_number(r, NULL, offset.row);
    record_number(r, NULL, offset.col);
    record_close_list(r);
}

static void record_given_text(record *r, const char *key, const char *text)
{
    if (text)
        record_text(r, key, text);
}

static void record_given_number(record *r, const char *key, int64_t number)
{
    if (number >= 0)
        record_number(r, key, number);
}

static void record_part(record *list, const leaper_part *part)
{
    static const char *const hops[] = {NULL, "cannon", "grasshopper"};
    record r = record_open_object(list);
    record_offset(&r, "offset", part->offset);
    record_open_list(&r, "blocking");
    for (size_t i = 0; i < part->blocking_count; i++)
        record_offset(&r, NULL, part->blocking[i]);
    record_close_list(&r);
    if (part->repeat == LEAPER_UNLIMITED)
        record_text(&r, "repeat", part->slides ? "until-blocked" : "unlimited");
    else
        record_number(&r, "repeat", part->repeat);
    record_given_text(&r, "hop", hops[part->hop]);
    record_close_object(&r);
}

static void record_states(record *r, const char *key, const leaper_piece *piece,
                          const uint32_t *states, size_t count)
{
    if (count == 0)
        return;
    record_open_list(r, key);
    for (size_t i = 0; i < count; i++)
        record_text(r, NULL, leaper_piece_state_name(piece, states[i]));
    record_close_list(r);
}

static void record_move(record *list, const leaper_piece *piece, const leaper_move *move)
{
    static const char *const onlies[] = {NULL, "move", "capture"};
    record r = record_open_object(list);
    record_open_list(&r, "parts");
    for (const leaper_part *part = move->first; part && !stays(move); part = part->then)
        record_part(&r, part);
    record_close_list(&r);
    record_given_text(&r, "only", onlies[move->only]);
    record_given_text(&r, "from", move->from);
    record_given_text(&r, "within", move->within);
    record_given_text(&r, "to", move->to);
    record_given_text(&r, "onto", move->onto);
    record_given_text(&r, "never_over", move->never_over);
    record_given_text(&r, "never_takes", move->never_takes);
    record_given_number(&r, "cost", move->cost);
    record_given_number(&r, "step_cost", move->step_cost);
    record_states(&r, "when", piece, move->when, move->when_count);
    record_states(&r, "becomes", piece, move->becomes, move->becomes_count);
    record_given_number(&r, "uses", move->uses);
    record_given_text(&r, "turn", turns[move->turn]);
    if (move->is_first_only)
        record_truth(&r, "first_only", true);
    record_close_object(&r);
}

void record_table(record *r, const leaper_piece *piece)
{
    record_open_list(r, "table");
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++)
        record_move(r, piece, leaper_piece_move(piece, i));
    record_close_list(r);
}
