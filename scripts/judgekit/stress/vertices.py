"""Removes vertices from a tree or a graph that is written as a list of edges."""

from collections.abc import Iterator
from typing import NamedTuple

from .items import Items, Rows, count_in, rows_of, text_of

EDGE_WIDTHS = (2, 3, 4)  # Two ends, and perhaps a weight or two.
MOST_LINES_BEFORE_EDGES = 4
MOST_VERTICES = 10**6  # A larger first number is more likely a coordinate, and each try would take seconds.
Place = tuple[int, int]  # A row, and a word of it.
Fates = dict[int, int | None]  # For each vertex that goes, the one that takes its edges, if any does.


class Graph(NamedTuple):
    """An input that is a list of edges, and whose very first word is the number of vertices."""

    rows: Rows
    edge_rows: range
    edge_count: Place | None  # A tree need not state it.
    renumbers_the_rest: bool  # The other numbers that could be vertices, as in queries, are taken for some.

    @property
    def size(self) -> int:
        return int(self.rows[0][0])

    @property
    def vertices(self) -> range:
        first = 0 if any(0 in self.ends(row) for row in self.edge_rows) else 1
        return range(first, first + self.size)

    def ends(self, row: int) -> tuple[int, int]:
        return int(self.rows[row][0]), int(self.rows[row][1])

    def is_sound(self) -> bool:
        edges = [self.rows[row] for row in self.edge_rows]
        if len(edges[0]) not in EDGE_WIDTHS or any(len(edge) != len(edges[0]) for edge in edges):
            return False
        if any(count_in(word) is None for edge in edges for word in edge[:2]):
            return False
        vertices = self.vertices
        return all(end in vertices for row in self.edge_rows for end in self.ends(row))

    def merged(self, start: int, end: int) -> bytes:
        """Makes the two ends of each of these edges one vertex, so that the graph stays connected."""
        fates: dict[int, int] = {}

        def heir(vertex: int) -> int:
            while vertex in fates:
                vertex = fates[vertex]
            return vertex

        for row in self.edge_rows[start:end]:
            kept, gone = sorted(map(heir, self.ends(row)))
            if kept != gone:
                fates[gone] = kept
        return self.without({gone: heir(gone) for gone in fates})

    def removed(self, start: int, end: int) -> bytes:
        return self.without(dict.fromkeys(self.vertices[start:end]))

    def without(self, fates: Fates) -> bytes:
        vertices = self.vertices
        staying = [vertex for vertex in vertices if vertex not in fates]
        numbers: dict[int | None, int] = dict(zip(staying, vertices, strict=False))
        numbers |= {gone: numbers[heir] for gone, heir in fates.items() if heir is not None}

        def other(row: int) -> list[bytes]:
            words = self.rows[row]
            if (
                row > 0
                and len(words) == self.size
                and (row < self.edge_rows.start or not self.renumbers_the_rest)
            ):
                return [words[vertex - vertices.start] for vertex in staying]  # A value for each vertex.
            is_a_count = len(words) == 1 and row < len(self.rows) - 1
            if not self.renumbers_the_rest or is_a_count:
                return list(words)
            return [b"%d" % numbers[count_in(word)] if count_in(word) in numbers else word for word in words]

        edges = self.edges_with(numbers)
        before = [other(row) for row in range(self.edge_rows.start)]
        before[0][0] = b"%d" % len(staying)
        if self.edge_count:
            before[self.edge_count[0]][self.edge_count[1]] = b"%d" % len(edges)
        return text_of(before + edges + [other(row) for row in range(self.edge_rows.stop, len(self.rows))])

    def edges_with(self, numbers: dict[int | None, int]) -> Rows:
        """Returns the edges with new numbers, without the loops and the double edges that merging makes."""
        edges: Rows = []
        origins: dict[frozenset[int], set[int]] = {}
        for row in self.edge_rows:
            old = self.ends(row)
            if old[0] in numbers and old[1] in numbers:
                new = [numbers[end] for end in old]
                is_a_new_loop = new[0] == new[1] and old[0] != old[1]
                if not is_a_new_loop and origins.setdefault(frozenset(new), set(old)) == set(old):
                    edges.append([b"%d" % end for end in new] + self.rows[row][2:])
        return edges


def graphs_in(rows: Rows) -> Iterator[Graph]:
    """Gives each way to read the rows as a graph."""
    size = count_in(rows[0][0]) if rows and rows[0] else None
    if not size or not 1 < size <= MOST_VERTICES:
        return
    for first in range(1, MOST_LINES_BEFORE_EDGES + 1):
        # The number of edges stands in the first line, or alone above them.
        places = [(0, word) for word in range(1, len(rows[0]))]
        places += [(first - 1, 0)] if 1 < first <= len(rows) and len(rows[first - 1]) == 1 else []
        counts = [(place, count_in(rows[place[0]][place[1]])) for place in places]
        graphs = [
            Graph(rows, range(first, first + count), place, renumbers_the_rest=False)
            for place, count in (*counts, (None, size - 1))
            if count and first + count <= len(rows)
        ]
        if sound := [graph for graph in graphs if graph.is_sound()]:
            # The reading that leaves the least unexplained comes first.
            for graph in sorted(sound, key=lambda graph: -len(graph.edge_rows)):
                yield graph
                if graph.edge_rows.stop < len(rows) or len(rows[0]) > (2 if graph.edge_count else 1):
                    yield graph._replace(renumbers_the_rest=True)
            if any(graph.edge_rows.stop == len(rows) for graph in sound):
                return


def vertices(text: bytes) -> list[Items]:
    found = []
    for graph in graphs_in(rows_of(text)):
        # A tree would fall apart without a vertex.
        found += [Items(graph.size, graph.removed)] if graph.edge_count else []
        found.append(Items(len(graph.edge_rows), graph.merged))
    return found
