#include "piece/yaml/write.h"

#include "base/fixed_point.h"
#include "base/unicode.h"
#include "board/board.h"
#include "piece/piece.h"
#include "piece/yaml/values.h"

/* Whether YAML is sure to read the text as it stands, in any position. */
static bool is_simple(const char *text)
{
    static const char *const not_text[] = {"null", "true", "false", "yes", "no",
                                           "on",   "off",  "y",     "n"};
    for (const char *at = text; *at; at++)
        if (!lp_is_letter(*at) && (at == text || (!lp_is_digit(*at) && *at != '-' && *at != '_')))
            return false;
    for (size_t i = 0; i < LP_COUNT(not_text); i++)
        if (lp_is_word(lp_span_of(text), not_text[i]))
            return false;
    return *text;
}

static void write_string(lp_buffer *out, const char *text)
{
    if (is_simple(text)) {
        lp_append(out, "%s", text);
        return;
    }
    lp_append(out, "\"");
    for (lp_span rest = lp_span_of(text); lp_length(rest);) {
        const char *begin = rest.begin;
        const uint32_t code = lp_take_code_point(&rest);
        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 ||
            code == 0xFEFF || code == 0xFFFE || code == 0xFFFF)
            lp_append(out, "\\u%04X", (unsigned)code);
        else
            lp_append(out, "%s%.*s", code == '"' || code == '\\' ? "\\" : "",
                      (int)(rest.begin - begin), begin);
    }
    lp_append(out, "\"");
}

/* A number, or a parameter such as -$n. */
static bool is_numeric(const char *text)
{
    text += *text == '-';
    return *text == '$' ? is_simple(text + 1)
                        : *text && !text[strspn(text, "0123456789.")] && lp_is_digit(*text);
}

/* Leaves a mapping or a list open. */
static void write_item(lp_buffer *out, const lp_item *item)
{
    static const char *const openers[] = {"", "[", "{"};
    static const char *const closers[] = {"", "]", "}"};
    const char *separator = "";
    if (item->shape == LP_SCALAR && (item->is_null || is_numeric(item->text.begin)))
        lp_append(out, "%s", item->is_null ? "null" : item->text.begin);
    else if (item->shape == LP_SCALAR)
        write_string(out, item->text.begin);
    lp_append(out, "%s", openers[item->shape]);
    for (size_t i = 0; i < item->children.count; i++) {
        const lp_item *child = item->children.items[i];
        if (item->shape == LP_MAPPING && item->children.items[i | 1]->is_null)
            continue;
        lp_append(out, "%s", separator);
        write_item(out, child);
        lp_append(out, "%s", closers[child->shape]);
        separator = item->shape == LP_MAPPING && i % 2 == 0 ? ": " : ", ";
    }
}

static void write_field(lp_buffer *out, const char *key, const char *text)
{
    if (text) {
        lp_append(out, ", %s: ", key);
        write_string(out, text);
    }
}

static void end_move(lp_buffer *out, lp_symmetry symmetry)
{
    write_field(out, "symmetry", symmetry == LP_NO_SYMMETRY ? NULL : lp_symmetry_words[symmetry]);
    lp_append(out, "}");
}

char *lp_move_text(const lp_item *move, lp_symmetry inherited)
{
    lp_buffer out = {0};
    write_item(&out, move);
    end_move(&out, inherited);
    return lp_buffer_take(&out);
}

static void write_vector(lp_buffer *out, const char *before, lp_vector v)
{
    lp_append(out, "%s[", before);
    if (v.layer)
        lp_append(out, "%jd, ", (intmax_t)v.layer);
    lp_append(out, "%jd, %jd]", (intmax_t)v.row, (intmax_t)v.col);
}

/* Leaves the part's mapping open. */
static void write_part(lp_buffer *out, const leaper_part *part)
{
    write_vector(out, "{offset: ", lp_step_of(part));
    for (size_t i = 0; i < part->blocking_count; i++)
        write_vector(out, i ? ", " : ", blocking: [", lp_blocking_of(part, i));
    lp_append(out, "%s", part->blocking_count ? "]" : "");
    const bool hops = part->hop != LEAPER_NO_HOP;
    if (hops)
        write_field(out, "hop", lp_hop_words[part->hop]);
    if (part->repeat == LEAPER_UNLIMITED && !hops)
        write_field(out, "repeat", part->slides ? "until-blocked" : "unlimited");
    else if (part->repeat != (hops ? LEAPER_UNLIMITED : 1))
        lp_append(out, ", repeat: %jd", (intmax_t)part->repeat);
}

