#include "piece/yaml/moves.h"

#include "base/label_range.h"
#include "board/board.h"
#include "piece/notation.h"
#include "piece/yaml/params.h"
#include "piece/yaml/values.h"
#include "piece/yaml/write.h"
#include "piece/yaml/zones.h"

/* The keys before SYMMETRY describe one part; the rest describe the whole move. Those from BETZA on
 * say more than a table's single move can, so a move that has one is written back as it was given.
 */
enum {
    OFFSET,
    BLOCKING,
    LEGS,
    REPEAT,
    HOP,
    THEN,
    SYMMETRY,
    ONLY,
    FROM,
    WITHIN,
    TO,
    ONTO,
    NEVER_OVER,
    NEVER_TAKES,
    COST,
    STEP_COST,
    BETZA,
    XBETZA,
    WHEN,
    BECOMES,
    USES,
    TURN,
    STARTS_ON,
    TELEPORT,
    CLIMB,
    MOVE_KEYS
};
static const char *const move_keys[] = {
    "offset", "blocking",  "legs",     "repeat", "hop",  "then",       "symmetry",
    "only",   "from",      "within",   "to",     "onto", "never_over", "never_takes",
    "cost",   "step_cost", "betza",    "xbetza", "when", "becomes",    "uses",
    "turn",   "starts_on", "teleport", "climb",  NULL};

typedef const lp_item *keyed_items[MOVE_KEYS];

typedef struct reader {
    leaper_piece *piece;
    const lp_hash_map *zone_index;
    lp_symmetry symmetry;
    keyed_items values; /* of the move in hand */
    lp_place place;
    lp_move keys; /* all that they say but its parts */
    lp_draft draft;
    bool has_rounded; /* a number */
    leaper_error *error;
} reader;

/* ---- Parts ---- */

static leaper_status expect_pairs(const reader *r, const lp_item *list, const char *key)
{
    static const char form[] = "a list of offsets, such as [[-1, 0], [-1, 1]]";
    LP_TRY(lp_expect(list, LP_SEQUENCE, key, form, r->error));
    return list->children.count
               ? lp_expect(list->children.items[0], LP_SEQUENCE, key, form, r->error)
               : LEAPER_OK;
}

/* Adds up the legs. If `blocks`, each stop but the last also becomes a blocking square. */
static leaper_status walk_legs(reader *r, const lp_item *legs, bool blocks, lp_vector *at)
{
    *at = (lp_vector){0, 0, 0};
    for (size_t i = 0; i < legs->children.count; i++) {
        const lp_item *item = legs->children.items[i];
        lp_vector leg;
        if (blocks && i > 0)
            LP_TRY(lp_draft_blocking(&r->draft, *at, item->place, r->error));
        LP_TRY(lp_read_vector(r->piece, item, "legs", &leg, r->error));
        LP_TRY(lp_check_offset(leg, item->place, r->error));
        *at = lp_vector_sum(*at, leg);
    }
    return LEAPER_OK;
}

static leaper_status read_step(reader *r, const lp_item *part, const lp_item *const *values)
{
    lp_vector offset;
    if (lp_is_given(values[OFFSET]) && lp_is_given(values[LEGS]))
        return LP_REFUSE(r->error, values[LEGS]->place,
                         "'offset' and 'legs' both say where the step lands; keep one");
    if (lp_is_given(values[OFFSET])) {
        LP_TRY(lp_read_vector(r->piece, values[OFFSET], "offset", &offset, r->error));
        return lp_draft_part(&r->draft, offset, values[OFFSET]->place, r->error);
    }
    if (!lp_is_given(values[LEGS]))
        return LP_REFUSE(r->error, part->place, "a 'then' needs 'offset' or 'legs'");
    LP_TRY(expect_pairs(r, values[LEGS], "legs"));
    LP_TRY(walk_legs(r, values[LEGS], false, &offset));
    LP_TRY(lp_draft_part(&r->draft, offset, values[LEGS]->place, r->error));
    return walk_legs(r, values[LEGS], true, &offset);
}

