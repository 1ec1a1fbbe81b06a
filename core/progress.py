"""Long work says how far it is; whoever waits for it listens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, int, int], None]
"""Called with (task, done, total). It cancels the work by raising."""

BATCH = 1 << 15
"""How many cells or steps a tight loop handles between two reports."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int, total: int) -> None:
    """Tell this thread's listener, if any. `total` may be an estimate."""
    if listener := _listener.get():
        listener(task, min(done, total), total)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send the progress of all work inside the block to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
