"""A small maze or graph in SVG, and what can be drawn on it. A point is a complex number."""

import cmath
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import escape
from itertools import pairwise, product

from core.errors import MazescopeError, printable
from core.judge.findings import Example
from core.language import _, number
from core.model.marks import START_MARK
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.scene.layout.positions import positions
from core.solvers.adjacency import Adjacency, State, state_name

INK, FAINT, RULE, FLOOR, COSTLY = "#182230", "#5b6778", "#c5ccd6", "#fff", "#f3dfb2"
OWN, BEST, FAULT, TAKEN = "#3d7bf5", "#0b7a5c", "#c81e3c", "#d3e2ff"
_DISC = 11
_MOST_CELLS, _MOST_AS_NODES = 30, 8
"""Along each side. Of a larger maze, the part around the mistake is shown."""
_MOST_IN_A_RING = 8
_MOST_MOVES = 2000
_INFORMED = ("astar", "greedy")


class Board:
    """`ground` lies below what a solver did, and `labels` above it."""

    box: tuple[float, float, float, float]
    margin = 0.0
    """How far from a state's middle a line to it ends."""

    def __init__(self, adjacency: Adjacency, example: Example) -> None:
        self.moves, self.ground, self.labels = adjacency.moves, "", ""
        self.start, self.goal = adjacency.start, adjacency.goal if example.to_goal else None
        self.points: dict[State, complex] = {}
        self.legend: dict[str, str] = {}
        """A sample of each thing that has been drawn, by what it means."""

    def path(self, states: Sequence[State], colour: str, meaning: str) -> str:
        """From a dot to an arrowhead, so that a missing end shows."""
        self.legend[meaning] = _arrow(-13, 13, colour, 4)
        dotted = states[:1] if not self.margin or len(states) == 1 else []
        shapes = [_disc(self.points[s], 6, colour) for s in dotted if s in self.points]
        moves = list(pairwise(states[:_MOST_MOVES]))
        for count, (a, b) in enumerate(moves, 1):
            if a in self.points and b in self.points and a != b:
                start, end = self.stretch(a, b)
                if b not in self.moves.get(a, ()):
                    self.legend[_("no such move")] = _arrow(-13, 13, FAULT, 3, dashed=True)
                    shapes.append(_arrow(start, end, FAULT, 3, dashed=True))
                else:
                    has_head = self.margin or count == len(moves)
                    shapes.append((_arrow if has_head else _line)(start, end, colour, 4))
        return "".join(shapes)

    def stretch(self, a: State, b: State) -> tuple[complex, complex]:
        return self.points[a], self.points[b]

    def takes(self, states: Sequence[State]) -> str:
        self.legend[_("taken at this step")] = _badge(0, "1")
        return self._badges({state: str(step) for step, state in enumerate(states, 1)})

    def marks(self, marks: Mapping[State, str]) -> str:
        self.legend[_("your mark")] = _badge(0, ">")
        return self._badges(marks)

    def ring(self, state: State) -> str:
        if state not in self.points:
            return ""
        self.legend[_("where it goes wrong")] = _disc(0, _DISC, "none", FAULT, 3)
        return _disc(self.points[state], (self.margin or _DISC) + 3, "none", FAULT, 3)

    def _badges(self, texts: Mapping[State, str]) -> str:
        aside = 0.9 * self.margin * (1 - 1j)
        return "".join(_badge(self.points[s] + aside, texts[s]) for s in texts if s in self.points)