static leaper_status read_blocking(reader *r, const lp_item *list)
{
    LP_TRY(expect_pairs(r, list, "blocking"));
    for (size_t i = 0; i < list->children.count; i++) {
        lp_vector offset;
        LP_TRY(lp_read_vector(r->piece, list->children.items[i], "blocking", &offset, r->error));
        LP_TRY(lp_draft_blocking(&r->draft, offset, list->children.items[i]->place, r->error));
    }
    return LEAPER_OK;
}

static leaper_status read_repeat(const reader *r, const lp_item *item, leaper_part *part)
{
    static const char form[] = "a number from 1, 'unlimited' or 'until-blocked'";
    LP_TRY(lp_expect(item, LP_SCALAR, "repeat", form, r->error));
    part->slides = lp_is_word(lp_trim(item->text), "until-blocked");
    part->repeat = LEAPER_UNLIMITED;
    if (part->slides && part->hop != LEAPER_NO_HOP)
        return LP_REFUSE(
            r->error, item->place,
            "a slide stops at the first piece, so it cannot hop; drop 'hop' or 'until-blocked'");
    if (part->slides || lp_is_word(lp_trim(item->text), "unlimited"))
        return LEAPER_OK;
    if (lp_names_param(item))
        LP_TRY(lp_read_number(r->piece, item, "repeat", &part->repeat, r->error));
    else
        (void)lp_parse_integer(lp_trim(item->text), &part->repeat);
    if (part->repeat < 1 || part->repeat == INT64_MAX)
        return LP_REFUSE(r->error, item->place, "repeat takes %s, not '%.*s'", form,
                         LP_QUOTE(item->text));
    return LEAPER_OK;
}

/* Gives the part that was drafted last its other keys. */
static leaper_status read_line(reader *r, const lp_item *const *values)
{
    leaper_part *part = lp_draft_last(&r->draft);
    size_t hop = part->hop;
    if (lp_is_given(values[BLOCKING]))
        LP_TRY(read_blocking(r, values[BLOCKING]));
    LP_TRY(lp_read_word(values[HOP], lp_hop_words, "hop", &hop, r->error));
    if (part->hop == LEAPER_NO_HOP && hop != LEAPER_NO_HOP && part->repeat == 1)
        part->repeat = LEAPER_UNLIMITED;
    part->hop = (leaper_hop)hop;
    return lp_is_given(values[REPEAT]) ? read_repeat(r, values[REPEAT], part) : LEAPER_OK;
}

static leaper_status read_later_parts(reader *r, const lp_item *then)
{
    while (lp_is_given(then)) {
        keyed_items values = {0};
        LP_TRY(lp_read_keys(then, move_keys, "then", values, r->error));
        for (size_t key = SYMMETRY; key < MOVE_KEYS; key++)
            if (lp_is_given(values[key]))
                return LP_REFUSE(r->error, values[key]->place,
                                 "'%s' describes the whole move; put it outside 'then'",
                                 move_keys[key]);
        LP_TRY(read_step(r, then, values));
        LP_TRY(read_line(r, values));
        then = values[THEN];
    }
    return LEAPER_OK;
}

/* ---- The whole move ---- */

/* A board file may have such a word as one cell, which the user would then have meant. */
static bool keep_label_words(leaper_piece *piece, const lp_item *item)
{
    for (size_t i = 0; i < item->children.count; i++)
        if (!keep_label_words(piece, item->children.items[i]))
            return false;
    lp_span rest = item->text;
    for (lp_span word; lp_take_label_word(&rest, &word);) {
        const char *copy = lp_piece_keep(piece, lp_copy_text(word.begin, lp_length(word)));
        if (!copy || !LP_PUSH(&piece->label_words, copy))
            return false;
    }
    return true;
}

static leaper_status read_labels(const reader *r, size_t key, const char **labels)
{
    char *text = NULL;
    const leaper_status status = lp_read_labels(r->values[key], move_keys[key], &text, r->error);
    *labels = lp_piece_keep(r->piece, text);
    LP_TRY(status);
    LP_TRY(lp_allocated(*labels || !text, r->error));
    if (text)
        LP_TRY(lp_allocated(keep_label_words(r->piece, r->values[key]), r->error));
    const char *range = lp_find_dashed_range(*labels);
    if (!range)
        return LEAPER_OK;
    return lp_warn(&r->piece->warnings, r->error, LEAPER_NO_MEND, r->values[key]->place,
                   "'%.3s' is three labels; for a range, write %c..%c", range, range[0], range[2]);
}

