"""A solver's mistake as pictures: HTML with SVG in it, which needs no script, font or style sheet.

It serves the feedback pages, notebooks and the playground alike.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape
from itertools import chain, pairwise, product
from typing import cast

from core.errors import MazescopeError, printable
from core.judge.cases import is_plain_maze
from core.judge.findings import Example
from core.language import _, counted, number
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.tasks import Wanted
from core.trace.method import Method
from core.trace.trace import Outcome, SearchResult, trace_of_marks
from render import font
from render.figures.choose import figure_for
from render.figures.graph import GraphFigure
from render.figures.grid import GridFigure
from render.figures.strokes import stroke
from render.options import PictureOptions
from render.panels import legend
from render.picture import Moment, Picture
from render.shapes import CENTRE, Area, Box, Primitive, Text, Tiles, moved
from render.writers import svg

OWN, BEST, FAULT = Role.TODO, Role.TODO_BACKWARD, Role.JUMP
_MOST_LISTED, _MOST_MOVES, _MOST_AS_NODES = 24, 2000, 64
_WIDE_MAZE, _MANY_NODES = 12, 24
"""Beyond so many cells a side, or so many nodes, the mistake gets a close-up."""
_CELLS_A_SIDE, _NODES_A_SIDE = 9, 3
"""Of a close-up, which has to fit a phone."""
# In pixels:
_CELL, _NODE, _BADGE, _LINE, _HEAD, _MARGIN = 48, 40, 22, 6, 12, 36
_LARGEST_MAZE, _ROOM_A_NODE = 1020, 140


def mistake_html(example: Example) -> str:
    """What the solver took and returned, and a best path, side by side where there is room."""
    boards, figures = list(_boards(example)), ""
    for panels in zip(*(_panels(board, example) for board in boards), strict=True):
        (heading, caption, _drawn), width = panels[0], max(board.size[0] for board in boards)
        figures += (
            f'<figure style="margin:0;flex:1 1 {min(0.75 * width, 380):.0f}px;min-width:8.5em;'
            f'max-width:{max(1.2 * width, 240):.0f}px"><strong>{heading}</strong>'
            f"{''.join(drawn for _heading, _caption, drawn in panels)}"
            f'<figcaption style="font-size:.85em;white-space:pre-line">{caption}</figcaption>'
            "</figure>"
        )
    meanings = {words: sample for board in boards for words, sample in board.meanings.items()}
    entries = [legend.entry(sample, words, _BADGE) for words, sample in meanings.items()]
    keys = legend.pictures([boards[-1].figure], PictureOptions(View.MAZE), entries)
    palette, row = boards[0].figure.palette, "display:flex;flex-wrap:wrap;gap"
    colours = f"color:{palette.hex(Role.INK)};background:{palette.hex(Role.BACKGROUND)}"
    return (
        f'<div class="mistake" style="{colours};padding:.6em;font-family:sans-serif">'
        f'<div style="{row}:1em 1.5em">{figures}</div>'
        f'<div style="{row}:0 .6em;margin-top:.8em">{"".join(map(_svg, keys))}</div></div>'
    )


class _Board:
    """The figure of the input, and the shapes that can be laid on it. Points are complex.

    With a `focus`, it is a close-up of that state.
    """

    def __init__(self, case: Adjacency, problem: Problem, focus: State = None) -> None:
        trace = trace_of_marks(problem.graph(), Method(""), [], SearchResult(Outcome.NO_PATH))
        scene, self.case, self.focus, cell = Scene(trace, View.MAZE), case, focus, _NODE
        if scene.is_grid:
            cell = min(max(_LARGEST_MAZE // max(case.size), 2), _CELL) if focus is None else _CELL
        side = round(_ROOM_A_NODE * math.sqrt(trace.graph.size))
        figure = figure_for(scene, (side, side), PictureOptions(View.MAZE, cell_size=cell))
        self.figure, self._view = figure, Area(0, 0, *figure.size)
        shapes = chain(figure.shapes(Moment(0)), *figure.overlay(), figure.rulers(1, 1))
        if not isinstance(figure, GridFigure):
            areas, has_start = figure.areas(Moment(0)), problem.start == case.start
            self._nodes = {trace.graph.value(state): area for state, area, _node in areas}
            self._shapes = [s for s in shapes if has_start or cast(Box, s).colour != Role.START]
        elif focus is None:
            self._shapes = list(shapes)
        else:
            self._view, self._shapes = figure.close_up(*_window(case, focus, _CELLS_A_SIDE))
        self.size = int(self._view.width) + 2 * _MARGIN, int(self._view.height) + 2 * _MARGIN
        self.meanings: dict[str, list[Primitive]] = {}  # a sample of each thing that is laid on it

    def path(self, states: Sequence[State], colour: Role, meaning: str) -> list[Primitive]:
        """From a halo along arrows, so that a missing end shows."""
        self.meanings[meaning], shapes = (
            [stroke([-11, 11], _LINE, colour, _HEAD)],
            list[Primitive](),
        )
        if self._shows(states[0]):
            first = self._area(states[0]).grown(-3 if self.figure.scene.is_grid else 9)
            shapes.append(Box(*first, colour, first.height / 2))
        for a, b in pairwise(states[:_MOST_MOVES]):
            if not (self._shows(a) or self._shows(b)):
                continue
            here, there = self._area(a), self._area(b)
            if b not in self.case.moves.get(a, ()):
                self.meanings[_("no such move")] = _dashes(-10, 10)
                shapes += _dashes(here.centre, there.centre)
            elif not isinstance(self.figure, GraphFigure):  # the head stops short of a cell's label
                tip, size = 0.3 * here.centre + 0.7 * there.centre, here.width / _CELL
                shapes.append(stroke([here.centre, there.centre], size * _LINE, colour))
                shapes.append(stroke([here.centre, tip], size * _LINE, colour, size * _HEAD))
            elif self._shows(a) and self._shows(b):
                curves, number_of = self.figure.geometry.curves, self.figure.scene.graph.state
                ends = number_of(a), number_of(b)
                curve = curves.get(ends) or curves[ends[::-1]][::-1]
                shapes.append(stroke(curve, 1.5 * _LINE, colour, 1.5 * _HEAD))
        return shapes

    def badges(self, texts: Mapping[State, str], meaning: str, sample: str) -> list[Primitive]:
        """In the corner of a state that has a label of its own. A tiny cell gets a dot."""
        self.meanings[meaning], shapes, scene = _badge(sample), list[Primitive](), self.figure.scene
        ends, inset = (self.case.start, *scene.graph.problem.goals), 8 if scene.is_grid else 0
        for state in filter(self._shows, texts):
            area, badge = self._area(state), _badge(texts[state])
            if area.width < _BADGE:
                shapes.append(Box(*area.grown(-area.width / 4), Role.VISITED, area.width / 4))
            elif not scene.is_grid or scene.maze.has_terrain or state in ends:
                widening = font.width(texts[state][1:], 13) / 2 if inset else 0
                shapes += moved(badge, area.x + area.width - inset - widening, area.y + inset)
            else:
                shapes += moved(badge, area.centre.real, area.centre.imag)
        return shapes

    def ring(self, state: State | None) -> list[Primitive]:
        if state is None or not (area := self._area(state)).width:
            return []
        self.meanings[_("where it goes wrong")] = [_ring(Area(-8, -8, 16, 16))]
        return [_ring(area.grown(-2 if area.width == _CELL else 10))]

    def panel(
        self, heading: str, below: list[Primitive], above: list[Primitive], caption: str = ""
    ) -> tuple[str, str, str]:
        """The heading, the caption and the picture. `below` lies between cells and their labels."""
        ground = [shape for shape in self._shapes if isinstance(shape, Tiles)]
        shapes = [*ground, *below, *self._shapes[len(ground) :], *above]
        placed = moved(shapes, _MARGIN - self._view.x, _MARGIN - self._view.y)
        fixed = cast("list[Primitive]", placed)  # in SVG, tiles can be fixed too
        drawn, width = _svg(Picture(self.size, self.figure.palette, fixed, [])), self.size[0]
        widths = f"width:100%;min-width:{0.6 * width:.0f}px;max-width:{1.2 * width:.0f}px"
        attributes = f'role="img" aria-label="{heading}" style="display:block;height:auto;{widths}"'
        drawn = drawn.replace("<svg", f"<svg {attributes}", 1)
        if self.focus is not None:
            drawn = _("Close-up of {name}").format(name=_listing([self.focus], "")) + drawn
        return heading, caption, f'<div style="overflow-x:auto;font-size:.85em">{drawn}</div>'

    def _shows(self, state: State) -> bool:
        area = self._area(state)
        return bool(area.width) and self._view.contains(area.centre.real, area.centre.imag)

    def _area(self, state: State) -> Area:
        """Also of a wall, or of a cell off the maze. What is no node here has only a corner."""
        if isinstance(self.figure, GridFigure):
            side, wall = self.figure.geometry.cell, self.figure.geometry.wall
            return Area(state[0] * side + wall / 2, state[1] * side + wall / 2, side, side)
        return self._nodes.get(state, Area(0, 0, 0, 0))


def _boards(example: Example) -> Iterator[_Board]:
    """A close-up of the mistake if the input is large, and then the whole input.

    A maze with costs on its moves, or with one-way passages, is clearer as a graph.
    """
    case, whole, state = example.attempt.case, example.problem, example.state
    assert isinstance(whole, Maze | NamedGraph)
    whole, is_plain = replace(whole, goals=(case.goal,) * example.to_goal), is_plain_maze(whole)
    if isinstance(whole, NamedGraph) and example.task.algorithm not in ("astar", "greedy"):
        whole = replace(whole, estimates={})
    if is_plain and max(case.size) > _WIDE_MAZE and (state or example.marks):
        yield _Board(case, whole, state or case.start)
    if not is_plain and not case.is_named and len(case.moves) <= _MOST_AS_NODES:
        whole = _graph_of(case, whole, list(case.moves))
    boards = []
    with suppress(MazescopeError):  # a teacher's own graph may be too large to draw
        boards.append(_Board(case, whole))
    shows_all = boards and (is_plain or isinstance(whole, NamedGraph))
    if not is_plain and (not shows_all or (len(case.moves) > _MANY_NODES and state in case.moves)):
        focus = state if state in case.moves else case.start
        yield _Board(case, _graph_of(case, whole, _near(example, focus)), focus)
    yield from boards


def _window(case: Adjacency, cell: State, most: int) -> list[range]:
    """Some columns and rows around a cell."""
    pairs = zip(cell, case.size, strict=True)
    return [range(size)[max(min(at - most // 2, size - most), 0) :][:most] for at, size in pairs]


def _near(example: Example, focus: State) -> list[State]:
    """A state and a few around it. In a graph, its neighbours on the two paths come first."""
    moves = (case := example.attempt.case).moves
    if not case.is_named:
        return [cell for cell in product(*_window(case, focus, _NODES_A_SIDE)) if cell in moves]
    steps = [*pairwise(example.returned), *pairwise(example.best)]
    near = [focus, *(state for step in steps if focus in step for state in step if state in moves)]
    for _further in range(2):
        near += [b for a in near for b in moves if b in moves[a] or a in moves[b]]
        near = list(dict.fromkeys(near))[: _NODES_A_SIDE**2]
    return near


def _graph_of(case: Adjacency, whole: Problem, states: Sequence[State]) -> NamedGraph:
    """Some states, with the moves between them. Without the start, the first stands in for it."""
    moves = {a: {b: case.moves[a][b] for b in states if b in case.moves[a]} for a in states}
    directed = any(moves[b].get(a) != moves[a][b] for a in moves for b in moves[a])
    start = case.start if case.start in moves else states[0]
    goals = tuple(goal for goal in whole.goals if goal in moves)
    estimates = whole.estimates if isinstance(whole, NamedGraph) else {}
    places = {} if case.is_named else {cell: (cell[0], -cell[1]) for cell in states}
    return NamedGraph(moves, directed, start, goals, estimates, places)


def _panels(board: _Board, example: Example) -> Iterator[tuple[str, str, str]]:
    case, step, returned, best = example.attempt.case, example.step, example.returned, example.best
    fault = board.ring(example.state)
    if takes := example.takes[:step] if step or not returned else []:
        heading = _("Your takes up to step {step}").format(step=step) if step else _("Your takes")
        steps = {state: str(step) for step, state in enumerate(takes, 1)}
        badges = board.badges(steps, _("taken at this step"), "1")
        yield board.panel(heading, [], fault + badges, _listing(takes, ", "))
    is_right = _figures(case, returned) == _figures(case, best)
    if returned and not (step and takes and is_right):
        path, heading = board.path(returned, OWN, _("your path")), _("The path that you returned")
        yield board.panel(heading, path, [] if takes else fault, _caption(case, returned))
    elif example.marks:
        badges = board.badges(example.marks, _("your mark"), ">")
        yield board.panel(_("Your marks"), [], fault + badges)
    elif not takes:
        yield board.panel(_("The input"), [], fault)
    if len(best) > 1 and best != returned and (not step or (returned and not is_right)):
        heading = {
            Wanted.CHEAPEST_PATHS: _("A cheapest path"),
            Wanted.SHORTEST_PATHS: _("A shortest path"),
        }.get(example.task.wanted, _("A right path"))
        path = board.path(best, BEST, _("a right answer"))
        yield board.panel(heading, path, [], _caption(case, best))


def _svg(picture: Picture) -> str:
    return "".join(svg.markup(picture, Moment(0)))


def _badge(text: str) -> list[Primitive]:
    width, radius = max(_BADGE, font.width(text, 13) + 8), _BADGE / 2
    area = Area(-width / 2, -radius, width, _BADGE)
    discs = [Box(*area, Role.INK, radius), Box(*area.grown(-1), Role.VISITED, radius - 1)]
    return [*discs, Text(0, 0, printable(text), 13, Role.INK, CENTRE)]


def _ring(area: Area) -> Primitive:
    turns = (cmath.rect(0.5, math.tau * n / 36) for n in range(38))
    points = [area.centre + complex(t.real * area.width, t.imag * area.height) for t in turns]
    return stroke(points, 3, FAULT)


def _dashes(a: complex, b: complex) -> list[Primitive]:
    points = [a + (b - a) * n / 7 for n in range(8)]
    return [stroke(points[n : n + 2], 4, FAULT) for n in (0, 2, 4, 6)]


def _figures(case: Adjacency, path: Sequence[State]) -> str:
    """Its moves and its cost, if each of its moves can be made."""
    costs = [case.moves.get(a, {}).get(b) for a, b in pairwise(path)]
    if None in costs:
        return ""
    if not case.has_costs:
        return counted("{count} move", "{count} moves", len(costs))
    cost = number(sum(filter(None, costs)))
    return counted("{count} move, cost {cost}", "{count} moves, cost {cost}", len(costs), cost=cost)


def _caption(case: Adjacency, path: Sequence[State]) -> str:
    return f"{_figures(case, path)}\n{_listing(path, ' → ')}".strip()


def _listing(states: Sequence[State], between: str) -> str:
    """As HTML."""
    names = [escape(printable(state_name(state))) for state in states]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED // 2 : -_MOST_LISTED // 2] = ["…"]
    return between.join(names)
