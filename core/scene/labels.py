"""What a view writes on a state or on a node of the search tree."""

import heapq
import math
from collections.abc import Iterable

from core.language import number
from core.model.maze import MazeGraph
from core.scene.scene import Scene, View
from core.trace.step import Entry
from core.trace.trace import Steps

LABELLED = (View.ORDER, View.SCORES, View.MARKS)
"""The views in which `label` has something to say."""
MOST_TAKES = 3
_SAMPLE = 30


def label(scene: Scene, state: int, step: int) -> str:
    """A state's label on one line, such as "4", "2, 7" or "140+253=393"; "" if it has none."""
    values = label_values(scene, state, step)
    return sum_of(values) if scene.view is View.SCORES else ", ".join(values)


def label_values(scene: Scene, state: int, step: int) -> list[str]:
    """Its parts, of which the last says most: the sum, or the latest step.

    In `order` a cell shows the first step that took it, and a named node the later ones too.
    """
    if scene.view not in LABELLED or not (entry := (now := scene.trace.at(step)).of(state)):
        return []
    if scene.view is View.SCORES:
        return scores(scene.trace, entry)
    if scene.view is View.MARKS:
        return [entry.mark] if entry.mark else scores(scene.trace, entry._replace(estimate=None))
    takes = list(map(str, now.takes_of(state)))
    if scene.has_cells:
        return takes[:1]
    return takes if len(takes) <= MOST_TAKES else [takes[0], "…", takes[-1]]


def scores(trace: Steps, entry: Entry) -> list[str]:
    """Cost, estimate and sum, or the one of the first two that the search uses; or nothing."""
    if entry.cost is None or math.isinf(entry.cost):
        return []
    return written(trace, entry.cost, entry.estimate)


def written(trace: Steps, cost: float, estimate: float | None) -> list[str]:
    values = [cost]
    if estimate is not None:
        values = [estimate] if trace.method.ignores_costs else [cost, estimate, cost + estimate]
    if isinstance(trace.graph, MazeGraph) and trace.graph.diagonal:
        values = [round(value, 1) for value in values]  # enough for the roots that diagonals bring
    return [number(value, grouped=False) for value in values]


def widest(values: Iterable[float]) -> list[float]:
    """The few of some numbers that need most room."""
    return heapq.nlargest(_SAMPLE, set(values), key=lambda value: (len(number(value)), value))


def widest_scores(trace: Steps) -> list[list[str]]:
    """A few scores that need as much room as any in a search."""
    heuristic = trace.method.heuristic
    estimates = widest(map(heuristic, trace.reached())) if heuristic else [None]
    scores = [written(trace, g, h) for g in widest(trace.costs_seen()) for h in estimates]
    return heapq.nlargest(_SAMPLE, scores, key=lambda each: len("".join(each)))


def sum_of(scores: list[str]) -> str:
    """Scores on one line."""
    return "{}+{}={}".format(*scores) if len(scores) > 1 else "".join(scores)
