/* Prints a shortest route on a piece's own board.
 *
 *     cc route.c $(pkg-config --cflags --libs leaper) -o route
 *     ./route knight a1 d4
 */
#include <leaper.h>
#include <stdio.h>

static void print_route(const leaper_board *board, const leaper_route *route)
{
    printf("%jd moves:", (intmax_t)leaper_route_moves(route));
    for (int64_t move = 0; move <= leaper_route_moves(route); move++) {
        char name[LEAPER_NAME_SIZE];
        leaper_square_name(board, leaper_route_square(route, move), 0, LEAPER_ALGEBRAIC, name);
        printf(" %s", name);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        (void)fprintf(stderr, "usage: route PIECE FROM TO\n");
        return 2;
    }
    leaper_loader *loader = NULL;
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    leaper_route *route = NULL;
    leaper_notation notation = LEAPER_ROW_COL;
    leaper_square from;
    leaper_square to;
    leaper_error error;

    /* LEAPER_OK is 0, so the first call that fails ends the chain. */
    const bool failed =
        leaper_loader_new(&loader, &error) || leaper_loader_load(loader, argv[1], &piece, &error) ||
        leaper_board_new(leaper_piece_rows(piece), leaper_piece_cols(piece), &board, &error) ||
        leaper_square_parse(board, argv[2], 0, &notation, &from, &error) ||
        leaper_square_parse(board, argv[3], 0, &notation, &to, &error) ||
        leaper_search_new(piece, board, &search, &error) ||
        leaper_search_route(search, from, to, 0, &route, &error);
    if (failed)
        (void)fprintf(stderr, "route: %s\n", error.message);
    else
        print_route(board, route);

    leaper_route_free(route);
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
    leaper_loader_free(loader);
    return failed || fflush(stdout) != 0;
}
