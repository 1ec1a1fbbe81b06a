"""Watching a todo list: a container that a function holds, or the call stack."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from types import CodeType, FrameType
from typing import Any

from core.line_tracer import loop_start, values_of
from core.solvers.access import Keys, follow
from core.solvers.adjacency import Adjacency, State
from core.solvers.loading.code import StudentCode
from core.solvers.watching.contents import CONTAINERS, Contents
from core.solvers.watching.steps import Observation, SeenLine, StepRecorder
from core.solvers.watching.tracer import Tracer

Decode = Callable[[Any], State | None]
"""The open state that a solver's value stands for, if any."""
TOP: Keys = (-1,)
"""As `peeked`: the last entry of the list."""
_MOST_VALUES = 20_000
"""Lines whose variables are kept. Each takes longer than ten without."""


@dataclass(frozen=True)
class TodoLocation:
    """Where a solver keeps its todo list, and how to read it."""

    function: CodeType
    container: Keys
    """From the function's variables; empty for the call stack."""
    state: Keys
    """From an entry, or from the tuple of a call's arguments."""
    priority: Keys | None = None
    peeked: Keys | None = None
    """From the function's variables to the entry that is expanded while still in the list."""
    loop: tuple[int, str] | None = None
    """The line of a `for` that removes nothing, and what it calls the list that it goes through."""

    @property
    def name(self) -> str:
        """What the student calls it: `q`, and not the `q.queue` inside."""
        keys = self.container[: 2 if self.container[:1] == ("self",) else 1]
        return self.loop[1] if self.loop else ".".join(map(str, keys)) or "call stack"


def _variable(frame: FrameType, keys: Keys) -> Any:
    names: dict[Any, Any] = frame.f_locals
    value = names[keys[0]] if keys[0] in names else frame.f_globals.get(str(keys[0]))
    return follow(value, keys[1:]) if len(keys) > 1 else value


def arguments(frame: FrameType) -> tuple[Any, ...]:
    code, names = frame.f_code, frame.f_locals
    return tuple(map(names.get, code.co_varnames[: code.co_argcount]))


class Watcher(Tracer):
    def __init__(
        self, code: StudentCode, todo: TodoLocation, maze: Adjacency, decode: Decode
    ) -> None:
        self.todo, self.decode = todo, decode
        self.function, self.first_line = todo.function, todo.function.co_firstlineno
        self._line_numbers = {self.first_line, *(span[2] for span in todo.function.co_lines())}
        number, self.source = code.source(todo.function)
        observation = Observation(todo.name, self.source, number, not todo.container)
        self.recorder = StepRecorder(maze, observation)
        self.keeps_lines = self._halted = False
        self._running: dict[FrameType, SeenLine] = {}
        self._values_left = _MOST_VALUES

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        # Most calls are to helpers such as `__eq__`. Turning them away by their line halves the
        # time, since each look at `f_code` also runs the guard's audit hook.
        if frame.f_lineno in self._line_numbers or self.limit:
            return super().on_call(frame, event, argument)
        return None

    def follows(self, frame: FrameType) -> bool:
        return frame.f_code is self.function

    def on_line(self, frame: FrameType) -> None:
        super().on_line(frame)
        if self._halted:
            threading.Event().wait()
        if self.keeps_lines:
            self._end_line(frame)
            self._running[frame] = line = SeenLine(frame.f_lineno - self.first_line)
            self.recorder.line(line)

    def on_return(self, frame: FrameType) -> None:
        self._end_line(frame)

    def _end_line(self, frame: FrameType) -> None:
        if (line := self._running.pop(frame, None)) and self._values_left:
            self._values_left -= 1
            line.values = values_of(frame, self.first_line + line.index)

    def halt(self) -> None:
        """From another thread: hold the solver at its next line, so that its steps can be read."""
        self._halted = True
        threading.Event().wait(0.05)

    def finish(self, stopped: bool) -> Observation:
        peeks = not self.todo.container or bool(self.todo.peeked)
        return self.recorder.finish(stopped, peeks)


