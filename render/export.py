"""From traces to a finished file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

from core.english import series
from core.errors import MazescopeError, check_choice
from core.files import StrPath, refuse_same_file, writing
from core.model.problem import Problem
from core.trace.trace import Steps
from render.job import Job
from render.kinds import KINDS, Kind, check_suffix, require, suffix_of
from render.options import PictureOptions
from render.writers import folder


def write(
    kind: str,
    traces: Sequence[Steps],
    file: BinaryIO,
    options: PictureOptions,
    *,
    max_pixels: int | None = None,
) -> None:
    """Write the traces, side by side, to an open file, as one of `render.kinds.KINDS`."""
    _write(_checked(kind, options), file, Job(traces, options, max_pixels=max_pixels))


def save(kind: str, traces: Sequence[Steps], out: StrPath, options: PictureOptions) -> list[str]:
    """Like `write`, to a path. It appears whole or not at all. Returns notes for the user."""
    with saving(kind, [trace.graph.problem for trace in traces], out, options) as write_traces:
        return write_traces(traces)[1]


@contextmanager
def saving(
    kind: str, problems: Iterable[Problem], out: StrPath, options: PictureOptions
) -> Iterator[Callable[[Sequence[Steps]], tuple[str, list[str]]]]:
    """Open the output before the long work.

    What this yields writes traces, and gives a few words on the result and any notes.
    """
    row, sources = _checked(kind, options), [problem.source.path for problem in problems]
    for source, replaced in product(sources, [out] if row.suffixes else folder.frames_in(out)):
        refuse_same_file(source, replaced)
    check_suffix(out, row.suffixes)
    with writing(out) if row.suffixes else folder.draft_folder(out) as target:

        def write_traces(traces: Sequence[Steps]) -> tuple[str, list[str]]:
            job = Job(traces, options, suffix_of(out))
            return _write(row, target, job), job.notes

        yield write_traces


def _checked(name: str, options: PictureOptions) -> Kind:
    check_choice("kind of picture", name, KINDS)
    kind = KINDS[name]
    for key in (option.key for option in options.given()):
        if key not in kind.options:  # it would be ignored
            users = series(other.name for other in KINDS.values() if key in other.options)
            raise MazescopeError(f"the option {key} is for {users}, not for {name}; leave it out")
    require(kind.library)
    return kind


def _write(kind: Kind, target: BinaryIO | Path, job: Job) -> str:
    if not job.traces:
        raise MazescopeError("there is nothing to draw; give at least one run")
    return str(resolve_name(f"{kind.module}:write_{kind.name}")(target, job))
