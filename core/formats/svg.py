"""A maze drawn in SVG. It is painted, and then read like any picture. Nothing is fetched."""

import io
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, ParseError, tostring

import resvg_py
from defusedxml import DefusedXmlException, ElementTree
from PIL import Image, ImageOps, ImageStat

from core.errors import MazescopeError
from core.formats.draft import Draft
from core.formats.picture.reading import read_pixels
from core.formats.text import Input

MAX_CHARACTERS = 20_000_000
"""Of a document in which each <use> is replaced by what it refers to."""
_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_NOT_PAINTED = ("marker", "image", "filter", "text", "metadata", "script", "foreignObject")
_FEW_PIXELS, _MANY_PIXELS = 800, 3200
_WINDOW = 2000
"""The side of a page that states no size."""


def read(file: Input) -> Draft:
    with suppress(MazescopeError):  # most mazes need few pixels, and are read sooner so
        if not (draft := _read_with(file, _FEW_PIXELS)).doubt:
            return draft
    return _read_with(file, _MANY_PIXELS)


def _read_with(file: Input, pixels: int) -> Draft:
    image = _paint(file.text, pixels)
    if (draft := read_pixels(image, file)).width * 3 > image.width:
        raise MazescopeError("the drawing has no grid of horizontal and vertical lines")
    return draft


def _paint(text: str, pixels: int) -> Image.Image:
    """What is drawn, on a page that has `pixels` on its longer side."""
    root = _checked(text)
    if "stroke" not in text and "<line" in text:  # a web page's style sheet coloured them
        root.set("stroke", "black")
    stated = _page(root)
    left, top, width, height = stated or (0, 0, _WINDOW, _WINDOW)
    root.attrib |= {"viewBox": f"{left} {top} {width} {height}", "overflow": "visible"}
    root.attrib |= {"x": "0", "y": "0", "width": str(width), "height": str(height)}
    margin = max(width, height) / 20  # walls along the page's edge stick out
    box = f"{-margin} {-margin} {width + 2 * margin} {height + 2 * margin}"
    page = f'<svg xmlns="{_SVG}" viewBox="{box}">{tostring(root, "unicode")}</svg>'
    style: dict[str, Any] = {"dpi": 96, "shape_rendering": "crisp_edges", "skip_system_fonts": True}
    try:
        png = resvg_py.svg_to_bytes(page, width=pixels, height=pixels, **style)
    except ValueError as error:
        raise MazescopeError(f"the drawing cannot be painted: {error}") from None
    image = Image.open(io.BytesIO(png))
    if not (drawn := image.getbbox()):
        raise MazescopeError("the drawing has no lines or shapes that could be a maze")
    if not stated and max(drawn) == pixels:
        raise MazescopeError("the drawing is large and states no size; give it a viewBox")
    return _on_paper(image.crop(drawn))


def _page(root: Element) -> list[float]:
    """The left, top, width and height that the drawing states, in its own units."""
    size = (root.get(side, "").removesuffix("px") for side in ("width", "height"))
    with suppress(ValueError):
        box = root.get("viewBox", "").replace(",", " ").split() or ("0", "0", *size)
        left, top, width, height = map(float, box)
        return [left, top, width, height]
    return []


def _on_paper(image: Image.Image) -> Image.Image:
    """On the colour of its background, else on black if it is light, else on white."""
    seen = ImageStat.Stat(image.convert("RGB"), image.getchannel("A"))
    usual = tuple(seen.median)
    has_background = seen.count[0] > 0.9 * image.width * image.height
    paper = usual if has_background else "black" if min(usual) > 200 else "white"
    sheet = Image.new("RGB", image.size, paper)
    sheet.paste(image, mask=image)
    return sheet if has_background and min(usual) < 128 else ImageOps.expand(sheet, 2, paper)


def _checked(text: str) -> Element:
    """The document, if it is safe to unfold, without the elements that draw no wall."""
    too_large = f"the drawing is too large: the limit is {MAX_CHARACTERS:,} characters, unfolded"
    if len(text) > MAX_CHARACTERS:
        raise MazescopeError(too_large)
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except DefusedXmlException:
        raise MazescopeError("the drawing declares XML entities; save it as plain SVG") from None
    except ParseError as error:
        line = blank_lines + error.position[0]
        raise MazescopeError("the drawing's XML is damaged or cut off", line=line) from None
    for parent in root.iter():
        parent[:] = [each for each in parent if each.tag.rpartition("}")[2] not in _NOT_PAINTED]
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def unfolded_size(element: Element) -> int:
        links = filter(None, (element.get("href"), element.get(_XLINK_HREF)))
        used = [by_id[link[1:]] for link in links if link[1:] in by_id]
        own = 40 + sum(map(len, element.attrib.values()))  # 40 stands for the markup
        return own + sum(map(unfolded_size, [*element, *used]))

    try:
        if unfolded_size(root) > MAX_CHARACTERS:
            raise MazescopeError(too_large)
    except RecursionError:
        raise MazescopeError("the drawing is nested too deeply, or a <use> uses itself") from None
    return root