class GridBoard(Board):
    def __init__(self, adjacency: Adjacency, example: Example) -> None:
        super().__init__(adjacency, example)
        maze = adjacency.maze
        xs, ys = _window(adjacency, example.state, _MOST_CELLS)
        self.side = side = 44 if len(xs) < 9 else 34
        # A path may step off the maze, and the line to there is cut off by the picture's edge.
        near = product(range(xs[0] - 1, xs[-1] + 2), range(ys[0] - 1, ys[-1] + 2))
        self.points = {(x, y): complex(x, y) * side for x, y in near}
        left, top = (xs[0] - 0.5) * side, (ys[0] - 0.5) * side
        self.box = left - 30, top - 30, len(xs) * side + 54, len(ys) * side + 54
        self.labels += _text(complex(left + len(xs) * side + 10, top - 12), "x", FAINT)
        self.labels += _text(complex(left - 14, top + len(ys) * side + 10), "y", FAINT)
        self.labels += "".join(_text(complex(x * side, top - 12), str(x), FAINT) for x in xs)
        self.labels += "".join(_text(complex(left - 14, y * side), str(y), FAINT) for y in ys)
        self.ends = [(self.start, START_MARK), (self.goal, maze.source.goal_letter)]
        self.legend[_("start")] = _text(0, START_MARK, INK, 18)
        if example.to_goal:
            self.legend[_("goal")] = _text(0, maze.source.goal_letter, INK, 18)
        for cell in product(xs, ys):
            self._cell(cell, maze.terrain[maze.index(cell)])
        for cell in product(xs, ys) if maze.thin else ():
            for way in (1, 1j, -1, -1j):
                if (cell[0] + way.real, cell[1] + way.imag) not in self.moves.get(cell, ()):
                    middle, along = self.points[cell] + way * side / 2, way * side / 2j
                    self.legend[_("wall")] = _line(-11, 11, INK, 4)
                    self.ground += _line(middle - along, middle + along, INK, 4)

    def _cell(self, cell: State, cost: int) -> None:
        point, corner = self.points[cell], self.side / 2 - 9
        colour = INK if not cost else COSTLY if cost > 1 else FLOOR
        self.ground += _square(point, self.side, colour)
        if not cost:
            self.legend[_("wall")] = _square(0, 22, INK)
        elif cost > 1:
            self.legend[_("cost of entering")] = _square(0, 26, COSTLY) + _text(0, "3", INK, 16)
            self.labels += _text(point + corner * (1 + 1j), str(cost), INK)
        if letter := "=".join(letter for end, letter in self.ends if end == cell):
            self.labels += _text(point - corner * (1 + 1j) + 5 * len(letter[1:]), letter, INK, 16)


class GraphBoard(Board):
    margin = 23

    def __init__(self, adjacency: Adjacency, example: Example) -> None:
        super().__init__(adjacency, example)
        problem, self.points = adjacency.problem, _places(adjacency, example.state)
        is_informed = isinstance(problem, NamedGraph) and example.task.algorithm in _INFORMED
        xs, ys = ([getattr(p, axis) for p in self.points.values()] for axis in ("real", "imag"))
        self.box = min(xs) - 36, min(ys) - 36, max(xs) - min(xs) + 72, max(ys) - min(ys) + 72
        self.legend[_("start")] = _disc(0, 11, FLOOR, INK, 4)
        if example.to_goal:
            self.legend[_("goal")] = _disc(0, 12, FLOOR, INK) + _disc(0, 9, FLOOR, INK)
        self._edges()
        for name, point in self.points.items():
            text, rim = state_name(name)[:16], 4 if name == self.start else 1.5
            self.ground += _disc(point, self.margin - 1, FLOOR, INK, rim)
            self.ground += _disc(point, self.margin - 4, "none", INK) if name == self.goal else ""
            self.labels += _text(point - 7j * is_informed, text, INK, 16 if len(text) < 3 else 13)
            if is_informed:
                self.legend[_("estimate")] = _text(0, "h", FAINT, 16)
                self.labels += _text(point + 8j, f"h={number(adjacency.estimate(name))}", FAINT, 13)

    def stretch(self, a: State, b: State) -> tuple[complex, complex]:
        """Two edges between the same nodes run side by side, unless they cost the same."""
        start, end = super().stretch(a, b)
        way, back = (end - start) / abs(end - start), self.moves[b].get(a)
        aside = 6j * way if back is not None and back != self.moves[a].get(b) else 0
        return start + self.margin * way + aside, end - self.margin * way + aside

    def _edges(self) -> None:
        """Each cost stands beside its edge, where the other edges leave it the most room."""
        lines: dict[tuple[State, State], tuple[complex, complex]] = {}
        for a, b in product(self.points, repeat=2):
            cost = self.moves[a].get(b)
            if a != b and cost is not None and not ((b, a) in lines and self.moves[b][a] == cost):
                lines[a, b] = self.stretch(a, b)
                shape = _line if self.moves[b].get(a) == cost else _arrow
                self.ground += shape(*lines[a, b], FAINT, 1.5)
        for (a, b), (start, end) in lines.items():
            aside = 10j * (end - start) / abs(end - start or 1)
            others = [line for pair, line in lines.items() if pair != (a, b)]
            spots = (start + share * (end - start) + aside for share in (0.5, 0.35, 0.65, 0.2))
            spot = max(spots, key=lambda spot: min([24, *(_gap(spot, *line) for line in others)]))
            self.legend[_("cost of a move")] = _text(0, "3", INK, 16)
            self.labels += _text(spot, number(self.moves[a][b]), INK)


