/* Game files, which give a position and the rule for each letter. */
#include "base/input.h"
#include "board/board.h"
#include "loader/kept_files.h"
#include "piece/piece.h"
#include "piece/yaml/values.h"

enum { LETTERS = 26, KINDS = 2 * LETTERS }; /* of piece: each letter, plain and promoted */

enum { NAME, STYLE, START, PIECES, ATTACKS, KEYS };
static const char *const keys[] = {"name", "style", "start", "pieces", "attacks", NULL};

struct leaper_game {
    char *name, *start;
    leaper_style style;
    char *rules[KINDS], *attacks[KINDS];
};

/* For a label such as "s" or "+S"; -1 for any other text. */
static int32_t kind_of(lp_span label)
{
    const bool is_promoted = lp_take_prefix(&label, "+");
    if (lp_length(label) != 1 || !lp_is_letter(*label.begin))
        return -1;
    return is_promoted * LETTERS + lp_lower(*label.begin) - 'a';
}

static leaper_status read_text(const lp_item *item, const char *key, char **text,
                               leaper_error *error)
{
    if (!lp_is_given(item))
        return LEAPER_OK;
    LP_TRY(lp_expect(item, LP_SCALAR, key, "text", error));
    return lp_piece_set_text(text, lp_trim(item->text), error);
}

static void append_quoted(lp_buffer *out, lp_span text)
{
    lp_append(out, "\"");
    for (const char *at = text.begin; at < text.end; at++)
        if (*at == '"' || *at == '\\' || (unsigned char)*at < ' ')
            lp_append(out, "\\x%02x", (unsigned)*at);
        else
            lp_append(out, "%c", *at);
    lp_append(out, "\"");
}

/* Writes an item on one line, in YAML's flow style. */
static void append_item(lp_buffer *out, const lp_item *item)
{
    const bool is_mapping = item->shape == LP_MAPPING;
    if (item->shape == LP_SCALAR) {
        if (item->is_null)
            lp_append(out, "null");
        else
            append_quoted(out, item->text);
        return;
    }
    lp_append(out, is_mapping ? "{" : "[");
    for (size_t i = 0; i < item->children.count; i++) {
        if (i > 0)
            lp_append(out, is_mapping && i % 2 ? ": " : ", ");
        append_item(out, item->children.items[i]);
    }
    lp_append(out, is_mapping ? "}" : "]");
}

/* A name, or the rule itself. */
static leaper_status read_rule(const lp_item *item, char **rule, leaper_error *error)
{
    lp_buffer text = {0};
    if (item->shape != LP_MAPPING)
        return read_text(item, "a piece's rule", rule, error);
    append_item(&text, item);
    *rule = lp_buffer_take(&text);
    return lp_allocated(*rule, error);
}

static leaper_status read_rules(const lp_item *mapping, const char *name, char **rules,
                                leaper_error *error)
{
    static const char form[] = "letters with rules, such as {n: knight}";
    if (!lp_is_given(mapping))
        return LEAPER_OK;
    LP_TRY(lp_expect(mapping, LP_MAPPING, name, form, error));
    for (size_t i = 0; i < mapping->children.count; i += 2) {
        const lp_item *key = mapping->children.items[i];
        LP_TRY(lp_expect(key, LP_SCALAR, name, form, error));
        const int32_t kind = kind_of(key->text);
        if (kind < 0 || !lp_is_given(mapping->children.items[i + 1]))
            return LP_REFUSE(error, key->place, "%s takes %s, and '%.*s' is no letter with one",
                             name, form, LP_QUOTE(key->text));
        if (rules[kind])
            return LP_REFUSE(error, key->place,
                             "'%s' is given twice; a letter stands for both sides",
                             key->text.begin);
        LP_TRY(read_rule(mapping->children.items[i + 1], &rules[kind], error));
    }
    return LEAPER_OK;
}

static leaper_status check_start(const leaper_game *game, const lp_item *start, leaper_error *error)
{
    leaper_board *board = NULL;
    leaper_error cause;
    const leaper_status status = leaper_board_from_fen(game->start, &board, &cause);
    leaper_board_free(board);
    return status == LEAPER_OK ? status
                               : LP_FAIL_AT(error, status, start->place, "%s", cause.message);
}

