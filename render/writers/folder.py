"""A folder of numbered frames that appears whole or not at all."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.errors import MazescopeError
from core.files import STREAM, StrPath, draft_name, reason_for

_FRAME = re.compile(r"frame-[0-9]{4,}\.png")


def frames_in(folder: StrPath) -> list[Path]:
    """The frames of an earlier run, which a new one replaces."""
    if not os.path.isdir(folder):
        return []
    files = Path(folder).iterdir()
    return [file for file in files if _FRAME.fullmatch(file.name) and not file.is_dir()]


@contextmanager
def draft_folder(folder: StrPath) -> Iterator[Path]:
    """A place to write frames. They reach `folder` only if the block ends without an error."""
    name, target = os.fspath(folder), Path(os.path.realpath(folder))
    if name == STREAM:
        raise MazescopeError("frames need a folder, and cannot go to standard output")
    try:
        if (exists := target.exists()) and not target.is_dir():
            raise MazescopeError("it is a file; frames need a folder", file=name)
        draft = (target if exists else target.parent) / draft_name()
        draft.mkdir()
        try:
            yield draft
            if exists:
                _swap(draft, target)
            else:
                draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        reason = "the folder above it does not exist" if missing else reason_for(error)
        raise MazescopeError(f"cannot write it: {reason}", file=name) from error


def _swap(draft: Path, target: Path) -> None:
    """Put the new frames in place of the old ones. Other files stay."""
    moves = [(old, draft / f"old-{old.name}") for old in frames_in(target)]
    moves += [(new, target / new.name) for new in frames_in(draft)]
    begun = []
    try:
        for move in moves:
            begun.append(move)
            os.rename(*move)
    except BaseException:
        for origin, destination in reversed(begun):
            if not os.path.lexists(origin):
                os.rename(destination, origin)
        raise
