"""An offscreen pygame surface, one byte a pixel, that knows where it has changed."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

import pygame
from PIL import Image, ImageChops
from pygame import Rect, Surface

from core.themes import Role
from render.masks import Mask, mask_of
from render.palette import CLEAR, Palette
from render.shapes import Box, Shape

Size = tuple[int, int]

# A blit between different palettes would renumber the pixels. So all surfaces share this one,
# and the real colours come in only when a file is written.
_NUMBERS = [(number, number, number) for number in range(256)]


def blank(size: Size, colour: int) -> Surface:
    surface = Surface(size, depth=8)
    surface.set_palette(_NUMBERS)
    surface.fill(colour)
    return surface


def from_numbers(numbers: bytes, size: Size) -> Surface:
    surface = pygame.image.frombytes(numbers, size, "P")
    surface.set_palette(_NUMBERS)
    return surface


def as_image(surface: Surface) -> Image.Image:
    """A copy for Pillow, with colour numbers as greys."""
    return Image.frombytes("L", surface.get_size(), pygame.image.tobytes(surface, "P"))


class Canvas:
    def __init__(self, size: Size, palette: Palette) -> None:
        self.surface = blank(size, Role.BACKGROUND)
        self.palette = palette
        self.changed: list[Rect] = [self.surface.get_rect()]
        """Whoever paints on the surface adds the area here."""
        self._floating: list[Sequence[Shape]] = []
        self._floating_areas: list[Rect] = []
        self._inked = lru_cache(maxsize=1024)(self._ink)

    def draw(self, shapes: Iterable[Shape], within: Rect) -> None:
        """Draw inside an area whose change is noted already."""
        part = self.surface.subsurface(within)
        for shape in shapes:
            self._draw(shape, part, within.topleft)

    def add(self, shapes: Iterable[Shape]) -> None:
        """Draw, and note the change."""
        self.changed += [self._draw(shape, self.surface, (0, 0)) for shape in shapes]

    def replace(self, area: Rect, shapes: Iterable[Shape]) -> None:
        """Wipe an area and draw in it. Only the part that comes out different is noted."""
        before = as_image(self.surface.subsurface(area))
        self.surface.fill(Role.BACKGROUND, area)
        self.draw(shapes, area)
        after = as_image(self.surface.subsurface(area))
        if box := ImageChops.difference(before, after).getbbox():
            left, top, right, bottom = box
            self.changed.append(Rect(area.x + left, area.y + top, right - left, bottom - top))

    def keep_on_top(self, shapes: Sequence[Shape]) -> None:
        """Keep a symbol above whatever is painted later."""
        self._floating.append(shapes)
        self._floating_areas.append(reduce(Rect.union, map(_area_of, shapes)))

    def still(self) -> Image.Image:
        """The whole picture, in its colours."""
        whole = self.surface.get_rect()
        self.changed.clear()
        image = as_image(self._finished(whole, [whole]))
        image.putpalette(bytes(self.palette))
        return image

    def take_changes(self) -> tuple[Rect, Image.Image]:
        """The area that changed since the last call, and its pixels: CLEAR where unchanged."""
        changed, self.changed = [area for area in self.changed if area], []
        if not changed:
            return Rect(0, 0, 1, 1), Image.new("L", (1, 1), CLEAR)
        bounds = changed[0].unionall(changed).clip(self.surface.get_rect())
        finished, patch = self._finished(bounds, changed), blank(bounds.size, CLEAR)
        areas = [area.move(-bounds.x, -bounds.y) for area in changed]
        patch.blits([(finished, area, area) for area in areas], False)
        return bounds, as_image(patch)

    def _finished(self, bounds: Rect, wanted: list[Rect]) -> Surface:
        """A part of the surface, with those floating symbols that touch a wanted area."""
        part, areas = self.surface.subsurface(bounds), self._floating_areas
        above = [n for n in bounds.collidelistall(areas) if areas[n].collidelist(wanted) >= 0]
        if above:
            part = part.copy()
            for shape in (shape for n in above for shape in self._floating[n]):
                self._draw(shape, part, bounds.topleft)
        return part

    def _draw(self, shape: Shape, target: Surface, origin: tuple[int, int]) -> Rect:
        area = _area_of(shape).move(-origin[0], -origin[1])
        seen = area.clip(target.get_rect())
        if seen and _is_sharp(shape):
            target.fill(shape.colour, seen)
        elif seen:
            ground = pygame.image.tobytes(target.subsurface(seen), "P")
            part = (seen.x - area.x, seen.y - area.y, seen.width, seen.height)
            target.blit(self._inked(mask_of(shape), part, shape.colour, ground), seen)
        return seen

    def _ink(self, mask: Mask, part: tuple[int, int, int, int], ink: int, ground: bytes) -> Surface:
        (x, y, width, height), levels = part, mask.levels
        if (width, height) != mask.size:
            rows = range(y * mask.size[0] + x, (y + height) * mask.size[0], mask.size[0])
            levels = b"".join(levels[row : row + width] for row in rows)
        return from_numbers(self.palette.mix(ink, ground, levels), (width, height))


def _is_sharp(shape: Shape) -> bool:
    return isinstance(shape, Box) and not shape.radius


def _area_of(shape: Shape) -> Rect:
    if isinstance(shape, Box) and not shape.radius:
        left, top = math.floor(shape.x + 0.5), math.floor(shape.y + 0.5)
        right = math.floor(shape.x + shape.width + 0.5)
        return Rect(left, top, right - left, math.floor(shape.y + shape.height + 0.5) - top)
    mask = mask_of(shape)
    return Rect((math.floor(shape.x) + mask.left, math.floor(shape.y) + mask.top), mask.size)
