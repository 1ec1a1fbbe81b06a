"""A solver's mistake as pictures: HTML with SVG in it, which needs no script, font or style sheet.

It serves the feedback pages, notebooks and the playground alike.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise

from core.errors import printable
from core.judge.findings import Example
from core.language import _, counted, number
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.tasks import Wanted
from render.mistake.boards import BEST, INK, OWN, Board, board_for

__all__ = ["mistake_html"]

_MOST_LISTED = 24


def mistake_html(example: Example) -> str:
    """What the solver took and returned, and a best path, side by side where there is room."""
    adjacency = Adjacency(example.problem)
    board = board_for(adjacency, example)
    panels = "".join(_panel(board, *each) for each in _views(board, adjacency, example))
    keys = "".join(
        f'<span style="display:flex;align-items:center;gap:.35em"><svg viewBox="-14 -14 28 28" '
        f'width="22" height="22" style="flex:none">{sample}</svg>{_safe(words)}</span>'
        for words, sample in board.legend.items()
    )
    return (
        f'<div class="mistake" style="color:{INK};background:white;font-family:sans-serif">'
        f'<div style="display:flex;flex-wrap:wrap;gap:1em 1.5em">{panels}</div>'
        '<div style="display:flex;flex-wrap:wrap;gap:.2em 1.1em;margin-top:.8em;font-size:.85em">'
        f"{keys}</div></div>"
    )


def _views(board: Board, adjacency: Adjacency, example: Example) -> Iterator[tuple[str, str, str]]:
    """The heading, the shapes and the caption of each picture."""
    step, returned, best = example.step, example.returned, example.best
    fault = board.ring(example.state)
    if takes := example.takes[:step] if step or not returned else []:
        heading = _("Your takes up to step {step}").format(step=step) if step else _("Your takes")
        yield heading, fault + board.takes(takes), _listing(takes, ", ")
    is_right = _figures(adjacency, returned) == _figures(adjacency, best)
    if returned and not (step and takes and is_right):
        shapes = board.path(returned, OWN, _("your path")) + ("" if takes else fault)
        yield _("The path that you returned"), shapes, _caption(adjacency, returned)
    elif example.marks:
        yield _("Your marks"), board.marks(example.marks) + fault, ""
    elif not takes:
        yield _("The input"), fault, ""
    if len(best) > 1 and best != returned and (not step or (returned and not is_right)):
        heading = {
            Wanted.CHEAPEST_PATHS: _("A cheapest path"),
            Wanted.SHORTEST_PATHS: _("A shortest path"),
        }.get(example.task.wanted, _("A right path"))
        yield heading, board.path(best, BEST, _("a right answer")), _caption(adjacency, best)


def _panel(board: Board, heading: str, shapes: str, caption: str) -> str:
    x, y, width, height = board.box
    return (
        f'<figure style="margin:0;flex:1 1 {min(0.75 * width, 380):.0f}px;min-width:8.5em;'
        f'max-width:{max(1.2 * width, 240):.0f}px"><strong>{_safe(heading)}</strong>'
        f'<div style="overflow-x:auto"><svg role="img" aria-label="{_safe(heading)}" '
        f'viewBox="{x:g} {y:g} {width:g} {height:g}" style="display:block;width:100%;'
        f'min-width:{0.6 * width:.0f}px;max-width:{1.2 * width:.0f}px">'
        f"{board.ground}{shapes}{board.labels}</svg></div>"
        f'<figcaption style="font-size:.85em;white-space:pre-line">{_safe(caption)}</figcaption>'
        "</figure>"
    )


def _figures(adjacency: Adjacency, path: Sequence[State]) -> str:
    """Its moves and its cost, if each of its moves can be made."""
    costs = [adjacency.moves.get(a, {}).get(b) for a, b in pairwise(path)]
    if None in costs:
        return ""
    if not adjacency.has_costs:
        return counted("{count} move", "{count} moves", len(costs))
    cost = number(sum(filter(None, costs)))
    return counted("{count} move, cost {cost}", "{count} moves, cost {cost}", len(costs), cost=cost)


def _caption(adjacency: Adjacency, path: Sequence[State]) -> str:
    return f"{_figures(adjacency, path)}\n{_listing(path, ' → ')}".strip()


def _listing(states: Sequence[State], between: str) -> str:
    names = [state_name(state) for state in states]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED // 2 : -_MOST_LISTED // 2] = ["…"]
    return between.join(names)


def _safe(text: str) -> str:
    return "\n".join(escape(printable(line)) for line in text.split("\n"))
