"""Reading within limits, and writing so that a file appears whole or not at all."""

import errno
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from core.errors import MazescopeError
from core.limits import MAX_INPUT_BYTES

StrPath = str | os.PathLike[str]
STREAM = "-"
"""As a file name: standard input or standard output."""


def read_bytes(path: StrPath) -> bytes:
    """The content of a file or of standard input."""
    name = os.fspath(path)
    try:
        if name != STREAM:
            with open(name, "rb") as file:
                return _read_within_limit(file, name, os.fstat(file.fileno()).st_size)
        if sys.stdin is None:
            raise OSError(errno.EBADF, "standard input is closed")
        return _read_within_limit(sys.stdin.buffer, "standard input")
    except OSError as error:
        raise MazescopeError(f"cannot read it: {reason_for(error)}", file=name) from error


def _read_within_limit(file: BinaryIO, name: str, size: int = 0) -> bytes:
    # In pieces, because a pipe has no size and read(n) allocates n bytes up front.
    pieces, length = list[bytes](), 0
    while max(size, length) <= MAX_INPUT_BYTES:
        if not (piece := file.read(1 << 22)):
            return b"".join(pieces)
        pieces.append(piece)
        length += len(piece)
    limit = MAX_INPUT_BYTES // 1_000_000
    raise MazescopeError(f"too large: the limit is {limit} MB of input", file=name)


@contextmanager
def writing(path: StrPath) -> Iterator[BinaryIO]:
    """Open `path` for writing. It is replaced only if the block ends without an error."""
    name = os.fspath(path)
    try:
        if name == STREAM:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif _is_descriptor(name) or (os.path.exists(name) and not os.path.isfile(name)):
            with open(name, "ab") as device:  # a pipe, a device or `>> log` must not be replaced
                yield device
        else:
            with _replacing(Path(os.path.realpath(name))) as file:
                yield file
    except OSError as error:
        if is_closed_pipe(error) and (name == STREAM or isinstance(error, BrokenPipeError)):
            raise
        shown = "standard output" if name == STREAM else name
        raise cannot_write(shown, error) from error


def cannot_write(name: str, error: OSError) -> MazescopeError:
    """The error to show a user when the system refuses an output."""
    reason, is_writable = reason_for(error), os.path.isfile(name) and os.access(name, os.W_OK)
    if isinstance(error, FileNotFoundError):
        reason = "its folder does not exist"
    elif isinstance(error, PermissionError) and os.name == "nt" and is_writable:
        reason += "; if another program has it open, close it there"
    return MazescopeError(f"cannot write it: {reason}", file=name)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has gone. Windows says so with EINVAL."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _is_descriptor(name: str) -> bool:
    """Whether a name, such as /dev/stdout, leads to a file that the shell has opened for us."""
    for _ in range(8):
        folder = os.path.realpath(os.path.dirname(name))
        if re.fullmatch(r"/dev/fd|/proc/[\w/]+/fd", folder):
            return True
        if not os.path.islink(name):
            break
        name = os.path.join(folder, os.readlink(name))
    return False


@contextmanager
def _replacing(target: Path) -> Iterator[BinaryIO]:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = target.with_name(draft_name())
    try:
        with open(draft, "xb") as file:
            yield file
        with suppress(OSError):  # a new file, or a disk that knows no permissions
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def is_same_file(source: StrPath | None, out: StrPath) -> bool:
    """Whether both names lead to one regular file."""
    with suppress(OSError, ValueError):  # one of them does not exist
        return source is not None and os.path.samefile(source, out) and os.path.isfile(out)
    return False


def refuse_same_file(source: StrPath | None, out: StrPath) -> None:
    """Keep an output from overwriting the file that it is made from."""
    if is_same_file(source, out):
        cause = "it is the input, which would be overwritten; choose another name"
        raise MazescopeError(cause, file=os.fspath(out))


def unused_name(stem: str, suffix: str) -> str:
    """The stem with the suffix, and with a number between them if a file has that name."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    names = (stem + ending + suffix for ending in endings)
    return next(name for name in names if not os.path.lexists(name))


def draft_name() -> str:
    """A fresh hidden name for an output that is not whole yet."""
    return f".mazescope-{os.urandom(6).hex()}.part"


def reason_for(error: OSError) -> str:
    """The system's own words, to follow a colon in a message."""
    return (error.strerror or str(error)).lower()
