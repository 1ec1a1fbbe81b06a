"""One HTML file that plays some runs. What never changes is markup, and the steps are data."""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from html import escape
from string import Template
from typing import Any, BinaryIO

from core.english import count
from core.errors import MazescopeError, printable
from core.scene.priorities import formula, formula_name
from core.scene.themes import THEMES
from core.trace.method import Code
from core.trace.trace import Trace
from render.outputs import Job
from render.page import assets, practice
from render.page.figures import legend_entries, page_figures
from render.page.steps import narration
from render.panels import todo_list
from render.timing import steps_within
from render.writers.film import film

MAX_STEPS = 100_000
"""Of all the runs in a page together."""


def write_html(file: BinaryIO, job: Job) -> str:
    traces, options = job.traces, job.options
    shown = _steps_shown(traces, options.steps)
    if options.practice:
        for trace, steps in zip(traces, shown, strict=True):
            practice.check_practice(trace, steps)
    parts = [page_figures(part.traces, part.options) for part in job.parts]
    figures, in_turn = [figure for part in parts for figure in part], len(parts) > 1
    job.note_figures(each.figure for each in figures)
    runs = []
    for trace, figure, steps in zip(traces, figures, shown, strict=True):
        run = {"firstStep": steps[0], "film": film(figure.picture, steps)}
        run |= narration(trace, steps, options.practice)
        if options.practice:
            run["answers"] = practice.answers(trace, steps, figure.targets(steps))
        runs.append(run)
    runs[0]["leadsOn"] = in_turn
    legend = [
        f'<li data-run="{number if in_turn else ""}">{entry}</li>'
        for number, part in enumerate(parts, 1)
        for entry in legend_entries(part, options)
    ]

    title, facts = _heading(traces, options.title)
    page = Template(assets.asset("page.html")).substitute(
        policy=assets.policy(assets.script()),
        style=assets.style(THEMES[options.theme], assets.asset("page.css")),
        script=assets.script(),
        mode="practice" if options.practice else "player",
        title=_text(title),
        facts=_text(facts),
        noun=traces[0].graph.noun,
        choices="".join(_choices(traces, race=not (options.practice or in_turn))),
        figures="".join(map(_figure, traces)),
        legend="".join(legend),
        assumed=_assumed(traces),
        details="".join(_details(trace, options.practice) for trace in traces),
        data=_packed(runs),
    )
    size = file.write(page.encode())
    longest = max(map(len, shown)) - 1
    return f"{count(longest, 'step')}, {size / 1000:,.0f} kB"


def _steps_shown(
    traces: Sequence[Trace], wanted: tuple[int | None, int | None] | None
) -> list[range]:
    """For each run, those of the wanted steps that it has, or else its last."""
    longest = steps_within(wanted, max(map(len, traces)))
    first, last = longest[0], longest[-1]
    shown = [range(min(first, len(trace)), min(last, len(trace)) + 1) for trace in traces]
    if (total := sum(len(steps) - 1 for steps in shown)) > MAX_STEPS:
        raise MazescopeError(
            f"{total:,} steps are too many for a page: the limit is {MAX_STEPS:,}; choose some, "
            f"as with --steps {first}:{first + MAX_STEPS // len(traces)}, or make a GIF"
        )
    return shown


def _heading(traces: Sequence[Trace], title: str | None) -> tuple[str, str]:
    """The title, and the facts beside it."""
    facts = list(dict.fromkeys(trace.graph.problem.source.name for trace in traces))
    if len(traces) == 1:
        facts.insert(0, traces[0].method.heading)
    if title and title.strip():
        return title.strip(), " · ".join(facts)
    return " on ".join(facts) if len(traces) == 1 else " · ".join(facts), ""


def _assumed(traces: Sequence[Trace]) -> str:
    """What the reader of the file took for granted, in its own English."""
    told = dict.fromkeys(s for trace in traces for s in trace.graph.problem.source.assumptions)
    return f'<small id="assumed" lang="en">{_text(" ".join(told))}</small>' if told else ""


def _choices(traces: Sequence[Trace], race: bool) -> Iterator[str]:
    """A button for each run, and perhaps one for the race of them all."""
    if len(traces) == 1:
        return
    names = {str(number): trace.method.title for number, trace in enumerate(traces, 1)}
    for value, name in ({"all": "Side by side", **names} if race else names).items():
        yield (
            f'<label class="choice"><input type="radio" name="run" value="{value}">'
            f"<span>{_text(name)}</span></label>"
        )


def _figure(trace: Trace) -> str:
    name = _text(trace.method.title)
    about = f"{name} on {_text(trace.graph.problem.source.name)}"
    return Template(assets.asset("figure.html")).substitute(name=name, about=about)


def _details(trace: Trace, practising: bool) -> str:
    """The todo list, the rules and the code of a run, as far as they are known."""
    method, sections = trace.method, []
    if method.todo:
        name, _, caption = todo_list.caption(trace).rpartition(": ")
        if practising:
            caption = f"{method.todo}, shown in the order of adding"
            if any(formula(trace, entry) for entry in trace.at(0).todo()):
                caption += f", with each {formula_name(trace)}"
        sections.append(
            f'<section class="todo"><h2>{_text(name)} <small>{_text(caption)}</small></h2>'
            '<ol tabindex="0" aria-label="Todo list"></ol></section>'
        )
    if code := trace.code:
        folded = practising and method.rules  # a solver's only rules are its code
        sections.append(
            f'<details class="code" {"" if folded else "open"}><summary><h2>Code '
            f"<small>{_text(code.name)}</small></h2></summary>"
            f"{_listing(code)}</details>"
        )
    if rules := [rule for rule in (method.summary, *method.rules.values()) if rule]:
        items = "".join(f"<li>{_text(rule)}</li>" for rule in rules)
        sections.append(
            '<details class="rules" open><summary><h2>Rules</h2></summary>'
            f"<ul>{items}</ul></details>"
        )
    return f"<aside hidden>{''.join(sections)}</aside>"


def _listing(code: Code) -> str:
    lines = [line.expandtabs(4) for line in code.text]
    style = f"counter-reset:line {code.first_line - 1};--longest:{max(map(len, lines), default=0)}"
    markup = "".join(f"<code>{_text(line)}\n</code>" for line in lines)
    return f'<pre tabindex="0" style="{style}">{markup}</pre>'


def _text(text: str) -> str:
    return escape(printable(text))


def _packed(data: Any) -> str:
    """JSON, deflated and in base 64. No text in it can then end the element that holds it."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return base64.b64encode(zlib.compress(text.encode())).decode()
