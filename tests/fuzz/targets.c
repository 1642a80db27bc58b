#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "leaper.h"

enum { MOST_SQUARES = 1200, MOST_MOVES = 64, FARTHEST = 40 /* as states can be very many */ };

#define INSIST(condition) insist(condition, #condition)

static void insist(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "not so: %s\n", what);
        abort();
    }
}

static bool is_printable(const char *text)
{
    static char copy[1 << 20];
    leaper_printable(copy, sizeof copy, text);
    return strcmp(copy, text) == 0;
}

static bool accepted(leaper_status status, const leaper_error *error)
{
    INSIST(status == LEAPER_OK ||
           (error->status == status && error->message[0] && is_printable(error->message)));
    return status == LEAPER_OK;
}

/* A digest of all that one engine answers. */
static int64_t answers(leaper_search *search, const char *engine, leaper_square from,
                       leaper_square to)
{
    int64_t moves = 0;
    leaper_route *route = NULL;
    leaper_map *map = NULL;
    leaper_error error;
    INSIST(leaper_search_set_engine(search, engine, &error) == LEAPER_OK);
    if (!accepted(leaper_search_distance(search, from, to, &moves, &error), &error))
        return -2;
    INSIST(leaper_search_route(search, from, to, LEAPER_ROUTE_LEGS, &route, &error) == LEAPER_OK);
    INSIST(leaper_route_cost(route) == moves);
    INSIST(leaper_search_map(search, from, LEAPER_MAP_SUMMARY, &map, &error) == LEAPER_OK);
    int64_t digest = moves + leaper_map_reached(map);
    for (int64_t level = 0; level <= leaper_map_farthest(map); level++)
        digest = (digest * 31 + leaper_map_level(map, level)) % INT32_MAX;
    leaper_route_free(route);
    leaper_map_free(map);
    return digest;
}

static int64_t compare_engines(const leaper_piece *piece, const leaper_board *board,
                               leaper_square from, leaper_square to)
{
    leaper_search *search = NULL;
    if (leaper_board_rows(board) * leaper_board_cols(board) > MOST_SQUARES ||
        leaper_piece_move_count(piece) > MOST_MOVES ||
        leaper_search_new(piece, board, &search, NULL))
        return -2;
    leaper_search_set_max_cost(search, FARTHEST);
    const int64_t reference = answers(search, "queue", from, to);
    INSIST(answers(search, "auto", from, to) == reference);
    INSIST(answers(search, "tiles", from, to) == reference);
    leaper_search_free(search);
    return reference;
}

static leaper_status read_rule(const char *bytes, size_t size, leaper_piece **piece,
                               leaper_error *error)
{
    leaper_input *input = NULL;
    INSIST(leaper_input_from_memory(bytes, size, "fuzz", &input, error) == LEAPER_OK);
    const leaper_status status = leaper_piece_read(input, piece, error);
    leaper_input_free(input);
    return status;
}

/* On its own board, with a few things on it; the piece must also survive being written. */
static void try_piece(leaper_piece *piece)
{
    const int64_t rows = leaper_piece_rows(piece);
    const int64_t cols = leaper_piece_cols(piece);
    leaper_board *board = NULL;
    leaper_piece *copy = NULL;
    char *text = NULL;
    INSIST(is_printable(leaper_piece_name(piece)) && is_printable(leaper_piece_description(piece)));
    INSIST(leaper_piece_to_yaml(piece, &text, NULL) == LEAPER_OK);
    INSIST(read_rule(text, strlen(text), &copy, NULL) == LEAPER_OK);
    INSIST(leaper_piece_move_count(copy) == leaper_piece_move_count(piece));
    INSIST(leaper_board_new(rows, cols, &board, NULL) == LEAPER_OK);
    for (int64_t i = 1; i < rows * cols && rows * cols <= MOST_SQUARES; i += 7)
        INSIST(!leaper_board_set(board, (leaper_square){i / cols, i % cols}, (leaper_kind)(i % 4),
                                 NULL));
    const leaper_square from = {rows / 2, cols / 2};
    const leaper_square to = {0, 0};
    INSIST(compare_engines(piece, board, from, to) == compare_engines(copy, board, from, to));
    leaper_board_free(board);
    leaper_text_free(text);
    leaper_piece_free(copy);
    leaper_piece_free(piece);
}

static leaper_piece *lame_piece(void)
{
    leaper_piece *piece = NULL;
    INSIST(leaper_piece_from_betza("nNfmWcF", &piece, NULL) == LEAPER_OK);
    return piece;
}

