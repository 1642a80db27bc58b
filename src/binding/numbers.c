/* The answers that are arrays of numbers. */
#include "base/memory.h"
#include "binding/operations.h"
#include "board/square.h"
#include "request/request.h"

void *lb_output_array(lb_call *call, char item_type, uint64_t count, size_t size)
{
    size_t capacity = 0;
    if (!lp_grow(&call->output.bytes, &capacity, count + 1, size)) /* which does not zero it */
        return NULL;
    call->output.used = (size_t)count * size;
    call->item_type = item_type;
    lp_prefer_huge_pages(call->output.bytes, call->output.used);
    return call->output.bytes;
}

static int64_t *output_integers(lb_call *call, uint64_t count)
{
    return lb_output_array(call, 'q', count, sizeof(int64_t));
}

/* Turns those integers into doubles if the host wants that, or if they are costs with places. */
static leaper_status finish_integers(lb_call *call, int32_t places)
{
    const double unit = (double)lp_power_of_ten(places);
    if (places == 0 && !call->wants_doubles)
        return LEAPER_OK;
    for (char *at = call->output.bytes; at < call->output.bytes + call->output.used;
         at += sizeof(int64_t)) {
        int64_t units = 0;
        memcpy(&units, at, sizeof units);
        const double number = units < 0 ? (double)units : (double)units / unit;
        memcpy(at, &number, sizeof number);
    }
    call->item_type = 'd';
    return LEAPER_OK;
}

/* ---- From a request ---- */

static leaper_status find_search(lb_call *call, size_t first_setting, leaper_search **search,
                                 leaper_error *error)
{
    LP_TRY(lb_configure(call, call->objects[LB_REQUEST], first_setting, error));
    return leaper_request_search(call->objects[LB_REQUEST], search, error);
}

leaper_status lb_distances(lb_call *call, leaper_error *error)
{
    leaper_search *search = NULL;
    size_t answered = 0;
    const size_t numbers = leaper_board_layers(call->objects[LB_BOARD]) ? 6 : 4;
    const size_t count = call->arguments[1].size / (numbers * sizeof(int64_t));
    LP_TRY(find_search(call, 2, &search, error));
    int64_t *distances = output_integers(call, count);
    LP_TRY(lp_allocated(distances, error));
    const leaper_status status =
        leaper_request_distances(call->objects[LB_REQUEST], (const void *)lb_text(call, 1), count,
                                 distances, &answered, error);
    if (status == LEAPER_BAD_INPUT)
        lp_add_hint(error, ", in the query at index %zu", answered);
    LP_TRY(status);
    return finish_integers(call, leaper_search_places(search));
}

static int64_t *append(int64_t *end, const int64_t *numbers, int64_t count)
{
    if (count)
        memcpy(end, numbers, (size_t)count * sizeof *numbers);
    return end + count;
}

leaper_status lb_graph(lb_call *call, leaper_error *error)
{
    leaper_search *search = NULL;
    leaper_graph *graph = NULL;
    LP_TRY(find_search(call, 1, &search, error));
    const leaper_request *request = call->objects[LB_REQUEST];
    const leaper_goal goal = request->shared->job->options.goal;
    LP_TRY(goal == LEAPER_CAPTURE || goal == LEAPER_ATTACK
               ? leaper_search_attack_graph(search, &graph, error)
               : leaper_search_graph(search, &graph, error));
    const int64_t moves = graph->first[graph->squares];
    int64_t *end = output_integers(call, (uint64_t)(3 + graph->squares + 2 * moves));
    if (end) {
        end = append(end, (int64_t[]){leaper_search_places(search), graph->squares}, 2);
        end = append(end, graph->first, graph->squares + 1);
        end = append(append(end, graph->heads, moves), graph->costs, moves);
    }
    leaper_graph_free(graph);
    return end ? finish_integers(call, 0) : LP_NO_MEMORY(error);
}

/* ---- From a map ---- */

static leaper_status refuse_map(const char *what, leaper_error *error)
{
    return LP_MISUSE(error, "this map was made without %s", what);
}

/* An answer has no map if it has tried to make a fuller one, and failed. */
static uint64_t count_squares(const leaper_map *map)
{
    return map ? (uint64_t)leaper_map_rows(map) * (uint64_t)leaper_map_cols(map) : 0;
}

leaper_status lb_map_grid(lb_call *call, leaper_error *error)
{
    const leaper_map *map = leaper_answer_map(call->objects[LB_ANSWER]);
    int64_t *distances = output_integers(call, count_squares(map));
    LP_TRY(lp_allocated(distances, error));
    if (!map || !leaper_map_distances(map, distances))
        return refuse_map("its grid", error);
    return finish_integers(call, leaper_answer_places(call->objects[LB_ANSWER]));
}

/* Gives each square its layer as a third number, in place. A row of -1 stands for no square. */
static void split_layers(int64_t *numbers, size_t count, int64_t layer_rows)
{
    for (size_t i = count; i-- > 0;) {
        const leaper_square square = {numbers[2 * i], numbers[2 * i + 1]};
        numbers[3 * i] = square.row < 0 ? -1 : square.row / layer_rows;
        numbers[3 * i + 1] = square.row < 0 ? -1 : square.row % layer_rows;
        numbers[3 * i + 2] = square.col;
    }
}

static leaper_status output_squares(lb_call *call, bool list(const leaper_map *, leaper_square *),
                                    uint64_t count, const char *what, leaper_error *error)
{
    const leaper_map *map = leaper_answer_map(call->objects[LB_ANSWER]);
    int64_t layers = 0;
    (void)lp_parse_integer(lp_span_of(lb_text(call, 1)), &layers);
    int64_t *numbers = output_integers(call, count * (layers ? 3 : 2));
    LP_TRY(lp_allocated(numbers, error));
    if (!map || !list(map, (void *)numbers))
        return refuse_map(what, error);
    if (layers)
        split_layers(numbers, (size_t)count, leaper_map_rows(map) / layers);
    return finish_integers(call, 0);
}

leaper_status lb_map_next(lb_call *call, leaper_error *error)
{
    const leaper_map *map = leaper_answer_map(call->objects[LB_ANSWER]);
    return output_squares(call, leaper_map_next_squares, count_squares(map),
                          "next squares, which only a flow field has", error);
}

leaper_status lb_map_squares(lb_call *call, leaper_error *error)
{
    const leaper_map *map = leaper_answer_map(call->objects[LB_ANSWER]);
    return output_squares(call, leaper_map_squares, map ? (uint64_t)leaper_map_reached(map) : 0,
                          "its grid", error);
}

leaper_status lb_route_squares(lb_call *call, leaper_error *error)
{
    const leaper_answer *answer = call->objects[LB_ANSWER];
    const leaper_route *route = lp_answer_route(answer);
    const leaper_board *board = answer->job->board;
    const int64_t count = route ? leaper_route_moves(route) + 1 : 0;
    int64_t *out = output_integers(call, (uint64_t)count * (leaper_board_layers(board) ? 3 : 2));
    LP_TRY(lp_allocated(out, error));
    for (int64_t i = 0; i < count; i++) {
        int64_t numbers[LP_MOST_AXES];
        const size_t axes = lp_coordinates_of(board, leaper_route_square(route, i),
                                              answer->job->options.origin, numbers);
        memcpy(out + (size_t)i * axes, numbers, axes * sizeof *out);
    }
    return finish_integers(call, 0);
}
