"""From an image file to its pixels, within limits."""

import io
import warnings

from PIL import Image, ImageOps, PngImagePlugin, UnidentifiedImageError

from core.errors import MazescopeError
from core.limits import MAX_CELLS, MAX_PIXELS_A_SIDE, max_cells

_OTHER_FILES = {
    b"%PDF": "this is a PDF; save a screenshot of its maze as PNG",
    b"PK": "it is an archive or an office file, but no xlsx; save it as CSV or text",
    b"\xd0\xcf\x11": "it is an old office file; save it as CSV or text",
    b"\x93NUMPY": "it is a NumPy array; save it with numpy.savetxt",
}
_COMMON = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"P")  # these need only a few plugins
# Pillow refuses a whole picture for metadata of over 1 MB, which photo editors do write.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def decode(data: bytes) -> Image.Image:
    """The decoded image. One that is too large is refused by its header alone."""
    limit = max(MAX_CELLS, max_cells())
    too_large = f"too large: the limit is {MAX_PIXELS_A_SIDE:,} pixels a side, {limit:,} in all"
    (Image.preinit if data.startswith(_COMMON) else Image.init)()
    try:
        with warnings.catch_warnings(action="ignore"):
            # EPS is a program, which Pillow would hand to Ghostscript to be run.
            image = Image.open(io.BytesIO(data), formats=[n for n in Image.ID if n != "EPS"])
            if max(image.size) > MAX_PIXELS_A_SIDE or image.width * image.height > limit:
                raise MazescopeError(f"a picture of {image.width}x{image.height} is {too_large}")
            ImageOps.exif_transpose(image, in_place=True)
            image.load()
    except MazescopeError:
        raise
    except Image.DecompressionBombError:
        raise MazescopeError(f"the picture is {too_large}") from None
    except UnidentifiedImageError:
        known = (cause for start, cause in _OTHER_FILES.items() if data.startswith(start))
        other = "it is a binary file, and no picture that can be read; save text as UTF-8"
        raise MazescopeError(next(known, other)) from None
    except Exception as error:  # Pillow's decoders raise many kinds on damaged data
        raise MazescopeError("the picture is damaged or cut off") from error
    return image


def flatten(image: Image.Image, paper: str) -> Image.Image:
    """The image in 8-bit grey or RGB, with the colour `paper` behind what is transparent."""
    if image.mode[0] in "IF":  # more than 8 bits, which converting would clip
        deep = image.convert("F")
        brightest = max(float(deep.getextrema()[1]), 1.0)  # type: ignore[arg-type]
        image = deep.point(lambda value: value * (255 / brightest)).convert("L")
    if image.has_transparency_data:
        rgba = image.convert("RGBA")
        image = Image.new("RGB", image.size, paper)
        image.paste(rgba, mask=rgba)
    if image.mode not in ("1", "L", "P", "RGB"):
        image = image.convert("RGB")
    return image.convert("L" if image.mode in ("1", "L") or _is_grey(image) else "RGB")


def _is_grey(image: Image.Image) -> bool:
    if palette := image.getpalette() if image.mode == "P" else None:
        return palette[::3] == palette[1::3] == palette[2::3]
    colours = image.getcolors(256)  # None if there are more
    return colours is not None and all(len(set(rgb)) == 1 for _, rgb in colours)  # type: ignore[arg-type]
