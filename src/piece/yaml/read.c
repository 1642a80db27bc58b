/* From a rule file's keys to a piece. */
#include "base/input.h"
#include "board/board.h"
#include "piece/betza.h"
#include "piece/builder.h"
#include "piece/elephant.h"
#include "piece/yaml/values.h"
#include "piece/yaml/zones.h"

enum { NEWEST_FORMAT = 1 };

enum { FORMAT, NAME, DESCRIPTION, BOARD, GOAL, FILE_SYMMETRY, ZONES, BETZA, MOVES, FILE_KEYS };
static const char *const file_keys[] = {"format",   "name",  "description", "board", "goal",
                                        "symmetry", "zones", "betza",       "moves", NULL};

/* The keys before SYMMETRY describe one part; the rest describe the whole move. */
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
    NEVER_OVER,
    NEVER_TAKES,
    COST,
    STEP_COST,
    MOVE_KEYS
};
static const char *const move_keys[] = {"offset",     "blocking",    "legs", "repeat",    "hop",
                                        "then",       "symmetry",    "only", "from",      "within",
                                        "never_over", "never_takes", "cost", "step_cost", NULL};

typedef struct reader {
    leaper_piece *piece;
    size_t symmetry;
    lp_hash_map zone_index;
    lp_draft draft;
    char *never_over, *never_takes;
    leaper_error *error;
} reader;

static leaper_status expect_pairs(const reader *r, const lp_item *list, const char *key)
{
    static const char form[] = "a list of offsets, such as [[-1, 0], [-1, 1]]";
    LP_TRY(lp_expect(list, LP_SEQUENCE, key, form, r->error));
    return list->children.count
               ? lp_expect(list->children.items[0], LP_SEQUENCE, key, form, r->error)
               : LEAPER_OK;
}

/* Adds up the legs. If `blocks`, each stop but the last also becomes a blocking square. */
static leaper_status walk_legs(reader *r, const lp_item *legs, bool blocks, leaper_square *at)
{
    *at = (leaper_square){0, 0};
    for (size_t i = 0; i < legs->children.count; i++) {
        const lp_item *item = legs->children.items[i];
        leaper_square leg;
        if (blocks && i > 0)
            LP_TRY(lp_draft_blocking(&r->draft, *at, item->place, r->error));
        LP_TRY(lp_read_pair(item, "legs", &leg, r->error));
        LP_TRY(lp_check_offset(leg, item->place, r->error));
        *at = (leaper_square){at->row + leg.row, at->col + leg.col};
    }
    return LEAPER_OK;
}

static leaper_status read_step(reader *r, const lp_item *part, const lp_item *const *values)
{
    leaper_square offset;
    if (lp_is_given(values[OFFSET]) && lp_is_given(values[LEGS]))
        return LP_REFUSE(r->error, values[LEGS]->place,
                         "'offset' and 'legs' both say where the step lands; keep one");
    if (lp_is_given(values[OFFSET])) {
        LP_TRY(lp_read_pair(values[OFFSET], "offset", &offset, r->error));
        return lp_draft_part(&r->draft, offset, values[OFFSET]->place, r->error);
    }
    if (!lp_is_given(values[LEGS]))
        return LP_REFUSE(r->error, part->place, "a move needs 'offset' or 'legs'");
    LP_TRY(expect_pairs(r, values[LEGS], "legs"));
    LP_TRY(walk_legs(r, values[LEGS], false, &offset));
    LP_TRY(lp_draft_part(&r->draft, offset, values[LEGS]->place, r->error));
    return walk_legs(r, values[LEGS], true, &offset);
}

static leaper_status read_blocking(reader *r, const lp_item *list)
{
    LP_TRY(expect_pairs(r, list, "blocking"));
    for (size_t i = 0; i < list->children.count; i++) {
        leaper_square offset;
        LP_TRY(lp_read_pair(list->children.items[i], "blocking", &offset, r->error));
        LP_TRY(lp_draft_blocking(&r->draft, offset, list->children.items[i]->place, r->error));
    }
    return LEAPER_OK;
}

static leaper_status read_repeat(const reader *r, const lp_item *item, int64_t *repeat)
{
    static const char form[] = "a number from 1, or 'unlimited'";
    LP_TRY(lp_expect(item, LP_SCALAR, "repeat", form, r->error));
    if (lp_is_word(lp_trim(item->text), "unlimited")) {
        *repeat = LEAPER_UNLIMITED;
        return LEAPER_OK;
    }
    if (!lp_parse_integer(lp_trim(item->text), repeat) || *repeat < 1 || *repeat == INT64_MAX)
        return LP_REFUSE(r->error, item->place, "repeat takes %s, not '%.*s'", form,
                         LP_QUOTE(item->text));
    return LEAPER_OK;
}

