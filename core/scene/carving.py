"""What a maze looks like while it is being made."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from core import progress
from core.language import _
from core.model import grid
from core.model.marks import ARROWS
from core.scene.scene import Scene, View
from core.scene.themes import SETS, Role
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem
from core.trace.trace import Steps

_ERASED = Role.CUT_OFF
_BETWEEN_COPIES = 1024
"""So many changes are replayed at most, to get to a step."""


class CarvingScene(Scene):
    """It has one view. Its last step shows the finished maze alone."""

    walls_move = True

    def __init__(self, trace: Steps) -> None:
        assert isinstance(trace, Carving)
        super().__init__(trace, View.ARROWS if trace.walks else View.SEARCH)
        self._carving, self.has_sets = trace, trace.keeps_sets
        replay = _Replay(trace, self.ground)
        self._colours, self._sides = replay.colours, replay.sides
        self._walk_at = lru_cache(2)(self._walk)

    def colours(self, states: Iterable[int], step: int) -> bytes:
        return bytes(map(self._colours.at(step).__getitem__, states))

    def open_sides(self, step: int) -> bytes:
        # Blocks are drawn as cells, and without seams until they are all there.
        if self.maze.thin:
            return self._sides.at(step)
        return self.maze.open_sides if self.is_over(step) else bytes(self.graph.size)

    def has_terrain(self, step: int) -> bool:
        return self.maze.has_terrain and self.is_over(step)

    def _walk(self, step: int) -> dict[int, int]:
        """For each cell of a random walk, the one before it."""
        cells = self.trace.at(step).todo_states() if self._carving.walks else []
        return dict(zip(cells[1:], cells, strict=False))

    def mark(self, cell: int, step: int) -> str:
        before = self._walk_at(step).get(cell)
        return "" if before is None else ARROWS[_direction(self._carving, cell, before)]

    def changed(self, a: int, b: int) -> set[int]:
        size, width = self.graph.size, self.maze.width
        if a != b and self.is_over(max(a, b)):
            return set(range(size))
        # The end of a wall reaches into the cells around it.
        around = [dy * width + dx for dx, dy in ((0, 0), *grid.OFFSETS)]
        by_walls = {cell + offset for cell in set(self._sides.changed(a, b)) for offset in around}
        by_arrows = self.trace.touched(a, b) if self._carving.walks else ()
        changed = by_walls.union(self._colours.changed(a, b), by_arrows)
        return {cell for cell in changed if 0 <= cell < size}

    def legend(self) -> list[tuple[int, str]]:
        if self.has_sets:
            return [
                (SETS[0], _("a colour for each set")),
                (Role.CURRENT, _("beside the wall picked")),
            ]
        shape, names = self._carving.shape, {Role.VISITED: _("in the maze")}
        if self._carving.walks:
            names = {Role.TODO: _("walk"), _ERASED: _("erased loop"), **names}
        elif shape is ItemShape.ROOM:
            names = {Role.TODO: _("rooms to split"), Role.VISITED: _("done")}
        else:
            waiting = _("on the stack") if shape is ItemShape.CELL else _("on the rim")
            names = {Role.TODO: waiting, **names}
        return [*names.items(), (Role.CURRENT, _("current"))]


class _History:
    """A byte for each cell, at any step. Written in order: `set` cells, then `end_step`."""

    def __init__(self, first: bytes) -> None:
        self.now = bytearray(first)
        self._cells, self._values = array("I"), bytearray()
        self._changes_after = array("I")
        self._copies = [first]
        self.at = lru_cache(2)(self._at)  # a figure asks row by row, and a terminal wall by wall

    def set(self, cell: int, value: int) -> None:
        if self.now[cell] != value:
            self.now[cell] = value
            self._cells.append(cell)
            self._values.append(value)
            if not len(self._cells) % _BETWEEN_COPIES:
                self._copies.append(bytes(self.now))

    def end_step(self) -> None:
        self._changes_after.append(len(self._cells))

    def _at(self, step: int) -> bytes:
        end = self._changes_after[step]
        copy, rest = divmod(end, _BETWEEN_COPIES)
        values = bytearray(self._copies[copy])
        for change in range(end - rest, end):
            values[self._cells[change]] = self._values[change]
        return bytes(values)

    def changed(self, a: int, b: int) -> "array[int]":
        """The cells that changed between two steps, some of them more than once."""
        first, last = sorted((self._changes_after[a], self._changes_after[b]))
        return self._cells[first:last]


class _Replay:
    """Goes through the steps once, and keeps the colours and the open sides of each."""

    def __init__(self, trace: Carving, finished: bytes) -> None:
        self.trace, self.maze = trace, (maze := trace.maze)
        self.colours = _History(bytes([Role.FLOOR if maze.thin else Role.WALL]) * len(finished))
        self.sides = _History(bytes(len(finished)))
        whole = TodoItem(ItemShape.ROOM, maze.index(maze.start), maze.index(maze.goals[0]))
        self._plain: dict[int, int] = dict.fromkeys(self._cells_of(whole), Role.FLOOR)
        """The colour of each cell, apart from any highlight."""
        self._stale = set(self._plain)
        """The cells whose colour is to be worked out again."""
        joins = [e.opened[1:] for e in trace.events if e.opened and e.action is Action.TAKE]
        self._merges = iter(_merging_colours(joins if trace.keeps_sets else [], self._neighbours))
        for step, event in enumerate(trace.events):
            if not step % 1024:
                progress.report("indexing", step, len(trace))
            if event.action is Action.FINISH:
                for cell, colour in enumerate(finished):
                    self.colours.set(cell, colour)
            else:
                self._move_walls(event)
                self._paint(event)
            self.colours.end_step()
            self.sides.end_step()

    def _move_walls(self, event: Event) -> None:
        """A room is open inside until it is split."""
        rooms = [set(self._cells_of(item)) for item in event.added if item.shape is ItemShape.ROOM]
        if event.opened:
            _shape, here, there = event.opened
            for cell in rooms[0] if rooms else ():
                if cell + there - here in rooms[1]:
                    self._set_side(cell, cell + there - here, False)
            self._set_side(here, there, True)
        elif rooms:
            for cell in rooms[0]:
                for neighbour in self._neighbours(cell):
                    self._set_side(cell, neighbour, True)

    def _set_side(self, cell: int, neighbour: int, is_open: bool) -> None:
        direction = _direction(self.trace, cell, neighbour)
        for each, side in (cell, direction), (neighbour, grid.opposite(direction)):
            self.sides.set(each, self.sides.now[each] & ~(1 << side) | is_open << side)
            self._stale.add(each)

    def _paint(self, event: Event) -> None:
        highlights: dict[int, int] = {item.first: _ERASED for item in event.erased}
        if (item := event.item) and event.action is not Action.BEGIN:
            both_sides = self.trace.keeps_sets or event.action in (Action.LINK, Action.ADD_LOOP)
            cells = item[1:] if both_sides else self._cells_of(item)
            highlights |= dict.fromkeys(cells, Role.CURRENT)
        self._plain |= (changes := self._lasting_changes(event))
        for cell in (stale := self._stale.union(changes, highlights)):
            self.colours.set(cell, highlights.get(cell) or self._plain[cell])
        if not self.maze.thin:
            self._paint_between(stale)
        self._stale = set(highlights)

    def _lasting_changes(self, event: Event) -> dict[int, int]:
        """What is taken is in the maze, unless the step adds it again."""
        if self.trace.keeps_sets:
            return next(self._merges) if event.opened and event.action is Action.TAKE else {}
        taken = [event.item] if event.item and event.action in (Action.BEGIN, Action.TAKE) else []
        layers = (event.erased, Role.FLOOR), (taken, Role.VISITED), (event.added, Role.TODO)
        return {
            cell: role for items, role in layers for item in items for cell in self._cells_of(item)
        }

    def _paint_between(self, cells: Iterable[int]) -> None:
        """In a block maze: the walls beside some cells, and the posts at their corners."""
        colours, sides, width = self.colours.now, self.sides.now, self.maze.width
        for cell in cells:
            for direction in range(4):
                half, colour = self.trace.grid.offsets[direction], int(Role.WALL)
                if sides[cell] >> direction & 1:
                    pair = colours[cell], colours[cell + 2 * half]
                    colour = min(pair, key=lambda each: (each == Role.CURRENT, each == Role.TODO))
                self.colours.set(cell + half, colour)
        if self.trace.shape is ItemShape.ROOM:
            corners = [dy * width + dx for dx, dy in grid.OFFSETS[4:]]
            for post in {cell + corner for cell in cells for corner in corners}:
                around = {colours[(post + at) % len(colours)] for at in (1, width, -1, -width)}
                in_a_room = around in ({Role.TODO}, {Role.CURRENT})
                self.colours.set(post, around.pop() if in_a_room else Role.WALL)

    def _neighbours(self, cell: int) -> Iterator[int]:
        (x, y), pitch = self.maze.cell(cell), self.trace.pitch
        around = ((x + dx * pitch, y + dy * pitch) for dx, dy in grid.OFFSETS[:4])
        return (self.maze.index(near) for near in around if self.maze.contains(near))

    def _cells_of(self, item: TodoItem) -> Iterable[int]:
        """Of a wall, the cell beyond it."""
        if item.shape is not ItemShape.ROOM:
            return [item.last]
        width, pitch = self.maze.width, self.trace.pitch
        across = range(0, item.last % width - item.first % width + 1, pitch)
        return [row + x for row in range(item.first, item.last + 1, pitch * width) for x in across]


def _direction(carving: Carving, cell: int, neighbour: int) -> int:
    return carving.grid.direction(cell, cell + (neighbour - cell) // carving.pitch) or grid.RIGHT


def _merging_colours(
    joins: Iterable[tuple[int, int]], neighbours: Callable[[int], Iterable[int]]
) -> list[dict[int, int]]:
    """For each pair of cells whose sets merge, the new colours of the cells that change.

    The larger set keeps its colour, and a cell on its own has none. As all merges are known, sets
    that ever touch get different colours, unless they run out.
    """
    set_of: dict[int, int] = {}
    members: dict[int, list[int]] = {}
    touching = defaultdict[int, set[int]](set)
    merges, ended = [], []

    def size(leader: int) -> int:
        return len(members.get(leader, ()))

    for pair in joins:
        smaller, larger = sorted((set_of.get(cell, cell) for cell in pair), key=size)
        moved = members.pop(smaller, [smaller]) + ([] if larger in members else [larger])
        members.setdefault(larger, []).extend(moved)
        set_of.update(dict.fromkeys(moved, larger))
        around = {near for cell in moved for near in neighbours(cell)}
        for other in {set_of[near] for near in around if near in set_of}:
            touching[larger].add(other)
            touching[other].add(larger)
        merges.append((larger, moved))
        ended.append(smaller)

    colours: dict[int, int] = {}
    for turn, each in enumerate([*members, *reversed(ended)]):  # the longest-lived choose first
        nearby = Counter(colours.get(other) for other in touching[each])
        in_turn = [*SETS[turn % len(SETS) :], *SETS]
        colours[each] = min(in_turn, key=nearby.__getitem__)
    return [dict.fromkeys(moved, colours[kept]) for kept, moved in merges]
