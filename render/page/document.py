"""One HTML file that plays some runs. What never changes is markup, and the steps are data."""

import json
import zlib
from collections.abc import Iterator, Sequence
from html import escape
from typing import BinaryIO

from core import language
from core.english import count
from core.errors import MazescopeError, printable
from core.language import _
from core.scene import practice
from core.scene.choose import side_by_side
from core.scene.headings import search_on, textbook_names
from core.scene.scene import Scene, View
from core.scene.themes import THEMES
from render.figures.choose import grid_figures, node_figures, to_fit
from render.figures.figure import Figure
from render.figures.graph import GraphFigure
from render.job import Job
from render.options import PictureOptions
from render.page import assets, data
from render.panels import legend
from render.picture import Moment
from render.timing import steps_within
from render.writers import svg

MAX_STEPS = 100_000
"""Of all the runs in a page together."""
_BOX, _GRAPH_BOX = (768, 640), (520, 460)
"""A graph gets the smaller, which suits a phone, unless its edges then run into something."""
_STYLE_SHEETS = ("page.css", "panels.css", "screens.css")


def write_html(file: BinaryIO, job: Job) -> str:
    traces, options = job.traces, job.options
    shown = _steps_shown(list(map(len, traces)), options.steps)
    if options.practice:
        for trace, steps in zip(traces, shown, strict=True):
            practice.check_practice(trace, steps)
    parts = [
        page_figures(side_by_side(part.traces, part.options.show), part.options)
        for part in job.parts
    ]
    figures, in_turn = [figure for part in parts for figure in part], len(parts) > 1
    job.note_figures(figures)
    scenes = [each.scene for each in figures]
    runs = [data.run(*pair, options.practice) for pair in zip(figures, shown, strict=True)]
    runs[0]["leadsOn"] = in_turn
    keys = [
        f'<li data-run="{number if in_turn else ""}">{"".join(svg.markup(key, Moment(0)))}</li>'
        for number, part in enumerate(parts, 1)
        for key in legend.pictures(part, options)
    ]

    (title, facts), packed = _heading(scenes, options.title), data.packed(runs)
    names = textbook_names([scene.trace for scene in scenes])
    page = assets.filled(
        "page.html",
        language=language.code(),
        words=escape(json.dumps(data.words(scenes[0].graph.noun))),
        policy=assets.policy(assets.script()),
        style=assets.style(THEMES[options.theme], "".join(map(assets.asset, _STYLE_SHEETS))),
        script=assets.script(),
        mode="practice" if options.practice else "player",
        title=_text(title),
        facts=_text(facts),
        choices="".join(_choices(names, race=not (options.practice or in_turn))),
        figures="".join(map(_figure, scenes, names)),
        legend="".join(keys),
        assumed=_assumed(scenes),
        details="".join(_details(scene, options.practice) for scene in scenes),
        data=packed,
        digest=zlib.crc32(packed.encode()),
    )
    size = file.write(page.encode())
    longest = max(map(len, shown)) - 1
    return f"{count(longest, 'step')}, {size / 1000:,.0f} kB"


def page_figures(scenes: Sequence[Scene], options: PictureOptions) -> list[Figure]:
    if all(scene.is_grid for scene in scenes):
        geometries = [to_fit([scene], options)[0][0] for scene in scenes]  # each may be shown alone
        return grid_figures(scenes, geometries, options)
    if not any(scene.is_grid or scene.view is View.TREE for scene in scenes):
        figures = node_figures(scenes, _GRAPH_BOX, options, compact=True)
        if not any(isinstance(each, GraphFigure) and each.geometry.flaws for each in figures):
            return figures
    return node_figures(scenes, _BOX, options)


def _steps_shown(lasts: Sequence[int], wanted: tuple[int | None, int | None] | None) -> list[range]:
    """For each run, those of the wanted steps that it has, or else its last."""
    longest = steps_within(wanted, max(lasts))
    first, last = longest[0], longest[-1]
    shown = [range(min(first, own), min(last, own) + 1) for own in lasts]
    if (total := sum(len(steps) - 1 for steps in shown)) > MAX_STEPS:
        raise MazescopeError(
            f"{total:,} steps are too many for a page: the limit is {MAX_STEPS:,}; choose some, "
            f"as with --steps {first}:{first + MAX_STEPS // len(lasts)}, or make a GIF"
        )
    return shown


def _heading(scenes: Sequence[Scene], title: str | None) -> tuple[str, str]:
    """The title, and the facts beside it."""
    names = textbook_names([scenes[0].trace]) if len(scenes) == 1 else []
    facts = " · ".join([*names, *dict.fromkeys(each.graph.problem.source.name for each in scenes)])
    if title and title.strip():
        return title.strip(), facts
    return search_on(names[0], scenes[0].graph.problem) if names else facts, ""


def _assumed(scenes: Sequence[Scene]) -> str:
    """What the reader of the file took for granted."""
    told = dict.fromkeys(s for scene in scenes for s in scene.graph.problem.source.assumptions)
    return f'<small id="assumed">{_text(" ".join(told))}</small>' if told else ""


def _choices(names: Sequence[str], race: bool) -> Iterator[str]:
    """A button for each run, and perhaps one for the race of them all."""
    if len(names) == 1:
        return
    runs = {str(number): name for number, name in enumerate(names, 1)}
    for value, name in ({"all": _("Side by side"), **runs} if race else runs).items():
        yield (
            f'<label class="choice"><input type="radio" name="run" value="{value}">'
            f"<span>{_text(name)}</span></label>"
        )


def _figure(scene: Scene, title: str) -> str:
    name, about = _text(title), _text(search_on(title, scene.graph.problem))
    return assets.filled("figure.html", name=name, about=about)


def _details(scene: Scene, practising: bool) -> str:
    """The todo list, the rules and the code of a run, as far as they are known."""
    todo, rules, sections = scene.todo, scene.trace.method.rules, []
    if todo.seen:
        caption = _text(todo.caption(in_turn=not practising))
        sections.append(
            f'<section class="todo"><h2>{_text(todo.title)} <small>{caption}</small></h2>'
            f'<ol tabindex="0" aria-label="{_text(_("Todo list"))}"></ol></section>'
        )
    if code := scene.trace.code:
        folded = practising and rules  # a solver's only rules are its code
        sections.append(
            f'<details class="code" {"" if folded else "open"}><summary><h2>{_text(_("Code"))} '
            f"<small>{_text(code.name)}</small></h2></summary>"
            f"{_listing(code.text, code.first_line)}</details>"
        )
    if items := "".join(f"<li>{_text(it)}</li>" for it in (scene.summary, *rules.values()) if it):
        sections.append(
            f'<details class="rules" open><summary><h2>{_text(_("Rules"))}</h2></summary>'
            f"<ul>{items}</ul></details>"
        )
    return f"<aside hidden>{''.join(sections)}</aside>"


def _listing(text: Sequence[str], first_line: int) -> str:
    lines = [line.expandtabs(4) for line in text]
    style = f"counter-reset:line {first_line - 1};--longest:{max(map(len, lines), default=0)}"
    markup = "".join(f"<code>{_text(line)}\n</code>" for line in lines)
    return f'<pre tabindex="0" style="{style}">{markup}</pre>'


def _text(text: str) -> str:
    return escape(printable(text))