static leaper_status read_conditions(reader *r)
{
    lp_move *move = &r->keys;
    size_t symmetry = r->symmetry;
    size_t only = LEAPER_BOTH;
    LP_TRY(lp_read_word(r->values[SYMMETRY], lp_symmetry_words, "symmetry", &symmetry, r->error));
    LP_TRY(lp_read_word(r->values[ONLY], lp_only_words, "value for only", &only, r->error));
    move->symmetry = (lp_symmetry)symmetry;
    move->rule.only = (leaper_only)only;
    LP_TRY(lp_find_zone(r->values[FROM], r->piece, r->zone_index, &move->from, r->error));
    LP_TRY(lp_find_zone(r->values[WITHIN], r->piece, r->zone_index, &move->within, r->error));
    LP_TRY(lp_find_zone(r->values[TO], r->piece, r->zone_index, &move->to, r->error));
    LP_TRY(read_labels(r, STARTS_ON, &move->rule.starts_on));
    LP_TRY(read_labels(r, TELEPORT, &move->rule.teleport));
    LP_TRY(read_labels(r, ONTO, &move->rule.onto));
    LP_TRY(read_labels(r, NEVER_OVER, &move->rule.never_over));
    return read_labels(r, NEVER_TAKES, &move->rule.never_takes);
}

/* A number that may have decimal places, or a parameter. */
static leaper_status read_decimal(reader *r, const lp_item *item, size_t key,
                                  leaper_decimal *number)
{
    const bool has_warned = r->has_rounded;
    *number = (leaper_decimal){0, 0};
    LP_TRY(lp_expect(item, LP_SCALAR, move_keys[key], "a number", r->error));
    if (lp_names_param(item))
        return lp_read_number(r->piece, item, move_keys[key], &number->units, r->error);
    if (!lp_parse_decimal(lp_trim(item->text), number, &r->has_rounded))
        return LP_REFUSE(r->error, item->place, "%s takes a number, such as 3 or 1.5, not '%.*s'",
                         move_keys[key], LP_QUOTE(item->text));
    if (has_warned || !r->has_rounded)
        return LEAPER_OK;
    return lp_warn(&r->piece->warnings, r->error, LEAPER_NO_MEND, item->place,
                   "%s " LP_ROUNDED_TEXT, move_keys[key]);
}

static leaper_status read_cost(reader *r, size_t key)
{
    const lp_item *item = r->values[key];
    leaper_decimal cost;
    if (!lp_is_given(item))
        return LEAPER_OK;
    if (key == STEP_COST && lp_is_given(r->values[COST]))
        return LP_REFUSE(r->error, item->place,
                         "'cost' and 'step_cost' both say what the move costs; keep one");
    LP_TRY(read_decimal(r, item, key, &cost));
    return lp_set_cost(r->piece, &r->keys.rule, cost, key == STEP_COST, item->place, r->error);
}

static leaper_status read_climb(reader *r, const lp_item *item)
{
    leaper_move *rule = &r->keys.rule;
    if (item->shape != LP_SEQUENCE || item->children.count != 2)
        return LP_REFUSE(r->error, item->place,
                         "climb takes two numbers, [least, most], such as [-3, 1]");
    LP_TRY(read_decimal(r, item->children.items[0], CLIMB, &rule->least_climb));
    LP_TRY(read_decimal(r, item->children.items[1], CLIMB, &rule->most_climb));
    rule->climbs = true;
    if (lp_in_units(rule->least_climb, LP_MAX_PLACES) >
        lp_in_units(rule->most_climb, LP_MAX_PLACES))
        return LP_REFUSE(r->error, item->place,
                         "climb is [least, most], but its first number is the larger");
    return LEAPER_OK;
}

