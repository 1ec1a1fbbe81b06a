"""What data.js reads: each run's frames, sentences and todo list, and the scripts' words."""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import Any

from core import progress
from core.language import _, pgettext
from core.nouns import NOUNS
from core.scene import counters, practice
from core.scene.scene import Scene, View
from core.scene.todo import extra_digits, formulas
from render.figures.figure import Figure
from render.figures.grid import GridFigure
from render.picture import Moment, Picture
from render.shapes import Area
from render.writers.film import film

_PHONE_WIDTH, _MARGIN = 360, 8
_RULER_ROOM = (26, 19, 13, 13)
"""Left, top, right and bottom, in points."""


def run(figure: Figure, steps: range, practising: bool) -> dict[str, Any]:
    """A `Run`. Its lists by frame begin with the first of the steps."""
    scene, picture = figure.scene, picture_of(figure)
    data: dict[str, Any] = {"firstStep": steps[0], "film": film(picture, steps)}
    focus = [[_placed(picture, area) for area in _at_work(figure, step)] for step in steps]
    data |= {"focus": focus, "fontSize": figure.font_size}
    if practising:
        targets = [
            [(state, _placed(picture, area), node) for state, area, node in figure.areas(moment)]
            for moment in map(Moment, steps if scene.view is View.TREE else steps[:1])
        ]
        shown = {target[0] for frame in targets for target in frame}
        data["answers"] = practice.answers(scene.trace, steps, shown) | {"targets": targets}
    sentences, work, code = [], counters.work(scene), scene.trace.code
    for frame, step in enumerate(steps):
        if frame % 256 == 0:
            progress.report("describing", frame, len(steps))
        sentences.append(scene.sentence(step))
    entries = entries_of(scene, steps, practising)
    places: dict[int | None, int] = {node: place for place, node in enumerate(entries)}
    return data | {
        "sentences": sentences,
        "counterNames": [work.name, counters.waiting(scene).name],
        "counts": list(map(work.at, steps)) if work.known else [],
        "lines": code.line_numbers(steps) if code else [[]] * len(steps),
        "entries": list(entries.values()),
        "due": [] if practising else [places.get(scene.at(step).next_node, -1) for step in steps],
        "verdict": scene.verdict.line if scene.is_over(steps[-1]) else "",
    }


def picture_of(figure: Figure) -> Picture:
    """Each figure is a picture of its own, for the browser to arrange."""
    zoom = max(1, round(max(figure.size) / _PHONE_WIDTH))  # rulers stay readable there
    return figure.alone([zoom * n if figure.scene.is_grid else _MARGIN for n in _RULER_ROOM], zoom)


def _placed(picture: Picture, area: Area) -> list[int]:
    left, top, _figure = picture.drawings[0]
    return [round(length) for length in (left + area.x, top + area.y, area.width, area.height)]


def _at_work(figure: Figure, step: int) -> list[Area]:
    """What the zoom follows: what a step took and added, and a graph's path."""
    scene, now = figure.scene, figure.scene.at(step)
    if isinstance(figure, GridFigure):  # what it added lies next to it
        cell, side = scene.graph.start if now.current is None else now.current, figure.geometry.cell
        return [Area.around(*figure.geometry.centre(cell), side, side)]
    entries = [now.took, *now.added] if now.took else now.added
    areas = {state if n is None else n: area for state, area, n in figure.areas(Moment(step))}
    if scene.view is View.TREE:
        keys = [each.node for each in entries]
    else:
        keys = [*(each.state for each in entries), *reversed(scene.path(step))]
    return [areas[key] for key in keys if key in areas]


def entries_of(scene: Scene, steps: range, practising: bool) -> dict[int, list[Any]]:
    """Each `Entry` by its node."""
    todo, last, rows = scene.todo, scene.at(steps[-1]), {}
    entries = todo.entries(steps, in_turn=not practising)  # their turn would be the answer
    # A list that is not in turn has only its numbers to show which entry is due.
    extra = extra_digits(scene.trace, (entry for entry, _added in entries)) if practising else 0
    for entry, added in entries:
        full, tight, result = formulas(scene.trace, entry, extra)
        left, number = last.left_at(entry.node) or steps.stop, tight if practising else full
        frames, name = (added - steps[0], left - steps[0]), todo.name_of(entry)
        rows[entry.node] = row = [*frames, entry.state, name, number, +entry.backward]
        if practising:
            age = practice.arrival(entry.node)
            row.append([entry.node, age, result if todo.kind.ranked and result else age])
    return rows


def packed(runs: Sequence[dict[str, Any]]) -> str:
    """JSON, deflated and in base 64. No text in it can then end the element that holds it."""
    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    # A part at a time, since encoding takes twelve times the memory of its text.
    members = (",".join(f'"{key}":{encode(part)}' for key, part in run.items()) for run in runs)
    text = "[{" + "},{".join(members) + "}]"
    return base64.b64encode(zlib.compress(text.encode())).decode()


def words(noun: str) -> dict[str, str]:
    """By the names that `say` takes. It fills in their fields."""
    return {
        "play": _("Play"),
        "pause": _("Pause"),
        "position": _("{step} of {last}"),
        "next": _("next"),
        "empty": _("empty"),
        # Translators: a script fills in these numbers, so one form must suit them all
        "more": pgettext("any number", "{count} more"),
        "race": pgettext("any number", "Step {step}: {ended} of {all} searches ended."),
        "question": _(NOUNS[noun].question),
        "right": _("Right."),
        "wrong": _("No: {reason}"),
        "tie": _("{reason} This costs no point: pick again."),
        "several": _("{name} has several entries: pick one of them in the todo list."),
        "left": _("This entry is no longer in the todo list."),
        "score": _("Score {points} of {steps}"),
        "done": _("Done. Your score is {points} of {steps}."),
    }
