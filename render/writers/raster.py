"""A picture as pixels, one byte each, that follows the moments of an animation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import repeat

from PIL import Image
from pygame import Rect, Surface

from core import progress
from core.scene.themes import Role
from render.palette import CLEAR
from render.picture import Moment, Picture
from render.shapes import Primitive, Shape, moved
from render.timing import AnimationFrame
from render.writers.damage import Damage
from render.writers.painter import Painter, Shift, pixels_of
from render.writers.surfaces import as_image, blank, from_numbers, numbers_of

_WIDE_GAP = 75_000
"""Skipping so many unchanged pixels saves a GIF enough time to be worth its 300 bytes."""
_TIMES_THE_CHANGE = 22
"""Where little changes, a narrower gap would already take most of the frame's time."""


class Raster:
    """Stills and animations both come from here, so a frame equals the still of its step."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._surface = blank(picture.size, Role.BACKGROUND)
        self._painter = Painter(picture.palette, len(picture.drawings))
        self._painter.paint(picture.fixed, self._surface)
        self._changed = [self._surface.get_rect()]
        self._moment: Moment | None = None
        self._shown: list[Sequence[Shape]] = [[] for _ in picture.drawings]
        """The shapes of each drawing that has no `changes`."""
        self._damage = [Damage(drawing.size) for _, _, drawing in picture.drawings]
        # These never reach the surface, where their smooth edges could not be painted twice.
        self._overlay = [
            moved(symbol, x, y)
            for x, y, drawing in picture.drawings
            for symbol in drawing.overlay()
        ]
        self._overlay_areas = [_bounds(symbol) for symbol in self._overlay]

    def show(self, moment: Moment) -> None:
        """Go on to a moment. It must not be earlier than the last one."""
        for index, (x, y, drawing) in enumerate(self._picture.drawings):
            if (changes := drawing.changes(self._moment, moment)) is not None:
                self._changed += self._painter.paint(changes, self._surface, (x, y))
            elif (shapes := list(drawing.shapes(moment))) != self._shown[index]:
                for area, within in self._damage[index].since(self._shown[index], shapes):
                    self._redraw(within, area, (x, y))
                self._shown[index] = shapes
        self._moment = moment

    def image(self) -> Image.Image:
        """The whole picture, in its colours."""
        whole = self._surface.get_rect()
        self._changed.clear()
        numbers = numbers_of(self._with_overlay(whole, [whole]))
        return as_image(numbers, whole.size, self._picture.palette)

    def take_changes(self) -> tuple[Rect, list[Image.Image | int]]:
        """The area that changed since the last call: bands of pixels, and counts of CLEAR ones."""
        changed, self._changed = list(filter(None, self._changed)), []
        if not changed:
            return Rect(0, 0, 1, 1), [1]
        bounds = changed[0].unionall(changed)
        parts: list[Image.Image | int] = []
        done = bounds.top
        for areas in _bands(changed, bounds.width):
            band = Rect(bounds.x, areas[0].y, bounds.width, 1).unionall(areas)
            patch = bytearray([CLEAR]) * (band.width * band.height)
            finished, back = self._with_overlay(band, areas), (-band.x, -band.y)
            inside = [area.move(back) for area in areas]
            from_numbers(patch, band.size).blits(zip(repeat(finished), inside, inside), False)
            parts += [(band.top - done) * band.width, as_image(patch, band.size)]
            done = band.bottom
        return bounds, parts

    def _redraw(self, shapes: Iterable[Shape], area: Rect, corner: Shift) -> None:
        """Wipe an area of a drawing and draw in it. What comes out different counts as changed."""
        shift, area = (-area.x, -area.y), area.move(corner)
        part = self._surface.subsurface(area)
        before = numbers_of(part)
        part.fill(Role.BACKGROUND)
        self._painter.paint(shapes, part, shift)
        differences = int.from_bytes(before) ^ int.from_bytes(numbers_of(part))
        if box := as_image(differences.to_bytes(len(before)), area.size).getbbox():
            left, top, right, bottom = box
            self._changed.append(Rect(area.x + left, area.y + top, right - left, bottom - top))

    def _with_overlay(self, bounds: Rect, wanted: list[Rect]) -> Surface:
        """A part of the surface, with those symbols on top that touch a wanted area."""
        part, areas = self._surface.subsurface(bounds), self._overlay_areas
        above = [n for n in bounds.collidelistall(areas) if areas[n].collidelist(wanted) >= 0]
        if above:
            part = part.copy()
            for n in above:
                self._painter.paint(self._overlay[n], part, (-bounds.x, -bounds.y))
        return part


def still(picture: Picture, moment: Moment) -> Image.Image:
    raster = Raster(picture)
    raster.show(moment)
    return raster.image()


def play(
    picture: Picture, frames: Sequence[AnimationFrame]
) -> Iterator[tuple[AnimationFrame, Raster]]:
    """Each frame, with the one raster brought up to it."""
    raster = Raster(picture)
    for done, frame in enumerate(frames):
        progress.report("drawing", done, len(frames))
        raster.show(frame.moment)
        yield frame, raster


def _bounds(symbol: Sequence[Primitive]) -> Rect:
    return reduce(Rect.union, (pixels_of(shape)[0] for shape in symbol))


def _bands(areas: list[Rect], width: int) -> list[list[Rect]]:
    """The areas from the top down, in groups with wide gaps between them."""
    if len(areas) > 500:  # sorting them would take longer than the gaps
        return [areas]
    gap = min(_WIDE_GAP, _TIMES_THE_CHANGE * sum(area.w * area.h for area in areas)) // width
    bands: list[list[Rect]] = []
    bottom = 0
    for area in sorted(areas, key=lambda area: area.top):
        if not bands or area.top > bottom + gap:
            bands.append([])
        bands[-1].append(area)
        bottom = max(bottom, area.bottom)
    return bands
