"""The move graph, for other libraries."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._squares import Square


class Graph:
    """Every move between empty squares, in compressed sparse row form.

    A square's number is its index in the flattened board. The moves from square n are
    those from `first[n]` up to `first[n + 1]`. `heads` has the square on which each
    move ends, and `costs` its cost.
    """

    def __init__(self, numbers: NDArray[np.int64], empty: NDArray[np.bool_]) -> None:
        places, squares = numbers[:2].tolist()
        self.first, edges = np.split(numbers[2:], [squares + 1])
        self.heads, units = np.split(edges, 2)
        self.costs: NDArray[Any] = units / 10**places if places else units
        self.shape = empty.shape
        self._empty = empty

    def to_scipy(self) -> Any:
        """The costs as a `scipy.sparse.csr_matrix`, for `scipy.sparse.csgraph`."""
        from scipy.sparse import csr_matrix

        size = len(self.first) - 1
        return csr_matrix((self.costs, self.heads, self.first), shape=(size, size))

    def to_networkx(self) -> Any:
        """A `networkx.DiGraph` of the empty squares. An edge's cost is its "weight"."""
        from networkx import DiGraph

        tails = np.repeat(np.arange(len(self.first) - 1), np.diff(self.first))
        edges = zip(self._name(tails), self._name(self.heads), self.costs.tolist())
        graph = DiGraph()
        graph.add_nodes_from(self._name(np.flatnonzero(self._empty)))
        graph.add_weighted_edges_from(edges)
        return graph

    def _name(self, numbers: NDArray[Any]) -> list[Square]:
        axes = np.unravel_index(numbers, self.shape)
        return list(zip(*(axis.tolist() for axis in axes)))
