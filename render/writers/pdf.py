"""PDFs through Typst. The templates are ours, and all content is data, so text stays text."""

import io
import json
import shutil
from collections.abc import Sequence
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import BinaryIO

import typst

from core import progress
from core.errors import MazescopeError
from render import font
from render.picture import Moment, Picture
from render.writers import glyphs, svg

MAX_DECK_BYTES = 100_000_000
_BATCH = 300_000
"""Characters of SVG that are typeset at once. Typst needs about 70 bytes for each, and keeps
those of its last ten documents."""
_SLIDE = (960, 540)
_POINTS_A_PIXEL = 0.75


def write_still(file: BinaryIO, picture: Picture, moment: Moment, title: str) -> None:
    """One page, as large as the picture."""
    size = [side * _POINTS_A_PIXEL for side in picture.size]
    write(file, "pages", {"title": title, "size": size, "pages": [_page(picture, moment)]})


def write_deck(file: BinaryIO, picture: Picture, steps: Sequence[int], title: str) -> None:
    """A 16:9 page for each step."""
    from pypdf import PdfReader, PdfWriter  # slow to import

    deck, pages, size = PdfWriter(), [], 0
    for done, step in enumerate(steps, 1):
        progress.report("drawing", done - 1, len(steps))
        pages.append(_page(picture, Moment(step)))
        if done < len(steps) and sum(map(len, pages)) < _BATCH:
            continue
        part = _typeset("pages", {"title": title, "size": _SLIDE, "pages": pages})
        if len(pages) == len(steps):
            file.write(part)
            return
        if (size := size + len(part)) / done * len(steps) > MAX_DECK_BYTES:
            raise MazescopeError(
                f"{len(steps):,} such slides would pass the limit of {MAX_DECK_BYTES // 10**6} MB; "
                "choose some with --steps A:B"
            )
        deck.append(reader := PdfReader(io.BytesIO(part)))
        deck.reset_translation(reader)  # lets go of the part
        pages = []
    deck.add_metadata({"/Title": title})
    deck.write(whole := io.BytesIO())  # it cannot write to a pipe
    file.write(whole.getbuffer())


def _page(picture: Picture, moment: Moment) -> str:
    return "\n".join(svg.markup(picture, moment))


def write(file: BinaryIO, template: str, content: object) -> None:
    """Fill a template of `render/writers/templates` with what JSON can hold."""
    progress.report("typesetting", 0, 1)
    file.write(_typeset(template, content))


def _typeset(template: str, content: object) -> bytes:
    data = json.dumps(content, ensure_ascii=False).encode(errors="replace").decode()
    source = (files(__package__) / "templates" / f"{template}.typ").read_bytes()
    # The machine's fonts are slow to list and differ, so they only stand in for letters we lack.
    if foreign := font.foreign(data, font.REGULAR):
        glyphs.require_fonts(frozenset(foreign))
    with TemporaryDirectory(ignore_cleanup_errors=True) as root:  # all that the document can read
        for face in (font.REGULAR, font.MONO):
            shutil.copy(font.file_of(face), root)
        fonts = typst.Fonts(include_system_fonts=bool(foreign), font_paths=[root])
        compiler = typst.Compiler(source, root, fonts, sys_inputs={"data": data})
        document = compiler.compile(format="pdf")
    assert isinstance(document, bytes)
    return document
