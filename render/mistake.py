"""A solver's mistake as pictures: HTML with SVG in it, which needs no script, font or style sheet.

It serves the feedback pages, notebooks and the playground alike.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise
from typing import cast

from core.errors import MazescopeError, printable
from core.judge.cases import is_plain_maze
from core.judge.findings import Example
from core.language import _, counted, number
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.tasks import Wanted
from core.trace.method import Method
from core.trace.trace import Outcome, SearchResult, trace_of_marks
from render.figures.choose import figure_for
from render.figures.graph import GraphFigure
from render.figures.grid import GridFigure
from render.figures.strokes import stroke
from render.options import PictureOptions
from render.panels import legend
from render.picture import Moment, Picture
from render.shapes import CENTRE, Area, Box, Primitive, Shape, Text, Tiles, moved, square
from render.writers import svg

OWN, BEST, FAULT = Role.TODO, Role.TODO_BACKWARD, Role.JUMP
_MOST_LISTED, _MOST_MOVES, _MOST_AS_NODES = 24, 2000, 64
# In pixels:
_CELL, _NODE, _BADGE, _LINE, _HEAD, _MARGIN = 48, 40, 22, 6, 12, 36
_LARGEST_MAZE, _ROOM_A_NODE = 1020, 140


def mistake_html(example: Example) -> str:
    """What the solver took and returned, and a best path, side by side where there is room."""
    try:
        board = _Board(example)
    except MazescopeError:  # a teacher's own graph may be too large to draw
        return ""
    panels, keys = "".join(_panels(board, example)), "".join(board.keys())
    palette, row = board.figure.palette, "display:flex;flex-wrap:wrap;gap"
    colours = f"color:{palette.hex(Role.INK)};background:{palette.hex(Role.BACKGROUND)}"
    return (
        f'<div class="mistake" style="{colours};padding:.6em;font-family:sans-serif">'
        f'<div style="{row}:1em 1.5em">{panels}</div>'
        f'<div style="{row}:0 .6em;margin-top:.8em">{keys}</div></div>'
    )


class _Board:
    """The figure of the input, and the shapes that can be laid on it. Points are complex."""

    def __init__(self, example: Example) -> None:
        self.moves, problem = example.attempt.case.moves, _as_drawn(example)
        trace = trace_of_marks(problem.graph(), Method(""), [], SearchResult(Outcome.NO_PATH))
        scene, self._number, cell = Scene(trace, View.MAZE), trace.graph.state, _NODE
        if scene.is_grid:
            cell = min(max(_LARGEST_MAZE // max(scene.maze.width, scene.maze.height), 2), _CELL)
        side = round(_ROOM_A_NODE * math.sqrt(len(self.moves)))
        self.figure = figure_for(scene, (side, side), PictureOptions(View.MAZE, cell_size=cell))
        self.meanings: dict[str, list[Primitive]] = {}  # a sample of each thing that is laid on it

    def path(self, states: Sequence[State], colour: Role, meaning: str) -> list[Primitive]:
        """From a halo along arrows, so that a missing end shows."""
        self.meanings[meaning] = [stroke([-11, 11], _LINE, colour, _HEAD)]
        first = self._area(states[0]).grown(-3 if self.figure.scene.is_grid else 9)
        shapes: list[Primitive] = [Box(*first, colour, first.height / 2)]
        for a, b in pairwise(states[:_MOST_MOVES]):
            here, there = self._area(a), self._area(b)
            if b not in self.moves.get(a, ()):
                self.meanings[_("no such move")] = _dashes(-10, 10)
                shapes += _dashes(here.centre, there.centre)
            elif isinstance(self.figure, GraphFigure):
                curves, ends = self.figure.geometry.curves, (self._number(a), self._number(b))
                curve = curves.get(ends) or curves[ends[::-1]][::-1]
                shapes.append(stroke(curve, 1.5 * _LINE, colour, 1.5 * _HEAD))
            else:  # the arrowhead stops short of the cell's label
                tip, size = 0.3 * here.centre + 0.7 * there.centre, here.width / _CELL
                shapes.append(stroke([here.centre, there.centre], size * _LINE, colour))
                shapes.append(stroke([here.centre, tip], size * _LINE, colour, size * _HEAD))
        return shapes

    def badges(self, texts: Mapping[State, str], meaning: str, sample: str) -> list[Primitive]:
        """In the corner of each state. One that is too small for that gets a dot."""
        self.meanings[meaning], shapes = _badge(sample), list[Primitive]()
        inset = 8 if self.figure.scene.is_grid else 0
        for state, text in texts.items():
            if (area := self._area(state)).width < _BADGE:
                shapes.append(Box(*area.grown(-area.width / 4), Role.VISITED, area.width / 4))
            else:
                shapes += moved(_badge(text), area.x + area.width - inset, area.y + inset)
        return shapes

    def ring(self, state: State | None) -> list[Primitive]:
        if state is None or not (area := self._area(state)).width:
            return []
        self.meanings[_("where it goes wrong")] = [_ring(Area(-8, -8, 16, 16))]
        return [_ring(area.grown(-2 if area.width == _CELL else 10))]

    def panel(
        self, heading: str, below: list[Primitive], above: list[Primitive], caption: str = ""
    ) -> str:
        """`below` lies between the figure's ground and its labels."""
        figure, own = self.figure, list(self.figure.shapes(Moment(0)))
        ground = [shape for shape in own if isinstance(shape, Tiles)]
        labels = [*own[len(ground) :], *(shape for each in figure.overlay() for shape in each)]
        shapes = [*ground, *below, *labels, *figure.rulers(1, 1), *above]
        width, height = (side + 2 * _MARGIN for side in figure.size)
        drawn = self._svg((width, height), moved(shapes, _MARGIN, _MARGIN))
        style = f"display:block;width:100%;height:auto;min-width:{0.6 * width:.0f}px"
        drawn = drawn.replace("<svg", f'<svg role="img" aria-label="{heading}" style="{style}"', 1)
        return (
            f'<figure style="margin:0;flex:1 1 {min(0.75 * width, 380):.0f}px;min-width:8.5em;'
            f'max-width:{max(1.2 * width, 240):.0f}px"><strong>{heading}</strong>'
            f'<div style="overflow-x:auto">{drawn}</div>'
            f'<figcaption style="font-size:.85em;white-space:pre-line">{caption}</figcaption>'
            "</figure>"
        )

    def keys(self) -> Iterator[str]:
        entries = legend.entries_of([self.figure.scene], PictureOptions(View.MAZE), [self.figure])
        entries += [legend.entry(sample, words, _BADGE) for words, sample in self.meanings.items()]
        for shapes, width in entries:
            yield self._svg((math.ceil(width) + 8, legend.ROW), moved(shapes, 3, legend.ROW / 2))

    def _svg(self, size: tuple[int, int], shapes: Sequence[Shape]) -> str:
        fixed = cast("list[Primitive]", shapes)  # in SVG, tiles can be fixed too
        return "".join(svg.markup(Picture(size, self.figure.palette, fixed, []), Moment(0)))

    def _area(self, state: State) -> Area:
        """Also of a wall, or of a cell off the maze. What is no node has only a corner."""
        if isinstance(self.figure, GridFigure):
            side, wall = self.figure.geometry.cell, self.figure.geometry.wall
            return Area(state[0] * side + wall / 2, state[1] * side + wall / 2, side, side)
        areas = dict(self.figure.state_areas(Moment(0)))
        return areas[self._number(state)] if state in self.moves else Area(0, 0, 0, 0)


def _as_drawn(example: Example) -> Problem:
    """A small maze with costs on its moves, or with one-way passages, is clearer as a graph."""
    case, problem = example.attempt.case, example.problem
    goals = (case.goal,) if example.to_goal else ()
    if isinstance(problem, NamedGraph):
        estimates = problem.estimates if example.task.algorithm in ("astar", "greedy") else {}
        return replace(problem, goals=goals, estimates=estimates)
    if is_plain_maze(problem) or len(case.moves) > _MOST_AS_NODES:
        return replace(case.maze, goals=goals)
    moves, places = case.moves, {cell: (cell[0], -cell[1]) for cell in case.moves}
    directed = any(moves[b].get(a) != moves[a][b] for a in moves for b in moves[a])
    return NamedGraph(moves, directed, case.start, goals, positions=places)


def _panels(board: _Board, example: Example) -> Iterator[str]:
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


def _badge(text: str) -> list[Primitive]:
    discs = [square(_BADGE, Role.INK, 1), square(_BADGE - 2, Role.VISITED, 1)]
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
