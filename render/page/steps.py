"""What the page says at each step of a run: the sentence, the todo list and the lines of code."""

from typing import Any

from core import progress
from core.scene import counters
from core.scene.practice import arrival
from core.scene.scene import Scene
from core.scene.todo import Stay, TodoView
from core.scene.verdict import verdict_line


def narration(scene: Scene, steps: range, practice: bool) -> dict[str, Any]:
    """These parts of a `Run` in data.js. The lists by frame begin with the first of the steps."""
    sentences, work, code = [], counters.work(scene), scene.trace.code
    for frame, step in enumerate(steps):
        if frame % 256 == 0:
            progress.report("describing", frame, len(steps))
        sentences.append(scene.sentence(step))
    stays = scene.todo.stays(steps, in_turn=not practice)  # their turn would be the answer
    places: dict[int | None, int] = {stay.entry.node: place for place, stay in enumerate(stays)}
    return {
        "sentences": sentences,
        "counterNames": [work.name, counters.waiting(scene).name],
        "counts": list(map(work.at, steps)) if work.known else [],
        "lines": code.line_numbers(steps) if code else [[]] * len(steps),
        "entries": [_entry(scene.todo, stay, steps, practice) for stay in stays],
        "due": [] if practice else [places.get(scene.todo.due(step), -1) for step in steps],
        "verdict": verdict_line(scene.trace) if scene.is_over(steps[-1]) else "",
    }


def _entry(todo: TodoView, stay: Stay, steps: range, practised: bool) -> list[Any]:
    """An `Entry` of data.js."""
    entry, until = stay.entry, len(steps) if stay.left is None else stay.left - steps[0]
    full, tight, result = stay.formulas
    known = [stay.added - steps[0], until, entry.state, todo.name_of(entry)]
    if not practised:
        return [*known, full, +entry.backward]
    age = arrival(entry.node)
    deciding = result if todo.kind.ranked and result else age
    return [*known, tight, +entry.backward, [entry.node, age, deciding]]
