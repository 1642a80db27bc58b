/* A program built on the header of release 1.2. It reads every structure that this release added.
 */
#include <stdio.h>
#include <stdlib.h>

#include "leaper.h"

static leaper_error error;

static void must(leaper_status status)
{
    if (status == LEAPER_OK)
        return;
    printf("%s%s\n", error.message, leaper_hint(&error));
    exit(1);
}

static bool print(void *file, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}

static void ask_request(void)
{
    leaper_request *request = NULL;
    leaper_answer *answer = NULL;
    leaper_value *path = NULL;
    must(leaper_request_new("solve", &request, &error));
    must(leaper_request_set(request, "xbetza", "N", &error));
    must(leaper_request_set(request, "from", "0,0", &error));
    must(leaper_request_set(request, "to", "1,2", &error));
    must(leaper_request_set(request, "path", NULL, &error));
    must(leaper_request_ask(request, &answer, &error));
    must(leaper_answer_write(
        answer, &(leaper_output){.write = print, .context = stdout, .format = "text"}, &error));
    must(leaper_answer_get(answer, "path", &path, &error));
    printf("list %d, column %d\n", path->type == LEAPER_LIST,
           (int)path->first->next->first->next->number);
    printf("bad request %d\n", leaper_request_set(request, "x", "", &error) == LEAPER_BAD_REQUEST);
    leaper_value_free(path);
    leaper_answer_free(answer);
    leaper_request_free(request);
    const leaper_setting *rule = leaper_setting_at(0);
    printf("%s takes --%s %s, which makes a %s\n", leaper_command_at(0)->name, rule->name,
           rule->value, rule->makes);
}

static void search_hexagons(leaper_search *search)
{
    leaper_tour *tour = NULL;
    leaper_graph *graph = NULL;
    leaper_analysis *analysis = NULL;
    leaper_search_allow(search, LEAPER_ALLOW_DECIMALS | LEAPER_ALLOW_HEXAGONS);
    must(leaper_search_tour(search, &(leaper_tour_plan){.is_closed = true}, &tour, &error));
    must(leaper_search_graph(search, &graph, &error));
    must(leaper_search_summarize(search, &analysis, &error));
    printf("tour of %d in %d, found %d\n", (int)tour->squares, (int)leaper_route_moves(tour->route),
           tour->reason == LEAPER_HAS_TOUR);
    printf("%d moves, the first to %d for %d with %d place, component %d\n",
           (int)graph->first[graph->squares], (int)graph->heads[0], (int)graph->costs[0],
           (int)leaper_search_places(search), (int)analysis->component_of[3]);
    leaper_analysis_free(analysis);
    leaper_graph_free(graph);
    leaper_tour_free(tour);
}

int main(void)
{
    static const uint8_t kinds[] = {LEAPER_EMPTY, LEAPER_EMPTY, LEAPER_EMPTY, LEAPER_WALL};
    static const int32_t terrains[] = {10, 15, 15, 10};
    const leaper_arrays arrays = {.kinds = kinds, .terrains = terrains, .places = 1};
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    ask_request();
    must(leaper_piece_from_hex_betza("W", LEAPER_ODD_R, &piece, &error));
    must(leaper_board_from_arrays_with(2, 2, &arrays, &board, &error));
    must(leaper_search_new(piece, board, &search, &error));
    search_hexagons(search);
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
}
