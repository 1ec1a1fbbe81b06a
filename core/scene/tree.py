"""The search tree at a step, in rows and columns that any medium can scale."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.scene.branches import TOP, Branches
from core.scene.themes import Role
from core.trace.step import Entry, Step
from core.trace.trace import Steps, Trace

FEWEST_ROWS = 3
"""For the root, the current node and its children."""


class TreeNode(NamedTuple):
    entry: Entry
    column: float
    """Each leaf has a column to itself, and a parent stands in the middle above its children."""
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


class SearchTree:
    """Keep one for a trace: the first look at a round indexes all its nodes.

    While the tree fits, each node stands where it will stay. After that the current path and the
    entries that are due soonest are shown first, and what is furthest from them is folded.
    """

    def __init__(self, trace: Steps) -> None:
        self.trace = trace
        self._branches: Branches | None = None

    def at(self, step: int, columns: int, rows: int) -> Tree:
        """The tree after a step, in at most so many columns and rows."""
        now = self.trace.at(step)
        columns, rows = max(columns, 1), max(rows, FEWEST_ROWS)
        if self._branches is None or not self._serves(self._branches, now):
            self._branches = Branches(now)
        branches, bound = self._branches, now.nodes.stop
        ends = [branches.first(entry.node) for entry in self._ends(now)]
        kept: Collection[int] = _steady(branches, columns, rows)
        if len(kept) < bisect_left(branches.firsts, bound):
            kept = _Folding(branches, bound, columns, rows).around(ends, now)

        children = branches.outline(kept)
        places = self._places(now, children)
        sizes, path = branches.sizes(kept, bound), {n for e in ends for n in branches.upwards(e)}
        nodes: list[TreeNode] = []
        waiting: list[tuple[int, int, int | None]] = [(root, TOP, None) for root in children[TOP]]
        for node, above, parent in waiting:
            if node >= bound:
                continue
            below = [child for child in children[node] if child < bound]
            shown = sum(sizes[child] + branches.between(node, child) for child in below)
            waiting += [(child, node, len(nodes)) for child in below]
            entry = now.entry(branches.latest(node, bound))
            role = self._role(now, entry, node in ends)
            folds = branches.between(above, node), sizes[node] - 1 - shown
            taken = now.taken_at(node)
            nodes.append(TreeNode(entry, *places[node], parent, role, node in path, *folds, taken))
        folded = bisect_left(branches.firsts, bound) - len(nodes)
        return Tree(nodes, *_extent(children), folded)

    def _serves(self, branches: Branches, now: Step) -> bool:
        """Whether an index will do. A search under way is indexed again only for a later step."""
        if self.trace.finished:
            return branches.nodes == now.round_nodes
        return branches.nodes.start == now.nodes.start and branches.nodes.stop >= now.nodes.stop

    def _ends(self, now: Step) -> list[Entry]:
        """The nodes at which the path ends: the current one, or the last of the path found."""
        trace = self.trace
        if isinstance(trace, Trace) and trace.result and trace.is_last(now.number):
            states = trace.result.ended_at or trace.route[-1:]
            return [entry for state in states if (entry := now.of(state))]
        return [now.took] if now.took else []

    def _role(self, now: Step, entry: Entry, is_end: bool) -> Role:
        if is_end and not self.trace.is_last(now.number):
            return Role.CURRENT
        if entry.waiting:
            return Role.TODO_BACKWARD if entry.backward else Role.TODO
        if now.taken_at(entry.node) is None:
            return Role.FLOOR
        return Role.VISITED_BACKWARD if entry.backward else Role.VISITED

    def _places(self, now: Step, children: dict[int, list[int]]) -> dict[int, tuple[float, int]]:
        """The column and row of each node. Siblings stand in the order of neighbours."""
        places: dict[int, tuple[float, int]] = {}
        leaves = 0
        stack = [(root, 0, False) for root in reversed(children[TOP])]
        while stack:
            node, row, children_placed = stack.pop()
            if not children[node]:
                places[node], leaves = (leaves, row), leaves + 1
            elif children_placed:
                columns = [places[child][0] for child in children[node]]
                places[node] = (min(columns) + max(columns)) / 2, row
            else:
                ordered = self._in_order(now, node, children[node])
                stack += [(node, row, True), *((child, row + 1, False) for child in ordered[::-1])]
        return places

    def _in_order(self, now: Step, parent: int, children: list[int]) -> list[int]:
        assert self._branches
        graph, entry, branches = self.trace.graph, now.entry(parent), self._branches
        moves = (graph.predecessors if entry.backward else graph.successors)(entry.state)
        turn = {state: place for place, (state, _) in enumerate(moves)}
        return sorted(
            children, key=lambda node: turn.get(now.entry(branches.towards(parent, node)).state, 0)
        )


def _extent(children: dict[int, list[int]]) -> tuple[int, int]:
    """The columns and rows that an outline takes."""
    rows, level = 0, children[TOP]
    while level:
        rows, level = rows + 1, [child for node in level for child in children[node]]
    return sum(not below for below in children.values()), rows


def _steady(branches: Branches, columns: int, rows: int) -> list[int]:
    """The nodes that come first, as many as fit without folding."""
    kept: list[int] = []
    leaves: set[int] = set()
    for node in branches.firsts:
        leaves.discard(branches.parent(node))
        leaves.add(node)
        if len(leaves) > columns or branches.depth(node) >= rows:
            break
        kept.append(node)
    return kept


class _Folding:
    """Chooses the nodes to show, the most important first, while they fit."""

    def __init__(self, branches: Branches, bound: int, columns: int, rows: int) -> None:
        self.branches, self.bound, self.columns, self.rows = branches, bound, columns, rows
        self.kept: dict[int, None] = {}
        self.covered: set[int] = set()
        """The kept nodes and all their ancestors."""
        self._outline: dict[int, list[int]] = {}
        self._is_full = False
        """Whether every column is taken."""

    def around(self, ends: list[int], now: Step) -> Collection[int]:
        branches = self.branches
        roots = [node for node in branches.firsts[:2] if branches.parent(node) == TOP]
        for node in (*ends, *(root for root in roots if root < self.bound)):
            self._keep(node)
        for node in ends:
            for near in (*self._children(node), *islice(branches.upwards(node), self.rows // 3)):
                self._keep(near)
        for entry in now.todo_in_turn(self.columns * 2 // 3):
            if entry.node in branches.nodes:
                self._keep(branches.first(entry.node))
        queue = list(self.kept)
        for node in queue:
            for near in (branches.parent(node), *self._children(node)):
                if near != TOP and self._keep(near):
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
        if self._is_full and node not in self.covered and self._outline.get(branch[-1]) != []:
            return False  # it does not prolong a leaf; knowing that spares most outlines
        kept = {**self.kept, node: None, branch[-1]: None}
        columns, rows = _extent(outline := self.branches.outline(kept))
        if columns > self.columns or rows > self.rows:
            return False
        self.kept, self._outline, self._is_full = kept, outline, columns == self.columns
        self.covered.update(branch)
        return True
