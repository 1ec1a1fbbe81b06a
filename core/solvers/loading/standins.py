"""Stand-ins for windows, input and pauses, so that a student's code runs unattended."""

import builtins
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from core import bundled
from core.language import N_
from core.solvers.failures import FailureKind, Stop

DRAWING = (
    *("graphviz", "matplotlib", "mpl_toolkits", "plotly", "seaborn", "IPython", "ipywidgets"),
    *("cv2", "pygame", "pyamaze", "pyglet", "pyxel", "tkinter", "turtle"),
)
"""Libraries that are replaced by `StandIn`, whether they are installed or not."""


class StandIn:
    """Takes every call, attribute and sum, and does nothing."""

    __all__ = ()  # for `import *`
    loading = False
    """While top-level code is being run for a function's sake, an event loop is cut short."""

    def __init__(self, *arguments: object, name: str = "", **named: object) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "_name":
            raise AttributeError(name)
        return StandIn(name=f"{self._name}.{name}")

    def __call__(self, *arguments: object, **named: object) -> Any:
        if StandIn.loading and self._name.startswith("pygame.event."):
            raise Stop(FailureKind.LACKS, N_("it waits for a window to be closed"))
        return StandIn(name=f"{self._name}()")

    def __iter__(self) -> Iterator["StandIn"]:
        pair = self._name.endswith(("subplots()", "get_size()"))  # these are always unpacked
        return iter((StandIn(), StandIn()) if pair else ())

    def __bool__(self) -> bool:
        return False

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (StandIn,)

    def _itself(self, *arguments: object) -> "StandIn":
        return self

    __getitem__ = __setitem__ = __enter__ = __exit__ = _itself
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __or__ = _itself
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __ror__ = _itself


def disable_pauses() -> None:
    """Make pauses and the clearing of the screen cost nothing, in every module."""
    system = os.system

    def system_unless_clearing(command: Any) -> int:
        return 0 if command in ("cls", "clear", "cls||clear") else system(command)

    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = system_unless_clearing


def quiet_builtins(prints: bool = False) -> dict[str, Any]:
    """The builtins for a student's code. Unless it `prints`, only a named file is printed to."""

    def open_or_bundled(file: Any, mode: str = "r", *more: Any, **named: Any) -> IO[Any]:
        if isinstance(file, str | Path) and not set(mode) & set("wax+") and not Path(file).exists():
            file = bundled.find(str(file)) or file
        return open(file, mode, *more, **named)

    def quiet_print(*values: object, file: Any = None, **named: Any) -> None:
        if (
            prints or file is not None
        ):  # not even formatted: a maze printed at every step takes long
            print(*values, file=file, **named)

    def input_nothing(prompt: object = "") -> str:
        if StandIn.loading:
            raise Stop(FailureKind.LACKS, N_("it waits for input"))
        return ""

    replaced = {"open": open_or_bundled, "print": quiet_print, "input": input_nothing}
    notebook = {"display": StandIn(), "get_ipython": StandIn(), "breakpoint": StandIn()}
    return vars(builtins) | replaced | notebook
