"""Two PDFs: the sheets, and their key."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from core import formats, language, progress
from core.errors import MazescopeError, printable
from core.files import STREAM, StrPath, refuse_same_file, writing
from core.formats.named import edges
from core.generate import fresh_seed
from core.language import _, number
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import DrawnAs, Problem
from core.scene.scene import Scene, View
from core.trace.trace import Trace
from render.figures.choose import figure_for
from render.figures.figure import Figure
from render.figures.grid import GridFigure
from render.figures.labels import ROOM_FOR_COSTS
from render.figures.symbols import LEGIBLE
from render.kinds import check_suffix, require
from render.layout import frame_around
from render.options import PictureOptions
from render.picture import Moment, Picture, Placed
from render.shapes import moved
from render.worksheet import instructions
from render.worksheet.options import MAX_NODES, PAPERS, WorksheetOptions
from render.worksheet.tables import TABLES
from render.worksheet.variants import Symptom, Variant, choose, lengths_for
from render.writers import svg

# In pixels, which are about as large on paper as on a screen:
_BESIDE_THE_RULES, _ABOVE_THE_RULES = (340, 230), (640, 380)
_MARGIN, _SMALLEST_CELL, _NODE = 20, 24, 22
_A_CLASS, _AT_ONCE = 40, 12
"""More sheets than a class needs are typeset so many at a time, to save memory."""


@dataclass(frozen=True)
class Worksheets:
    """What was written."""

    key: str
    """The key's file."""
    seed: int | None
    """None if the maze was given."""
    sheets: list[dict[str, Any]]
    """Each one's `maze` as the text of its file, its `takes` and its `path`."""
    problem: Problem
    """That of the first sheet."""


def save(out: StrPath, options: WorksheetOptions) -> Worksheets:
    """Write the sheets to `out` and their key beside it. Neither appears until both are whole."""
    if os.fspath(out) == STREAM:
        raise MazescopeError("the sheets and their key are two files; name one, such as sheets.pdf")
    check_suffix(out, (".pdf",))
    require("typst")
    from render.writers import pdf

    key = f"{os.path.splitext(out)[0]}-key{PurePath(out).suffix}"
    for name in (out, key):
        refuse_same_file(options.maze.source.path if options.maze else None, name)
    seed = fresh_seed() if options.seed is None else options.seed
    with writing(out) as sheets_file, writing(key) as key_file:
        variants = choose(options, seed)
        content = _content(variants, options, seed)
        answers = content["sheets"][:1] if options.maze else content["sheets"]
        for file, is_key, sheets in (
            (sheets_file, False, content["sheets"]),
            (key_file, True, answers),
        ):
            parts = _parts(content | {"key": is_key}, sheets)
            pdf.join(file, (pdf.typeset("worksheet", part) for part in parts))
    records = [_record(variant.trace) for variant in variants]
    return Worksheets(key, None if options.maze else seed, records, variants[0].trace.graph.problem)


def _content(variants: list[Variant], options: WorksheetOptions, seed: int) -> dict[str, Any]:
    """What templates/worksheet.typ reads."""
    trace, pages = variants[0].trace, {}
    # A table that ended with the search would give its length away.
    steps = len(trace) + 2 if options.maze else lengths_for(options)[-1]
    if (nodes := trace.graph.open_count) > (most := MAX_NODES.get(options.table, nodes)):
        advice = "a smaller graph" if options.maze else "a shorter --length"
        raise MazescopeError(
            f"--table {options.table} has room for {most} nodes, not {nodes:,}; "
            f"choose {advice}, or another table"
        )
    for done, variant in enumerate(variants):
        progress.report("drawing", done, len(variants))
        if variant.trace not in pages:
            pages[variant.trace] = _page(variant, options.table, steps)
    name = trace.method.textbook_name or trace.label
    title = printable(options.title or _("Trace {strategy} by hand").format(strategy=_(name)))
    origin = options.maze.source.name if options.maze else _("seed {seed}").format(seed=seed)
    return {
        "title": title,
        "language": language.code(),
        "words": _words(title, printable(origin)),
        "paper": PAPERS[options.paper],
        "table": options.table,
        "sheets": [
            pages[variant.trace]
            | {"heading": _("Sheet {number}").format(number=place)}
            | {"key_heading": _("Key to sheet {number}").format(number=place)}
            for place, variant in enumerate(variants, start=1)
        ],
    }


