"""The search tree at a step, in rows and columns that any medium can scale."""

from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from core.model.problem import Graph
from core.scene.themes import Role
from core.scene.todo import role_of
from core.trace.recording import NONE
from core.trace.step import Entry, Step
from core.trace.trace import Steps, Trace

FEWEST_ROWS = 3
"""For the root, the current node and its children."""
_TOP = 0
"""The parent of the roots."""
_Outline = dict[int, list[int]]
"""The children of _TOP and of each node that is shown. Parents come before their children."""


class TreeNode(NamedTuple):
    entry: Entry
    column: float
    row: int
    parent: int | None
    """The place in `Tree.nodes` of the node that it hangs from."""
    role: Role
    """TODO, VISITED, CURRENT or a backward one; FLOOR if it was dropped without being taken."""
    on_path: bool
    """Whether it leads to the current node, or at the end to the goal."""
    skipped: int
    """How many of its ancestors are folded into the line above it."""
    hidden: int
    """How many other nodes are folded away below it."""
    taken: int | None
    """The step that first took it."""


class Tree(NamedTuple):
    nodes: Sequence[TreeNode]
    """Parents come before their children."""
    columns: int
    rows: int
    """The room that it takes, with what is kept free for later steps."""
    folded: int
    """How many nodes are not shown."""
    link: Sequence[tuple[float, float]] = ()
    """The corners of a line from node to node, where the two sides of a search have met."""


class _Branches:
    """All the nodes of a search, or of one of its rounds, with numbers of their own from 1 on.

    A node that is put back in the list is recorded again, but has one number here. The nodes that
    exist at a step are those below a `bound`.
    """

    def __init__(self, graph: Graph, now: Step) -> None:
        self._graph, self.recorded = graph, now.round_nodes
        firsts, parents, depths = (array("i", [top]) for top in (NONE, _TOP, 0))
        self.firsts, self.parents, self.depths = firsts, parents, depths
        self._numbers, self._repeats = array("i"), dict[int, list[int]]()
        numbers, start, known = self._numbers, self.recorded.start, dict[int, int]()
        for recorded, (state, above) in enumerate(now.links(self.recorded), start):
            parent, new = _TOP if above == NONE else numbers[above - start], len(firsts)
            numbers.append(node := known.setdefault(parent << 32 | state, new))
            if node == new:
                firsts.append(recorded)
                parents.append(parent)
                depths.append(depths[parent] + 1)
            else:
                self._repeats.setdefault(node, []).append(recorded)
        self._list_depth_first()

    def _list_depth_first(self) -> None:
        """So that each subtree is one stretch of the list."""
        parents, count = self.parents, len(self.parents)
        sizes, free, places, listed = (array("i", [first]) * count for first in (1, 1, 0, _TOP))
        self._sizes, self._places, self._listed = sizes, places, listed
        for node in reversed(range(1, count)):
            sizes[parents[node]] += sizes[node]
        for node in range(1, count):
            place = places[node] = free[parents[node]]
            free[parents[node]] += sizes[node]
            listed[place], free[node] = node, place + 1

    def _stretch(self, node: int) -> range:
        return range(self._places[node], self._places[node] + self._sizes[node])

    def number(self, recorded: int) -> int:
        return self._numbers[recorded - self.recorded.start]

    def entry(self, node: int, now: Step) -> Entry:
        """A node as it was last recorded."""
        repeats = self._repeats.get(node, [])
        before = bisect_left(repeats, now.nodes.stop)
        return now.entry(repeats[before - 1] if before else self.firsts[node])

    def upwards(self, node: int) -> Iterator[int]:
        """A node and its ancestors."""
        while node != _TOP:
            yield node
            node = self.parents[node]

    def children(self, node: int) -> Iterator[int]:
        place, stop = self._places[node] + 1, self._stretch(node).stop
        while place < stop:
            yield (child := self._listed[place])
            place += self._sizes[child]

    def outline(self, nodes: Iterable[int]) -> _Outline:
        """The tree that has no other nodes than these."""
        children: _Outline = {_TOP: []}
        above, places, sizes = [_TOP], self._places, self._sizes
        for node in sorted(nodes, key=places.__getitem__):
            while places[node] >= places[above[-1]] + sizes[above[-1]]:
                above.pop()
            children[above[-1]].append(node)
            children[node] = []
            above.append(node)
        return children

    def in_order(self, children: _Outline, now: Step) -> _Outline:
        """With siblings in the order of neighbours, which a stack adds in reverse."""
        for parent, below in children.items():
            if parent != _TOP and len(below) > 1:
                entry, graph = self.entry(parent, now), self._graph
                moves = (graph.predecessors if entry.backward else graph.successors)(entry.state)
                turn = {state: place for place, (state, _cost) in enumerate(moves)}
                own = sorted(
                    self.children(parent), key=lambda n: turn.get(self.entry(n, now).state, 0)
                )
                stretches = map(self._stretch, own)
                children[parent] = [
                    n for each in stretches for n in below if self._places[n] in each
                ]
        return children

    def sizes(self, nodes: Iterable[int], bound: int) -> dict[int, int]:
        """How many nodes each one's subtree has so far."""
        stretches = {node: self._stretch(node) for node in nodes}
        cuts = sorted({0, *(end for each in stretches.values() for end in (each.start, each.stop))})
        before = {0: 0}
        for a, b in pairwise(cuts):
            before[b] = before[a] + sum(map(bound.__gt__, self._listed[a:b]))
        return {node: before[each.stop] - before[each.start] for node, each in stretches.items()}