static void write_move(lp_buffer *out, const lp_move *move)
{
    const leaper_move *rule = &move->rule;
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
    write_field(out, "to", rule->to);
    write_field(out, "onto", rule->onto);
    write_field(out, "never_over", rule->never_over);
    write_field(out, "never_takes", rule->never_takes);
    if (lp_gives_cost(rule))
        lp_append(out, ", %s: %s", lp_cost_key(rule),
                  lp_spell_decimal(rule->exact_cost.units, rule->exact_cost.places).text);
    end_move(out, move->symmetry);
}

static void write_zone(lp_buffer *out, const lp_zone *zone)
{
    enum { LONGEST_SIMPLE_KEY = 500 }; /* YAML needs a '?' before a very long key */
    const bool is_long = strlen(zone->name) > LONGEST_SIMPLE_KEY;
    lp_append(out, is_long ? "  ? " : "  ");
    write_string(out, zone->name);
    lp_append(out, is_long ? "\n  : " : ": ");
    if (zone->ranks[0]) {
        lp_append(out, "{ranks: [%jd, %jd]}\n", (intmax_t)zone->ranks[0], (intmax_t)zone->ranks[1]);
        return;
    }
    lp_append(out, "[");
    for (size_t i = 0; i < zone->rectangles.count; i++) {
        const lp_rectangle *r = &zone->rectangles.items[i];
        lp_append(out, "%s[%d, %d", i ? ", " : "", r->top, r->left);
        if (r->top != r->bottom || r->left != r->right)
            lp_append(out, ", %d, %d", r->bottom, r->right);
        lp_append(out, "]");
    }
    lp_append(out, "]\n");
}

static void write_memory(lp_buffer *out, const leaper_piece *piece)
{
    const size_t states = piece->space.names.count;
    const size_t params = piece->param_names.count;
    for (size_t i = 0; i < states; i++) {
        lp_append(out, i ? ", " : "states: [");
        write_string(out, piece->space.names.items[i]);
        lp_append(out, "%s", i + 1 < states ? "" : "]\n");
    }
    for (size_t i = 0; i < params; i++) {
        lp_append(out, i ? ", " : "params: {");
        write_string(out, piece->param_names.items[i]);
        lp_append(out, ": %jd%s", (intmax_t)piece->param_values.items[i],
                  i + 1 < params ? "" : "}\n");
    }
}

/* A file must give a move, and even one that is dropped gives the piece a heading, costs or
 * heights. */
static void write_dropped_move(lp_buffer *out, const leaper_piece *piece)
{
    bool lacks_turn = piece->space.has_heading;
    bool lacks_cost = piece->has_costs;
    bool lacks_climb = piece->climbs;
    for (size_t i = 0; i < piece->moves.count; i++) {
        const leaper_move *rule = &piece->moves.items[i].rule;
        lacks_turn &= rule->turn == LEAPER_NO_TURN;
        lacks_climb &= !rule->climbs;
        lacks_cost &= !lp_gives_cost(rule);
    }
    if (piece->moves.count == 0 || lacks_turn || lacks_cost || lacks_climb)
        lp_append(out, "  - {offset: [1, 0], then: {offset: [-1, 0]}%s%s%s}\n",
                  lacks_turn ? ", turn: back" : "", lacks_cost ? ", cost: 1" : "",
                  lacks_climb ? ", climb: [0, 0]" : "");
}

static void write_moves(lp_buffer *out, const leaper_piece *piece)
{
    lp_append(out, "moves:\n");
    for (size_t i = 0; i < piece->moves.count; i++) {
        const lp_move *move = &piece->moves.items[i];
        if (move->is_image)
            continue;
        lp_append(out, "  - %s", move->text ? move->text : "");
        if (!move->text)
            write_move(out, move);
        lp_append(out, "\n");
    }
    write_dropped_move(out, piece);
}

static void write_piece(lp_buffer *out, const leaper_piece *piece)
{
    lp_append(out, "format: 1\nname: ");
    write_string(out, piece->name);
    if (piece->description && *piece->description) {
        lp_append(out, "\ndescription: ");
        write_string(out, piece->description);
    }
    if (piece->hex)
        lp_append(out, "\nhex: %s", lp_hex_words[piece->hex - LEAPER_ODD_R]);
    lp_append(out, "\nboard: %s\n", lp_spell_size(piece->layers, piece->rows, piece->cols).text);
    if (piece->goal == LEAPER_CAPTURE)
        lp_append(out, "goal: capture\n");
    if (piece->zones.count)
        lp_append(out, "zones:\n");
    for (size_t i = 0; i < piece->zones.count; i++)
        write_zone(out, piece->zones.items[i]);
    write_memory(out, piece);
    write_moves(out, piece);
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
