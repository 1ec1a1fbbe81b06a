"""Reviewing the marks that a `Laby` script set: arrows that lead to the start, or distances."""

from collections.abc import Sequence

from core.judge.mistakes import Kind, Mistake, Review
from core.model.grid import OFFSETS, Cell
from core.model.marks import ARROWS, DISTANCES, START_MARK, distance_mark
from core.solvers.adjacency import Adjacency
from core.solvers.watching.marks import Marking

_DIRECTIONS = {
    mark: direction for marks in (ARROWS[:4], "→↓←↑") for direction, mark in enumerate(marks)
} | {"V": 1}
_UNMARKED = " "


def review_labs(adjacency: Adjacency, labs: Sequence[Sequence[Marking]]) -> Review:
    """A script may load the maze for each of several searches. The first bad one counts."""
    marked = [(lab, markings) for lab, markings in enumerate(labs) if markings]
    reviews = [_review(adjacency, *each) for each in marked or [(0, [])]]
    return next((review for review in reviews if review.mistake), reviews[-1])


def _review(adjacency: Adjacency, lab: int, markings: Sequence[Marking]) -> Review:
    """Other marks may cover an arrow or a distance, say to show a path, but a space erases it."""
    review, start = Review(), adjacency.start
    marks: dict[Cell, str] = {start: START_MARK}
    arrows: dict[Cell, Cell] = {}
    counts: dict[Cell, str] = {}
    depths: dict[Cell, float] = {start: 0}
    written = {mark for _, mark in markings}
    # A count that began at the start's S goes on with T. And v and V are counts after u and U.
    counting = any(mark in "0123456789T" and cell != start for cell, mark in markings)
    directions = {
        m: direction
        for m, direction in _DIRECTIONS.items()
        if not (m in "vV" and chr(ord(m) - 1) in written)
    }
    for place, (cell, mark) in enumerate(markings):
        if mark == _UNMARKED and cell not in adjacency.fewest_moves:
            continue
        parent = None
        review.marks.append((lab, place))
        if cell not in adjacency.fewest_moves:
            return _stopped(adjacency, review, Kind.MARKS_CUT_OFF, cell, mark)
        if mark in directions:
            dx, dy = OFFSETS[directions[mark]]
            arrows[cell] = parent = cell[0] + dx, cell[1] + dy
            if cell not in adjacency.moves.get(parent, ()):
                behind = cell[0] - dx, cell[1] - dy
                is_reversed = behind in marks and cell in adjacency.moves[behind]
                kind = Kind.ARROW_REVERSED if is_reversed else Kind.ARROW_AT_A_WALL
                return _stopped(adjacency, review, kind, cell, mark, behind)
        elif counting and mark in DISTANCES and (cell, mark) != (start, START_MARK):
            counts[cell] = mark
            before = DISTANCES[DISTANCES.index(mark) - 1]
            around = [near for near in adjacency.moves[cell] if cell in adjacency.moves[near]]
            earlier = (
                near for near in around if counts.get(near, "0" if near == start else "") == before
            )
            parent = None if cell == start else next(earlier, None)
        elif mark == _UNMARKED or cell == start:
            arrows.pop(cell, None)
            counts.pop(cell, None)
        if parent in depths and cell != start:
            depths[cell] = depths[parent] + adjacency.moves[parent][cell]
        marks[cell] = mark
        review.seen.append((cell, parent, depths.get(cell), mark))

    # Where one kind of mark fills the maze, a few of the other kind only draw a path on it.
    everywhere = adjacency.fewest_moves.keys() - {start}
    if arrows and counts and (arrows.keys() >= everywhere) != (counts.keys() >= everywhere):
        arrows, counts = (arrows, {}) if arrows.keys() >= everywhere else ({}, counts)
    parents = arrows if arrows else _parents_by_count(adjacency, counts)
    routes = [_path_to_start(adjacency, parents, goal) for goal in adjacency.maze.goals]
    review.path = min((route[::-1] for route in routes if route[-1] == start), key=len, default=[])
    review.mistake = (
        _unmarked(adjacency, marks)
        or (_broken_arrows(adjacency, arrows, marks) if arrows or not counts else None)
        or (_miscounted(adjacency, counts, marks, review) if counts else None)
    )
    return review


def _stopped(
    adjacency: Adjacency,
    review: Review,
    kind: Kind,
    cell: Cell,
    mark: str,
    meant: Cell | None = None,
) -> Review:
    """The illegal mark is the last thing seen, so that every view shows it. It has no parent."""
    if cell in adjacency.moves:
        review.seen.append((cell, None, None, mark))
    review.mistake = Mistake(kind, cell, meant, text=mark, stops=True)
    return review


def _unmarked(adjacency: Adjacency, marks: dict[Cell, str]) -> Mistake | None:
    missing = [cell for cell in adjacency.fewest_moves if marks.get(cell, _UNMARKED) == _UNMARKED]
    return Mistake(Kind.UNMARKED, missing[0]) if missing else None


def _path_to_start(adjacency: Adjacency, parents: dict[Cell, Cell], cell: Cell) -> list[Cell]:
    """From `cell` along the arrows, to the start or as far as they go without repeating."""
    route = {cell: None}
    while cell != adjacency.start and cell in parents and parents[cell] not in route:
        cell = parents[cell]
        route[cell] = None
    return list(route)


def _broken_arrows(
    adjacency: Adjacency, arrows: dict[Cell, Cell], marks: dict[Cell, str]
) -> Mistake | None:
    start = adjacency.start
    if start in arrows:
        return Mistake(Kind.ARROW_ON_THE_START, start)
    led_to_start = {start}
    for cell in adjacency.fewest_moves:
        trail: dict[Cell, None] = {}
        here = cell
        while here not in led_to_start:
            if here in trail:
                return Mistake(Kind.ARROWS_IN_A_CIRCLE, cell)
            if here not in arrows:
                return Mistake(Kind.NO_ARROW, here, text=marks[here])
            trail[here] = None
            here = arrows[here]
        led_to_start.update(trail)
    return None


def _parents_by_count(adjacency: Adjacency, counts: dict[Cell, str]) -> dict[Cell, Cell]:
    """The cells that can be reached by counting up from the start, nearest first."""
    parents: dict[Cell, Cell] = {}
    queue = [(adjacency.start, 0)]
    for cell, distance in queue:
        for near in adjacency.moves[cell]:
            fresh = near not in parents and near != adjacency.start
            if fresh and counts.get(near) == distance_mark(distance + 1):
                parents[near] = cell
                queue.append((near, distance + 1))
    return parents


def _miscounted(
    adjacency: Adjacency, counts: dict[Cell, str], marks: dict[Cell, str], review: Review
) -> Mistake | None:
    """Counts must lead to the start. They need not be shortest: the course's own loop's are not."""
    start, parents = adjacency.start, _parents_by_count(adjacency, counts)
    if counts.get(start, "0") != "0":
        return Mistake(Kind.START_NOT_ZERO, start, text=counts[start])
    for cell, fewest in list(adjacency.fewest_moves.items())[1:]:
        mark = counts.get(cell, marks[cell])
        if cell not in parents:
            return Mistake(Kind.WRONG_DISTANCE, cell, least=fewest, text=mark)
        if mark != distance_mark(fewest) and not review.detour:
            moves = len(_path_to_start(adjacency, parents, cell)) - 1
            review.detour = Mistake(Kind.DETOUR, cell, got=moves, least=fewest)
    return None