static leaper_status read_part(reader *r, const lp_item *item, const lp_item *const *values)
{
    size_t hop = LEAPER_NO_HOP;
    LP_TRY(read_step(r, item, values));
    if (lp_is_given(values[BLOCKING]))
        LP_TRY(read_blocking(r, values[BLOCKING]));
    LP_TRY(lp_read_word(values[HOP], lp_hop_words, "hop", &hop, r->error));
    leaper_part *part = lp_draft_last(&r->draft);
    part->hop = (leaper_hop)hop;
    part->repeat = part->hop == LEAPER_NO_HOP ? 1 : LEAPER_UNLIMITED;
    return lp_is_given(values[REPEAT]) ? read_repeat(r, values[REPEAT], &part->repeat) : LEAPER_OK;
}

static leaper_status read_later_parts(reader *r, const lp_item *then)
{
    while (lp_is_given(then)) {
        const lp_item *values[MOVE_KEYS] = {0};
        LP_TRY(lp_read_keys(then, move_keys, "then", values, r->error));
        for (size_t key = SYMMETRY; key < MOVE_KEYS; key++)
            if (lp_is_given(values[key]))
                return LP_REFUSE(r->error, values[key]->place,
                                 "'%s' describes the whole move; put it outside 'then'",
                                 move_keys[key]);
        LP_TRY(read_part(r, then, values));
        then = values[THEN];
    }
    return LEAPER_OK;
}

static leaper_status read_conditions(reader *r, const lp_item *const *values)
{
    size_t symmetry = r->symmetry;
    size_t only = LEAPER_BOTH;
    LP_TRY(lp_read_word(values[SYMMETRY], lp_symmetry_words, "symmetry", &symmetry, r->error));
    LP_TRY(lp_read_word(values[ONLY], lp_only_words, "value for only", &only, r->error));
    LP_TRY(lp_find_zone(values[FROM], r->piece, &r->zone_index, &r->draft.from, r->error));
    LP_TRY(lp_find_zone(values[WITHIN], r->piece, &r->zone_index, &r->draft.within, r->error));
    LP_TRY(lp_read_labels(values[NEVER_OVER], "never_over", &r->never_over, r->error));
    LP_TRY(lp_read_labels(values[NEVER_TAKES], "never_takes", &r->never_takes, r->error));
    r->draft.symmetry = (lp_symmetry)symmetry;
    r->draft.only = (leaper_only)only;
    r->draft.never_over = r->never_over;
    r->draft.never_takes = r->never_takes;
    return LEAPER_OK;
}

static leaper_status read_cost(reader *r, const lp_item *const *values)
{
    r->draft.has_cost = lp_is_given(values[COST]);
    r->draft.has_step_cost = lp_is_given(values[STEP_COST]);
    const size_t key = r->draft.has_step_cost ? STEP_COST : COST;
    if (r->draft.has_cost && r->draft.has_step_cost)
        return LP_REFUSE(r->error, values[key]->place,
                         "'cost' and 'step_cost' both say what the move costs; keep one");
    if (!lp_is_given(values[key]))
        return LEAPER_OK;
    LP_TRY(lp_read_integer(values[key], move_keys[key], &r->draft.cost, r->error));
    return lp_check_cost(r->draft.cost, move_keys[key], values[key]->place, r->error);
}

static leaper_status read_moves(reader *r, const lp_item *moves)
{
    LP_TRY(lp_expect(moves, LP_SEQUENCE, "moves", "a list, with '- ' before each move", r->error));
    for (size_t i = 0; i < moves->children.count; i++) {
        const lp_item *move = moves->children.items[i];
        const lp_item *values[MOVE_KEYS] = {0};
        LP_TRY(
            lp_read_keys(move, move_keys, "a move (such as 'offset: [-2, 1]')", values, r->error));
        LP_TRY(read_part(r, move, values));
        LP_TRY(read_later_parts(r, values[THEN]));
        LP_TRY(read_conditions(r, values));
        LP_TRY(read_cost(r, values));
        LP_TRY(lp_draft_commit(&r->draft, r->piece, move->place, r->error));
    }
    return LEAPER_OK;
}

/* Checked before any other key, since a newer format may have keys that this one lacks. */
static leaper_status check_format(const lp_item *root, leaper_error *error)
{
    for (size_t i = 0; root->shape == LP_MAPPING && i < root->children.count; i += 2) {
        const lp_item *key = root->children.items[i];
        const lp_item *value = root->children.items[i + 1];
        if (key->shape != LP_SCALAR || !lp_is_word(lp_trim(key->text), "format") || value->is_null)
            continue;
        int64_t format = 0;
        LP_TRY(lp_read_integer(value, "format", &format, error));
        if (format != NEWEST_FORMAT)
            return LP_FAIL_AT(error, LEAPER_UNSUPPORTED, value->place,
                              "this leaper reads format %d, not format %.*s", NEWEST_FORMAT,
                              LP_QUOTE(value->text));
    }
    return LEAPER_OK;
}

