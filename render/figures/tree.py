"""The search tree of a maze or a graph as it grows, with the todo list as its leaves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from core.language import counted, whole
from core.scene import labels
from core.scene.layout.geometry import arc
from core.scene.scene import Scene
from core.scene.themes import Role
from core.scene.tree import FEWEST_ROWS, SearchTree, TreeNode
from render import font
from render.figures.figure import Figure
from render.figures.nodes import LARGEST, SMALLEST, short_name, tag, tag_size
from render.figures.sketches import style_for
from render.figures.strokes import stroke
from render.figures.symbols import ink_on
from render.palette import Palette
from render.picture import Moment
from render.shapes import Area, Box, Primitive, Size

# In font sizes:
_BESIDE, _BELOW, _BELOW_IF_FOLDED = 0.8, 1.3, 3
"""The least room between nodes."""
_SPREAD = 2
"""What a small tree may add to that."""
_LINE, _BOLD_LINE = 0.1, 0.3
_SMALLEST_UNFOLDED = 10
"""The font size that is still better than folding."""
_FOLDED_ON_A_SLIDE = 16
_SAMPLE, _MOST_ROUNDS = 2000, 20
"""How many nodes are measured for their width, and how many rounds for their extent."""


class TreeFigure(Figure):
    """It has the largest letters in which the whole tree fits its box, or else folds the tree."""

    def __init__(
        self, scene: Scene, box: Size, palette: Palette, font_size: int | None, on_slide: bool
    ) -> None:
        self.scene, self.palette, self.tree = scene, palette, SearchTree(scene.trace)
        self._name, self._labels = _widest_words(scene)
        sizes = [font_size] if font_size else range(LARGEST, _SMALLEST_UNFOLDED - 1, -1)
        self.folds, self._badge = False, 0
        most = self._fit(sizes[-1], box)
        trees = [self.tree.at(step, *most) for step in _ends_of_rounds(scene)]
        self.folds = any(tree.folded for tree in trees)
        if self.folds:
            folded = _FOLDED_ON_A_SLIDE if on_slide else SMALLEST + 1
            self.columns, self.rows = self._fit(font_size or folded, box)
        else:
            self.columns = max(1, *(tree.columns for tree in trees))
            self.rows = max(1, *(tree.rows for tree in trees))
            for size in sizes:
                columns, rows = self._fit(size, box)
                if columns >= self.columns and rows >= self.rows:
                    break
        self._spread(box)
        self.font_size = self.style.small
        self._placed = lru_cache(1)(self._place)  # a page asks for shapes and areas in turn

    def _fit(self, size: int, box: Size) -> tuple[int, int]:
        """Take a font size, and give the columns and rows that then fit."""
        style = self.style = style_for(self.scene.graph, size, any(self._labels))
        width, height = style.measure(self._name, self._labels)
        self._node = width, height
        if self.folds:
            width = max(width, tag_size(_moves(99), style.small)[0])
        below = _BELOW_IF_FOLDED if self.folds else _BELOW
        if self.scene.numbers_takes:
            self._badge = round(size * max(0.5 * len(str(self.scene.last)), 1))
        self._pitch = width + self._badge + round(_BESIDE * size), height + round(below * size)
        columns, rows = (length // pitch for length, pitch in zip(box, self._pitch, strict=True))
        return max(columns, 2), max(rows, FEWEST_ROWS)

    def _spread(self, box: Size) -> None:
        across, down = (
            max(pitch, min(length // count, pitch + _SPREAD * self.style.size))
            for pitch, length, count in zip(
                self._pitch, box, (self.columns, self.rows), strict=True
            )
        )
        self._pitch = across, down
        below = tag_size("", self.style.small)[1] + 2 if self.folds else 0
        height = (self.rows - 1) * down + self._node[1] + 2 * self.style.ring + below
        self.size = self.columns * across, height

    def shapes(self, moment: Moment) -> Iterator[Primitive]:
        step = self.step_at(moment)
        placed = self._placed(step)
        path = Role.PATH if self.scene.is_over(step) else Role.CURRENT
        for node, area in sorted(placed, key=lambda each: each[0].on_path):
            if node.parent is not None:
                yield from self._edge(placed[node.parent][1], area, node, path)
        for node, area in placed:
            yield from self._folds(node, area)
            yield from self._box(node, area)

    def state_areas(self, moment: Moment) -> Iterator[tuple[int, Area]]:
        return ((node.entry.state, area) for node, area in self._placed(self.step_at(moment)))

    def node_areas(self, moment: Moment) -> Iterator[tuple[int, Area]]:
        return ((node.entry.node, area) for node, area in self._placed(self.step_at(moment)))

    def _place(self, step: int) -> list[tuple[TreeNode, Area]]:
        tree, (across, down) = self.tree.at(step, self.columns, self.rows), self._pitch
        left = (self.columns - tree.columns + 1) / 2 * across + self._badge // 2
        top = self.style.ring + self._node[1] / 2
        return [
            (node, Area.around(left + node.column * across, top + node.row * down, *self._node))
            for node in tree.nodes
        ]

    def _edge(self, above: Area, area: Area, node: TreeNode, path: Role) -> Iterator[Primitive]:
        """The line down to a node. It is dashed if it stands for several moves."""
        size = self.style.size
        start = complex(above.x + above.width / 2, above.y + above.height - 1)
        end = complex(area.x + area.width / 2, area.y + 1)
        width, role = (_BOLD_LINE, path) if node.on_path else (_LINE, Role.FAINT_INK)
        if not node.skipped:
            yield stroke([start, end], width * size, role)
            return
        end -= 1j * (tag_size("", self.style.small)[1] + 2)
        for dash in islice(pairwise(arc(start, end, 0, size / 3)), 0, None, 2):
            yield stroke(dash, width * size, role)

    def _folds(self, node: TreeNode, area: Area) -> Iterator[Primitive]:
        """Above a node, the moves that its line stands for. Below it, the nodes folded away."""
        size, middle = self.style.small, area.x + area.width / 2
        if node.skipped:
            words = _moves(node.skipped + 1)
            if tag_size(words, size)[0] > self._pitch[0]:
                words = font.fitted(whole(node.skipped + 1), size, self._pitch[0] - size)
            width, height = tag_size(words, size)
            place = Area.around(middle, area.y - height / 2 - 1, width, height)
            yield from tag(place, words, size, Role.FAINT_INK)
        if node.hidden:
            width, height = tag_size(words := f"+{whole(node.hidden)}", size)
            right = area.x + area.width
            place = Area(right - width, area.y + area.height + 1, width, height)
            yield from tag(place, words, size, Role.FAINT_INK)

    def _box(self, node: TreeNode, area: Area) -> Iterator[Primitive]:
        graph, style, state = self.scene.graph, self.style, node.entry.state
        label = labels.sum_of(labels.scores(self.scene.trace, node.entry))
        ink = Role.FAINT_INK if node.role is Role.FLOOR else ink_on(self.palette.theme, node.role)
        is_start = node.parent is None and state == graph.start
        yield from style.node(area, graph, state, label, node.role, ink, is_start)
        if node.role is Role.FLOOR:
            line, inset = max(1, style.size // 10), style.size // 3
            y = area.y + area.height / 2 - (round(style.size * 0.5) if label else 0)
            yield Box(area.x + inset, y, area.width - 2 * inset, line, Role.FAINT_INK)
        if node.taken and self.scene.numbers_takes:
            yield from style.badge(area.x + style.size // 4, area.y - style.ring, str(node.taken))


def _moves(count: int) -> str:
    return counted("{count} move", "{count} moves", count)


def _widest_words(scene: Scene) -> tuple[str, list[str]]:
    """A name and labels that are about as wide as any in the tree."""
    states = scene.trace.reached() or [scene.graph.start]
    states = [*states[:: 1 + len(states) // _SAMPLE], states[-1]]
    names = (short_name(scene.graph, scene.graph.name(state)) for state in states)
    name = max(names, key=lambda each: font.width(each, 1))
    return name, list(map(labels.sum_of, labels.widest_scores(scene.trace)))


def _ends_of_rounds(scene: Scene) -> list[int]:
    """The steps at which the tree is largest."""
    return [*(later.step - 1 for later in scene.trace.rounds[1:][-_MOST_ROUNDS:]), scene.last]
