"""A named graph in a pane: edges in Braille dots, then their labels, then the nodes."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import cast

from core.errors import printable
from core.language import N_, _
from core.model.named import NamedGraph
from core.scene.labels import label_values, node_label
from core.scene.scene import LABELLED, View
from core.scene.themes import Role
from tui.figures.canvas import BRAILLE, Glyph, Place, TextCanvas, shorten
from tui.figures.cards import card_at, card_beside, end_mark
from tui.figures.colours import AS_LINE, CURSOR, CURSOR_PATH
from tui.figures.diagram import Detail, Diagram, Wanted, is_large, roomy_diagram
from tui.figures.figure import Figure
from tui.run import LazyLayout, PreparedRun

_CAPTIONS = {
    Detail.NAMES: N_("names"),
    Detail.SHORT: N_("short names"),
    Detail.DOTS: N_("overview"),
}
_MARGIN = 6, 2
"""The columns and rows around a followed card that stay in view."""
_SHORT_LINK, _PARENT_LETTERS = 7, 3  # characters
_PLAIN = Role.FAINT_INK
_THICK = (Role.CURRENT, Role.PATH, Role.JUMP, CURSOR, CURSOR_PATH)


class GraphFigure(Figure):
    """The camera's centre is a share of the diagram's width and height."""

    @cached_property
    def named(self) -> NamedGraph:
        return cast(NamedGraph, self.scene.graph.problem)

    def layout(self) -> LazyLayout[Wanted, Diagram]:
        return _layout_of(self.named)

    @cached_property
    def diagram(self) -> Diagram:
        """An earlier one, while that of a large graph is being laid out."""
        named, camera, view, levels = self.named, self.camera, self.view, []
        if (level := camera.level) is not None:
            levels = [*Detail][level::-1] if camera.closer else [*Detail][level:]
        labelled = view in LABELLED or self.scene.mapped
        digits = max(run.digits[view] for run in self.runs) if labelled else 0
        wanted = Wanted(named, camera.size, levels, label_width(named, self.runs, view), digits)
        self.layout().request(wanted, slow=is_large(named))
        return (
            latest[1] if (latest := self.layout().latest) else roomy_diagram(named, 0, Detail.FULL)
        )

    @property
    def origin(self) -> Place:
        """Where the diagram's top left corner is in the pane."""
        left, top = map(_offset, self.camera.size, self.diagram.size, self.camera.centre)
        return left, top

    def value_at(self, place: Place) -> Hashable | None:
        left, top = self.origin
        card = card_at(self.diagram.cards, place[0] - left, place[1] - top)
        return self.named.names[card.state] if card else None

    def beside(self, value: Hashable, direction: int) -> Hashable:
        cards = self.diagram.cards
        card = card_beside(cards, cards[self.named.states[value]], direction)
        return self.named.names[card.state]

    def zoom(self, closer: bool) -> None:
        self._move_by(0, 0)
        level = self.camera.level
        if level is None or not self.layout().behind:
            level = self.diagram.detail
        self.camera.level = max(Detail.LARGE, min(level + (-1 if closer else 1), Detail.DOTS))
        self.camera.closer = closer

    def caption(self) -> str:
        shown = self.diagram
        if self.layout().behind:
            return _("laying out")
        return _(_CAPTIONS.get(shown.detail, "")) if shown.complete else _("some costs hidden")

    def is_whole(self) -> bool:
        return self.diagram.fits(self.camera.size)

    def follow(self, values: Sequence[Hashable], centre: bool = False) -> bool:
        cards = [self.diagram.cards[self.named.states[value]] for value in values]
        x, right = min(c.x for c in cards), max(c.x + c.width for c in cards)
        y, bottom = min(c.y for c in cards), max(c.y + c.height for c in cards)
        (left, top), (columns, rows), size = self.origin, self.camera.size, self.diagram.size
        if len(cards) > 1 and (right - x > columns or bottom - y > rows):
            return self.follow(values[:1])
        across, down = _MARGIN if len(cards) == 1 else (0, 0)
        in_view = across <= left + x and left + right <= columns - across
        in_view &= down <= top + y and top + bottom <= rows - down
        if moves := centre or not (in_view or self.is_whole()):
            self.camera.centre = (x + right) / 2 / size[0], (y + bottom) / 2 / size[1]
        return moves

    def pan(self, columns: float, rows: float) -> None:
        self._move_by(columns, rows)
        self.camera.following = False

    def _move_by(self, columns: float, rows: float) -> None:
        (left, top), pane, size = self.origin, self.camera.size, self.diagram.size
        x, y = pane[0] / 2 - left + columns, pane[1] / 2 - top + rows
        self.camera.centre = x / size[0], y / size[1]

    def paint(self, canvas: TextCanvas) -> None:
        self._paint_links(canvas)
        scene, diagram, (left, top) = self.scene, self.diagram, self.origin
        path, colours = (
            set(scene.path(self.step)),
            scene.colours(range(scene.graph.size), self.step),
        )
        for card, colour in zip(diagram.cards, colours, strict=True):
            state, card = card.state, card._replace(x=card.x + left, y=card.y + top)
            if not (-card.width < card.x < canvas.width and -card.height < card.y < canvas.rows):
                continue
            colour = CURSOR if state == self.pointed else Role.PATH if state in path else colour
            if diagram.detail is Detail.DOTS:
                card.paint_dot(canvas, end_mark(scene.graph, state), colour)
                continue
            lines = [diagram.names[state]]
            if card.height > 1:
                lines.append(shorten(printable(self._label(state)), card.width))
            elif diagram.label_width and (values := label_values(scene, state, self.step)):
                last = shorten(printable(values[-1]), diagram.label_width)
                lines[0] += f" {last}"  # only the sum, or the latest step
            card.paint(canvas, lines, colour)

    def _label(self, state: int) -> str:
        if self.scene.view is not View.ARROWS:
            return node_label(self.scene, state, self.step)
        parent = self.scene.at(self.step).path_to(state, 2)[:-1]
        return f"← {self.scene.graph.name(parent[0])}" if parent else ""

    def _edge_colours(self) -> Mapping[tuple[int, int], int]:
        """The edges that stand out, the most important last."""
        scene, step, lit = self.scene, self.step, {}
        if self.neighbour is not None:
            lit = dict.fromkeys(scene.edge_at_work(step, self.neighbour), CURSOR)
        elif self.pointed is not None:
            lit = dict.fromkeys(scene.edges_to(step, self.pointed), CURSOR_PATH)
        roles = scene.edge_roles(step).items()
        return {edge: AS_LINE.get(role, role) for edge, role in roles if edge not in lit} | lit

    def _paint_links(self, canvas: TextCanvas) -> None:
        (left, top), colours, links = self.origin, self._edge_colours(), self.diagram.links
        ranks = {edge: rank for rank, edge in enumerate(colours, 1)}
        ranked = [(max(link.edges, key=lambda e: ranks.get(e, 0)), link) for link in links]
        ranked.sort(key=lambda pair: ranks.get(pair[0], 0))
        dots: dict[Place, tuple[int, int]] = {}
        for edge, link in ranked:
            colour = colours.get(edge, _PLAIN)
            for (x, y), bits in (link.thick if colour in _THICK else link.thin).items():
                if 0 <= left + x < canvas.width and 0 <= top + y < canvas.rows:
                    dots[x, y] = dots.get((x, y), (0, 0))[0] | bits, colour
            if colour in _THICK and len(link.thin) > _SHORT_LINK:  # a cost would be lost in it
                for (x, y), text in link.labels:
                    if text == link.cost:
                        dots.pop((x - 1, y), None)
                        dots.pop((x + len(text), y), None)
        for (x, y), (bits, colour) in dots.items():
            canvas.glyphs[top + y][left + x] = _braille(bits, colour)
        for edge, link in ranked:
            for (x, y), text in link.labels:
                ink = Role.INK if link.cost and link.cost in text else colours.get(edge, Role.INK)
                if 0 <= left + x <= canvas.width - len(text):  # a part of a cost would mislead
                    canvas.write(left + x, 2 * (top + y), text, ink, bold=edge in colours)


@cache  # a frame has hundreds of these, and few different ones
def _braille(bits: int, colour: int) -> Glyph:
    return chr(BRAILLE + bits), colour, colour != _PLAIN, False


def _offset(room: int, length: int, centre: float) -> int:
    """Along one axis: centred if it fits, and else as far as the pane stays filled."""
    if length <= room:
        return (room - length) // 2
    return max(room - length, min(round(room / 2 - centre * length), 0))


@lru_cache(maxsize=8)
def _layout_of(named: NamedGraph) -> LazyLayout[Wanted, Diagram]:
    return LazyLayout(Wanted.best)


def label_width(named: NamedGraph, runs: Sequence[PreparedRun], view: View) -> int:
    """The columns that a label below a name takes. That of a parent may be cut."""
    if view is View.ARROWS:
        return len("← ") + min(max(len(str(name)) for name in named.names), _PARENT_LETTERS)
    return max(run.label_width(view) for run in runs)