def board_for(adjacency: Adjacency, example: Example) -> Board:
    """A maze with costs on its moves, or with one-way passages, is clearer as a graph."""
    maze = adjacency.problem
    is_plain = isinstance(maze, Maze) and not maze.weights and maze.exits == maze.entrances
    return (GridBoard if is_plain else GraphBoard)(adjacency, example)


def _window(adjacency: Adjacency, focus: State, most: int) -> list[range]:
    """The columns and the rows that are shown."""
    middles = focus if focus in adjacency.moves else adjacency.start
    pairs = zip(middles, adjacency.size, strict=True)
    return [range(size)[max(min(at - most // 2, size - most), 0) :][:most] for at, size in pairs]


def _places(adjacency: Adjacency, focus: State) -> dict[State, complex]:
    if not isinstance(named := adjacency.problem, NamedGraph):
        cells = product(*_window(adjacency, focus, _MOST_AS_NODES))
        return {cell: complex(*cell) * 100 for cell in cells if cell in adjacency.moves}
    if len(named.edges) > _MOST_IN_A_RING or named.positions:
        with suppress(MazescopeError):  # there is no Graphviz, as in a browser
            side = 190 * math.sqrt(len(named.edges))
            placed = zip(named.names, positions(named).points, strict=True)
            return {name: complex(*point) * side for name, point in placed}
    return _ring(adjacency, focus)


def _gap(point: complex, a: complex, b: complex) -> float:
    """How far a point is from the line between two others."""
    share = min(max(((point - a) / (b - a or 1)).real, 0), 1)
    return abs(point - a - share * (b - a))


def _ring(adjacency: Adjacency, focus: State) -> dict[State, complex]:
    """The start on the left, and the others above and below in turn, by their distance from it."""
    names = list(dict.fromkeys([*adjacency.fewest_moves, *adjacency.moves]))
    names = list(dict.fromkeys([*names[:_MOST_CELLS], *([focus] if focus in names else [])]))
    names = [names[0], *names[1::2], *names[2::2][::-1]]
    radius, turn = max(21 * len(names), 90), math.tau / len(names)
    return {name: -cmath.rect(radius, n * turn) for n, name in enumerate(names)}


def _square(at: complex, side: float, colour: str) -> str:
    place = f'x="{at.real - side / 2:g}" y="{at.imag - side / 2:g}"'
    return f'<rect {place} width="{side}" height="{side}" fill="{colour}" stroke="{RULE}"/>'


def _disc(at: complex, radius: float, fill: str, rim: str = "none", width: float = 1.5) -> str:
    place = f'cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius}"'
    return f'<circle {place} fill="{fill}" stroke="{rim}" stroke-width="{width}"/>'


def _badge(at: complex, text: str) -> str:
    return _disc(at, _DISC, TAKEN, OWN, 1) + _text(at, text, INK, rim=TAKEN)


def _line(a: complex, b: complex, colour: str, width: float, dashed: bool = False) -> str:
    ends = 'stroke-dasharray="5 3"' if dashed else 'stroke-linecap="round"'
    return f'<path d="M{_xy(a)} {_xy(b)}" stroke="{colour}" stroke-width="{width}" {ends}/>'


def _arrow(a: complex, b: complex, colour: str, width: float, dashed: bool = False) -> str:
    back = (a - b) / abs(a - b or 1) * (6 + 2 * width)
    head = f"M{_xy(b)} {_xy(b + back * (1 + 0.5j))} {_xy(b + back * (1 - 0.5j))}z"
    return _line(a, b + back, colour, width, dashed) + f'<path d="{head}" fill="{colour}"/>'


def _text(at: complex, text: str, colour: str, size: int = 14, rim: str = FLOOR) -> str:
    return (
        f'<text x="{at.real:.1f}" y="{at.imag + 0.35 * size:.1f}" font-size="{size}" '
        f'font-weight="{700 if colour == INK else 400}" text-anchor="middle" fill="{colour}" '
        f'stroke="{rim}" stroke-width="3" paint-order="stroke">{escape(printable(text))}</text>'
    )


def _xy(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