def _parts(content: dict[str, Any], sheets: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Some sheets at a time. The last part of a key ends with an overview of them all."""
    size = _AT_ONCE if len(sheets) > _A_CLASS else _A_CLASS
    for first in range(0, len(sheets), size):
        progress.report("typesetting", first, len(sheets))
        ends = content["key"] and len(sheets) > 1 and first + size >= len(sheets)
        overview = [(s["takes"], s["path"], s["cost"]) for s in sheets] if ends else []
        some = sheets[first : first + size]
        yield content | {"sheets": some, "several": len(sheets) > 1, "overview": overview}


def _words(title: str, origin: str) -> dict[str, str]:
    return {
        "key_title": _("{title}: key").format(title=title),
        "key": _("Key · {origin}").format(origin=origin),
        "name": _("Name"),
        "sheet": _("Sheet"),
        "takes": _("Takes"),
        "path": _("Path"),
        "cost": _("Cost"),
        "mistakes": _("How the usual mistakes show"),
    }


def _page(variant: Variant, table: str, steps: int) -> dict[str, Any]:
    trace = variant.trace
    graph = trace.graph
    blank = _figure(trace, View.MAZE, wide=False)
    if wide := not _fits_beside_the_rules(blank):
        blank = _figure(trace, View.MAZE, wide)
    if not _is_legible(blank):
        name = graph.problem.source.name
        raise MazescopeError(f"{name} is too large to be read on a sheet; choose a smaller one")
    return {
        "task": instructions.task(trace),
        "rules": instructions.rules(variant.plan, trace, table),
        "wide": wide,
        "figure": _markup(blank),
        "solution": _markup(_figure(trace, View.PATH, wide)),
        **TABLES[table](trace, steps)._asdict(),
        "takes": list(map(graph.name, trace.takes())),
        "path": list(map(graph.name, trace.route)) or [_("none")],
        "cost": "–" if trace.cost is None else number(trace.cost),
        "mistakes": [_in_words(symptom) for symptom in reversed(variant.symptoms)],
    }


def _figure(trace: Trace, view: View, wide: bool) -> Figure:
    # Nodes as large as they can be would push the costs off their edges, and leave them unclear.
    node = _NODE if not wide and trace.graph.problem.drawn_as is DrawnAs.NODES else None
    box = _ABOVE_THE_RULES if wide else _BESIDE_THE_RULES
    return figure_for(Scene(trace, view), box, PictureOptions(view, "print", cell_size=node))


def _fits_beside_the_rules(figure: Figure) -> bool:
    (width, height), problem = figure.size, figure.scene.graph.problem
    if isinstance(problem, Maze):
        return width >= problem.width * _SMALLEST_CELL
    return width <= _BESIDE_THE_RULES[0] and height <= _BESIDE_THE_RULES[1]


def _is_legible(figure: Figure) -> bool:
    if isinstance(figure, GridFigure):
        return figure.geometry.room >= (
            ROOM_FOR_COSTS if figure.scene.maze.has_terrain else LEGIBLE
        )
    return all(side <= 2 * most for side, most in zip(figure.size, _ABOVE_THE_RULES, strict=True))


def _markup(figure: Figure) -> str:
    width, height = (length + 2 * _MARGIN for length in figure.size)
    frame = moved(frame_around(figure, 1), _MARGIN, _MARGIN)
    picture = Picture((width, height), figure.palette, frame, [Placed(_MARGIN, _MARGIN, figure)])
    return "\n".join(svg.markup(picture, Moment(len(figure.scene.trace))))


def _in_words(symptom: Symptom) -> str:
    """How whoever marks the sheet can tell this mistake."""
    wrong, name, mistake = symptom.trace, symptom.trace.graph.name, _(symptom.mistake)
    if symptom.step is None:
        path = " ".join(map(name, wrong.route))
        return _("With {mistake}, the path is {path}.").format(mistake=mistake, path=path)
    if symptom.step > len(wrong):
        message = _("With {mistake}, the search ends at step {step}.")
        return message.format(mistake=mistake, step=len(wrong))
    message, taken = _("With {mistake}, step {step} takes {name}."), wrong.takes()[symptom.step - 1]
    return message.format(mistake=mistake, step=symptom.step, name=name(taken))


def _record(trace: Trace) -> dict[str, Any]:
    problem = trace.graph.problem
    text = None  # a problem that no format holds
    if isinstance(problem, NamedGraph):
        text = edges.write(problem).decode()
    elif isinstance(problem, Maze):
        drawing = formats.format_for("maze.txt", problem)
        whole = "mazescope" if formats.losses(problem, drawing) else drawing
        text = formats.dump(problem, whole).decode()
    takes = list(map(trace.graph.as_json, trace.takes()))
    return {"maze": text, "takes": takes, "path": list(map(trace.graph.as_json, trace.route))}