/* One name, or a list of them. */
static leaper_status read_states(const reader *r, size_t key, const uint32_t **states,
                                 size_t *count)
{
    const lp_item *item = r->values[key];
    if (!lp_is_given(item))
        return LEAPER_OK;
    const size_t given = item->shape == LP_SEQUENCE ? item->children.count : 1;
    if (given == 0)
        return LP_REFUSE(r->error, item->place, "%s names no state", move_keys[key]);
    uint32_t *named = lp_piece_keep(r->piece, lp_alloc(given, sizeof *named));
    if (!named)
        return LP_NO_MEMORY(r->error);
    for (size_t i = 0; i < given; i++) {
        const lp_item *name = item->shape == LP_SEQUENCE ? item->children.items[i] : item;
        LP_TRY(lp_expect(name, LP_SCALAR, move_keys[key], "a state's name or a list of them",
                         r->error));
        LP_TRY(
            lp_find_state(&r->piece->space, lp_trim(name->text), name->place, &named[i], r->error));
    }
    *states = named;
    *count = lp_sort_unique(named, given, sizeof *named, lp_compare_uint32);
    return LEAPER_OK;
}

static leaper_status read_uses(reader *r, const lp_item *item)
{
    int64_t *uses = &r->keys.rule.uses;
    LP_TRY(lp_read_number(r->piece, item, "uses", uses, r->error));
    if (*uses < 0)
        return LP_REFUSE(r->error, item->place, "uses takes a number from 0, not %jd",
                         (intmax_t)*uses);
    return *uses ? lp_add_limited_move(&r->piece->space, *uses, &r->keys.use_unit, item->place,
                                       r->error)
                 : LEAPER_OK;
}

static leaper_status read_effects(reader *r)
{
    static const char *const turns[] = {"none", "right", "back", "left", NULL};
    leaper_move *rule = &r->keys.rule;
    size_t turn = LEAPER_NO_TURN;
    LP_TRY(read_cost(r, COST));
    LP_TRY(read_cost(r, STEP_COST));
    if (lp_is_given(r->values[CLIMB]))
        LP_TRY(read_climb(r, r->values[CLIMB]));
    LP_TRY(read_states(r, WHEN, &rule->when, &rule->when_count));
    LP_TRY(read_states(r, BECOMES, &rule->becomes, &rule->becomes_count));
    LP_TRY(lp_read_word(r->values[TURN], turns, "turn", &turn, r->error));
    rule->turn = (leaper_turn)turn;
    if (turn != LEAPER_NO_TURN)
        LP_TRY(lp_add_heading(&r->piece->space, r->values[TURN]->place, r->error));
    return lp_is_given(r->values[USES]) ? read_uses(r, r->values[USES]) : LEAPER_OK;
}

static leaper_status keep_text(reader *r, const lp_item *item)
{
    bool is_needed = r->piece->param_names.count && lp_names_param(item);
    for (size_t key = BETZA; key < MOVE_KEYS; key++)
        is_needed |= lp_is_given(r->values[key]);
    const bool inherits = !lp_is_given(r->values[SYMMETRY]) && !lp_is_given(r->values[BETZA]) &&
                          !lp_is_given(r->values[XBETZA]);
    if (is_needed)
        r->keys.text =
            lp_piece_keep(r->piece, lp_move_text(item, inherits ? r->symmetry : LP_NO_SYMMETRY));
    return lp_allocated(r->keys.text || !is_needed, r->error);
}

/* The first part is drafted. */
static leaper_status finish_move(reader *r)
{
    LP_TRY(read_line(r, r->values));
    LP_TRY(read_later_parts(r, r->values[THEN]));
    return lp_draft_commit(&r->draft, r->piece, r->place, r->error);
}

static leaper_status add_notated(void *context, const lp_notated_move *move)
{
    reader *r = context;
    const leaper_only only = r->keys.rule.only;
    if (only != LEAPER_BOTH && move->only != LEAPER_BOTH && only != move->only)
        return LEAPER_OK;
    r->draft.move = r->keys;
    r->draft.move.symmetry = LP_NO_SYMMETRY;
    LP_TRY(lp_draft_notated(&r->draft, move, r->place, r->error));
    return finish_move(r);
}

