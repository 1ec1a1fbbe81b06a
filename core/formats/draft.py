"""What a reader found, how it may be edited, and the rules that give it a start and goals."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import NamedTuple

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.text import Edit
from core.language import N_
from core.model import grid
from core.model.grid import LEFT, UP, Cell
from core.model.marks import GOAL_MARK
from core.model.maze import WALL, Maze
from core.model.problem import Source

Goals = tuple[Cell, ...]
Gap = tuple[Cell, int]
Editor = Callable[["Change"], Iterable[Edit]]


@dataclass(frozen=True)
class Change:
    """What a file holds, and the maze of the same size that it is to hold."""

    before: Maze
    after: Maze
    ends: frozenset[str]
    """Which of "start" and "goal" to mark anew."""

    def cells(self, layer: str = "terrain") -> list[Cell]:
        """Those whose byte in this layer of the mazes differs."""
        old, new = getattr(self.before, layer), getattr(self.after, layer)
        different = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(old))
        return [self.after.cell(found.start()) for found in re.finditer(b"[^\0]", different)]

    def sides(self) -> Iterator[tuple[Cell, int, bool]]:
        """(cell, direction, whether it is open now) for each side of a cell that differs."""
        for cell, way in product(self.cells("open_sides"), range(4)):
            old, new = (m.open_sides[m.index(cell)] >> way & 1 for m in (self.before, self.after))
            if old != new:
                yield cell, way, bool(new)


class Assumption(NamedTuple):
    """A start and goals that nobody marked, and the words for each."""

    start: Cell
    start_is: str
    goals: Goals
    goals_are: str


@dataclass(frozen=True)
class Draft:
    """A maze whose start and goals are not settled yet. See `Maze` for the fields."""

    width: int
    height: int
    terrain: bytes
    exits: bytes | None = None
    """None for a block maze."""
    start: Cell | MazescopeError | None = None
    """As marked. An error stands for unclear marks: it is raised unless an option settles it."""
    goals: Goals | MazescopeError | None = None
    weights: Mapping[tuple[int, int], float] = field(default_factory=dict)
    marks: Mapping[Cell, str] = field(default_factory=dict)
    gaps: frozenset[Gap] = frozenset()
    border_rule: bool = True
    """Whether gaps in the border stand for the ends that have no mark."""
    convention: Assumption | None = None
    assumed: tuple[str, ...] = ()
    """Sentences for `Source.assumed`."""
    goal_symbol: str = ""
    doubt: DoubtfulFileError | None = None
    """The question to ask, unless the file is one that we saved."""
    edits: Editor | None = None
    """What to change in the file so that it holds an edited maze, if cells have fixed places."""

    def assuming(self, *sentences: str) -> "Draft":
        return replace(self, assumed=(*self.assumed, *sentences))

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self.terrain[y * self.width + x] > 0


def settle(draft: Draft, start: Cell | None, goals: Sequence[Cell] | None) -> Maze:
    """The maze, with the ends that were given, else those marked, else those assumed."""
    if draft.terrain.count(WALL) == len(draft.terrain):
        raise MazescopeError("the maze has no open cell")
    known = draft.start if start is None else start
    wanted = draft.goals if goals is None else tuple(dict.fromkeys(goals))
    if isinstance(known, MazescopeError):
        raise known
    if isinstance(wanted, MazescopeError):
        raise wanted
    usual, letter = _assume(draft, known, wanted), draft.goal_symbol
    source = Source(
        assumed_start=usual.start_is if known is None else None,
        assumed_goals=usual.goals_are if wanted is None else None,
        assumed=draft.assumed,
        goal_letter=letter if letter.isascii() and letter.isalpha() else GOAL_MARK,
    )
    exits = draft.exits or grid.exits_between_open_cells(draft.terrain, draft.width)
    cells = draft.width, draft.height, draft.terrain, exits
    ends = known or usual.start, usual.goals if wanted is None else wanted
    return Maze(*cells, *ends, bool(draft.exits), draft.weights, draft.marks, draft.gaps, source)


def doubt_about_ends(draft: Draft, maze: Maze, has_legend: bool) -> DoubtfulFileError | None:
    """The question for a maze with one assumed end, if the known one may be meant as that."""
    source = maze.source
    if bool(source.assumed_start) == bool(source.assumed_goals) or maze.open_count < 2:
        return None
    if maze.start in maze.goals:
        known, question = maze.start, "{},{} would be both the start and the goal; which is it?"
    elif draft.goal_symbol == "E" and draft.goals == maze.goals[:1] and not has_legend:
        known, question = maze.goals[0], "is the E at {},{} the entrance or the exit?"
    else:
        return None
    gaps = sorted(_gaps(draft))
    usual = _assume(replace(draft, border_rule=False), None, None)
    others = [cell for cell, _ in gaps if cell != known and len(gaps) < 4]
    others = others or [cell for cell in (usual.start, *usual.goals[:1]) if cell != known]
    pairs = [pair for other in others for pair in ((known, other), (other, known))]
    return question_on_ends(question.format(*known), pairs)


def question_on_ends(
    question: str, pairs: Iterable[tuple[Cell | None, ...]], line: int | None = None
) -> DoubtfulFileError:
    """The error that offers each (start, goal), or else a template for them."""
    choices = []
    for start, goal in dict.fromkeys(pairs):
        options = {name: at for name, at in (("start", start), ("goals", goal and (goal,))) if at}
        choices.append(Choice(str(Choice("", options)).replace("--", ""), options))
    template = "" if choices else " Give --start X,Y --goal X,Y"
    return DoubtfulFileError(question + template, choices, line=line)


def ends_to_write(maze: Maze, border_rule: bool = True) -> tuple[Cell | None, Goals | None]:
    """The start and the goals; None for one that was assumed and would be assumed again."""
    draft = Draft(maze.width, maze.height, maze.terrain, maze.exits if maze.thin else None)
    draft = replace(draft, gaps=maze.gaps, border_rule=border_rule)
    starts = [None] if maze.source.assumed_start else []
    goal_sets = [None] if maze.source.assumed_goals else []
    for start, goals in product([*starts, maze.start], [*goal_sets, maze.goals]):
        again = _assume(draft, start, goals)
        ends = start or again.start, again.goals if goals is None else goals
        if ends == (maze.start, maze.goals):
            break
    return start, goals


def _assume(draft: Draft, start: Cell | None, goals: Goals | None) -> Assumption:
    gaps, known = _gap_cells(draft) if draft.border_rule else [], (start, *(goals or ()))
    if len(gaps) == 2:
        way_in, way_out = gaps
        if start == way_out or goals == (way_in,):  # one is taken, which leaves the other
            way_in, way_out = way_out, way_in
        return Assumption(way_in, N_("a gap in the border"), (way_out,), N_("a gap in the border"))
    if draft.convention:
        return draft.convention
    if len(gaps) == 1 and (start is None) != (goals is None) and gaps[0] not in known:
        words = N_("the gap in the border")
        return Assumption(gaps[0], words, (gaps[0],), words)
    first_y, first_x = divmod(len(draft.terrain) - len(draft.terrain.lstrip(b"\0")), draft.width)
    last_y, last_x = divmod(len(draft.terrain.rstrip(b"\0")) - 1, draft.width)
    first = (first_x, first_y), N_("the first open cell")
    last = (last_x, last_y), N_("the last open cell")
    if len(gaps) == 1 and (start == last[0] == gaps[0] or goals == (first[0],) == (gaps[0],)):
        # The end in the gap has taken that cell.
        first, last = last, first
    return Assumption(*first, (last[0],), last[1])


def _gap_cells(draft: Draft) -> list[Cell]:
    """The cells at the border's gaps, the way in first, if there are one or two."""
    ranked = sorted(_gaps(draft), key=lambda gap: (gap[1] != UP, gap[1] != LEFT, gap[0][::-1]))
    cells = [cell for cell, _ in ranked]
    is_one = draft.exits is None and len(cells) == 2 and grid.direction_between(*cells) in range(4)
    return [] if is_one or len(cells) > 2 else cells


def _gaps(draft: Draft) -> frozenset[Gap]:
    """Among blocks they are the border's open cells; a corner's leads up, else left."""
    if draft.exits is not None:
        return draft.gaps
    first_few = islice(in_border(draft.terrain, draft.width, (0xFF,) * 4), 16)  # more tell nothing
    return frozenset(dict(first_few).items())


def in_border(cells: bytes, width: int, masks: Sequence[int]) -> Iterator[Gap]:
    """The cells along each side whose byte has a bit of that side's mask."""
    sides = (cells[width - 1 :: width], cells[-width:], cells[::width], cells[:width])
    for direction, side in enumerate(sides):
        for at in (at for at, bits in enumerate(side) if bits & masks[direction]):
            yield ((width - 1, at), (at, len(sides[0]) - 1), (0, at), (at, 0))[direction], direction
