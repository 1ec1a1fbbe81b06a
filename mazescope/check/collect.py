"""Finding the submissions among the files of a folder."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.errors import MazescopeError
from core.solver.needs import tasks_in_text
from core.solver.program import decode

_TOOLS = ("__pycache__", "__MACOSX", "node_modules", "site-packages")
_PROSE = (".md", ".rst", ".html", ".htm", ".csv", ".json", ".tex", ".pyc", ".bak", ".orig")
_CODE = re.compile(r"^(?:def \w+\(|import \w|from [\w.]+ import )", re.MULTILINE)
_MAZE = re.compile(r"(?:\s|#.*+)*+(?:[({\[][\s({\[]*+(?:\d|set\()|set\(\))")


def files_in(paths: Sequence[str]) -> list[str]:
    """Each file that is named, and the submissions in each folder, without repeats."""
    files: dict[str, str] = {}
    for path in paths:
        if not os.path.exists(path):
            raise MazescopeError("no such file or folder", file=path)
        if not os.path.isdir(path) and not os.path.isfile(path):
            raise MazescopeError("it is neither a file nor a folder", file=path)
        found = list(_walk(path)) if os.path.isdir(path) else [path]
        if not found:
            raise MazescopeError("it holds no Python file and no notebook", file=path)
        for file in found:
            files.setdefault(
                os.path.realpath(file), os.path.join(".", file) if file == "-" else file
            )
    return list(files.values())


def _walk(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted((f for f in folders if _is_own(Path(parent, f))), key=str.casefold)
        for name in sorted(names, key=str.casefold):
            file = Path(parent, name)
            if not name.startswith(".") and file.is_file() and _is_submission(file):
                yield str(file)


def _is_own(folder: Path) -> bool:
    """Whether a student made the folder, and not a tool."""
    by_name = folder.name.startswith(".") or folder.name in _TOOLS
    return not by_name and not os.path.exists(folder / "pyvenv.cfg")


def _is_submission(file: Path) -> bool:
    suffix = file.suffix.lower()
    if suffix in _PROSE or file.name.endswith("~"):
        return False
    try:
        with open(file, "rb") as stream:
            head = decode(stream.read(1 << 18))
    except OSError:
        return suffix in (".py", ".ipynb")  # its verdict will say why it cannot be read
    if suffix in (".py", ".pyw", ".ipynb"):
        return not _MAZE.match(head)
    return "\0" not in head and bool(tasks_in_text(head) or (not suffix and _CODE.search(head)))
