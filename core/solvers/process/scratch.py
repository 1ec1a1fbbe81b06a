"""The scratch copy in which a solver works: its own file, and what it needs from beside it."""

import os
import re
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from core.solvers.loading.program import MOST_CHARACTERS
from core.solvers.loading.renamed import own_names
from core.solvers.process.confinement import TOP
from core.text import decode

_MOST_FILES, _MOST_BYTES = 2000, 100_000_000
_IMPORTED = re.compile(r"(?:\b|\\n)(?:from|import) ([\w., ]+)")
_QUOTED = re.compile(r"""["'](?:\.?/)?([^"'/\\\n]+)""")


@dataclass(frozen=True)
class ClassFiles:
    """What `check` knows of the files around a solver."""

    own: Mapping[str, Path] = field(default_factory=dict)
    """All that its student handed in, by the path that the student knows."""
    provided: Collection[Path] = ()
    """The teacher's files, which go beside it."""
    hidden: Collection[str] = ()
    """The real paths of files and folders that are not to be copied unless they are its own."""


def make_copy(file: Path, files: ClassFiles, scratch: Path) -> Path:
    """Fill the scratch folder, and return where the solver's file is in it."""
    solver = scratch / TOP / next((n for n, path in files.own.items() if path == file), file.name)
    sources = {solver: file}
    for name, path in (pair for top in files.provided for pair in _files_in(top.name, top)):
        sources.setdefault(solver.parent / name, path.resolve())
    for name, path in _named_by(file, files.hidden).items():
        sources.setdefault(Path(os.path.normpath(solver.parent / name)), path)
    for name, path in files.own.items():
        sources.setdefault(scratch / TOP / name, path)
    room = _MOST_BYTES
    for copy, source in islice(sources.items(), _MOST_FILES):
        with suppress(OSError):  # the code then misses the file, as it would have where it lay
            if (size := source.stat().st_size) <= room and (copy == solver or _is_plain(source)):
                room -= size
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
    return solver


def _is_plain(file: Path) -> bool:
    """A link may lead to anything of the teacher's, so only one to a module is followed."""
    return not file.is_symlink() or file.resolve().suffix == ".py"


def _named_by(file: Path, hidden: Collection[str]) -> dict[str, Path]:
    """The modules that the code imports from its folder, and the data that it names in quotes."""
    imported, quoted = {"__init__"}, set[str]()
    beside, found, unread = own_names(file), dict[str, Path](), [file]
    while unread:
        with suppress(OSError), open(unread.pop(), "rb") as stream:
            text = decode(stream.read(MOST_CHARACTERS))
            imported.update(re.findall(r"\w+", " ".join(_IMPORTED.findall(text))))
            quoted.update(_QUOTED.findall(text))
            if "sys.path" in text:
                above = (file.absolute().parent.parent / f"{name}.py" for name in imported)
                beside |= {f"../{path.name}": path for path in above if os.path.isfile(path)}
        wanted = (name for name in beside if name in quoted or Path(name).stem in imported)
        for name, path in (pair for top in wanted for pair in _files_in(top, beside[top])):
            is_module = path.suffix == ".py" and Path(name).stem in imported
            is_data = path.suffix not in (".py", ".ipynb", ".zip") and (
                "/" in name or name in quoted
            )
            if name not in found and (is_module or is_data) and not _is_hidden(path, hidden):
                found[name] = path
                unread += [path] if is_module else []
    return found


def _is_hidden(file: Path, hidden: Collection[str]) -> bool:
    real = Path(os.path.realpath(file))
    return any(str(path) in hidden for path in (real, *real.parents))


def _files_in(name: str, path: Path) -> Iterator[tuple[str, Path]]:
    if name.startswith(".") and not name.startswith("../"):
        return
    if os.path.isfile(path):
        yield name, path
    elif not os.path.islink(path):
        for inner in islice(path.rglob("*"), _MOST_FILES):
            within = inner.relative_to(path).as_posix()
            if os.path.isfile(inner) and "/." not in f"/{within}":
                yield f"{name}/{within}", inner
