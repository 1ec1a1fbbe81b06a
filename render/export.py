"""From traces to a finished file."""

from collections.abc import Iterable, Sequence
from itertools import product
from pkgutil import resolve_name
from typing import Any, BinaryIO

from core.english import series
from core.errors import MazescopeError
from core.files import StrPath, refuse_same_file, writing
from core.trace.trace import Steps
from render.job import Job
from render.kinds import KINDS, check_suffix, require, suffix_of
from render.options import PictureOptions
from render.writers import folder


def write(
    kind: str,
    traces: Sequence[Steps],
    file: BinaryIO,
    options: PictureOptions,
    max_pixels: int | None = None,
) -> Job:
    """Write the traces, side by side, to an open file, as one of `render.kinds.KINDS`."""
    _writer(kind)(file, job := Job(traces, options, max_pixels=max_pixels))
    return job


def save(kind: str, traces: Iterable[Steps], out: StrPath, options: PictureOptions) -> Job:
    """The same to a path, which is opened before any search in `traces` is run."""
    row = KINDS[kind]
    for key in (option.key for option in options.given()):
        if key not in row.options:  # it would be ignored
            users = series(other.name for other in KINDS.values() if key in other.options)
            raise MazescopeError(f"the option {key} is for {users}, not for {kind}; leave it out")
    require(row.library)
    check_suffix(out, row.suffixes)
    with writing(out) if row.suffixes else folder.draft_folder(out) as target:
        job = Job(list(traces), options, suffix_of(out))
        for trace, replaced in product(job.traces, [out, *folder.frames_in(out)]):
            refuse_same_file(trace.graph.problem.source.path, replaced)
        job.details = _writer(kind)(target, job)
    return job


def _writer(kind: str) -> Any:
    return resolve_name(f"{KINDS[kind].module}:write_{kind}")
