"""A trial: one call of a solver on a tiny maze, and how well its answer speaks for that call.

The points must not excuse a mistake. A path that is backwards shows the form as well as a right
one, and is judged later.
"""

import random
from functools import cache
from types import FrameType
from typing import Any

from core.model.maze import Maze
from core.solvers.adjacency import Adjacency, State
from core.solvers.answers import Answer, Claim, Reached
from core.solvers.forms.answer_format import RESULT, AnswerFormat, Outputs
from core.solvers.forms.call import Call
from core.solvers.forms.form import Encoding
from core.solvers.loading.code import StudentCode
from core.solvers.tasks import Wanted
from core.solvers.watching.tracer import LineLimit, Tracer

PATH = 9
STORED_PATH = 8  # left in an attribute, an argument or a global
NEAR_PATH = 7  # backwards, or without an end
PARENTS = 6
ENDS = 4  # open cells, from the start to the goal
COST = 3
FOUND = 2
STATES = 1

# Dead ends tell a path from the cells visited, and the sides differ, to tell x from y.
# The second of each pair is for a solver that goes from corner to corner.
FIRST = "##.###/#.S..#/##.#.#/##.#.Z", "S.../.#.#/.#../##.Z"
TWO_WAYS = "Z../9#./9#./S../.#.", "S#.../.#.#./...#./9###./9999Z"
SMALL = "Z#S./.9.#", "S../#.#/#9./##Z"
CUT_OFF = "S.#/.#Z", "S#/#Z"
OTHER_WAY = "Z../.#9/.#9/S../.#.", "S#999/.#.#./...#./.###./....Z"  # is the cheap one
MISLEADING = "S.#Z/.##./..../.###", "S.#./.##./..../.##Z"  # every search takes a dead end
_LINES = 6_000


def tiny_maze(call: Call, drawings: tuple[str, str]) -> Adjacency:
    drawing = drawings[call.corners]
    return _drawn(drawing if call.form.has_costs else drawing.replace("9", "."))


@cache
def _drawn(drawing: str) -> Adjacency:
    rows, cells = drawing.split("/"), drawing.replace("/", "")
    start, goal = (divmod(cells.index(mark), len(rows[0]))[::-1] for mark in "SZ")
    terrain = bytes({"#": 0, "9": 9}.get(cell, 1) for cell in cells)
    return Adjacency(Maze.of_blocks(len(rows[0]), len(rows), terrain, start, [goal]))


class Trial(LineLimit):
    """Making one runs it."""

    def __init__(
        self, code: StudentCode, call: Call, adjacency: Adjacency, tracer: Tracer | None = None
    ) -> None:
        super().__init__(code.owns)
        self.adjacency, self.encoding = adjacency, Encoding(call.form, adjacency)
        self.outputs: Outputs = {}
        self.error: BaseException | None = None
        self.lines_run: set[tuple[int, int]] = set()
        """To tell how far it came: the id of a function's code, and a line."""
        random.seed(0)
        try:
            names = call.load(code, self.encoding)
            self.outputs = call.run(code, names, self.encoding, self.allowing(_LINES), tracer)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.error = error

    def on_line(self, frame: FrameType) -> None:
        super().on_line(frame)
        self.lines_run.add((id(frame.f_code), frame.f_lineno))

    def answer(self, call: Call, wanted: Wanted = Wanted.PATHS) -> Answer:
        return [] if self.error else call.read(self.outputs, self.encoding, wanted)

    def points(self, call: Call, wanted: Wanted = Wanted.PATHS) -> int:
        answer, adjacency = self.answer(call, wanted), self.adjacency
        reachable = adjacency.fewest_moves.keys()
        match answer:
            case Claim(None):
                return FOUND
            case Claim(cost):
                return COST if cost == adjacency.cheapest.get(adjacency.goal) else 0
            case Reached(states, once=True):
                # Only a loop lets a search come to a state twice. Else these are not its visits.
                has_loop = sum(map(len, adjacency.moves.values())) >= 2 * len(reachable)
                is_plain = has_loop or len(states) == len(reachable)
                return FOUND if is_plain and set(states) == reachable else 0
            case Reached(states) if adjacency.goal in states and set(states) <= reachable:
                return PATH if wanted is Wanted.CELLS or adjacency.is_path(states) else COST
            case Reached(states):
                return STATES if len(reachable & set(states)) > 1 else 0
            case dict():
                legal = sum(adjacency.leads_to(end, path) for end, path in answer.items())
                is_whole = legal == len(answer) and adjacency.goal in answer
                return PATH if is_whole else ENDS if legal > 1 else 0
            case list() if answer and call.answer:
                return self._points_for_path(answer, call.answer)
        return 0

    def _points_for_path(self, path: list[State], how: AnswerFormat) -> int:
        adjacency, returned = self.adjacency, how.keys[0] == RESULT
        if adjacency.is_path(path):
            return PARENTS if how.reading == "parents" else PATH if returned else STORED_PATH
        if adjacency.path_meant(path):
            return NEAR_PATH if how.reading in ("states", "nodes") else 0
        if not returned or how.reading != "states" or len(path) < 2:
            return 0
        ends = {path[0], path[-1]} == {adjacency.start, adjacency.goal}
        return ENDS if ends and adjacency.moves.keys() >= set(path) else STATES

    def avoids_costs(self, call: Call) -> bool:
        """Whether it went round the costly cells."""
        answer, adjacency = self.answer(call), self.adjacency
        if isinstance(answer, list) and answer:
            return all(adjacency.terrain(cell) == 1 for cell in answer if cell in adjacency.moves)
        return isinstance(answer, Claim) and answer.cost == adjacency.cheapest[adjacency.goal]

    def passes_walls(self, call: Call) -> bool:
        """Of a goal that is cut off, which it comes to if the walls are written wrongly."""
        answer = self.answer(call)
        states = answer.states if isinstance(answer, Reached) else answer
        if isinstance(states, list):
            return not self.adjacency.moves.keys() >= set(states)
        return isinstance(answer, Claim)

    def is_own_mistake(self) -> bool:
        """Whether it would have gone wrong like this in any form."""
        match self.error:
            case None:
                return len(self.lines_run) <= 2  # an empty body
            case AttributeError(obj=owner):
                given = (self.encoding.form.maze(self.encoding), *self.encoding.states)
                return not (isinstance(owner, int) or any(_is_part(owner, each) for each in given))
            case SystemExit(code=None | 0):  # it may have printed its answer
                return False
            case PermissionError() | Exception(__context__=PermissionError()):
                return True
            case TypeError() | LookupError() | ValueError() | OSError() | AssertionError():
                return False
        return True


def _is_part(value: Any, given: Any) -> bool:
    """Going by its type; a list must also be the given one or one of its rows."""
    return type(value) is type(given) and (not isinstance(value, list) or value in (given, *given))
