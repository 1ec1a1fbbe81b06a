"""The scene for a search, or for a maze being made."""

from collections.abc import Iterable

from core.scene.scene import Scene, View
from core.trace.trace import Steps, Trace


def scene_of(trace: Steps, view: View) -> Scene:
    """A maze being made looks the same in every view."""
    if isinstance(trace, Trace):
        return Scene(trace, view)
    from core.scene.carving import CarvingScene  # a search's first paint does without it

    return CarvingScene(trace)


def side_by_side(traces: Iterable[Steps], view: View) -> list[Scene]:
    """A scene for each trace. Their distance maps share one scale, so they can be compared."""
    scenes = [scene_of(trace, view) for trace in traces]
    if any(scene.mapped for scene in scenes):
        farthest = max(scene.farthest for scene in scenes)
        for scene in scenes:
            scene.farthest = farthest
    return scenes
