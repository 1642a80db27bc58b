#include "piece/yaml/read.h"

#include "base/input.h"
#include "board/board.h"
#include "piece/elephant.h"
#include "piece/notation.h"
#include "piece/transitions.h"
#include "piece/yaml/moves.h"
#include "piece/yaml/params.h"
#include "piece/yaml/values.h"
#include "piece/yaml/zones.h"

enum { NEWEST_FORMAT = 1 };

enum {
    FORMAT,
    NAME,
    DESCRIPTION,
    BOARD,
    HEX,
    GOAL,
    SYMMETRY,
    ZONES,
    STATES,
    PARAMS,
    BETZA,
    XBETZA,
    MOVES,
    FILE_KEYS
};
static const char *const file_keys[] = {"format", "name",     "description", "board",  "hex",
                                        "goal",   "symmetry", "zones",       "states", "params",
                                        "betza",  "xbetza",   "moves",       NULL};

typedef struct reader {
    leaper_piece *piece;
    const lp_params *params;
    leaper_hex hex; /* in place of the file's, if it has one */
    size_t symmetry;
    lp_hash_map zone_index;
    leaper_error *error;
} reader;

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
    lp_size size;
    if (item->shape == LP_SEQUENCE) {
        lp_vector numbers;
        LP_TRY(lp_read_vector(NULL, item, "board", &numbers, r->error));
        size = (lp_size){numbers.row, numbers.col, numbers.layer, item->children.count == 3};
    } else {
        LP_TRY(lp_expect(item, LP_SCALAR, "board", form, r->error));
        if (!lp_parse_size(item->text, &size))
            return LP_REFUSE(r->error, item->place, "board takes %s, not '%.*s'", form,
                             LP_QUOTE(item->text));
    }
    LP_TRY(lp_check_whole_size(size, item->place, r->error));
    r->piece->layers = (int32_t)size.layers;
    r->piece->rows = (int32_t)size.rows;
    r->piece->cols = (int32_t)size.cols;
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
    size_t layout = 0;
    LP_TRY(lp_read_word(values[HEX], lp_hex_words, "layout for hex", &layout, r->error));
    if (lp_is_given(values[HEX]))
        r->piece->hex = r->hex ? r->hex : (leaper_hex)(LEAPER_ODD_R + layout);
    LP_TRY(read_text(r, values[NAME], "name", &r->piece->name));
    LP_TRY(read_text(r, values[DESCRIPTION], "description", &r->piece->description));
    if (lp_is_given(values[BOARD]))
        LP_TRY(read_board(r, values[BOARD]));
    LP_TRY(lp_read_word(values[GOAL], goals, "goal", &captures, r->error));
    r->piece->goal = captures ? LEAPER_CAPTURE : LEAPER_REACH;
    if (lp_is_given(values[ZONES]))
        LP_TRY(lp_read_zones(values[ZONES], r->piece, &r->zone_index, r->error));
    return lp_read_word(values[SYMMETRY], lp_symmetry_words, "symmetry", &r->symmetry, r->error);
}

static leaper_status read_states(const reader *r, const lp_item *list)
{
    static const char form[] = "a list of names, such as [pawn, queen]";
    LP_TRY(lp_expect(list, LP_SEQUENCE, "states", form, r->error));
    for (size_t i = 0; i < list->children.count; i++) {
        const lp_item *name = list->children.items[i];
        LP_TRY(lp_expect(name, LP_SCALAR, "states", form, r->error));
        LP_TRY(lp_add_state_name(&r->piece->space, lp_trim(name->text), name->place, r->error));
    }
    return LEAPER_OK;
}

static leaper_status read_notation(const reader *r, const lp_item *item, lp_dialect_id dialect)
{
    if (!lp_is_given(item))
        return LEAPER_OK;
    LP_TRY(lp_expect_notation(item, dialect, r->error));
    return lp_add_notation(r->piece, dialect, item->text, item->place, r->error);
}

static leaper_status read_root(reader *r, const lp_item *root)
{
    const lp_item *values[FILE_KEYS] = {0};
    LP_TRY(check_format(root, r->error));
    LP_TRY(lp_read_keys(root, file_keys, "a rule file", values, r->error));
    LP_TRY(read_settings(r, values));
    if (lp_is_given(values[STATES]))
        LP_TRY(read_states(r, values[STATES]));
    LP_TRY(lp_read_params(values[PARAMS], r->params, r->piece, (lp_place){root->place.file, 0, 0},
                          r->error));
    LP_TRY(read_notation(r, values[BETZA], LP_BETZA));
    LP_TRY(read_notation(r, values[XBETZA], LP_XBETZA));
    if (lp_is_given(values[MOVES]))
        LP_TRY(lp_read_moves(values[MOVES], r->piece, &r->zone_index, (lp_symmetry)r->symmetry,
                             r->error));
    if (!lp_is_given(values[BETZA]) && !lp_is_given(values[XBETZA]) &&
        !(values[MOVES] && values[MOVES]->children.count))
        return LP_REFUSE(r->error, root->place, "the piece has no moves; give 'moves' or 'betza'");
    return values[STATES] ? lp_check_states(r->piece, values[STATES]->place, r->error) : LEAPER_OK;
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
    return status;
}

leaper_status lp_read_rule(leaper_input *input, const lp_params *params, leaper_hex hex,
                           leaper_piece **piece, leaper_error *error)
{
    leaper_status status = lp_piece_new(lp_file_stem(input->name), piece, error);
    reader r = {.piece = *piece, .params = params, .hex = hex, .error = error};
    if (status == LEAPER_OK)
        status = read_file(&r, input);
    return lp_piece_finish(piece, status, error);
}

leaper_status leaper_piece_read(leaper_input *input, leaper_piece **piece, leaper_error *error)
{
    return lp_read_rule(input, &(lp_params){0}, LEAPER_NO_HEX, piece, error);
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
