"""Finding the loop that a solver does not leave, by looking at its thread many times."""

import ast
import sys
import time
import traceback
from collections.abc import Callable
from types import FrameType

from core.solvers.failures import Place
from core.solvers.loading.loader import FileCode

Stack = dict[FrameType, int]
"""The line of each frame, innermost first."""

_WORK, _SECONDS = 0.02, 0.2
"""Look until the solver has worked so long, which takes longer on a busy machine, or give up."""


def stuck_at(thread: int, code: FileCode, pause: Callable[[float], None]) -> Place | None:
    """The head of the student's loop, or else the line at which the thread stands."""
    first, *others = _stacks(thread, pause)
    own = [frame for frame in first if code.owns(frame.f_code)]
    # A helper that is called again and again has a new frame each time, and is not to blame.
    later = [stack for stack in others if own and own[-1] in stack]
    for frame in (frame for frame in own if all(frame in stack for stack in later)):
        if frame is own[0] and frame is not next(iter(first)) and all(s == first for s in later):
            break  # it waits in a library, as in `get` on an empty queue
        file, lines = frame.f_code.co_filename, {stack[frame] for stack in (first, *later)}
        if loop := _loop_around(code.loader.programs[file].body, lines):
            return code.place(file, loop.lineno)
    return code.innermost(list(first.items())[::-1])


def _stacks(thread: int, pause: Callable[[float], None]) -> list[Stack]:
    sys.setswitchinterval(0.0005)
    stacks: list[Stack] = []
    enough, deadline = _worked() + _WORK, time.monotonic() + _SECONDS
    while not stacks or (_worked() < enough and time.monotonic() < deadline):
        frames = traceback.walk_stack(sys._current_frames()[thread])
        stacks.append({frame: line or _line_before(frame) for frame, line in frames})
        pause(0.0005)
    return stacks


def _worked() -> float:
    return time.process_time() - time.thread_time()


def _line_before(frame: FrameType) -> int:
    """The jump back to a loop's head has no line, and it is just where threads take turns."""
    code, at = frame.f_code, frame.f_lasti
    lines = [line for start, _, line in code.co_lines() if line and start <= at]
    return lines[-1] if lines else code.co_firstlineno


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno


def _loop_around(body: list[ast.stmt], lines: set[int]) -> ast.stmt | None:
    """The innermost `while`, or else the outermost `for`: an inner one only tries neighbours."""
    # The solver still runs, and leaves too little time for a walk through a whole notebook.
    loops = [
        node
        for statement in body
        if statement.lineno <= min(lines) <= _last_line(statement)
        for node in ast.walk(statement)
        if isinstance(node, ast.While | ast.For)
        and node.lineno <= min(lines) <= max(lines) <= _last_line(node)
    ]
    whiles = [loop for loop in loops if isinstance(loop, ast.While)]
    return whiles[-1] if whiles else next(iter(loops), None)
