"""A folder of numbered frames that appears whole or not at all."""

import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.errors import MazescopeError
from core.files import STREAM, StrPath, draft_name, reason_for

_FRAME = re.compile(r"frame-[0-9]{4,}\.png")
_END = b"\0\0\0\0IEND\xaeB`\x82"
"""The chunk that ends a PNG."""


def save_frame(file: Path, png: bytes) -> None:
    file.write_bytes(_sealed(png.removesuffix(_END), file.name))


def _sealed(start: bytes, name: str) -> bytes:
    """A PNG, ended with a chunk that marks it as ours until it is edited or renamed."""
    seal = b"tEXtMazescope frame\0%08x" % zlib.crc32(start + name.encode())
    return start + (len(seal) - 4).to_bytes(4) + seal + zlib.crc32(seal).to_bytes(4) + _END


def frames_in(folder: StrPath) -> list[Path]:
    """The frames of an earlier run, which a new one replaces."""
    if not os.path.isdir(folder):
        return []
    files = Path(folder).iterdir()
    return [file for file in files if _FRAME.fullmatch(file.name) and _is_ours(file)]


def _is_ours(file: Path) -> bool:
    data = file.read_bytes() if file.is_file() and os.access(file, os.R_OK) else b""
    return data == _sealed(data[: -len(_sealed(b"", ""))], file.name)


@contextmanager
def draft_folder(folder: StrPath) -> Iterator[Path]:
    """A place to write frames. They reach `folder` only if the block ends without an error."""
    from shutil import rmtree  # slow to import, and only frames need it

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
            rmtree(draft, ignore_errors=True)
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        reason = "the folder above it does not exist" if missing else reason_for(error)
        raise MazescopeError(f"cannot write it: {reason}", file=name) from error


def _swap(draft: Path, target: Path) -> None:
    """Put the new frames in place of the old ones. Other files stay."""
    ours, names = frames_in(target), os.listdir(draft)
    taken = {name for name in names if os.path.lexists(target / name)}
    if others := taken - {old.name for old in ours}:
        cause = "it is not marked as our frame, so it stays; move it, or name a new folder"
        raise MazescopeError(cause, file=str(target / min(others)))
    moves = [(old, draft / f"old-{old.name}") for old in ours]
    moves += [(draft / name, target / name) for name in sorted(names)]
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
