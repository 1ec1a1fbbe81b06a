"""Reviewing the marks that a `Laby` script set: arrows that lead to the start, or distances."""

from collections.abc import Sequence

from core.judge.answers import Review
from core.judge.mistakes import Kind, Mistake
from core.model.grid import OFFSETS, Cell
from core.model.marks import ARROWS, DISTANCES, START_MARK, distance_mark
from core.solvers.adjacency import Adjacency

Markings = Sequence[tuple[Cell, str]]
_OFFSETS = dict(zip(f"{ARROWS[:4]}→↓←↑", OFFSETS[:4] * 2, strict=True)) | {"V": (0, 1)}
_UNMARKED = " "


def review_labs(case: Adjacency, labs: Sequence[Markings]) -> Review:
    """A script may load the maze for each of several searches. The first bad one counts."""
    for number in [number for number, markings in enumerate(labs) if markings] or [0]:
        lab = _Lab(case)
        lab.review.mistake = lab.read(number, labs[number] if labs else []) or lab.judge()
        if lab.review.mistake:
            break
    return lab.review


class _Lab:
    """Other marks may cover an arrow or a distance, say to show a path, but a space erases it."""

    def __init__(self, case: Adjacency) -> None:
        self.case, self.start, self.review = case, case.start, Review(case)
        self.marks = {case.start: START_MARK}
        self.arrows: dict[Cell, Cell] = {}
        self.counts: dict[Cell, str] = {}

    def read(self, number: int, markings: Markings) -> Mistake | None:
        """Up to a mark that is illegal in itself. That is the last one seen, and has no parent."""
        start, moves, seen = self.start, self.case.moves, self.review.seen
        depths, written = {start: 0.0}, {mark for _, mark in markings}
        # A count that began at the start's S goes on with T. And v and V are counts after u and U.
        counting = any(mark in "0123456789T" and cell != start for cell, mark in markings)
        arrows = _OFFSETS.keys() - {v for u, v in ("uv", "UV") if u in written}
        for place, (cell, mark) in enumerate(markings):
            if mark == _UNMARKED and cell not in self.case.fewest_moves:
                continue
            self.review.marks.append((number, place))
            if mistake := self._illegal(cell, mark, mark in arrows):
                seen += [(cell, None, None, mark)] if cell in moves else []
                return mistake
            parent = None
            if mark in arrows:
                self.arrows[cell] = parent = _beside(cell, mark, 1)
            elif counting and mark in DISTANCES and (cell, mark) != (start, START_MARK):
                self.counts[cell], before = mark, DISTANCES[DISTANCES.index(mark) - 1]
                around = (near for near in moves[cell] if cell in moves[near] and cell != start)
                parent = next((near for near in around if self._count(near) == before), None)
            elif mark == _UNMARKED or cell == start:
                self.arrows.pop(cell, None)
                self.counts.pop(cell, None)
            if parent in depths and cell != start:
                depths[cell] = depths[parent] + moves[parent][cell]
            self.marks[cell] = mark
            seen.append((cell, parent, depths.get(cell), mark))
        return None

    def judge(self) -> Mistake | None:
        """The marks as they are in the end."""
        # Where one kind of mark fills the maze, a few of the other kind only draw a path on it.
        everywhere = self.case.fewest_moves.keys() - {self.start}
        by_arrows, by_counts = self.arrows.keys() >= everywhere, self.counts.keys() >= everywhere
        if by_arrows != by_counts:
            (self.counts if by_arrows else self.arrows).clear()
        parents = self.arrows or self._parents_by_count()
        routes = [self._way_back(goal, parents)[::-1] for goal in self.case.goals]
        self.review.path = min((r for r in routes if r[0] == self.start), key=len, default=[])
        for cell in self.case.fewest_moves:
            if self.marks.get(cell, _UNMARKED) == _UNMARKED:
                return Mistake(Kind.UNMARKED, cell)
        broken = self._broken_arrows() if self.arrows or not self.counts else None
        return broken or (self._miscounted() if self.counts else None)

    def _illegal(self, cell: Cell, mark: str, is_arrow: bool) -> Mistake | None:
        if cell not in self.case.fewest_moves:
            return Mistake(Kind.MARKS_CUT_OFF, cell, text=mark, stops=True)
        if not is_arrow or cell in self.case.moves.get(_beside(cell, mark, 1), ()):
            return None
        behind = _beside(cell, mark, -1)
        is_reversed = behind in self.marks and cell in self.case.moves[behind]
        kind = Kind.ARROW_REVERSED if is_reversed else Kind.ARROW_AT_A_WALL
        return Mistake(kind, cell, behind, text=mark, stops=True)

    def _count(self, cell: Cell) -> str:
        return self.counts.get(cell, "0" if cell == self.start else "")

    def _way_back(self, cell: Cell, parents: dict[Cell, Cell]) -> list[Cell]:
        """To the start, or as far as the parents go without repeating."""
        route = {cell: None}
        while cell != self.start and cell in parents and parents[cell] not in route:
            route[cell := parents[cell]] = None
        return list(route)

    def _broken_arrows(self) -> Mistake | None:
        if self.start in self.arrows:
            return Mistake(Kind.ARROW_ON_THE_START, self.start)
        unchecked = dict(self.arrows)  # so that each is followed once
        led_to_start = {self.start}
        for cell in self.case.fewest_moves:
            *trail, end = self._way_back(cell, unchecked)
            if end in unchecked:
                return Mistake(Kind.ARROWS_IN_A_CIRCLE, cell)
            if end not in led_to_start:
                return Mistake(Kind.NO_ARROW, end, text=self.marks[end])
            led_to_start.update(trail)
            for each in trail:
                del unchecked[each]
        return None

    def _parents_by_count(self) -> dict[Cell, Cell]:
        """The cells that can be reached by counting up from the start, nearest first."""
        parents, queue = dict[Cell, Cell](), [(self.start, 0)]
        for cell, distance in queue:
            for near in self.case.moves[cell]:
                fresh = near not in parents and near != self.start
                if fresh and self.counts.get(near) == distance_mark(distance + 1):
                    parents[near] = cell
                    queue.append((near, distance + 1))
        return parents

    def _miscounted(self) -> Mistake | None:
        """Counts must lead to the start. They need not be shortest: the course's own are not."""
        if (first := self._count(self.start)) != "0":
            return Mistake(Kind.START_NOT_ZERO, self.start, text=first)
        parents = self._parents_by_count()
        for cell, fewest in list(self.case.fewest_moves.items())[1:]:
            mark = self.counts.get(cell, self.marks[cell])
            if cell not in parents:
                return Mistake(Kind.WRONG_DISTANCE, cell, least=fewest, text=mark)
            if mark != distance_mark(fewest) and not self.review.detour:
                moves = len(self._way_back(cell, parents)) - 1
                self.review.detour = Mistake(Kind.DETOUR, cell, got=moves, least=fewest)
        return None


def _beside(cell: Cell, arrow: str, ahead: int) -> Cell:
    dx, dy = _OFFSETS[arrow]
    return cell[0] + ahead * dx, cell[1] + ahead * dy
