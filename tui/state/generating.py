"""What kind of maze to generate."""

from dataclasses import dataclass

from core.generate import Recipe, fresh_seed, watching
from core.trace.carving import Carving
from tui.state.document import Document
from tui.state.runs import making_run

LOOPS = 0.1
"""The share of walls to open for a maze with loops."""


@dataclass(frozen=True)
class GeneratorOptions:
    kind: str = "backtracker"
    width: int = 20
    height: int = 15
    seed: int | None = None
    """None is a new seed each time."""
    loops: bool = True
    """Without loops, every strategy finds the same path."""
    terrain: bool = False
    blocks: bool = False
    watch: bool = True
    """Whether to show it being made, if that can be done."""

    @property
    def obstacle(self) -> str | None:
        """Why it is not shown being made, though that was asked for."""
        return watching.obstacle(self.recipe()) if self.watch else None

    def recipe(self) -> Recipe:
        seed, loops = fresh_seed() if self.seed is None else self.seed, LOOPS if self.loops else 0
        size = self.width, self.height
        return Recipe(self.kind, *size, seed, None, loops, self.terrain, self.blocks)

    def make(self) -> Document:
        if self.watch and not self.obstacle:
            return document_of(watching.watch(self.recipe()))
        return Document(self.recipe().make())


def document_of(carving: Carving) -> Document:
    """The maze, to be shown being made."""
    return Document(carving.maze, making=making_run(carving))
