"""From an image file to where its ink is."""

import io
import re
import warnings

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from core.errors import MazescopeError
from core.formats.text import in_rows
from core.limits import MAX_CELLS, MAX_PIXELS_A_SIDE, max_cells

Box = tuple[int, int, int, int]
"""Left, top, right, bottom."""
Edges = dict[int, int]
"""For each x at which ink begins or ends, in how many rows it does."""

_COMMON = ("PNG", "JPEG", "GIF", "BMP", "PPM")


def opened(data: bytes) -> Image.Image:
    """The decoded image. One that is too large is refused by its header alone."""
    limit = max(MAX_CELLS, max_cells())
    too_large = f"too large: the limit is {MAX_PIXELS_A_SIDE:,} pixels a side, {limit:,} in all"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _identified(data)
            if max(image.size) > MAX_PIXELS_A_SIDE or image.width * image.height > limit:
                raise MazescopeError(f"a picture of {image.width}x{image.height} is {too_large}")
            ImageOps.exif_transpose(image, in_place=True)
            image.load()
    except MazescopeError:
        raise
    except Image.DecompressionBombError:
        raise MazescopeError(f"the picture is {too_large}") from None
    except UnidentifiedImageError:
        if data.startswith(b"PK"):
            raise MazescopeError("it is a spreadsheet or an archive; save it as CSV") from None
        raise MazescopeError("it is a binary file, and no picture that can be read") from None
    except Exception as error:  # Pillow's decoders raise many kinds on damaged data
        raise MazescopeError("the picture is damaged or cut off") from error
    return image


def _identified(data: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=_COMMON)
    except UnidentifiedImageError:
        Image.init()
        # EPS is a program, which Pillow would hand to Ghostscript to be run.
        return Image.open(io.BytesIO(data), formats=[name for name in Image.ID if name != "EPS"])


def darkness(image: Image.Image, invert: bool) -> Image.Image:
    """A grey image with 0 for paper and 255 for the darkest ink. Colour on black is paper."""
    if image.mode[0] in "IF":  # more than 8 bits, which converting would clip
        deep = image.convert("F")
        brightest = max(float(deep.getextrema()[1]), 1.0)  # type: ignore[arg-type]
        image = deep.point(lambda value: value * (255 / brightest)).convert("L")
    if image.has_transparency_data:
        rgba = image.convert("RGBA")
        image = Image.new("RGB", image.size, "black" if invert else "white")
        image.paste(rgba, mask=rgba)
    palette = image.getpalette() if image.mode == "P" else None
    is_grey = image.mode in ("1", "L") or (
        palette and palette[::3] == palette[1::3] == palette[2::3]
    )
    image = image.convert("L" if is_grey else "RGB")
    if invert:
        image = ImageChops.invert(image)
    plain = _stretched(image.convert("L"))
    if is_grey:
        return plain
    black = _stretched(_colours_lightened(image))
    # With next to nothing in black, the walls themselves are in colour.
    return black if _amount(black) * 20 > _amount(plain) else plain


def _colours_lightened(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    high = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    low = ImageChops.darker(ImageChops.darker(red, green), blue)
    return ImageChops.add(high, ImageChops.subtract(high, low))


def _stretched(grey: Image.Image) -> Image.Image:
    levels = [level for level, count in enumerate(grey.histogram()) if count] or [255]
    low, high = (levels[0], levels[-1]) if levels[-1] - levels[0] > 48 else (0, 255)
    return grey.point(
        [min(max(255 * (high - level) // (high - low), 0), 255) for level in range(256)]
    )


def _amount(dark: Image.Image) -> int:
    return sum(dark.histogram()[128:])


def mask(dark: Image.Image, threshold: int = 128) -> Image.Image:
    """1 where there is ink, else 0."""
    return dark.point([level >= threshold for level in range(256)])


def flipped(image: Image.Image) -> Image.Image:
    """Columns for rows, so that code for one axis serves for both."""
    return image.transpose(Image.Transpose.TRANSPOSE)


def per_row(ink: Image.Image) -> list[int]:
    """How many pixels of each row of a mask are ink."""
    return [row.count(1) for row in in_rows(ink.tobytes(), ink.width)]


def edges(ink: Image.Image) -> Edges:
    """The upright edges inside a mask."""
    changes = ImageChops.difference(ink, ImageChops.offset(ink, 1, 0))
    return {x: count for x, count in enumerate(per_row(flipped(changes))) if x and count}


def frame(ink: Image.Image) -> Box | None:
    """The outer wall of a closed maze, without the margin, captions and arrows around it."""
    whole = ink.getbbox()
    if not whole:
        return None
    top, bottom = _longest_run(per_row(ink))
    left, right = _longest_run(per_row(flipped(ink.crop((0, top, ink.width, bottom)))))
    piece = ink.crop((left, top, right, bottom))
    rows, columns = per_row(piece), per_row(flipped(piece))
    ys = [y for y, count in enumerate(rows) if count >= 0.4 * piece.width]
    xs = [x for x, count in enumerate(columns) if count >= 0.4 * piece.height]
    if not xs or not ys:
        return None
    box = (left + xs[0], top + ys[0], left + xs[-1] + 1, top + ys[-1] + 1)
    width, height = box[2] - box[0], box[3] - box[1]
    # The second row in, since the outermost may be ragged from smoothing.
    closed = max(rows[ys[0] : ys[0] + 2]) + max(rows[max(ys[-1] - 1, 0) : ys[-1] + 1])
    closed += max(columns[xs[0] : xs[0] + 2]) + max(columns[max(xs[-1] - 1, 0) : xs[-1] + 1])
    rim = (0, 0, *ink.size)
    cuts_cells = any(box[side] != whole[side] == rim[side] for side in range(4))
    lopsided = 0 < sum(box[side] == rim[side] for side in range(4)) < 4  # so more proof is needed
    solid = sum(rows) > 0.8 * width * height
    if closed < (1.75 if lopsided else 1.4) * (width + height) or cuts_cells or solid:
        return None
    if sum(rows) >= 0.7 * ink.histogram()[1]:
        return box
    if width * height > 0.2 * ink.width * ink.height and min(width, height) > 8:
        raise MazescopeError("the picture seems to show more than one maze; crop it to one")
    return None  # one room among the walls of an open field


def _longest_run(counts: list[int]) -> tuple[int, int]:
    runs = re.finditer(b"\1+", bytes(map(bool, counts)))
    return max((run.span() for run in runs), key=lambda span: span[1] - span[0])


def sample(
    dark: Image.Image, size: tuple[int, int], pitch: tuple[float, float], first: tuple[float, float]
) -> bytes:
    """1 for each point of a regular grid that is free of ink."""
    (dx, dy), (x, y) = pitch, first
    points = dark.transform(size, Image.Transform.AFFINE, (dx, 0, x - dx / 2, 0, dy, y - dy / 2))
    return points.point([level < 128 for level in range(256)]).tobytes()
