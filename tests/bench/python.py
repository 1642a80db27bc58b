"""The Python package against other libraries. Run it through `make bench-python`.

Each library first turns the same NumPy array into its own board or graph. It then finds
the distances of a piece that moves to its four neighbours, and for a flow field also
each square's next step.
"""

import time

import networkx
import numpy as np
from scipy.sparse import csgraph, csr_matrix
from skimage.graph import MCP

import leaper

SIDE = 1000
MIDDLE = SIDE // 2, SIDE // 2
START = np.ravel_multi_index(MIDDLE, (SIDE, SIDE))


def by_leaper(costs, is_flow):
    board = leaper.Board(terrain=costs) if costs.max() > 1 else None
    search = leaper.Search("wazir", board or leaper.Board(walls=costs < 0))

    def find():
        found = search.flow(MIDDLE) if is_flow else search.map(MIDDLE)
        return found.distances, is_flow and found.next

    return find


def matrix_of(costs, is_flow):
    number = np.arange(costs.size).reshape(costs.shape)
    a = np.concatenate([number[:-1].ravel(), number[:, :-1].ravel()])
    b = np.concatenate([number[1:].ravel(), number[:, 1:].ravel()])
    is_open = (costs.flat[a] > 0) & (costs.flat[b] > 0)
    a, b = a[is_open], b[is_open]
    tails, heads = np.concatenate([a, b]), np.concatenate([b, a])
    weights = costs.flat[tails if is_flow else heads]
    return csr_matrix((weights, (tails, heads)), shape=(costs.size, costs.size))


def by_scipy(costs, is_flow):
    matrix = matrix_of(costs, is_flow)

    def find():
        found = csgraph.dijkstra(matrix, indices=START, return_predecessors=is_flow)
        return found if is_flow else (found, None)

    return find


def by_skimage(costs, is_flow):
    paths = MCP(costs, fully_connected=False)

    def find():
        totals, steps = paths.find_costs([MIDDLE])
        return totals - (costs if is_flow else costs[MIDDLE]), steps

    return find


def by_networkx(costs, is_flow):
    matrix = matrix_of(costs, is_flow)
    graph = networkx.from_scipy_sparse_array(matrix, create_using=networkx.DiGraph)

    def find():
        steps, lengths = networkx.dijkstra_predecessor_and_distance(graph, START)
        distances = np.full(costs.size, np.inf)
        distances[list(lengths)] = list(lengths.values())
        return distances, steps

    return find


def best_time(act, runs):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        result = act()
        times.append(time.perf_counter() - began)
    return min(times), result


def measure(library, costs, is_flow):
    """Returns the seconds to search, those with the preparation, and the distances."""
    runs = 1 if library is by_networkx else 7
    preparing, find = best_time(lambda: library(costs, is_flow), runs)
    searching, (distances, _) = best_time(find, runs)
    distances = np.nan_to_num(distances, posinf=-1).ravel()
    return searching, preparing + searching, distances


def compare(has_terrain, is_flow):
    random = np.random.default_rng(16509)
    costs = random.integers(1, 10 if has_terrain else 2, (SIDE, SIDE)).astype(float)
    costs[random.random(costs.shape) < 0.2] = -1
    costs[MIDDLE] = 1
    search, whole, wanted = measure(by_leaper, costs, is_flow)
    assert (wanted >= 0).mean() > 0.7
    work = ("Flow field" if is_flow else "Map") + " over terrain" * has_terrain
    cells = [work, f"{search:.3f} ({whole:.3f})"]
    for rival in by_scipy, by_skimage, by_networkx:
        their_search, their_whole, found = measure(rival, costs, is_flow)
        assert np.array_equal(found, wanted), rival.__name__
        cells.append(f"{their_search / search:.1f} ({their_whole / whole:.1f})")
    print("|", " | ".join(cells), "|", flush=True)


def time_near_queries(count=100_000):
    search = leaper.Search("knight", (SIDE, SIDE))
    queries = [((i % 900, 5), (i % 900 + 3, 8)) for i in range(count)]
    array = np.array(queries)
    singly, _ = best_time(lambda: [search.distance(a, b) for a, b in queries], 5)
    in_c, _ = best_time(lambda: search.distances(array), 5)
    print(f"A near query: {singly / count * 1e6:.1f} µs from Python,", end=" ")
    print(f"and {in_c / count * 1e6:.1f} µs in the library's own loop")


if __name__ == "__main__":
    time_near_queries()
    print("| Work | Seconds | Times faster than SciPy | scikit-image | NetworkX |")
    for has_terrain in False, True:
        for is_flow in False, True:
            compare(has_terrain, is_flow)