static leaper_status read_game(leaper_game *game, const lp_item *root, const char *path,
                               leaper_error *error)
{
    static const char *const styles[] = {"plain", "chess", "janggi", "xiangqi", "shogi", NULL};
    const lp_item *values[KEYS] = {0};
    size_t style = LEAPER_PLAIN_STYLE;
    if (root)
        LP_TRY(lp_read_keys(root, keys, "a game file", values, error));
    if (!lp_is_given(values[PIECES]))
        return LP_REFUSE(error, ((lp_place){path, 1, 0}), "a game file needs 'pieces'");
    LP_TRY(lp_piece_set_text(&game->name, lp_file_stem(path), error));
    LP_TRY(read_text(values[NAME], "name", &game->name, error));
    LP_TRY(lp_read_word(values[STYLE], styles, "style", &style, error));
    game->style = (leaper_style)style;
    LP_TRY(read_text(values[START], "start", &game->start, error));
    if (game->start)
        LP_TRY(check_start(game, values[START], error));
    LP_TRY(read_rules(values[PIECES], "pieces", game->rules, error));
    return read_rules(values[ATTACKS], "attacks", game->attacks, error);
}

leaper_status leaper_game_read(leaper_input *input, leaper_game **game, leaper_error *error)
{
    lp_document document;
    *game = NULL;
    if (lp_ends_with(input->name, ".ini"))
        return LP_REFUSE(
            error, ((lp_place){input->name, 0, 0}),
            "this looks like Fairy-Stockfish's variants.ini, which is no game file; write a rule "
            "file with the key betza for each piece, and a game file that names them");
    leaper_status status = lp_document_read(input, &document, error);
    *game = status == LEAPER_OK ? lp_alloc(1, sizeof **game) : NULL;
    if (status == LEAPER_OK)
        status = *game ? read_game(*game, document.root, input->name, error) : LP_NO_MEMORY(error);
    lp_document_release(&document);
    if (status != LEAPER_OK) {
        leaper_game_free(*game);
        *game = NULL;
    }
    return status;
}

static leaper_status open_game(const leaper_loader *loader, const char *name, leaper_input **input,
                               leaper_error *error)
{
    char *path = NULL;
    LP_TRY(lp_open_kept_file(loader->kept_files, "game", name, input, error));
    if (*input)
        return LEAPER_OK;
    LP_TRY(lp_find_game(loader, name, &path, error));
    const leaper_status status = leaper_input_open(path, input, error);
    lp_free(path);
    return status;
}

leaper_status leaper_loader_load_game(const leaper_loader *loader, const char *name,
                                      leaper_game **game, leaper_error *error)
{
    leaper_input *input = NULL;
    *game = NULL;
    LP_TRY(open_game(loader, name, &input, error));
    const leaper_status status = leaper_game_read(input, game, error);
    leaper_input_free(input);
    return status;
}

void leaper_game_free(leaper_game *game)
{
    if (!game)
        return;
    for (size_t i = 0; i < KINDS; i++) {
        lp_free(game->rules[i]);
        lp_free(game->attacks[i]);
    }
    lp_free(game->name);
    lp_free(game->start);
    lp_free(game);
}

const char *leaper_game_name(const leaper_game *game)
{
    return game->name;
}

const char *leaper_game_start(const leaper_game *game)
{
    return game->start;
}

leaper_style leaper_game_style(const leaper_game *game)
{
    return game->style;
}

const char *leaper_game_rule(const leaper_game *game, const char *label)
{
    const int32_t kind = kind_of(lp_span_of(label));
    return kind < 0 ? NULL : game->rules[kind];
}

const char *leaper_game_attack(const leaper_game *game, const char *label)
{
    const int32_t kind = kind_of(lp_span_of(label));
    return kind >= 0 && game->attacks[kind] ? game->attacks[kind] : leaper_game_rule(game, label);
}

leaper_status leaper_game_give_sides(const leaper_game *game, leaper_board *board,
                                     leaper_error *error)
{
    for (uint32_t letter = 0; letter < LETTERS; letter++)
        board->file.game_letters |= (uint32_t)(game->rules[letter] != NULL) << letter;
    for (leaper_square at = {0, 0}; at.row < board->rows && board->source == LP_FROM_FILE; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++) {
            char label[LEAPER_LABEL_SIZE];
            leaper_board_label(board, at, label);
            if (leaper_board_kind(board, at) == LEAPER_PIECE && leaper_game_rule(game, label))
                LP_TRY(leaper_board_set_side(
                    board, at, lp_lower(*label) == *label ? LEAPER_BLACK : LEAPER_WHITE, error));
        }
    return LEAPER_OK;
}
