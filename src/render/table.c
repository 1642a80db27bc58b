#include "render/table.h"

#include <string.h>

#include "board/board.h"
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

static bool is_plain(const canvas *on)
{
    return on->style->format != AS_TEXT;
}

static void note_text(sink *out, const char *key, const char *text)
{
    if (text)
        lp_put_format(out, ", %s ", key);
    if (text)
        lp_put_text(out, text);
}

static void note_slide(sink *out, const canvas *on, const leaper_move *move)
{
    for (const leaper_part *part = move->first; part; part = part->then)
        if (part->slides)
            lp_put_text(out,
                        is_plain(on) ? ", slides until an obstacle stops it" : ", until blocked");
}

/* In plain words, ranks count from the piece's own edge, and other zones are drawn. */
static void note_zone(sink *out, const canvas *on, const char *key, const lp_zone *zone)
{
    if (!zone)
        return;
    if (!is_plain(on)) {
        note_text(out, key, zone->name);
        return;
    }
    const leaper_board *board = on->style->board;
    const int32_t rows = board ? lp_layer_rows(board) : on->piece->rows;
    const lp_rectangle squares = lp_rank_squares(zone, rows, 1);
    if (!zone->ranks[0])
        lp_put_format(out, ", %s the %s", key, lp_name_in_words(zone->name).text);
    else if (squares.top == squares.bottom)
        lp_put_format(out, ", %s its rank %d", key, rows - squares.top);
    else
        lp_put_format(out, ", %s its ranks %d to %d", key, rows - squares.bottom,
                      rows - squares.top);
}

static void note_squares(sink *out, const canvas *on, const lp_move *move)
{
    const leaper_move *rule = &move->rule;
    note_zone(out, on, "from", move->from);
    note_zone(out, on, "within", move->within);
    note_zone(out, on, "to", move->to);
    if (!is_plain(on)) {
        note_text(out, "onto", rule->onto);
        return;
    }
    if (rule->onto && strchr(rule->onto, '#'))
        lp_put_text(out, ", may land on a wall");
    else
        note_text(out, "onto a square marked", rule->onto);
    note_text(out, "never jumps a piece marked", rule->never_over);
    note_text(out, "never captures a piece marked", rule->never_takes);
}

/* Each note begins with a comma. */
static void note_keys(sink *out, const canvas *on, const lp_move *whole)
{
    const leaper_move *move = &whole->rule;
    lp_put_text(out, lp_stays(move) ? ", in place" : "");
    lp_put_text(out, move->is_first_only ? ", only as the first" : "");
    note_slide(out, on, move);
    note_text(out, "teleports between", move->teleport);
    note_text(out, "starts on", move->starts_on);
    if (move->climbs)
        lp_put_format(out, ", climbs %s to %s", lp_spell_signed(move->least_climb).text,
                      lp_spell_signed(move->most_climb).text);
    note_squares(out, on, whole);
    for (size_t i = 0; i < move->becomes_count; i++)
        lp_put_format(out, "%s %s", i ? " or" : ", becomes",
                      leaper_piece_state_name(on->piece, move->becomes[i]));
    note_text(out, "turns", turns[move->turn]);
    if (move->uses >= 0 && is_plain(on))
        lp_put_format(out, ", at most %jd time%s", LP_PLURAL(move->uses));
    else if (move->uses >= 0)
        lp_put_format(out, ", uses %jd", (intmax_t)move->uses);
    if (lp_gives_cost(move))
        lp_put_format(out, ", %scost %s", move->step_cost >= 0 ? "step " : "",
                      lp_spell_decimal(move->exact_cost.units, move->exact_cost.places).text);
}

/* The lines that moves take, a bit for each, by which a reader finds them in a diagram. */
enum { STRAIGHT = 1, DIAGONAL = 2, OBLIQUE = 4, OTHER_LINE = 8 };

static uint32_t line_of(const canvas *on, const leaper_move *move)
{
    const lp_vector step = lp_step_of(move->first);
    if (!is_plain(on) || on->hex || move->first->then || step.layer || lp_is_zero(step))
        return OTHER_LINE;
    if (step.row == 0 || step.col == 0)
        return STRAIGHT;
    return lp_abs(step.row) == lp_abs(step.col) ? DIAGONAL : OBLIQUE;
}

/* Moves in a row that have the same notes. */
typedef struct run {
    sink notes;
    size_t count;
    uint32_t lines;
} run;

static void put_run(sink *out, const run *moves)
{
    const char *line = moves->lines == STRAIGHT   ? "straight "
                       : moves->lines == DIAGONAL ? "diagonal "
                       : moves->lines == OBLIQUE  ? "knight-like "
                                                  : "";
    if (moves->notes.used == 0)
        return;
    lp_put_format(out, "%zu %smove%s:", moves->count, line, moves->count == 1 ? "" : "s");
    lp_put_bytes(out, moves->notes.bytes + 1, moves->notes.used - 1);
    lp_put_char(out, '\n');
}

void lp_put_move_notes(sink *out, const canvas *on, size_t state)
{
    run moves = {0};
    sink notes = {0};
    for (size_t i = 0; i < on->piece->moves.count; i++) {
        const lp_move *move = &on->piece->moves.items[i];
        if (!lp_is_open_in(&move->rule, state))
            continue;
        notes.used = 0;
        note_keys(&notes, on, move);
        if (notes.used != moves.notes.used ||
            (notes.used && memcmp(notes.bytes, moves.notes.bytes, notes.used) != 0)) {
            put_run(out, &moves);
            const sink spare = moves.notes;
            moves = (run){.notes = notes};
            notes = spare;
        }
        moves.count++;
        moves.lines |= line_of(on, &move->rule);
    }
    put_run(out, &moves);
    if (!out->failure)
        out->failure = notes.failure ? notes.failure : moves.notes.failure;
    lp_sink_release(&notes);
    lp_sink_release(&moves.notes);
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
