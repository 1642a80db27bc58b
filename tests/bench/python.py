"""The Python package against other libraries. Run it through `make bench-python`.

Everyone starts from the same NumPy array, and ends with the distances of a piece that
moves to the four neighbours. A flow field also needs each square's next step.
"""

import time

import networkx
import numpy as np
from scipy.sparse import csgraph, csr_matrix
from skimage.graph import MCP

import leaper

SIDE = 1000
MIDDLE = SIDE // 2, SIDE // 2


def by_leaper(costs, has_terrain, is_flow):
    board = (
        leaper.Board(terrain=costs) if has_terrain else leaper.Board(walls=costs < 0)
    )
    search = leaper.Search("wazir", board)
    found = search.flow(MIDDLE) if is_flow else search.map(MIDDLE)
    return found.distances, is_flow and found.next


def matrix_of(costs, is_flow):
    number = np.arange(costs.size).reshape(costs.shape)
    a = np.concatenate([number[:-1].ravel(), number[:, :-1].ravel()])
    b = np.concatenate([number[1:].ravel(), number[:, 1:].ravel()])
    is_open = (costs.flat[a] > 0) & (costs.flat[b] > 0)
    a, b = a[is_open], b[is_open]
    tails, heads = np.concatenate([a, b]), np.concatenate([b, a])
    weights = costs.flat[tails if is_flow else heads]
    return csr_matrix((weights, (tails, heads)), shape=(costs.size, costs.size))


def by_scipy(costs, has_terrain, is_flow):
    found = csgraph.dijkstra(
        matrix_of(costs, is_flow),
        indices=np.ravel_multi_index(MIDDLE, costs.shape),
        unweighted=not has_terrain,
        return_predecessors=is_flow,
    )
    distances, steps = found if is_flow else (found, None)
    return distances.reshape(costs.shape), steps


def by_skimage(costs, has_terrain, is_flow):
    totals, steps = MCP(costs, fully_connected=False).find_costs([MIDDLE])
    return totals - (costs if is_flow else costs[MIDDLE]), steps


def by_networkx(costs, has_terrain, is_flow):
    matrix = matrix_of(costs, is_flow)
    graph = networkx.from_scipy_sparse_array(matrix, create_using=networkx.DiGraph)
    start = np.ravel_multi_index(MIDDLE, costs.shape)
    steps, lengths = networkx.dijkstra_predecessor_and_distance(graph, start)
    distances = np.full(costs.shape, np.inf)
    distances.flat[list(lengths)] = list(lengths.values())
    return distances, steps


def best_time(act, runs):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        result = act()
        times.append(time.perf_counter() - began)
    return min(times), result


def compare(has_terrain, is_flow):
    random = np.random.default_rng(16509)
    costs = random.integers(1, 10 if has_terrain else 2, (SIDE, SIDE)).astype(float)
    costs[random.random(costs.shape) < 0.2] = -1
    costs[MIDDLE] = 1
    ours, (wanted, _) = best_time(lambda: by_leaper(costs, has_terrain, is_flow), 7)
    assert (wanted >= 0).mean() > 0.7
    cells = ["Flow field" if is_flow else "Map"]
    cells[0] += " over terrain" if has_terrain else ""
    cells.append(f"{ours:.3f}")
    for rival, runs in (by_scipy, 5), (by_skimage, 5), (by_networkx, 1):
        theirs, (found, _) = best_time(lambda: rival(costs, has_terrain, is_flow), runs)
        assert np.array_equal(np.nan_to_num(found, posinf=-1), wanted), rival.__name__
        cells.append(f"{theirs / ours:.0f}")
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
