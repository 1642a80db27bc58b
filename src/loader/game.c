/* Game files, which give a position and the rule for each letter. */
#include "base/input.h"
#include "board/board.h"
#include "loader/loader.h"
#include "piece/piece.h"
#include "piece/yaml/values.h"

enum { LETTERS = 26 };

enum { NAME, STYLE, START, PIECES, KEYS };
static const char *const keys[] = {"name", "style", "start", "pieces", NULL};

struct leaper_game {
    char *name, *start;
    leaper_style style;
    char *rules[LETTERS];
};

static leaper_status read_text(const lp_item *item, const char *key, char **text,
                               leaper_error *error)
{
    if (!lp_is_given(item))
        return LEAPER_OK;
    LP_TRY(lp_expect(item, LP_SCALAR, key, "text", error));
    return lp_piece_set_text(text, lp_trim(item->text), error);
}

static leaper_status read_pieces(leaper_game *game, const lp_item *pieces, leaper_error *error)
{
    static const char form[] = "letters with rules, such as {n: knight}";
    LP_TRY(lp_expect(pieces, LP_MAPPING, "pieces", form, error));
    for (size_t i = 0; i < pieces->children.count; i += 2) {
        const lp_item *key = pieces->children.items[i];
        LP_TRY(lp_expect(key, LP_SCALAR, "pieces", form, error));
        if (lp_length(key->text) != 1 || !lp_is_letter(*key->text.begin) ||
            !lp_is_given(pieces->children.items[i + 1]))
            return LP_REFUSE(error, key->place, "pieces takes %s, and '%.*s' is no letter with one",
                             form, LP_QUOTE(key->text));
        char **rule = &game->rules[lp_lower(*key->text.begin) - 'a'];
        if (*rule)
            return LP_REFUSE(error, key->place,
                             "'%s' is given twice; a letter stands for both sides",
                             key->text.begin);
        LP_TRY(read_text(pieces->children.items[i + 1], "a piece's rule", rule, error));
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
    static const char *const styles[] = {"plain", "chess", "janggi", "xiangqi", NULL};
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
    return read_pieces(game, values[PIECES], error);
}

leaper_status leaper_game_read(leaper_input *input, leaper_game **game, leaper_error *error)
{
    lp_document document;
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

leaper_status leaper_loader_load_game(const leaper_loader *loader, const char *name,
                                      leaper_game **game, leaper_error *error)
{
    char *path = NULL;
    leaper_input *input = NULL;
    *game = NULL;
    LP_TRY(lp_find_game(loader, name, &path, error));
    leaper_status status = leaper_input_open(path, &input, error);
    if (status == LEAPER_OK)
        status = leaper_game_read(input, game, error);
    leaper_input_free(input);
    lp_free(path);
    return status;
}

void leaper_game_free(leaper_game *game)
{
    if (!game)
        return;
    for (size_t i = 0; i < LETTERS; i++)
        lp_free(game->rules[i]);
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
    return lp_is_letter(label[0]) && !label[1] ? game->rules[lp_lower(label[0]) - 'a'] : NULL;
}

leaper_status leaper_game_give_sides(const leaper_game *game, leaper_board *board,
                                     leaper_error *error)
{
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
