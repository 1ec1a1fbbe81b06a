"""What a pane shows, and what the cursor, the mouse and the camera ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from core.scene.scene import Scene, View
from tui.figures.camera import Camera
from tui.figures.canvas import Place, TextCanvas
from tui.run import LazyLayout, PreparedRun

START_MARK, GOAL_MARK, DROPPED_MARK = "►", "★", "×"


@dataclass
class Figure(ABC):
    """A run at a step. It is made anew for each use. A *value* is a cell, or a node's name."""

    camera: Camera
    runs: Sequence[PreparedRun]
    """All that are on screen, which share one zoom."""
    view: View
    cursor: Hashable | None
    editing: bool
    colourless: bool
    run: PreparedRun
    step: int
    neighbour: int | None
    """The state that the line at work looks at."""

    @property
    def scene(self) -> Scene:
        return self.run.scenes[self.view]

    @cached_property
    def pointed(self) -> int | None:
        """The state that is lit up."""
        if self.neighbour is None and self.cursor is not None:
            return self.scene.graph.state(self.cursor)
        return self.neighbour

    @abstractmethod
    def paint(self, canvas: TextCanvas) -> None:
        """The canvas has the camera's size."""

    @abstractmethod
    def value_at(self, place: Place) -> Hashable | None:
        """What lies under a character of the pane."""

    @abstractmethod
    def beside(self, value: Any, direction: int) -> Hashable:
        """Where an arrow key takes the cursor."""

    @abstractmethod
    def zoom(self, closer: bool) -> None:
        """Go to the next zoom level."""

    @abstractmethod
    def caption(self) -> str:
        """The zoom level in a word or two."""

    def layout(self) -> LazyLayout[Any, Any] | None:
        """That of a graph or a tree."""
        return None

    def is_whole(self) -> bool:
        """Whether there is nothing to pan to."""
        return True

    def follow(self, values: Sequence[Any], centre: bool = False) -> bool:
        """Bring these into view, or else the first. Returns whether the camera moved."""
        return False

    def pan(self, columns: float, rows: float) -> None:
        return
