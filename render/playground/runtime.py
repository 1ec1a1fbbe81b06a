"""What a browser needs to run Python: Pyodide and the editor from npm, and our own modules."""

import gzip
import hashlib
import io
import pickle
import shutil
import subprocess
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path

import platformdirs
from filelock import FileLock

from core import bundled
from core.errors import MazescopeError
from render.playground.lesson import Lesson

_HERE = Path(__file__).parent
_INPUTS = (
    *(bundled.ROOT / name for name in ("package.json", "package-lock.json")),
    *(_HERE / name for name in ("editor.js", "precompile.js")),
)
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_INSTALLED = (*_PYODIDE, "python_stdlib.zip")
PARTS = (*_INSTALLED, "mazescope.zip", "libraries.zip", "lesson.pickle")
"""The files that worker.js starts from."""
_NPM_COMMANDS = ("ci --omit=dev --ignore-scripts --no-audit", "run playground")
_PACKAGES = ("core", "render", "laby", "labyrinthes", "zelle")
_LIBRARIES = ("charset-normalizer", "networkx", "polib")
_PYODIDE_NOTICE = """\
It is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, with the licences of what it is built from: https://github.com/pyodide/pyodide"""


def folder() -> Path:
    """In the user's cache. Other versions, or another editor, get another folder."""
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in _INPUTS)).hexdigest()
    return platformdirs.user_cache_path("mazescope", appauthor=False) / f"playground-{digest[:12]}"


def is_installed() -> bool:
    return (folder() / "installed").exists()


def install() -> None:
    if not (npm := shutil.which("npm")):
        raise MazescopeError("a playground needs npm, once; install Node.js, which brings it")
    (cache := folder()).mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"):
        if is_installed():
            return
        for file in _INPUTS:
            shutil.copy(file, cache)
        for words in _NPM_COMMANDS:
            done = subprocess.run([npm, *words.split()], cwd=cache, capture_output=True)
            if done.returncode:
                cause = done.stderr.decode(errors="replace").strip().partition("\n")[0]
                raise MazescopeError(f"`npm {words}` failed in {cache}: {cause}")
        for name in _INSTALLED:
            file = cache / ("node_modules/pyodide" if name in _PYODIDE else "") / name
            (cache / f"{name}.gz").write_bytes(_packed(file.read_bytes()))
        (cache / "installed").touch()


def editor() -> str:
    """A script that defines `editing`, with the exports of editor.js."""
    return (folder() / "bundle.js").read_text(encoding="utf-8")


def parts(lesson: Lesson) -> dict[str, bytes]:
    """The PARTS, each in gzip."""
    theirs = [(folder() / f"{name}.gz").read_bytes() for name in _INSTALLED]
    ours = _archive(_own_files()), _archive(_library_files()), pickle.dumps(lesson)
    return dict(zip(PARTS, [*theirs, *map(_packed, ours)], strict=True))


def licences() -> str:
    """Of all that the parts and the editor hold."""
    texts, modules = {"Pyodide": _PYODIDE_NOTICE}, folder() / "node_modules"
    files = {"Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt")}
    for file in sorted([*modules.glob("*/LICENSE"), *modules.glob("@*/*/LICENSE")]):
        files[file.parent.relative_to(modules).as_posix()] = file
    for name in ("mazescope", *_LIBRARIES):
        found = (file for file in metadata.files(name) or () if file.name.startswith("LICENSE"))
        files |= {f"{name}, {file.name}": Path(file.locate()) for file in found}
    texts |= {name: f.read_text(encoding="utf-8") for name, f in files.items() if f.is_file()}
    return "\n\n".join(f"== {name} ==\n\n{text.strip()}" for name, text in texts.items())


def _own_files() -> Iterator[tuple[str, Path]]:
    """As a wheel has them, also from a checkout."""
    for package in _PACKAGES:
        root = Path(str(resources.files(package)))
        for file in sorted(root.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                yield file.relative_to(root.parent).as_posix(), file
    for pattern in ("mazes/**/*.*", "labs/*.txt", "labs/lessons/*.py"):
        for file in sorted(bundled.ROOT.glob(pattern)):
            yield f"core/data/{file.relative_to(bundled.ROOT).as_posix()}", file


def _library_files() -> Iterator[tuple[str, Path]]:
    for name in _LIBRARIES:
        for file in metadata.files(name) or ():
            if file.suffix == ".py" and not {"tests", ".."} & set(file.parts):
                yield file.as_posix(), Path(file.locate())


def _archive(files: Iterable[tuple[str, Path]]) -> bytes:
    """Not compressed, as gzip does better on the whole; and without dates, so always the same."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, file in dict(files).items():
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    return data.getvalue()


def _packed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)
