"""The kinds of output. The commands, the Python API and the explorer's export follow this table."""

import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import PurePath

from core.errors import MazescopeError
from core.files import StrPath

APPEARANCE = ("show", "theme", "title", "todo", "explain", "cell_size", "plain")
TIMING = ("steps", "steps_per_frame", "fps", "duration")
_OTHER_SUFFIXES = (".jpg", ".jpeg", ".py", ".txt", ".csv", ".json", ".xlsx")
"""Files that Mazescope reads or writes, other than through this table."""


@dataclass(frozen=True)
class Kind:
    name: str
    """Of the command, and of `mazescope.save_NAME`."""
    suffixes: tuple[str, ...]
    """The first is the usual one. A kind without any fills a folder."""
    options: tuple[str, ...]
    """The fields of `PictureOptions` that apply."""
    summary: str
    examples: tuple[str, ...]
    library: str | None = None
    """The optional library that the writer needs."""
    binary: bool = True
    module: str = "render.outputs"
    """It has `write_NAME`, and is loaded on first use."""

    @property
    def still(self) -> bool:
        """Whether it shows one step."""
        return "step" in self.options


_ROWS = [
    Kind(
        "gif",
        (".gif",),
        (*APPEARANCE, *TIMING, "loop"),
        "Animate a search as a GIF.",
        (
            "random-maze bfs.gif",
            "random-maze race.gif -s dfs -s bfs -s astar --todo",
            "05x05-04 slow.gif --show arrows --steps-per-frame 1 --fps 2",
        ),
    ),
    Kind(
        "png",
        (".png",),
        (*APPEARANCE, "step"),
        "Draw one step of a search as a PNG.",
        (
            "random-maze astar.png -s astar --step 100",
            "romania slide.png -s astar --step 3 --explain",
            "random-maze map.png --show distance --explore",
        ),
    ),
    Kind(
        "svg",
        (".svg",),
        (*APPEARANCE, "step"),
        "Draw one step of a search as an SVG, for print.",
        (
            "20x12-01 handout.svg --show maze --theme print",
            "20x12-01 solution.svg --show path --theme print",
        ),
        binary=False,
    ),
    Kind(
        "html",
        (".html", ".htm"),
        ("show", "theme", "title", "cell_size", "steps", "practice"),
        "Write a web page to play a search, or to practise it.",
        (
            "random-maze race.html -s bfs -s astar",
            "05x05-04 exercise.html -s dfs --practice",
        ),
        binary=False,
        module="render.page.document",
    ),
    Kind(
        "frames",
        (),
        (*APPEARANCE, *TIMING),
        "Write a search as numbered PNGs.",
        ("05x05-04 steps --steps-per-frame 1 --todo",),
    ),
    Kind(
        "slides",
        (".pdf",),
        ("show", "theme", "title", "steps"),
        "Explain a search as a PDF deck, a page a step.",
        ("romania astar.pdf -s astar", "20x12-01 bfs.pdf --steps 0:30 --show arrows"),
        library="typst",
    ),
    Kind(
        "pdf",
        (".pdf",),
        (*APPEARANCE, "step"),
        "Draw one step of a search as a PDF, for LaTeX.",
        ("romania figure.pdf -s astar --step 3 --theme print --plain",),
        library="typst",
    ),
    Kind(
        "video",
        (".mp4", ".webm"),
        (*APPEARANCE, *TIMING),
        "Animate a search as an MP4 or WebM video.",
        ("random-maze race.mp4 -s bfs -s astar --duration 20", "romania ucs.webm -s ucs --explain"),
        library="av",
    ),
]
KINDS = {kind.name: kind for kind in _ROWS}


def kind_for(out: StrPath) -> Kind | None:
    """The kind that a file's name asks for."""
    return next((kind for kind in KINDS.values() if suffix_of(out) in kind.suffixes), None)


def suffix_of(out: StrPath) -> str:
    return PurePath(out).suffix.lower()


def check_suffix(out: StrPath, suffixes: tuple[str, ...]) -> None:
    """Refuse a name that promises another type of file than these, or than a folder."""
    suffix, other = suffix_of(out), kind_for(out)
    if suffix in suffixes or not (other or suffix in _OTHER_SUFFIXES) or os.path.isdir(out):
        return
    if suffixes:
        types = " or ".join(each[1:].upper() for each in suffixes)
        cause = f"this command writes {types} files; end the name in {' or '.join(suffixes)}"
    else:
        cause = f"frames need a folder, not a {suffix} file; leave the ending out"
    if other:
        cause += f", or use `mazescope {other.name}`"
    raise MazescopeError(cause, file=os.fspath(out))


def require(library: str | None) -> None:
    """Say how to get an optional library that is missing."""
    if library and not find_spec(library):
        raise MazescopeError(
            f"this needs the optional library {library}; run `pip install {library}`"
        )
