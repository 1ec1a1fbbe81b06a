"""PDFs through Typst. The templates are ours, and all content is data, so text stays text."""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import typst

from core import progress
from core.errors import MazescopeError
from render import font
from render.picture import Moment, Picture
from render.writers import glyphs, svg

MAX_DECK_BYTES = 80_000_000
_BATCH = 300_000
"""Characters of SVG that are typeset at once. Typst needs about 70 bytes for each, and keeps
those of its last ten documents."""
_UNJOINED = 4
"""A deck of up to so many batches is typeset whole, which is quicker than joining them."""
_TEXT = 100
"""The further characters that a text counts as, since it becomes outlines."""
_SLIDE = (960, 540)
_POINTS_A_PIXEL = 0.75


def write_still(file: BinaryIO, picture: Picture, moment: Moment, title: str) -> None:
    """One page, as large as the picture."""
    size = [side * _POINTS_A_PIXEL for side in picture.size]
    file.write(typeset("pages", {"title": title, "size": size, "pages": [_page(picture, moment)]}))


def write_deck(file: BinaryIO, picture: Picture, steps: Sequence[int], title: str) -> None:
    """A 16:9 page for each step."""
    join(file, _parts_of_deck(picture, steps, title))


def _parts_of_deck(picture: Picture, steps: Sequence[int], title: str) -> Iterator[bytes]:
    pages, size, weight = [], 0, 0
    for done, step in enumerate(steps, 1):
        progress.report("drawing", done - 1, len(steps))
        pages.append(page := _page(picture, Moment(step)))
        weight += len(page) + _TEXT * page.count("<text")
        is_long = weight / len(pages) * len(steps) > _UNJOINED * _BATCH
        if done == len(steps) or (weight > _BATCH and is_long):
            part = typeset("pages", {"title": title, "size": _SLIDE, "pages": pages})
            pages, size, weight = [], size + len(part), 0
            if size / done * len(steps) > MAX_DECK_BYTES:
                raise MazescopeError(
                    f"{len(steps):,} such slides would pass the limit of "
                    f"{MAX_DECK_BYTES // 10**6} MB; choose some with --steps A:B"
                )
            yield part


def _page(picture: Picture, moment: Moment) -> str:
    return "\n".join(svg.markup(picture, moment))


def join(file: BinaryIO, parts: Iterable[bytes]) -> None:
    """Write some PDFs as one. Typst would hold a whole document in memory, many times over."""
    parts = iter(parts)
    first, second = next(parts), next(parts, None)
    if second is None:
        file.write(first)
        return
    from pypdf import PdfReader, PdfWriter  # slow to import

    document = PdfWriter()
    for part in chain([first, second], parts):
        document.append(reader := PdfReader(io.BytesIO(part)))
        document.reset_translation(reader)  # lets go of the part
    document.add_metadata(reader.metadata or {})
    document.write(whole := io.BytesIO())  # it cannot write to a pipe
    file.write(whole.getbuffer())


def typeset(template: str, content: object) -> bytes:
    """Fill a template of `render/writers/templates` with what JSON can hold."""
    data = json.dumps(content, ensure_ascii=False).encode(errors="replace").decode()
    source = (files(__package__) / "templates" / f"{template}.typ").read_bytes()
    if foreign := font.foreign(data, font.REGULAR):
        glyphs.require_fonts(frozenset(foreign))
    with TemporaryDirectory(ignore_cleanup_errors=True) as root:  # all that the document can read
        compiler = typst.Compiler(source, root, _fonts(bool(foreign)), sys_inputs={"data": data})
        document = compiler.compile(format="pdf")
    assert isinstance(document, bytes)
    return document


@cache
def _fonts(of_the_machine: bool) -> typst.Fonts:
    """The machine's fonts are slow to list and differ, so they only stand in for what we lack."""
    ours = [Path(font.file_of(face)).parent for face in (font.REGULAR, font.MONO)]
    return typst.Fonts(include_system_fonts=of_the_machine, font_paths=[*ours])