static leaper_status read_board(const reader *r, const lp_item *item)
{
    static const char form[] = "a size, rows by columns, such as 10x9";
    leaper_square size;
    if (item->shape == LP_SEQUENCE) {
        LP_TRY(lp_read_pair(item, "board", &size, r->error));
    } else {
        LP_TRY(lp_expect(item, LP_SCALAR, "board", form, r->error));
        if (!lp_parse_size(item->text, &size.row, &size.col))
            return LP_REFUSE(r->error, item->place, "board takes %s, not '%.*s'", form,
                             LP_QUOTE(item->text));
    }
    LP_TRY(lp_check_size(size.row, size.col, item->place, r->error));
    r->piece->rows = (int32_t)size.row;
    r->piece->cols = (int32_t)size.col;
    return LEAPER_OK;
}

static leaper_status read_text(const reader *r, const lp_item *item, const char *key, char **field)
{
    if (!lp_is_given(item))
        return LEAPER_OK;
    LP_TRY(lp_expect(item, LP_SCALAR, key, "text", r->error));
    return lp_piece_set_text(field, item->text, r->error);
}

static leaper_status read_settings(reader *r, const lp_item *const *values)
{
    static const char *const goals[] = {"reach", "capture", NULL};
    size_t captures = 0;
    LP_TRY(read_text(r, values[NAME], "name", &r->piece->name));
    LP_TRY(read_text(r, values[DESCRIPTION], "description", &r->piece->description));
    if (lp_is_given(values[BOARD]))
        LP_TRY(read_board(r, values[BOARD]));
    LP_TRY(lp_read_word(values[GOAL], goals, "goal", &captures, r->error));
    r->piece->goal = captures ? LEAPER_CAPTURE : LEAPER_REACH;
    if (lp_is_given(values[ZONES]))
        LP_TRY(lp_read_zones(values[ZONES], r->piece, &r->zone_index, r->error));
    return lp_read_word(values[FILE_SYMMETRY], lp_symmetry_words, "symmetry", &r->symmetry,
                        r->error);
}

static leaper_status read_root(reader *r, const lp_item *root)
{
    const lp_item *values[FILE_KEYS] = {0};
    LP_TRY(check_format(root, r->error));
    LP_TRY(lp_read_keys(root, file_keys, "a rule file", values, r->error));
    LP_TRY(read_settings(r, values));
    if (lp_is_given(values[BETZA])) {
        LP_TRY(lp_expect(values[BETZA], LP_SCALAR, "betza", "a Betza string", r->error));
        LP_TRY(lp_add_betza(r->piece, values[BETZA]->text, values[BETZA]->place, r->error));
    }
    if (lp_is_given(values[MOVES]))
        LP_TRY(read_moves(r, values[MOVES]));
    if (!lp_is_given(values[BETZA]) && !(values[MOVES] && values[MOVES]->children.count))
        return LP_REFUSE(r->error, root->place, "the piece has no moves; give 'moves' or 'betza'");
    return LEAPER_OK;
}

static leaper_status read_file(reader *r, leaper_input *input)
{
    lp_document document;
    leaper_status status = lp_document_read(input, &document, r->error);
    if (status == LEAPER_OK && !document.root)
        status = LP_REFUSE(r->error, ((lp_place){input->name, 1, 0}),
                           "the rule file is empty; it needs 'moves' or 'betza'");
    if (status == LEAPER_OK)
        status = read_root(r, document.root);
    lp_document_release(&document);
    lp_hash_map_release(&r->zone_index);
    lp_draft_release(&r->draft);
    lp_free(r->never_over);
    lp_free(r->never_takes);
    return status;
}

leaper_status leaper_piece_read(leaper_input *input, leaper_piece **piece, leaper_error *error)
{
    leaper_status status = lp_piece_new(lp_file_stem(input->name), piece, error);
    reader r = {.piece = *piece, .error = error};
    if (status == LEAPER_OK)
        status = read_file(&r, input);
    return lp_piece_finish(piece, status, error);
}

leaper_status leaper_piece_default(leaper_piece **piece, leaper_error *error)
{
    leaper_input *input = NULL;
    *piece = NULL;
    LP_TRY(leaper_input_from_memory(lp_elephant_yaml, strlen(lp_elephant_yaml), "elephant.yaml",
                                    &input, error));
    const leaper_status status = leaper_piece_read(input, piece, error);
    leaper_input_free(input);
    return status;
}
