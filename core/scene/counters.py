"""The numbers that are shown beside a figure, and change with the step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.language import number, pgettext
from core.scene.scene import Scene
from core.scene.todo import limit_name


class Counter(NamedTuple):
    name: str
    at: Callable[[int], float]
    known: bool = True
    """Not so for a solver whose takes or whose list could not be seen."""


def work(scene: Scene) -> Counter:
    trace = scene.trace
    name = pgettext("counter", "visited") if scene.search else pgettext("counter", "passages")
    return Counter(name, trace.count_at, trace.method.observed)


def waiting(scene: Scene) -> Counter:
    at = scene.trace.at
    return Counter(pgettext("counter", "todo"), lambda step: at(step).todo_count, scene.todo.seen)


def lined_up(scene: Scene, scenes: Sequence[Scene]) -> list[tuple[Counter, float]]:
    """All counters of one of some finished scenes, each with the value that needs most room."""
    trace, steps = scene.trace, Counter(pgettext("counter", "step"), lambda step: step)
    counters: list[tuple[Counter, float]] = [(steps, max(each.last for each in scenes))]
    if (done := work(scene)).known:
        counters.append((done, max(work(each).at(each.last) for each in scenes)))
    if longest := max(each.trace.longest_todo for each in scenes):
        counters.append((waiting(scene), longest))
    if trace.rounds:
        limit = Counter(
            limit_name(trace), lambda step: (trace.at(step).round or trace.rounds[0]).limit
        )
        widest = max((each.limit for each in trace.rounds), key=lambda at: len(number(at)))
        counters.append((limit, widest))
    return counters
