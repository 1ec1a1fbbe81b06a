"""Two PDFs: the sheets, and their key."""

import os
from collections.abc import Iterator
from operator import gt
from typing import Any

from core import formats, language, progress
from core.errors import MazescopeError, printable
from core.files import STREAM, StrPath, refuse_same_file, writing
from core.formats.named import edges
from core.language import _, number
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import DrawnAs
from core.scene.scene import Scene, View
from core.trace.trace import Trace
from render.figures.choose import figure_for
from render.figures.figure import Figure
from render.figures.grid import GridFigure
from render.figures.labels import ROOM_FOR_COSTS
from render.figures.symbols import LEGIBLE
from render.kinds import check_suffix, require
from render.options import PictureOptions
from render.picture import Moment
from render.worksheet import instructions
from render.worksheet.options import MAX_NODES, PAPERS, WorksheetOptions
from render.worksheet.tables import TABLES
from render.worksheet.variants import Variant, choose, lengths_for
from render.writers import svg

# In pixels, which are about as large on paper as on a screen:
_BESIDE_THE_RULES, _ABOVE_THE_RULES = (340, 230), (640, 380)
_MARGIN, _SMALLEST_CELL, _NODE = 20, 24, 22
_A_CLASS, _AT_ONCE = 40, 12
"""More sheets than a class needs are typeset so many at a time, to save memory."""


def key_for(out: StrPath) -> str:
    return "-key".join(os.path.splitext(out))


def save(out: StrPath, options: WorksheetOptions) -> list[Trace]:
    """Write the sheets and their key, and give each sheet's search. Both appear, or neither."""
    if os.fspath(out) == STREAM:
        raise MazescopeError("the sheets and their key are two files; name one, such as sheets.pdf")
    check_suffix(out, (".pdf",))
    require("typst")
    from render.writers import pdf

    for name in (out, key_for(out)):
        refuse_same_file(options.maze.source.path if options.maze else None, name)
    with writing(out) as sheets_file, writing(key_for(out)) as key_file:
        variants = choose(options)
        shared, sheets = _shared(variants[0].trace, options), _sheets(variants, options)
        answers = sheets[:1] if options.maze else sheets
        for file, is_key, pages in ((sheets_file, False, sheets), (key_file, True, answers)):
            parts = (pdf.typeset("worksheet", shared | part) for part in _parts(pages, is_key))
            pdf.join(file, parts)
    return [variant.trace for variant in variants]


def _shared(trace: Trace, options: WorksheetOptions) -> dict[str, Any]:
    """What templates/worksheet.typ reads for all its pages."""
    name = trace.method.textbook_name or trace.label
    title = printable(options.title or _("Trace {strategy} by hand").format(strategy=_(name)))
    maze, seed = options.maze, options.seed
    origin = maze.source.name if maze else _("seed {seed}").format(seed=seed)
    return {
        "title": title,
        "language": language.code(),
        "paper": PAPERS[options.paper],
        "table": options.table,
        "words": {
            "key_title": _("{title}: key").format(title=title),
            "key": _("Key · {origin}").format(origin=printable(origin)),
            "name": _("Name"),
            "sheet": _("Sheet"),
            "takes": _("Takes"),
            "path": _("Path"),
            "cost": _("Cost"),
            "mistakes": _("How the usual mistakes show"),
        },
    }


def _parts(sheets: list[dict[str, Any]], is_key: bool) -> Iterator[dict[str, Any]]:
    """Some sheets at a time. The last part of a key ends with an overview of them all."""
    size, several = _AT_ONCE if len(sheets) > _A_CLASS else _A_CLASS, len(sheets) > 1
    for first in range(0, len(sheets), size):
        progress.report("typesetting", first, len(sheets))
        ends = is_key and several and first + size >= len(sheets)
        overview = [(s["takes"], s["path"], s["cost"]) for s in sheets] if ends else []
        some = sheets[first : first + size]
        yield {"key": is_key, "sheets": some, "several": several, "overview": overview}


def _sheets(variants: list[Variant], options: WorksheetOptions) -> list[dict[str, Any]]:
    trace, sheets = variants[0].trace, list[dict[str, Any]]()
    # A table that ended with the search would give its length away.
    steps = len(trace) + 2 if options.maze else lengths_for(options)[-1]
    if (nodes := trace.graph.open_count) > (most := MAX_NODES.get(options.table, nodes)):
        advice = "a smaller graph" if options.maze else "a shorter --length"
        raise MazescopeError(
            f"--table {options.table} has room for {most} nodes, not {nodes:,}; "
            f"choose {advice}, or another table"
        )
    for place, variant in enumerate(variants, start=1):
        progress.report("drawing", place - 1, len(variants))
        page = sheets[0] if options.maze and sheets else _page(variant, options.table, steps)
        heading, in_key = _("Sheet {number}").format(number=place), _("Key to sheet {number}")
        sheets.append(page | {"heading": heading, "key_heading": in_key.format(number=place)})
    return sheets


def _page(variant: Variant, table: str, steps: int) -> dict[str, Any]:
    trace, name = variant.trace, variant.trace.graph.name
    return {
        "task": instructions.task(trace),
        "rules": instructions.rules(variant.plan, trace, table),
        **_figures(trace),
        **TABLES[table](trace, steps)._asdict(),
        "takes": list(map(name, trace.takes())),
        "path": list(map(name, trace.route)) or [_("none")],
        "cost": "–" if trace.cost is None else number(trace.cost),
        "mistakes": variant.symptoms,
    }


def _figures(trace: Trace) -> dict[str, Any]:
    """The figure without and with its path: beside the rules if it fits, or else above them."""
    problem = trace.graph.problem

    def figure(view: View, wide: bool) -> Figure:
        # The largest nodes would push the costs off their edges, and leave them unclear.
        node = _NODE if not wide and problem.drawn_as is DrawnAs.NODES else None
        box = _ABOVE_THE_RULES if wide else _BESIDE_THE_RULES
        return figure_for(Scene(trace, view), box, PictureOptions(view, "print", cell_size=node))

    blank = figure(View.MAZE, wide=False)
    has_small_cells = isinstance(problem, Maze) and blank.size[0] < problem.width * _SMALLEST_CELL
    if wide := has_small_cells or any(map(gt, blank.size, _BESIDE_THE_RULES)):
        blank = figure(View.MAZE, wide)
    legible = all(side <= 2 * most for side, most in zip(blank.size, _ABOVE_THE_RULES, strict=True))
    if isinstance(blank, GridFigure):
        legible = blank.geometry.room >= (ROOM_FOR_COSTS if trace.maze.has_terrain else LEGIBLE)
    if not legible:
        name = problem.source.name
        raise MazescopeError(f"{name} is too large to be read on a sheet; choose a smaller one")
    pictures = (each.alone([_MARGIN] * 4) for each in (blank, figure(View.PATH, wide)))
    question, solution = ("\n".join(svg.markup(each, Moment(len(trace)))) for each in pictures)
    return {"wide": wide, "figure": question, "solution": solution}


def record(trace: Trace) -> dict[str, Any]:
    """A sheet for programs: its `maze` as the text of its file, its `takes` and its `path`."""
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