static leaper_status add_notation(reader *r, size_t key)
{
    static const size_t rivals[] = {LEGS, OFFSET, XBETZA};
    const lp_item *item = r->values[key];
    const lp_dialect_id dialect = key == BETZA ? LP_BETZA : LP_XBETZA;
    for (size_t i = 0; i < LP_COUNT(rivals); i++)
        if (rivals[i] != key && lp_is_given(r->values[rivals[i]]))
            return LP_REFUSE(r->error, item->place,
                             "'%s' and '%s' both say where the move goes; keep one", move_keys[key],
                             move_keys[rivals[i]]);
    LP_TRY(lp_expect_notation(item, dialect, r->error));
    return lp_visit_notation(r->piece, dialect, item->text, item->place, add_notated, r, r->error);
}

static leaper_status add_stay(reader *r)
{
    static const size_t of_steps[] = {BLOCKING, REPEAT, HOP, THEN, STEP_COST};
    if (!r->keys.rule.becomes_count && !r->keys.rule.turn)
        return LP_REFUSE(r->error, r->place,
                         "a move needs 'offset', 'legs' or 'betza', or else stays on its square "
                         "and needs 'becomes' or 'turn'");
    for (size_t i = 0; i < LP_COUNT(of_steps); i++)
        if (lp_is_given(r->values[of_steps[i]]))
            return LP_REFUSE(r->error, r->values[of_steps[i]]->place,
                             "'%s' is about steps, but with no 'offset', 'legs' or 'betza' this "
                             "move stays on its square",
                             move_keys[of_steps[i]]);
    lp_draft_stay(&r->draft);
    return lp_draft_commit(&r->draft, r->piece, r->place, r->error);
}

static leaper_status add_teleport(reader *r)
{
    static const size_t of_steps[] = {OFFSET, LEGS, BETZA, XBETZA, BLOCKING,
                                      REPEAT, HOP,  THEN,  CLIMB,  STEP_COST};
    if (!r->keys.rule.teleport)
        return LP_REFUSE(r->error, r->values[TELEPORT]->place,
                         "teleport needs labels, such as a..z");
    for (size_t i = 0; i < LP_COUNT(of_steps); i++)
        if (lp_is_given(r->values[of_steps[i]]))
            return LP_REFUSE(r->error, r->values[of_steps[i]]->place,
                             "a teleport takes no steps, so it cannot have '%s'",
                             move_keys[of_steps[i]]);
    lp_draft_stay(&r->draft);
    return lp_draft_commit(&r->draft, r->piece, r->place, r->error);
}

static leaper_status read_move(reader *r, const lp_item *item)
{
    memset(r->values, 0, sizeof r->values);
    r->place = item->place;
    r->keys = lp_blank_move();
    LP_TRY(
        lp_read_keys(item, move_keys, "a move (such as 'offset: [-2, 1]')", r->values, r->error));
    LP_TRY(read_conditions(r));
    LP_TRY(read_effects(r));
    LP_TRY(keep_text(r, item));
    r->draft.move = r->keys;
    if (lp_is_given(r->values[TELEPORT]))
        return add_teleport(r);
    if (lp_is_given(r->values[BETZA]) || lp_is_given(r->values[XBETZA]))
        return add_notation(r, lp_is_given(r->values[BETZA]) ? BETZA : XBETZA);
    if (!lp_is_given(r->values[OFFSET]) && !lp_is_given(r->values[LEGS]))
        return add_stay(r);
    LP_TRY(read_step(r, item, r->values));
    return finish_move(r);
}

leaper_status lp_read_moves(const lp_item *moves, leaper_piece *piece,
                            const lp_hash_map *zone_index, lp_symmetry symmetry,
                            leaper_error *error)
{
    reader r = {.piece = piece, .zone_index = zone_index, .symmetry = symmetry, .error = error};
    leaper_status status =
        lp_expect(moves, LP_SEQUENCE, "moves", "a list, with '- ' before each move", error);
    for (size_t i = 0; i < moves->children.count && status == LEAPER_OK; i++)
        status = read_move(&r, moves->children.items[i]);
    lp_draft_release(&r.draft);
    return status;
}

leaper_status lp_expect_notation(const lp_item *item, lp_dialect_id dialect, leaper_error *error)
{
    return dialect == LP_BETZA
               ? lp_expect(item, LP_SCALAR, "betza", "a Betza string", error)
               : lp_expect(item, LP_SCALAR, "xbetza",
                           "an XBetza string, in quotes if it has a bracket", error);
}
