"""What every state looks like at a step. The terminal, the pictures and the text all ask here."""

import copy
import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Self

from core.language import _, counted, labelled, whole
from core.model import grid
from core.model.marks import ARROWS, distance_mark
from core.model.maze import MAX_TERRAIN, WALL, Maze
from core.model.problem import DrawnAs, is_cheaper
from core.nouns import NOUNS
from core.scene.sentences import sentence
from core.scene.themes import RAMP, SHADED, Role, shaded
from core.scene.todo import TodoView, limit_of
from core.scene.verdict import Verdict, verdict_of
from core.search.audit import reference_for
from core.trace.step import Entry, Status, Step
from core.trace.trace import Steps, Trace


class View(StrEnum):
    SEARCH = "search"
    MAZE = "maze"
    REACHABLE = "reachable"
    PATH = "path"
    DISTANCE = "distance"
    ARROWS = "arrows"
    MARKS = "marks"
    JUMPS = "jumps"
    ORDER = "order"
    SCORES = "scores"
    TREE = "tree"


LABELLED = (View.ORDER, View.SCORES, View.MARKS)
"""The views that write numbers on the states."""
_REACHED = 16
"""A bit above those of the terrain, so that one byte holds both."""
_ROLES = {
    Status.TODO: Role.TODO,
    Status.VISITED: Role.VISITED,
    Status.TODO_BACKWARD: Role.TODO_BACKWARD,
    Status.VISITED_BACKWARD: Role.VISITED_BACKWARD,
}
Edge = tuple[int, int]
"""Two states, in the direction of a path to the goal."""


