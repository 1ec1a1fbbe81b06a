"""What a view writes on a state or on a node of the search tree."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence

from core.language import number
from core.model.maze import MazeGraph
from core.model.named import EdgeGraph
from core.scene.scene import LABELLED, Scene, View
from core.trace.step import Entry
from core.trace.trace import Steps

_MOST_TAKES = 3
_SAMPLE = 30


def label_values(scene: Scene, state: int, step: int) -> list[str]:
    """The parts of a state's label, of which the last says most: the sum, or the latest step.

    In `order` a cell shows the first step that took it, and a named node the later ones too.
    """
    if not _labelled(scene) or not (entry := (now := scene.trace.at(step)).of(state)):
        return []
    if scene.view is View.SCORES:
        return scores(scene.trace, entry)
    if scene.view is not View.ORDER:
        return [entry.mark] if entry.mark else scores(scene.trace, entry._replace(estimate=None))
    takes = list(map(str, now.takes_of(state)))
    if scene.has_cells:
        return takes[:1]
    return takes if len(takes) <= _MOST_TAKES else [takes[0], "…", takes[-1]]


def node_label(scene: Scene, state: int, step: int) -> str:
    """The same on one line, such as "4", "2, 7" or "140+253=393"; or else the state's estimate."""
    values = label_values(scene, state, step)
    label = sum_of(values) if scene.view is View.SCORES else ", ".join(values)
    return label or estimate_label(scene, state)


def estimate_label(scene: Scene, state: int) -> str:
    """Such as "h=7", where no other number would be mistaken for it.

    It is the search's own. A handout shows those of the graph, whatever the search.
    """
    graph, heuristic = scene.graph, scene.trace.method.heuristic
    if not isinstance(graph, EdgeGraph) or (_labelled(scene) and scene.view is not View.SCORES):
        return ""
    given = graph.named.estimates.get(graph.value(state)) if scene.still else None
    estimate = heuristic(state) if heuristic else given
    return "" if estimate is None else f"h={number(estimate)}"


def _labelled(scene: Scene) -> bool:
    """A node has room for the distance that its colour stands for."""
    return scene.view in LABELLED or (scene.mapped and not scene.has_cells)


def scores(trace: Steps, entry: Entry) -> list[str]:
    """Cost, estimate and sum, or the one of the first two that the search uses; or nothing."""
    if entry.cost is None or math.isinf(entry.cost):
        return []
    return _written(trace, entry.cost, entry.estimate)


def _written(trace: Steps, cost: float, estimate: float | None) -> list[str]:
    values = [cost]
    if estimate is not None:
        values = [estimate] if trace.method.ignores_costs else [cost, estimate, cost + estimate]
    if isinstance(trace.graph, MazeGraph) and trace.graph.diagonal:
        values = [round(value, 1) for value in values]  # enough for the roots that diagonals bring
    return [number(value, grouped=False) for value in values]


def _widest(values: Iterable[float]) -> list[float]:
    """The few of some numbers that need most room."""
    return heapq.nlargest(_SAMPLE, set(values), key=lambda value: (len(number(value)), value))


def widest_scores(trace: Steps, estimates: bool = True) -> list[list[str]]:
    """A few scores that need as much room as any in a search."""
    heuristic = trace.method.heuristic
    widest = _widest(map(heuristic, trace.reached())) if heuristic and estimates else [None]
    scores = [_written(trace, g, h) for g in _widest(trace.costs_seen()) for h in widest]
    return heapq.nlargest(_SAMPLE, scores, key=lambda each: len("".join(each)))


def widest_labels(scenes: Sequence[Scene]) -> list[list[str]]:
    """For each node of a named graph, labels as wide as any that it has in these scenes."""
    widest: list[list[str]] = [[] for _ in range(scenes[0].graph.size)]
    for scene in scenes:
        trace, heuristic = scene.trace, scene.trace.method.heuristic
        takes = Counter(trace.takes() if scene.view is View.ORDER else ())
        costs, reached = _widest(trace.costs_seen()), set(trace.reached())
        for state, own in enumerate(widest):
            own.append(estimate_label(scene, state))
            if scene.view is View.ORDER:
                own.append(", ".join([str(len(trace))] * min(takes[state], _MOST_TAKES)))
            elif _labelled(scene) and state in reached:
                estimate = heuristic(state) if heuristic and scene.view is View.SCORES else None
                own += [sum_of(_written(trace, cost, estimate)) for cost in costs]
    return widest


def sum_of(scores: list[str]) -> str:
    """Scores on one line."""
    return "{}+{}={}".format(*scores) if len(scores) > 1 else "".join(scores)
