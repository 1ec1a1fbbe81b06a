"""A maze with more cells than pixels. Each pixel stands for a square block of cells."""

from __future__ import annotations

from array import array
from itertools import zip_longest

from PIL import Image

from core import grid, progress
from core.scene import Scene
from core.themes import Role
from render.geometry import Geometry
from render.palette import LEVELS, Palette

_NOT_REACHED = array("I", [0]).itemsize * b"\xff"


class Overview:
    """A block shows the first of its cells that the search reaches, so no corridor is lost.

    Until then it shows its ground, darkened by its share of walls.
    """

    def __init__(self, scene: Scene, geometry: Geometry, palette: Palette) -> None:
        self.scene, self.geometry = scene, geometry
        self.ground = self._shaded_ground(palette)
        self.cells = array("i", [-1]) * len(self.ground) if scene.still else self._first_reached()
        """The cell that each block shows; -1 if the search never gets there."""

    def colours(self, step: int) -> bytes:
        """The colour of every block."""
        colours = bytearray(self.ground)
        blocks = [block for block, cell in enumerate(self.cells) if cell >= 0]
        for block, colour in zip(blocks, self._colours(blocks, step), strict=True):
            colours[block] = colour
        return bytes(colours)

    def changes(self, before: int, step: int) -> tuple[list[int], bytes]:
        """The blocks that may differ between two steps, and their new colours."""
        width, shrink, columns = (
            self.scene.maze.width,
            self.geometry.shrink,
            self.geometry.blocks[0],
        )
        shown = self.cells
        blocks = [
            block
            for cell in self.scene.changed(before, step)
            if shown[block := cell // width // shrink * columns + cell % width // shrink] == cell
        ]
        return blocks, self._colours(blocks, step)

    def _colours(self, blocks: list[int], step: int) -> bytes:
        cells, ground = [self.cells[block] for block in blocks], self.scene.ground
        return bytes(
            self.ground[block] if colour == ground[cell] else colour
            for block, cell, colour in zip(
                blocks, cells, self.scene.colours(cells, step), strict=True
            )
        )

    def _shaded_ground(self, palette: Palette) -> bytes:
        maze, ground = self.scene.maze, self.scene.ground

        def share(of: bytes) -> bytes:
            image = Image.frombuffer("L", (maze.width, maze.height), of, "raw", "L", 0, 1)
            return image.reduce(self.geometry.shrink).tobytes()

        # Of the kinds of ground, a block takes the one that most of its open cells have.
        kinds = [kind for kind in range(256) if kind != Role.WALL and kind in ground]
        floor = bytes(kinds[:1]) * (self.geometry.blocks[0] * self.geometry.blocks[1])
        if len(kinds) > 1:
            shares = [share(ground.translate(_only(kind))) for kind in kinds]
            floor = bytes(kinds[each.index(max(each))] for each in zip(*shares, strict=True))
        solid = grid.each(maze.terrain, lambda cost: 0 if cost else 255)
        if maze.thin:
            solid = grid.union(
                solid, grid.each(maze.open_sides, lambda w: 64 * (~w & 3).bit_count())
            )
        # Less dark than the true share, which would drown the search. Solid wall stays solid.
        levels = grid.each(share(solid), lambda part: round(LEVELS * (part / 255) ** 1.7))
        return palette.mix(Role.WALL, floor, levels)

    def _first_reached(self) -> array[int]:
        timeline, width, shrink = self.scene.timeline, self.scene.maze.width, self.geometry.shrink
        # Read without a sign, "no entry" is the largest number, which `min` passes over.
        entries = memoryview(timeline.latest).cast("B").cast("I")
        none, cells = int.from_bytes(_NOT_REACHED), array("i")
        for top in range(0, len(entries), width * shrink):
            rows = range(top, min(top + width * shrink, len(entries)), width)
            columns = [
                entries[row + x : row + width : shrink]
                for row in rows
                for x in range(min(shrink, width))
            ]
            firsts = map(min, zip_longest(*columns, fillvalue=none))
            cells.extend(-1 if entry == none else timeline.cells[entry] for entry in firsts)
            progress.report("scaling down", top, len(entries))
        return cells


def _only(kind: int) -> bytes:
    return bytes(255 * (colour == kind) for colour in range(256))
