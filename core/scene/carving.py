"""What a maze looks like while it is being made."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from core import progress
from core.language import _
from core.model import grid
from core.model.marks import ARROWS
from core.scene.history import History
from core.scene.scene import Scene, View
from core.scene.sets import merging_colours
from core.scene.themes import SETS, Role
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem
from core.trace.trace import Steps

_ERASED = Role.CUT_OFF
_NO_ARROW = 255


class CarvingScene(Scene):
    """It has one view. Its last step shows the finished maze alone."""

    walls_move = True

    def __init__(self, trace: Steps) -> None:
        assert isinstance(trace, Carving)
        super().__init__(trace, View.ARROWS if trace.walks else View.SEARCH)
        self._carving, self._steps = trace, _Replay(trace)
        self.has_sets = trace.keeps_sets
        # A figure asks row by row, and a terminal wall by wall.
        self._colours_at = lru_cache(2)(self._steps.colours.at)
        self._sides_at = lru_cache(2)(self._steps.sides.at)
        self._arrows_at = lru_cache(2)(self._steps.arrows.at)

    def colours(self, states: Iterable[int], step: int) -> bytes:
        return bytes(map(self._colours_at(step).__getitem__, states))

    def open_sides(self, step: int) -> bytes:
        # Blocks are drawn as cells, and without seams until they are all there.
        if self.maze.thin:
            return self._sides_at(step)
        return self.maze.open_sides if self.trace.is_last(step) else bytes(self.graph.size)

    def has_terrain(self, step: int) -> bool:
        return self.maze.has_terrain and self.trace.is_last(step)

    def mark(self, cell: int, step: int) -> str:
        direction = self._arrows_at(step)[cell]
        return "" if direction == _NO_ARROW else ARROWS[direction]

    def changed(self, a: int, b: int) -> set[int]:
        steps, size, width = self._steps, self.graph.size, self.maze.width
        if a != b and self.trace.is_last(max(a, b)):
            return set(range(size))
        # The end of a wall reaches into the cells around it.
        around = [dy * width + dx for dx, dy in ((0, 0), *grid.OFFSETS)]
        by_walls = {cell + offset for cell in set(steps.sides.changed(a, b)) for offset in around}
        changed = by_walls.union(steps.colours.changed(a, b), steps.arrows.changed(a, b))
        return {cell for cell in changed if 0 <= cell < size}

    def legend(self) -> list[tuple[int, str]]:
        carving = self._carving
        if carving.keeps_sets:
            return [
                (SETS[0], _("a colour for each set")),
                (Role.CURRENT, _("beside the wall picked")),
            ]
        if carving.walks:
            names = {
                Role.TODO: _("walk"),
                _ERASED: _("erased loop"),
                Role.VISITED: _("in the maze"),
            }
        elif carving.shape is ItemShape.ROOM:
            names = {Role.TODO: _("rooms to split"), Role.VISITED: _("done")}
        else:
            waiting = _("on the stack") if carving.shape is ItemShape.CELL else _("on the rim")
            names = {Role.TODO: waiting, Role.VISITED: _("in the maze")}
        return [*names.items(), (Role.CURRENT, _("current"))]


class _Replay:
    """Goes through the steps once, and keeps the colours, open sides and arrows of each."""

    def __init__(self, trace: Carving) -> None:
        self.trace, self.maze, self.pitch = trace, trace.maze, trace.pitch
        size, blocks = trace.graph.size, not self.maze.thin
        self.colours = History(bytes([Role.WALL if blocks else Role.FLOOR]) * size)
        self.sides, self.arrows = History(bytes(size)), History(bytes([_NO_ARROW]) * size)
        self._settled: dict[int, int] = {}
        """The colour of each cell that is in the maze, apart from any highlight."""
        self._waiting = Counter[int]()
        self._walk: list[int] = []
        self._highlights: dict[int, int] = {}
        self._stale = set(self._cells_between(*self._corners()))
        """The cells whose colour is to be worked out again."""
        joins = [e.opened[1:] for e in trace.events if e.opened and e.action is Action.TAKE]
        self._merges = iter(merging_colours(joins if trace.keeps_sets else [], self._neighbours))

        for step, event in enumerate(trace.events):
            if not step % 1024:
                progress.report("indexing", step, len(trace))
            self._move_walls(event)
            self._follow_list(event)
            self._paint(event)
            for history in self.colours, self.sides, self.arrows:
                history.end_step()

    def _move_walls(self, event: Event) -> None:
        """A room is open inside until it is split."""
        rooms = [item for item in event.added if item.shape is ItemShape.ROOM]
        if len(rooms) == 1:
            for cell in self._cells_of(rooms[0]):
                for neighbour in self._neighbours(cell):
                    self._set_side(cell, neighbour, True)
        elif rooms:
            direction = self._direction(event.opened)
            (left, top), (right, bottom) = map(self.maze.cell, rooms[1][1:])
            edge = self.maze.index((left, bottom) if direction == grid.RIGHT else (right, top))
            for cell in self._cells_between(rooms[1].first, edge):
                self._set_side(cell, cell - self._offset(direction), False)
        if event.opened:
            self._set_side(event.opened.first, event.opened.last, True)

    def _follow_list(self, event: Event) -> None:
        left = [event.item] if event.item and event.action is Action.TAKE else event.erased
        if not self.trace.keeps_sets:  # there, every cell is beside a wall that waits
            for items, change in (left, -1), (event.added, 1):
                for cell in (cell for item in items for cell in self._cells_of(item)):
                    self._waiting[cell] += change
                    self._stale.add(cell)
        if self.trace.walks:
            for _item in left:
                self.arrows.set(self._walk.pop(), _NO_ARROW)
            for item in event.added:
                if self._walk:
                    back = self._direction(item._replace(last=self._walk[-1]))
                    self.arrows.set(item.first, back)
                self._walk.append(item.first)

    def _paint(self, event: Event) -> None:
        if event.action is Action.FINISH:
            for cell, colour in enumerate(Scene(self.trace).ground):
                self.colours.set(cell, colour)
            return
        settled, highlights = self._newly_settled(event), self._highlights_of(event)
        self._settled |= settled
        self._stale.update(settled, highlights, self._highlights)
        self._highlights = highlights
        for cell in self._stale:
            self.colours.set(cell, highlights.get(cell) or self._colour_of(cell))
        if not self.maze.thin:
            self._paint_between(self._stale)
        self._stale.clear()

    def _newly_settled(self, event: Event) -> dict[int, int]:
        if self.trace.keeps_sets:
            return next(self._merges) if event.opened and event.action is Action.TAKE else {}
        if event.joined is not None:
            return {event.joined: Role.VISITED}
        if self.trace.shape is ItemShape.ROOM:
            done = event.item and event.item.first == event.item.last
            return {event.item.first: Role.VISITED} if event.item and done else {}
        return {event.opened.last: Role.VISITED} if event.opened else {}

    def _highlights_of(self, event: Event) -> dict[int, int]:
        highlights: dict[int, int] = {item.first: _ERASED for item in event.erased}
        if item := event.item:
            both_sides = self.trace.keeps_sets or event.action in (Action.LINK, Action.ADD_LOOP)
            cells = item[1:] if both_sides else self._cells_of(item)
            highlights |= dict.fromkeys(cells, Role.CURRENT)
        return highlights

    def _colour_of(self, cell: int) -> int:
        settled = self._settled.get(cell)
        if self._waiting[cell] and not (settled and self.trace.shape is ItemShape.WALL):
            return Role.TODO
        return settled or Role.FLOOR

    def _paint_between(self, cells: Iterable[int]) -> None:
        """In a block maze: the walls beside some cells, and the posts at their corners."""
        colours, sides, width = self.colours.now, self.sides.now, self.maze.width
        for cell in cells:
            for direction in range(4):
                half, colour = self._offset(direction) // 2, int(Role.WALL)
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

    def _set_side(self, cell: int, neighbour: int, is_open: bool) -> None:
        direction = self._direction(TodoItem(ItemShape.WALL, cell, neighbour))
        for each, side in (cell, direction), (neighbour, grid.opposite(direction)):
            self.sides.set(each, self.sides.now[each] & ~(1 << side) | is_open << side)
            self._stale.add(each)

    def _direction(self, wall: TodoItem | None) -> int:
        """From its first side to the other."""
        assert wall
        (x, y), (other_x, other_y) = map(self.maze.cell, wall[1:])
        return grid.OFFSETS.index(((other_x - x) // self.pitch, (other_y - y) // self.pitch))

    def _offset(self, direction: int) -> int:
        return self.trace.grid.offsets[direction] * self.pitch

    def _corners(self) -> tuple[int, int]:
        return self.maze.index(self.maze.start), self.maze.index(self.maze.goals[0])

    def _neighbours(self, cell: int) -> Iterator[int]:
        x, y = self.maze.cell(cell)
        around = ((x + dx * self.pitch, y + dy * self.pitch) for dx, dy in grid.OFFSETS[:4])
        return (self.maze.index(near) for near in around if self.maze.contains(near))

    def _cells_of(self, item: TodoItem) -> Iterable[int]:
        """Of a wall, the cell beyond it."""
        return self._cells_between(*item[1:]) if item.shape is ItemShape.ROOM else [item.last]

    def _cells_between(self, corner: int, opposite: int) -> Iterator[int]:
        across, pitch = opposite % self.maze.width - corner % self.maze.width, self.pitch
        for first in range(corner, opposite + 1, pitch * self.maze.width):
            yield from range(first, first + across + 1, pitch)
