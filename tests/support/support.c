#include "support.h"

const char *described(const leaper_error *error)
{
    static const char *const mends[] = {
        "",          "[spaces]", "[floor]",    "[counted]", "[janggi]", "[limit]",
        "[modulus]", "[legend]", "[max-cost]", "[skip]",    "[range]",  "[ones]",
        "[iccs]",    "[usi]",    "[game]",     "[xbetza]",  "[empty]"};
    static char text[sizeof error->message + 16];
    (void)snprintf(text, sizeof text, "%s %s", error->message, mends[error->mend]);
    return text;
}

static leaper_status add_params(leaper_loader *loader, const char *params, leaper_error *error)
{
    char key[32];
    char value[32];
    leaper_status status = LEAPER_OK;
    for (int used = 0;
         status == LEAPER_OK && sscanf(params, " %31[^=]=%31s%n", key, value, &used) == 2;
         params += used)
        status = leaper_loader_set_param(loader, key, value, error);
    return status;
}

leaper_status new_loader(const char *params, leaper_loader **loader, leaper_error *error)
{
    static const char *const folders[] = {SOURCE_DIR "/rules", BUILD_DIR "/plugins/.libs",
                                          BUILD_DIR "/tests/plugins/.libs"};
    leaper_status status = leaper_loader_new(loader, error);
    for (int i = 0; i < COUNT_OF(folders) && status == LEAPER_OK; i++)
        status = leaper_loader_add_folder(*loader, folders[i], error);
    if (status != LEAPER_OK)
        return status;
    leaper_loader_allow_plugins(*loader, true);
    return add_params(*loader, params, error);
}

leaper_status try_named(const char *name, const char *params, leaper_piece **piece,
                        leaper_error *error)
{
    leaper_loader *loader = NULL;
    leaper_status status = new_loader(params, &loader, error);
    if (status == LEAPER_OK)
        status = leaper_loader_load(loader, name, piece, error);
    leaper_loader_free(loader);
    return status;
}

leaper_status try_rule(const char *text, size_t size, leaper_piece **piece, leaper_error *error)
{
    leaper_input *input = NULL;
    leaper_status status = leaper_input_from_memory(text, size, "r.yaml", &input, error);
    if (status == LEAPER_OK)
        status = leaper_piece_read(input, piece, error);
    leaper_input_free(input);
    return status;
}

leaper_status try_grid(const char *text, size_t size, const char *empty, leaper_board **board,
                       leaper_error *error)
{
    leaper_input *input = NULL;
    leaper_status status = leaper_input_from_memory(text, size, "b.txt", &input, error);
    if (status == LEAPER_OK)
        status = leaper_board_read(input, empty, board, error);
    leaper_input_free(input);
    return status;
}

leaper_piece *named_piece(const char *name, const char *params)
{
    leaper_piece *piece = NULL;
    leaper_error error;
    SUCCEEDS(try_named(name, params, &piece, &error), error);
    return piece;
}

static int32_t start_relay(leaper_setup *setup, void **self)
{
    const relay *to = *self;
    return (to->has_costs && setup->use_costs(setup, !to->has_free_moves)) ||
           setup->set_states(setup, to->states);
}

static int32_t ask_relay(void *self, leaper_probe *probe)
{
    const relay *to = self;
    return to->moves(to->context, probe);
}

leaper_piece *relayed_piece(relay *to)
{
    const leaper_plugin plugin = {.size = sizeof plugin,
                                  .abi = LEAPER_PLUGIN_ABI,
                                  .name = "relay",
                                  .start = start_relay,
                                  .moves = ask_relay};
    leaper_piece *piece = NULL;
    leaper_error error;
    SUCCEEDS(leaper_piece_from_plugin(&plugin, to, &piece, &error), error);
    return piece;
}

leaper_piece *rule_piece(const char *text)
{
    leaper_piece *piece = NULL;
    leaper_error error;
    EXPECT(try_rule(text, strlen(text), &piece, &error) == LEAPER_OK, "%s in\n%.2000s",
           error.message, text);
    return piece;
}

leaper_piece *betza_piece(const char *text)
{
    leaper_piece *piece = NULL;
    leaper_error error;
    SUCCEEDS(leaper_piece_from_betza(text, &piece, &error), error);
    return piece;
}

leaper_board *grid_board(const char *text)
{
    leaper_board *board = NULL;
    leaper_error error;
    SUCCEEDS(try_grid(text, strlen(text), NULL, &board, &error), error);
    return board;
}

leaper_board *any_board(const char *text)
{
    leaper_board *board = NULL;
    leaper_error error;
    if (strchr(text, '\n'))
        return grid_board(text);
    SUCCEEDS(strchr(text, '/') ? leaper_board_from_fen(text, &board, &error)
                               : leaper_board_load(text, NULL, &board, &error),
             error);
    return board;
}

game game_of(leaper_piece *piece, leaper_board *board)
{
    game g = {piece, board, NULL};
    leaper_error error;
    SUCCEEDS(leaper_search_new(piece, board, &g.search, &error), error);
    return g;
}

void game_free(game g)
{
    leaper_search_free(g.search);
    leaper_board_free(g.board);
    leaper_piece_free(g.piece);
}

leaper_square square_named(game g, const char *name)
{
    leaper_notation notation = LEAPER_ROW_COL;
    leaper_square square;
    leaper_error error;
    SUCCEEDS(leaper_square_parse(g.board, name, 0, &notation, &square, &error), error);
    return square;
}

int64_t distance(game g, leaper_square from, leaper_square to)
{
    int64_t moves = 0;
    leaper_error error;
    SUCCEEDS(leaper_search_distance(g.search, from, to, &moves, &error), error);
    return moves;
}

leaper_map *map_from(game g, leaper_square from)
{
    leaper_map *map = NULL;
    leaper_error error;
    SUCCEEDS(leaper_search_map(g.search, from, 0, &map, &error), error);
    return map;
}

void expect_count(game g, leaper_square from, leaper_square to, uint64_t modulus,
                  const char *wanted)
{
    char *count = NULL;
    leaper_error error;
    SUCCEEDS(leaper_search_count(g.search, from, to, modulus, &count, &error), error);
    EXPECT(strcmp(count, wanted) == 0, "%s routes, not %s", count, wanted);
    leaper_text_free(count);
}

const char *landings(game g, const char *from)
{
    static char text[2048];
    size_t used = 0;
    const leaper_square start = square_named(g, from);
    for (leaper_square to = {0, 0}; to.row < leaper_board_rows(g.board); to.row++)
        for (to.col = 0; to.col < leaper_board_cols(g.board); to.col++)
            if (distance(g, start, to) == 1) {
                used += leaper_square_name(g.board, to, 0, LEAPER_ALGEBRAIC, text + used);
                text[used++] = ' ';
            }
    text[used ? used - 1 : 0] = '\0';
    return text;
}