class Scene:
    """A trace in one view. A step is from 0 to `len(trace)`.

    A state has a colour number (see `core.scene.themes`) and perhaps a mark or jumps. On top of
    them go thin walls, the path, the start and the goals.
    """

    walls_move = False
    has_sets = False
    """Whether colours tell sets of cells apart."""

    def __init__(self, trace: Steps, view: View = View.SEARCH) -> None:
        method, drawn_as = trace.method, trace.graph.problem.drawn_as
        self.trace, self.graph, self.todo = trace, trace.graph, TodoView(trace)
        self.search = trace if isinstance(trace, Trace) else None
        """None for a maze being made."""
        self.title, self.summary = method.title, _(method.summary)
        self.has_estimates = method.heuristic is not None
        self.has_sums = self.has_estimates and not method.ignores_costs
        """Whether a state's scores are its cost, its estimate and their sum."""
        self.has_cells = drawn_as is DrawnAs.GRID
        """Whether states have places, and short names of one width."""
        self.has_figure = drawn_as is not DrawnAs.TREE
        """If not, the views without steps show a strip of states, and all others the tree."""
        self.still = view in (View.MAZE, View.PATH)
        """Whether every step looks the same."""
        self.view = view = view if self.has_figure or self.still else View.TREE
        self.is_grid = self.has_cells and view is not View.TREE
        self.mapped = view in (View.DISTANCE, View.JUMPS)
        """Whether states are coloured by their distance."""
        self.numbers_takes = view is View.TREE and not self.has_figure
        """Whether the tree tells the order of taking, which no other view then can."""

    def showing(self, trace: Steps) -> Self:
        """The same scene, with its scale, for its trace cut off within a step."""
        scene = copy.copy(self)
        scene.trace, scene.todo = trace, TodoView(trace)
        return scene

    @property
    def last(self) -> int:
        """The last step so far."""
        return len(self.trace)

    def is_over(self, step: int) -> bool:
        return self.trace.is_last(step)

    def at(self, step: int) -> Step:
        return self.trace.at(step)

    def sentence(self, step: int) -> str:
        return sentence(self.trace, step)

    def limit(self, step: int) -> str:
        """Such as "limit 3"; nothing for a search without rounds."""
        return limit_of(self.trace, self.trace.at(step))

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.trace)

    @property
    def ending(self) -> str:
        """The verdict on what this view shows. Counters beside it tell the rest."""
        if self.view is View.MAZE:
            return ""
        graph, search = self.graph, self.search
        if search and self.view is View.REACHABLE:
            reachable = whole(reference_for(graph).reachable_count or 0)
            said = counted(*NOUNS[graph.noun].reachable, graph.open_count, reachable=reachable)
            return labelled(said, search.note)
        verdict, aimless = self.verdict, graph.problem.can_go_backwards and not graph.goals
        judgement = _("no goal") if aimless and not verdict.note else verdict.full_judgement
        return " · ".join([*verdict.path, judgement])

    @property
    def maze(self) -> Maze:
        return self.trace.maze

    @property
    def for_tracing(self) -> bool:
        """Whether it is read step by step, to be held against a search traced by hand."""
        by_hand = self.view in (View.ORDER, View.SCORES, View.TREE)
        return by_hand or not (self.still or self.has_cells)

    @property
    def _shows_path(self) -> bool:
        """In a maze the path would hide the numbers in the cells."""
        if self.view in LABELLED:
            return not self.has_cells
        return self.view in (View.SEARCH, View.PATH, View.TREE)

    @cached_property
    def ground(self) -> bytes:
        """The colour of every state that the search has not touched."""
        terrain = self.maze.terrain if self.has_cells else b"\1" * self.graph.size
        if self.view is not View.REACHABLE:
            return grid.each(terrain, lambda cost: _ground(Role.FLOOR, cost))
        reachable = grid.each(reference_for(self.graph).reachable, lambda yes: _REACHED * bool(yes))
        return grid.each(
            grid.union(terrain, reachable),
            lambda byte: _ground(
                Role.REACHABLE if byte & _REACHED else Role.CUT_OFF, byte & ~_REACHED
            ),
        )

    @cached_property
    def farthest(self) -> float:
        """The cost at the far end of the distance map's scale; the same at every step."""
        return self.trace.farthest

    @cached_property
    def _by_status(self) -> list[bytes]:
        """For each status, what becomes of each colour of the ground."""
        tables = [bytearray(range(256)) for _status in Status]
        for status, role in _ROLES.items():
            if role not in SHADED:
                tables[status][:] = [role] * 256
            elif self.view is not View.REACHABLE:
                for terrain in range(1, MAX_TERRAIN + 1):
                    tables[status][shaded(Role.FLOOR, terrain)] = shaded(role, terrain)
        return [bytes(table) for table in tables]

    def colours(self, states: Iterable[int], step: int) -> bytes:
        """The colour numbers of some states, such as a `range` for a row."""
        ground, over = self.ground, self.trace.is_last(step)
        if self.still or (self.view is View.REACHABLE and over):
            return bytes([ground[state] for state in states])
        states = states if isinstance(states, range | list) else list(states)
        now, by_status = self.trace.at(step), self._by_status
        statuses = now.statuses(states)
        pairs = zip(statuses, states, strict=True)
        colours = [by_status[status][ground[state]] for status, state in pairs]
        if self.mapped:
            scale, near, far = (len(RAMP) - 1) / (self.farthest or 1), RAMP[0], RAMP[-1]
            colours = [
                min(near + round(cost * scale), far) if 0 <= cost < math.inf else colour
                for cost, colour in zip(now.costs(states), colours, strict=True)
            ]
        elif not over and (current := now.current) is not None and current in states:
            place = states.index(current)
            if statuses[place]:  # a solver's step may have taken its mark off
                colours[place] = Role.CURRENT
        return bytes(colours)

    def open_sides(self, step: int) -> bytes:
        """A byte a cell of a maze, with a bit for each side on which no thin wall stands."""
        return self.maze.open_sides

    def has_terrain(self, step: int) -> bool:
        """Whether a maze has costly cells at a step."""
        return self.maze.has_terrain

    def mark(self, cell: int, step: int) -> str:
        """The arrow (one of `ARROWS`) or the distance mark in a maze's cell, or ""."""
        if self.view is View.ARROWS:
            parent = self.trace.at(step).came_from(cell)
            direction = None if parent is None else self.trace.grid.direction(cell, parent)
            return "" if direction is None else ARROWS[direction]
        if self.view is not View.MARKS or not (entry := self.trace.at(step).of(cell)):
            return ""
        if entry.mark or entry.cost is None or math.isinf(entry.cost):
            return entry.mark or ""
        return distance_mark(entry.cost)

    def jumps(self, state: int, step: int) -> list[int]:
        """The neighbours of a state whose paths are provably too long.

        If the search is done with u, and d(v) > d(u) + cost(u, v), then going through u would
        have been cheaper than the path that v keeps.
        """
        if self.view is not View.JUMPS:
            return []
        now, result = self.trace.at(step), self.search and self.search.result
        if now.statuses([state])[0] != Status.VISITED:
            return []
        if result and result.ended_at and self.trace.is_last(step) and state == now.current:
            return []  # the search ended before it was done with this state
        moves = self.graph.successors(state)
        own, *costs = now.costs([state, *(other for other, _cost in moves)])
        return [
            other
            for (other, move), cost in zip(moves, costs, strict=True)
            if is_cheaper(own + move, cost) and now.statuses([other])[0] <= Status.VISITED
        ]

    def jump_directions(self, cell: int, step: int) -> list[int]:
        """The same for a maze, as directions."""
        directions = (self.trace.grid.direction(cell, other) for other in self.jumps(cell, step))
        return [direction for direction in directions if direction is not None]

    def path(self, step: int) -> Sequence[int]:
        """The path to draw: once the search is over, in the views that it would not hide."""
        at_the_end = self._shows_path and self.trace.is_last(step)
        return self.search.route if self.search and (at_the_end or self.view is View.PATH) else ()

    def edge_roles(self, step: int) -> dict[Edge, Role]:
        """The edges of a named graph that stand out. Later ones matter more.

        The edge by which a state was reached has that state's role. Over those go CURRENT for the
        path to the current state, JUMP, and PATH for the path found.
        """
        now, states = self.trace.at(step), range(self.graph.size)
        layers: list[tuple[Edge, Role]] = []
        if not self.still and self.view is not View.REACHABLE:
            for state, status in zip(states, map(Status, now.statuses(states)), strict=True):
                if (parent := now.came_from(state)) is not None:
                    edge = (parent, state) if status <= Status.VISITED else (state, parent)
                    layers.append((edge, _ROLES[status]))
            if now.took and not self.is_over(step) and not self.mapped:
                branch = _edges(now.branch(now.took.node), now.took)
                layers += [(edge, Role.CURRENT) for edge in branch]
            layers += [((a, b), Role.JUMP) for a in states for b in self.jumps(a, step)]
        roles: dict[Edge, Role] = {}
        for edge, role in layers + [(edge, Role.PATH) for edge in pairwise(self.path(step))]:
            roles.pop(edge, None)
            roles[edge] = role
        return roles

    def edge_at_work(self, step: int, neighbour: int) -> list[Edge]:
        """The edge between the current state, if there is one, and a neighbour that it looks at."""
        took = self.trace.at(step).took
        return _edges([took.state, neighbour], took) if took else []

    def edges_to(self, step: int, state: int) -> list[Edge]:
        """Those by which a state was reached."""
        now = self.trace.at(step)
        return _edges(now.path_to(state), now.of(state))

    def changed(self, a: int, b: int) -> set[int]:
        """The states whose colour, mark or jumps may differ between two steps."""
        if self.still or a == b:
            return set()
        states, last = self.trace.touched(a, b), max(a, b)
        if self.view is View.REACHABLE and self.trace.is_last(last):
            states.update(self.trace.at(last).todo_states())  # the list is lifted off at the end
        if self.view is View.JUMPS:
            states.update([move[0] for s in states for move in self.graph.predecessors(s)])
        return states

    def legend(self) -> list[tuple[int, str]]:
        """The roles that this view shows, with their names. A distance map adds its scale."""
        trace, view = self.trace, self.view
        legend: list[tuple[int, str]] = []
        if view is View.REACHABLE:
            legend = [(Role.REACHABLE, _("reachable")), (Role.CUT_OFF, _("cut off"))]
        elif view is View.JUMPS:
            legend = [(Role.JUMP, _("jump"))]
        elif not (self.still or self.mapped):
            legend = [(Role.TODO, _("todo"))] if self.todo.seen else []
            legend += [(Role.VISITED, _("visited")), (Role.CURRENT, _("current"))]
            if trace.has_two_sides:
                legend.append((Role.VISITED_BACKWARD, _("from the goal")))
        if self.is_grid and self.maze.has_terrain and not self.mapped:
            legend.append((Role.TERRAIN, _("costly")))
        if self._shows_path and self.search and self.search.found:
            legend.append((Role.PATH, _("path")))
        return legend


def _edges(branch: Sequence[int], entry: Entry | None) -> list[Edge]:
    """Along a branch on an entry's side of the search."""
    return list(pairwise(branch[::-1] if entry and entry.backward else branch))


def _ground(role: Role, terrain: int) -> int:
    return Role.WALL if terrain == WALL else shaded(role, min(terrain, MAX_TERRAIN))