class SearchTree:
    """Keep one for a trace: the first look at a round indexes all its nodes.

    While the tree fits, each node stands where it will stay. After that the current path and the
    entries that are due soonest are shown first, and what is furthest from them is folded.
    """

    def __init__(self, trace: Steps) -> None:
        self.trace = trace
        self._branches: _Branches | None = None

    def at(self, step: int, columns: int, rows: int, evenly: bool = False) -> Tree:
        """The tree after a step, in at most so many columns and rows.

        With `evenly` it fills its room better, but needs lines that can slant.
        """
        now, columns, rows = self.trace.at(step), max(columns, 1), max(rows, FEWEST_ROWS)
        branches = self._branches = self._index_for(now)
        bound, depths = bisect_left(branches.firsts, now.nodes.stop), branches.depths
        ends = [branches.number(entry.node) for entry in self._ends(now)]
        folding = _Folding(branches, now, bound, columns, rows)
        if len(kept := folding.steady()) < bound - 1:
            kept = folding.around(ends)
        children = branches.in_order(branches.outline(kept), now)
        column_of, width = _columns(children, evenly)
        sizes, path = branches.sizes(kept, bound), {n for e in ends for n in branches.upwards(e)}

        nodes: dict[int, TreeNode] = {}
        waiting: list[tuple[int, int, int | None]] = [(root, _TOP, None) for root in children[_TOP]]
        for node, above, parent in waiting:
            if node >= bound:
                continue
            below = [child for child in children[node] if child < bound]
            shown = sum(sizes[child] + depths[child] - depths[node] - 1 for child in below)
            waiting += [(child, node, len(nodes)) for child in below]
            nodes[node] = TreeNode(
                entry := branches.entry(node, now),
                column_of[node],
                0 if parent is None else nodes[above].row + 1,
                parent,
                Role.CURRENT
                if node in ends and not self.trace.is_last(step)
                else _role(now, entry),
                on_path=node in path,
                skipped=depths[node] - depths[above] - 1,
                hidden=sizes[node] - 1 - shown,
                taken=now.taken_at(branches.firsts[node]),
            )
        link = _link(nodes.values(), [nodes[end] for end in ends if end in nodes])
        height = len(_levels(children, children[_TOP]))
        return Tree([*nodes.values()], width, height, bound - 1 - len(nodes), link)

    def _index_for(self, now: Step) -> _Branches:
        """The last, if it will do. A search under way is indexed again only for a later step."""
        needed = now.round_nodes if self.trace.finished else now.nodes
        has = self._branches
        serves = has and has.recorded.start == needed.start and has.recorded.stop >= needed.stop
        return has if has and serves else _Branches(self.trace.graph, now)

    def _ends(self, now: Step) -> list[Entry]:
        """The nodes at which the path ends: the current one, or the last of the path found."""
        trace = self.trace
        if isinstance(trace, Trace) and trace.result and trace.is_last(now.number):
            states = trace.result.ended_at or trace.route[-1:]
            return [entry for state in states if (entry := now.of(state))]
        return [now.took] if now.took else []


