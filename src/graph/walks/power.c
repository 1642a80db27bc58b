#include "graph/walks/power.h"

__extension__ typedef unsigned __int128 product;

/* `out` becomes a row of `n` times a matrix of n by n. */
static void multiply(const lp_residue *row, const lp_residue *matrix, size_t n, uint64_t modulus,
                     lp_residue *out)
{
    for (size_t col = 0; col < n; col++) {
        product sum = 0;
        bool is_any = false;
        for (size_t k = 0; k < n; k++) {
            const product term = (product)row[k].count * matrix[k * n + col].count;
            is_any |= row[k].is_any & matrix[k * n + col].is_any;
            sum = (term > ~sum ? sum % modulus : sum) + term;
        }
        out[col] = (lp_residue){(uint64_t)(sum % modulus), is_any};
    }
}

/* `power` holds the adjacency matrix, and `spare` has room for another. */
static leaper_status raise(lp_residue *walks, lp_residue *power, lp_residue *spare, size_t n,
                           int64_t moves, uint64_t modulus, lp_progress *progress,
                           leaper_error *error)
{
    progress->total = lp_bit_length((uint64_t)moves | 1);
    for (progress->done = 0; moves > 0; moves /= 2, progress->done++) {
        if (moves % 2) {
            multiply(walks, power, n, modulus, spare);
            memcpy(walks, spare, n * sizeof *walks);
        }
        for (size_t row = 0; row < n && moves > 1; row++) {
            multiply(power + row * n, power, n, modulus, spare + row * n);
            LP_TRY(lp_progress_tick(progress, (uint64_t)n * n, error));
        }
        memcpy(power, spare, n * n * sizeof *power);
    }
    return LEAPER_OK;
}

leaper_status lp_walks_by_squaring(const lp_graph *graph, int64_t moves, uint64_t modulus,
                                   lp_progress *progress, lp_residue *walks, leaper_error *error)
{
    const size_t n = graph->vertices.count;
    const lp_residue one = {1 % modulus, true};
    lp_residue *matrices = lp_alloc(2 * (uint64_t)n * n, sizeof *matrices);
    if (!matrices)
        return LP_NO_MEMORY(error);
    for (size_t tail = 0; tail < n; tail++) {
        walks[tail] = tail < graph->roots ? one : (lp_residue){0};
        for (uint32_t i = 0; i < graph->degrees.items[tail]; i++)
            matrices[tail * n + lp_graph_heads(graph, tail)[i]] = one;
    }
    const leaper_status status =
        raise(walks, matrices, matrices + n * n, n, moves, modulus, progress, error);
    lp_free(matrices);
    return status;
}