static void try_board(leaper_board *board)
{
    const leaper_square last = {leaper_board_rows(board) - 1, leaper_board_cols(board) - 1};
    leaper_piece *piece = lame_piece();
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(board, last, label);
    INSIST(label[0] && is_printable(label));
    (void)compare_engines(piece, board, last, (leaper_square){0, 0});
    leaper_piece_free(piece);
    leaper_board_free(board);
}

static char *as_string(const char *bytes, size_t size)
{
    char *text = strndup(size ? bytes : "", size);
    INSIST(text != NULL);
    return text;
}

bool fuzz_rule(const char *bytes, size_t size)
{
    leaper_piece *piece = NULL;
    leaper_error error;
    if (!accepted(read_rule(bytes, size, &piece, &error), &error))
        return false;
    try_piece(piece);
    return true;
}

typedef leaper_status notation_reader(const char *text, leaper_piece **piece, leaper_error *error);

static bool try_notation(notation_reader *read, const char *bytes, size_t size)
{
    char *text = as_string(bytes, size);
    leaper_piece *piece = NULL;
    leaper_error error;
    const bool loaded = accepted(read(text, &piece, &error), &error);
    free(text);
    if (loaded)
        try_piece(piece);
    return loaded;
}

bool fuzz_betza(const char *bytes, size_t size)
{
    return try_notation(leaper_piece_from_betza, bytes, size);
}

bool fuzz_xbetza(const char *bytes, size_t size)
{
    return try_notation(leaper_piece_from_xbetza, bytes, size);
}

bool fuzz_board(const char *bytes, size_t size)
{
    static const char *const empties[] = {NULL, " ", "1,"};
    bool ever_loaded = false;
    for (size_t i = 0; i < sizeof empties / sizeof *empties; i++) {
        leaper_input *input = NULL;
        leaper_board *board = NULL;
        leaper_error error;
        INSIST(leaper_input_from_memory(bytes, size, "fuzz", &input, &error) == LEAPER_OK);
        if (accepted(leaper_board_read(input, empties[i], &board, &error), &error)) {
            try_board(board);
            ever_loaded = true;
        }
        leaper_input_free(input);
    }
    return ever_loaded;
}

bool fuzz_fen(const char *bytes, size_t size)
{
    char *text = as_string(bytes, size);
    leaper_board *board = NULL;
    leaper_error error;
    const bool loaded = accepted(leaper_board_from_fen(text, &board, &error), &error);
    free(text);
    if (loaded)
        try_board(board);
    return loaded;
}

bool fuzz_queries(const char *bytes, size_t size)
{
    enum { SIDE = 20, MOST_SEARCHED = 2 };
    leaper_piece *piece = lame_piece();
    leaper_board *board = NULL;
    leaper_input *input = NULL;
    leaper_queries *queries = NULL;
    const leaper_query *query = NULL;
    leaper_error error;
    INSIST(!leaper_board_new(SIDE, SIDE, &board, NULL) &&
           !leaper_input_from_memory(bytes, size, "fuzz", &input, NULL) &&
           !leaper_queries_new(input, board, size % 3 == 1, size % 4 == 1, &queries, NULL));
    int delivered = 0;
    while (accepted(leaper_queries_next(queries, true, &query, &error), &error) && query)
        if (++delivered <= MOST_SEARCHED)
            INSIST(compare_engines(piece, board, query->from, query->to) != -2);
    leaper_queries_free(queries);
    leaper_input_free(input);
    leaper_board_free(board);
    leaper_piece_free(piece);
    return delivered > 0;
}

bool fuzz_game(const char *bytes, size_t size)
{
    leaper_input *input = NULL;
    leaper_game *game = NULL;
    leaper_error error;
    INSIST(leaper_input_from_memory(bytes, size, "fuzz", &input, &error) == LEAPER_OK);
    const bool loaded = accepted(leaper_game_read(input, &game, &error), &error);
    const char *start = loaded ? leaper_game_start(game) : NULL;
    INSIST(!loaded || is_printable(leaper_game_name(game)));
    INSIST(!start || fuzz_fen(start, strlen(start)));
    for (char label[] = "A"; loaded && *label <= 'z'; ++*label)
        INSIST(!leaper_game_rule(game, label) || is_printable(leaper_game_rule(game, label)));
    leaper_game_free(game);
    leaper_input_free(input);
    return loaded;
}
