/* From a piece back to a rule file. */
#include "piece/piece.h"
#include "piece/yaml/values.h"

/* Whether YAML is sure to read the text as it stands, in any position. */
static bool is_simple(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!lp_is_letter(*at) && (at == text || (!lp_is_digit(*at) && *at != '-')))
            return false;
    return *text && !lp_is_word(lp_span_of(text), "null");
}

static void write_string(lp_buffer *out, const char *text)
{
    if (is_simple(text)) {
        lp_append(out, "%s", text);
        return;
    }
    lp_append(out, "\"");
    for (size_t run = 0; text[run = strcspn(text, "\"\\")]; text += run + 1)
        lp_append(out, "%.*s\\%c", (int)run, text, text[run]);
    lp_append(out, "%s\"", text);
}

static void write_field(lp_buffer *out, const char *key, const char *text)
{
    if (text) {
        lp_append(out, ", %s: ", key);
        write_string(out, text);
    }
}

static void write_number(lp_buffer *out, const char *key, int64_t number)
{
    if (number >= 0)
        lp_append(out, ", %s: %jd", key, (intmax_t)number);
}

/* Leaves the part's mapping open. */
static void write_part(lp_buffer *out, const leaper_part *part)
{
    lp_append(out, "{offset: [%d, %d]", part->offset.row, part->offset.col);
    for (size_t i = 0; i < part->blocking_count; i++)
        lp_append(out, "%s[%d, %d]%s", i ? ", " : ", blocking: [", part->blocking[i].row,
                  part->blocking[i].col, i + 1 < part->blocking_count ? "" : "]");
    const bool hops = part->hop != LEAPER_NO_HOP;
    if (hops)
        write_field(out, "hop", lp_hop_words[part->hop]);
    if (part->repeat == LEAPER_UNLIMITED && !hops)
        write_field(out, "repeat", "unlimited");
    else if (part->repeat != (hops ? LEAPER_UNLIMITED : 1))
        lp_append(out, ", repeat: %jd", (intmax_t)part->repeat);
}

static void write_move(lp_buffer *out, const lp_move *move)
{
    const leaper_move *rule = &move->rule;
    lp_append(out, "  - ");
    write_part(out, rule->first);
    for (const leaper_part *part = rule->first->then; part; part = part->then) {
        lp_append(out, ", then: ");
        write_part(out, part);
    }
    for (const leaper_part *part = rule->first->then; part; part = part->then)
        lp_append(out, "}");
    write_field(out, "only", rule->only == LEAPER_BOTH ? NULL : lp_only_words[rule->only]);
    write_field(out, "from", rule->from);
    write_field(out, "within", rule->within);
    write_field(out, "never_over", rule->never_over);
    write_field(out, "never_takes", rule->never_takes);
    write_number(out, "cost", rule->cost);
    write_number(out, "step_cost", rule->step_cost);
    write_field(out, "symmetry",
                move->symmetry == LP_NO_SYMMETRY ? NULL : lp_symmetry_words[move->symmetry]);
    lp_append(out, "}\n");
}

static void write_zone(lp_buffer *out, const lp_zone *zone)
{
    enum { LONGEST_SIMPLE_KEY = 500 }; /* YAML needs a '?' before a very long key */
    const bool is_long = strlen(zone->name) > LONGEST_SIMPLE_KEY;
    lp_append(out, is_long ? "  ? " : "  ");
    write_string(out, zone->name);
    lp_append(out, is_long ? "\n  : [" : ": [");
    for (size_t i = 0; i < zone->rectangles.count; i++) {
        const lp_rectangle *r = &zone->rectangles.items[i];
        lp_append(out, "%s[%d, %d", i ? ", " : "", r->top, r->left);
        if (r->top != r->bottom || r->left != r->right)
            lp_append(out, ", %d, %d", r->bottom, r->right);
        lp_append(out, "]");
    }
    lp_append(out, "]\n");
}

static void write_piece(lp_buffer *out, const leaper_piece *piece)
{
    lp_append(out, "format: 1\nname: ");
    write_string(out, piece->name);
    if (piece->description && *piece->description) {
        lp_append(out, "\ndescription: ");
        write_string(out, piece->description);
    }
    lp_append(out, "\nboard: %dx%d\n", piece->rows, piece->cols);
    if (piece->goal == LEAPER_CAPTURE)
        lp_append(out, "goal: capture\n");
    if (piece->zones.count)
        lp_append(out, "zones:\n");
    for (size_t i = 0; i < piece->zones.count; i++)
        write_zone(out, piece->zones.items[i]);
    lp_append(out, "moves:\n");
    for (size_t i = 0; i < piece->moves.count; i++)
        if (!piece->moves.items[i].is_image)
            write_move(out, &piece->moves.items[i]);
    if (piece->moves.count == 0) /* a file must give a move, even one that is dropped */
        lp_append(out, "  - {offset: [1, 0], then: {offset: [-1, 0]}}\n");
}

leaper_status leaper_piece_to_yaml(const leaper_piece *piece, char **text, leaper_error *error)
{
    *text = NULL;
    if (piece->has_callback)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s works out its moves in code, so no rule file can say them", piece->name);
    lp_buffer out = {0};
    write_piece(&out, piece);
    *text = lp_buffer_take(&out);
    return lp_allocated(*text, error);
}
