"""Finding the loop that a solver does not leave, by looking at its thread many times."""

import ast
import sys
import traceback
from collections.abc import Iterator
from time import monotonic, process_time, sleep, thread_time  # the real `sleep`
from types import FrameType

from core.solvers.failures import Place
from core.solvers.loading.loader import FileCode

_WORK, _SECONDS = 0.02, 0.2
"""Look until the solver has worked so long, which takes longer on a busy machine, or give up."""


def stuck_at(thread: int, code: FileCode) -> Place | None:
    """The head of the student's loop, or else the line at which the thread stands."""
    first, *others = _stacks(thread)
    own = [frame for frame in first if code.owns(frame.f_code.co_filename)]
    # A helper that is called again and again has a new frame each time, and is not to blame.
    later = [stack for stack in others if own and own[-1] in stack]
    for frame in (frame for frame in own if all(frame in stack for stack in later)):
        if frame is own[0] and frame is not next(iter(first)) and all(s == first for s in later):
            break  # it waits in a library, as in `get` on an empty queue
        file, lines = frame.f_code.co_filename, {stack[frame] for stack in (first, *later)}
        # An inner `for` only tries neighbours, so the innermost `while` comes before it.
        loops = list(_loops_around(code.programs[file].body, min(lines), max(lines)))
        if heads := [loop for loop in loops if isinstance(loop, ast.While)][-1:] or loops:
            return code.place(file, heads[0].lineno)
    return next(iter(code.places(first.items())), None)


def _stacks(thread: int) -> Iterator[dict[FrameType, int]]:
    """The line of each frame, innermost first."""
    sys.setswitchinterval(0.0005)
    enough, deadline = process_time() - thread_time() + _WORK, monotonic() + _SECONDS
    while True:
        frames = traceback.walk_stack(sys._current_frames()[thread])
        yield {frame: line or _line_before(frame) for frame, line in frames}
        sleep(0.0005)
        if process_time() - thread_time() > enough or monotonic() > deadline:
            return


def _line_before(frame: FrameType) -> int:
    """The jump back to a loop's head has no line, and it is just where threads take turns."""
    code, at = frame.f_code, frame.f_lasti
    lines = [line for start, _, line in code.co_lines() if line and start <= at]
    return lines[-1] if lines else code.co_firstlineno


def _loops_around(body: list[ast.stmt], first: int, last: int) -> Iterator[ast.While | ast.For]:
    """The outermost first. The solver still runs, and leaves no time to walk a whole notebook."""
    for statement in body:
        if statement.lineno <= first <= (statement.end_lineno or 0):
            loops = (node for node in ast.walk(statement) if isinstance(node, ast.While | ast.For))
            yield from (it for it in loops if it.lineno <= first <= last <= (it.end_lineno or 0))
