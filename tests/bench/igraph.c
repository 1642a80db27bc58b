/* The same questions put to igraph, which must first be given the move graph. */
#include <igraph.h>
#include <stdio.h>
#include <stdlib.h>

#include "rival.h"

/* igraph's default handler aborts on any failure, which suits a benchmark. */
static void build_graph(const world *w, igraph_t *graph)
{
    igraph_vector_int_t edges;
    igraph_vector_int_init(&edges, 0);
    for (int32_t row = 0; row < w->rows; row++)
        for (int32_t col = 0; col < w->cols; col++)
            for (int32_t i = 0; i < w->jump_count && w->text[row * w->pitch + col] == '.'; i++) {
                const int32_t to = landing_of(w, &w->jumps[i], row, col, -1);
                if (to < 0)
                    continue;
                igraph_vector_int_push_back(&edges, row * w->cols + col);
                igraph_vector_int_push_back(&edges, to - to / w->pitch);
            }
    igraph_create(graph, &edges, (igraph_integer_t)w->rows * w->cols, IGRAPH_DIRECTED);
    igraph_vector_int_destroy(&edges);
}

static void sweep(const igraph_t *graph, igraph_integer_t start)
{
    igraph_vector_int_t order;
    igraph_vector_int_t layers;
    igraph_vector_int_init(&order, 0);
    igraph_vector_int_init(&layers, 0);
    igraph_bfs_simple(graph, start, IGRAPH_OUT, &order, &layers, NULL);
    printf("reached: %jd\nfarthest: %jd\n", (intmax_t)igraph_vector_int_size(&order),
           (intmax_t)igraph_vector_int_size(&layers) - 2);
    igraph_vector_int_destroy(&order);
    igraph_vector_int_destroy(&layers);
}

/* The histogram is igraph's quickest way through all pairs: it stores no matrix. */
static void measure_pairs(const igraph_t *graph)
{
    igraph_vector_t lengths;
    igraph_real_t unconnected = 0;
    igraph_vector_init(&lengths, 0);
    igraph_path_length_hist(graph, &lengths, &unconnected, IGRAPH_DIRECTED);
    double sum = 0;
    for (igraph_integer_t i = 0; i < igraph_vector_size(&lengths); i++)
        sum += (double)(i + 1) * igraph_vector_get(&lengths, i);
    printf("diameter: %jd\nmean_distance: %.6f\n", (intmax_t)igraph_vector_size(&lengths),
           sum / igraph_vector_sum(&lengths));
    igraph_vector_destroy(&lengths);
}

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 6)
        return 2;
    const world w = load_world(argv[1], argv[2]);
    igraph_t graph;
    build_graph(&w, &graph);
    if (argc == 4)
        measure_pairs(&graph);
    else
        sweep(&graph, number_of(argv[4]) * w.cols + number_of(argv[5]));
    igraph_destroy(&graph);
    free(w.text);
    return fflush(stdout) != 0;
}