def _role(now: Step, entry: Entry) -> Role:
    if entry.waiting:
        return role_of(entry)
    if now.taken_at(entry.node) is None:
        return Role.FLOOR
    return Role.VISITED_BACKWARD if entry.backward else Role.VISITED


def _levels(children: _Outline, first: list[int]) -> list[list[int]]:
    """Some nodes, their children, and so on."""
    levels = [first]
    while levels[-1]:
        levels.append([child for node in levels[-1] for child in children[node]])
    return levels[:-1]


def _columns(children: _Outline, evenly: bool) -> tuple[dict[int, float], int]:
    """Each leaf has a column to itself, and a parent stands in the middle above its children.

    That leaves the side of a deep branch empty, so `evenly` goes halfway to evenly filled rows.
    """
    columns, leaves = dict[int, float](), 0
    for root in children[_TOP]:
        first, stack, levels = leaves, [root], _levels(children, [root])
        while stack:
            stack += reversed(children[node := stack.pop()])
            if not children[node]:
                columns[node], leaves = leaves, leaves + 1
        for node in chain(*reversed(levels)):
            if below := children[node]:
                columns[node] = (columns[below[0]] + columns[below[-1]]) / 2
        for level in levels if evenly else ():
            for place, node in enumerate(level):
                even = first + (place + 0.5) * (leaves - first) / len(level) - 0.5
                columns[node] = (columns[node] + even) / 2
    return columns, leaves


def _link(nodes: Iterable[TreeNode], ends: list[TreeNode]) -> list[tuple[float, float]]:
    """It runs below the two ends and between the two trees, so that it passes no other node."""
    if len(ends) < 2:
        return []
    gap = max(node.column for node in nodes if not node.entry.backward) + 0.5
    there, back = ([(e.column, e.row), (e.column, e.row + 0.5), (gap, e.row + 0.5)] for e in ends)
    return there + back[::-1]


class _Folding:
    """Chooses the nodes to show, the most important first, while they fit."""

    def __init__(self, branches: _Branches, now: Step, bound: int, columns: int, rows: int) -> None:
        self.branches, self.now, self.bound = branches, now, bound
        self.columns, self.rows = columns, rows
        self.kept: dict[int, None] = {}
        self.covered, self.leaves = set[int](), set[int]()
        """The kept nodes with all their ancestors, and those that have no kept node below them."""

    def steady(self) -> Collection[int]:
        """The nodes that come first, as many as fit without folding."""
        branches, leaves = self.branches, set[int]()
        for node in range(1, len(branches.parents)):
            leaves.discard(branches.parents[node])
            leaves.add(node)
            if branches.depths[node] > self.rows or len(leaves) > self.columns:
                return range(1, node)
        return range(1, len(branches.parents))

    def around(self, ends: list[int]) -> Collection[int]:
        branches = self.branches
        for node in (*ends, *islice(self._children(_TOP), 2)):
            self._keep(node)
        for node in ends:
            for near in (*self._children(node), *islice(branches.upwards(node), self.rows // 3)):
                self._keep(near)
        for entry in self.now.todo_in_turn(self.columns * 2 // 3):
            if entry.node in branches.recorded:
                self._keep(branches.number(entry.node))
        queue = list(self.kept)
        for node in queue:
            for near in (branches.parents[node], *self._children(node)):
                if near != _TOP and self._keep(near):
                    queue.append(near)
        return self.kept

    def _children(self, node: int) -> Iterator[int]:
        born = (child for child in self.branches.children(node) if child < self.bound)
        return islice(born, self.columns)

    def _keep(self, node: int) -> bool:
        """Add a node, and the one where its branch joins the others, if both fit."""
        if node in self.kept:
            return False
        branch = []
        for joint in self.branches.upwards(node):
            branch.append(joint)
            if joint in self.covered:
                break
        leaves = self.leaves if node in self.covered else self.leaves - {joint} | {node}
        if len(leaves) > self.columns:
            return False
        kept = {**self.kept, node: None, joint: None}
        children = self.branches.outline(kept)
        if len(_levels(children, children[_TOP])) > self.rows:
            return False
        self.kept, self.leaves = kept, leaves
        self.covered.update(branch)
        return True
