"""A named graph on a canvas: edges in Braille dots, then their labels, then the nodes."""

from collections.abc import Mapping
from functools import cache

from core.errors import printable
from core.scene.labels import label, label_values
from core.scene.scene import View
from core.scene.themes import Role
from tui.draw.canvas import Glyph, TextCanvas
from tui.draw.cards import paint_card, paint_dot
from tui.draw.colours import AS_LINE, CURSOR, CURSOR_PATH
from tui.draw.frame import PaneMoment
from tui.draw.styles import Styles
from tui.draw.walls import BRAILLE
from tui.state.figures.diagram import Detail
from tui.state.figures.figure import Place, end_mark, shorten
from tui.state.figures.graph import PaneGraph, estimate_label

_SHORT_LINK = 7  # characters
_PLAIN = Role.FAINT_INK
_THICK = (Role.CURRENT, Role.PATH, Role.JUMP, CURSOR, CURSOR_PATH)


def paint_graph(figure: PaneGraph, moment: PaneMoment, styles: Styles) -> TextCanvas:
    canvas = TextCanvas(figure.camera.size)
    _paint_links(canvas, figure, moment)
    _paint_nodes(canvas, figure, moment, styles)
    return canvas


def _edge_colours(moment: PaneMoment) -> Mapping[tuple[int, int], int]:
    """The edges that stand out, the most important last."""
    scene, step, pointed = moment.scene, moment.step, {}
    roles = scene.edge_roles(step)
    if moment.neighbour is not None:
        pointed = dict.fromkeys(scene.edge_at_work(step, moment.neighbour), CURSOR)
    elif moment.cursor is not None:
        pointed = dict.fromkeys(scene.edges_to(step, moment.cursor), CURSOR_PATH)
    return {e: AS_LINE.get(role, role) for e, role in roles.items() if e not in pointed} | pointed


def _paint_links(canvas: TextCanvas, figure: PaneGraph, moment: PaneMoment) -> None:
    (left, top), colours = figure.origin, _edge_colours(moment)
    ranks = {edge: rank for rank, edge in enumerate(colours, 1)}
    ranked = [
        (max(link.edges, key=lambda e: ranks.get(e, 0)), link) for link in figure.diagram.links
    ]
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


def _paint_nodes(canvas: TextCanvas, figure: PaneGraph, moment: PaneMoment, styles: Styles) -> None:
    scene, step, diagram, (left, top) = moment.scene, moment.step, figure.diagram, figure.origin
    graph, path = scene.graph, set(scene.path(step))
    for card, colour in zip(diagram.cards, scene.colours(range(graph.size), step), strict=True):
        state, card = card.state, card._replace(x=card.x + left, y=card.y + top)
        if not (-card.width < card.x < canvas.width and -card.height < card.y < canvas.rows):
            continue
        colour = CURSOR if state == moment.pointed else Role.PATH if state in path else colour
        if diagram.detail is Detail.DOTS:
            paint_dot(canvas, styles, card, end_mark(graph, state), colour)
            continue
        lines = [diagram.names[state]]
        if card.height > 1:
            lines.append(shorten(_label(figure, moment, state), card.width))
        elif diagram.label_width and (values := label_values(scene, state, step)):
            last = shorten(printable(values[-1]), diagram.label_width)
            lines[0] += f" {last}"  # only the sum, or the latest step
        paint_card(canvas, styles, card, lines, colour)


def _label(figure: PaneGraph, moment: PaneMoment, state: int) -> str:
    scene, graph = moment.scene, moment.scene.graph
    if scene.view is View.ARROWS:
        parent = scene.path_to(state, moment.step, 2)[:-1]
        return f"← {printable(graph.name(parent[0]))}" if parent else ""
    if text := label(scene, state, moment.step):
        return printable(text)
    counts = scene.view in (View.ORDER, View.MARKS)
    return "" if counts else estimate_label(figure.named, graph.value(state))
