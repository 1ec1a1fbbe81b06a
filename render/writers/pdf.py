"""PDFs through Typst. The templates are ours, and all content is data, so text stays text."""

import json
import shutil
from collections.abc import Sequence
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import BinaryIO

import typst

from core import progress
from render import font
from render.picture import Moment, Picture
from render.writers import glyphs, svg


def write_deck(file: BinaryIO, picture: Picture, steps: Sequence[int], title: str) -> None:
    """A 16:9 page for each step."""
    pages = []
    for done, step in enumerate(steps):
        progress.report("drawing", done, len(steps))
        pages.append("\n".join(svg.markup(picture, Moment(step))))
    write(file, "slides", {"title": title, "pages": pages})


def write(file: BinaryIO, template: str, content: object) -> None:
    """Fill a template of `render/writers/templates` with what JSON can hold."""
    data = json.dumps(content, ensure_ascii=False).encode(errors="replace").decode()
    source = (files(__package__) / "templates" / f"{template}.typ").read_bytes()
    # The machine's fonts are slow to list and differ, so they only stand in for letters we lack.
    if foreign := font.foreign(data, font.REGULAR):
        glyphs.require_fonts(frozenset(foreign))
    progress.report("typesetting", 0, 1)
    with TemporaryDirectory(ignore_cleanup_errors=True) as root:  # all that the document can read
        for face in (font.REGULAR, font.MONO):
            shutil.copy(font.file_of(face), root)
        fonts = typst.Fonts(include_system_fonts=bool(foreign), font_paths=[root])
        compiler = typst.Compiler(source, root, fonts, sys_inputs={"data": data})
        document = compiler.compile(format="pdf")
    assert isinstance(document, bytes)
    file.write(document)