class ListWatcher(Watcher):
    """Compares the container with what it held a line earlier."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._contents = Contents()
        self._entries: dict[int, list[int]] = {}
        """By the id of an item, its entries, oldest first."""
        self._line = self._take_line = -1
        self._looped = 0
        """How many entries a `for` has gone through."""

    def on_line(self, frame: FrameType) -> None:
        self._compare(frame)
        line = frame.f_lineno - self.first_line
        is_at_loop = self.todo.loop and self.todo.loop[0] == self._line < line
        if is_at_loop and _indent(self.source[line]) > _indent(self.source[self._line]):
            self._take_oldest()  # the line is in the body of the `for`, and so no end of it
        self._line = line
        super().on_line(frame)

    def on_return(self, frame: FrameType) -> None:
        self._compare(frame)
        super().on_return(frame)

    def _compare(self, frame: FrameType) -> None:
        container = _variable(frame, self.todo.container)
        if not (isinstance(container, CONTAINERS) and (change := self._contents.change(container))):
            return
        removed, added, last = change
        recorder, todo = self.recorder, self.todo
        if todo.peeked == TOP:
            below = len(self._contents.items) - len(added) - 1
            self._peek(removed[0] if removed else follow(self._contents.items, (below,)))
        elif todo.peeked:
            self._peek(_variable(frame, todo.peeked))
        for item in removed:
            if todo.loop or not (entries := self._entries.get(id(item))):
                continue
            entry = entries.pop(-1 if last else 0)
            if not entries:
                del self._entries[id(item)]
            if self._take_line < 0:
                self._take_line = self._line
            # What another line removes is being replaced by a cheaper entry.
            if todo.peeked or self._line != self._take_line:
                recorder.drop(entry)
            else:
                self._end_step()
                recorder.take(entry, self._priority_of(item))
        for item in added:
            if (state := self.decode(follow(item, todo.state))) is not None:
                entry = recorder.add(state, self._priority_of(item))
                self._entries.setdefault(id(item), []).append(entry)

    def _priority_of(self, item: Any) -> float | None:
        priority = None if self.todo.priority is None else follow(item, self.todo.priority)
        return float(priority) if isinstance(priority, int | float | Real) else None

    def _peek(self, item: Any) -> None:
        entries = self._entries.get(id(item))
        if entries and self.recorder.entries[entries[-1]].state != self.recorder.current:
            self._end_step()
            entries[-1] = self.recorder.peek(entries[-1], self._priority_of(item))

    def _take_oldest(self) -> None:
        recorder = self.recorder
        if not recorder.entries:  # a search by rings has the start in a list of its own
            recorder.add(recorder.adjacency.start)
        if self._looped < len(recorder.entries):
            recorder.assign_lines(len(recorder.lines) - 1)
            self._looped += 1
            recorder.take(self._looped - 1)

    def _end_step(self) -> None:
        """A step begins at the head of the loop, some lines before its take shows."""
        if not (lines := [line.index for line in self.recorder.lines]):
            return
        # An entry that stays listed shows inside the loop over its neighbours, so go further out.
        last = len(self.source) if self.todo.peeked else self._line + 1
        numbers = range(self.first_line + self._line, self.first_line + last)
        head = min(loop_start(self.function, number) for number in numbers) - self.first_line
        self.recorder.assign_lines(len(lines) - 1 - lines[::-1].index(head) if head in lines else 0)


class StackWatcher(Watcher):
    """Each call is an entry. As in `dfs`, a step either adds one neighbour or backs up."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._states: list[State | None] = []
        """Of each call under way."""
        self._entries: list[int] = []
        """Of those calls, except the last while it may still turn out to be rejected."""
        self._entered: set[State] = set()

    def follows(self, frame: FrameType) -> bool:
        if frame.f_code is not self.function:
            return False
        self._enter_last()
        self._states.append(state := self.decode(follow(arguments(frame), self.todo.state)))
        if state is not None and state not in self._entered:
            self._enter_last()
        observation = self.recorder.observation
        observation.depth = max(observation.depth, len(self._states))
        return True

    def on_return(self, frame: FrameType) -> None:
        super().on_return(frame)
        if len(self._entries) == len(self._states):
            if self._step_at_top():
                self.recorder.drop(self._entries[-1])
            self._entries.pop()
        self._states.pop()

    def _enter_last(self) -> None:
        """A call on a wall or a visited state returns at once, and counts only if it goes on."""
        if len(self._entries) < len(self._states):
            if (state := self._states[-1]) is None:
                self._entries.append(-1)
                return
            self._step_at_top()
            self._entries.append(self.recorder.add(state))
            self._entered.add(state)

    def _step_at_top(self) -> bool:
        if not self._entries or self._entries[-1] < 0:
            return False
        self._entries[-1] = self.recorder.peek(self._entries[-1])
        self.recorder.assign_lines()
        return True


def watcher_for(code: StudentCode, todo: TodoLocation, maze: Adjacency, decode: Decode) -> Watcher:
    return (ListWatcher if todo.container else StackWatcher)(code, todo, maze, decode)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
