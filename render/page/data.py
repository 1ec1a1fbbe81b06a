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
from core.scene.scene import View
from core.scene.todo import Stay, TodoView
from core.scene.verdict import verdict_line
from render.page.figures import PageFigure
from render.writers.film import film


def run(figure: PageFigure, steps: range, practising: bool) -> dict[str, Any]:
    """A `Run`. Its lists by frame begin with the first of the steps."""
    scene = figure.figure.scene
    data: dict[str, Any] = {"firstStep": steps[0], "film": film(figure.picture, steps)}
    data |= {"focus": list(map(figure.focus, steps)), "fontSize": figure.figure.font_size}
    if practising:
        targets = list(map(figure.targets, steps if scene.view is View.TREE else steps[:1]))
        shown = {target[0] for frame in targets for target in frame}
        data["answers"] = practice.answers(scene.trace, steps, shown)._asdict()
        data["answers"]["targets"] = targets
    sentences, work, code = [], counters.work(scene), scene.trace.code
    for frame, step in enumerate(steps):
        if frame % 256 == 0:
            progress.report("describing", frame, len(steps))
        sentences.append(scene.sentence(step))
    stays = scene.todo.stays(steps, in_turn=not practising)  # their turn would be the answer
    places: dict[int | None, int] = {stay.entry.node: place for place, stay in enumerate(stays)}
    return data | {
        "sentences": sentences,
        "counterNames": [work.name, counters.waiting(scene).name],
        "counts": list(map(work.at, steps)) if work.known else [],
        "lines": code.line_numbers(steps) if code else [[]] * len(steps),
        "entries": [_entry(scene.todo, stay, steps, practising) for stay in stays],
        "due": [] if practising else [places.get(scene.at(step).next_node, -1) for step in steps],
        "verdict": verdict_line(scene.trace) if scene.is_over(steps[-1]) else "",
    }


def _entry(todo: TodoView, stay: Stay, steps: range, practising: bool) -> list[Any]:
    """An `Entry`."""
    entry, until = stay.entry, len(steps) if stay.left is None else stay.left - steps[0]
    full, tight, result = stay.formulas
    known = [stay.added - steps[0], until, entry.state, todo.name_of(entry)]
    if not practising:
        return [*known, full, +entry.backward]
    age = practice.arrival(entry.node)
    deciding = result if todo.kind.ranked and result else age
    return [*known, tight, +entry.backward, [entry.node, age, deciding]]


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
