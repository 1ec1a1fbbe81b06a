"""See a search think.

>>> import mazescope
>>> run = mazescope.search(mazescope.load("empty_maze"), "astar")
>>> run.moves, len(run)
(58, 59)
"""

from typing import TYPE_CHECKING

# ruff: noqa: F405
__all__ = [
    "Maze",
    "MazescopeError",
    "Problem",
    "Run",
    "check",
    "generate",
    "load",
    "save",
    "save_frames",
    "save_gif",
    "save_html",
    "save_pdf",
    "save_png",
    "save_slides",
    "save_svg",
    "save_video",
    "save_worksheet",
    "search",
    "side_by_side",
    "watch",
]

if TYPE_CHECKING:
    from mazescope.api import *  # noqa: F403
else:
    # Loaded on first use, so that `mazescope --help` waits for none of it.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'mazescope' has no attribute {name!r}")
        return getattr(_api(), name)

    def _api() -> object:
        import sys
        from importlib import import_module
        from pathlib import Path

        # Python looks beside the user's script first, where a core.py would hide ours.
        sys.path.insert(0, home := str(Path(__file__).parents[1]))
        try:
            packages = [import_module(name) for name in ("core", "render")]
        finally:
            sys.path.remove(home)
        for package in packages:
            if not hasattr(package, "__path__"):  # theirs was imported before us
                raise ImportError(f"{package.__file__} hides a part of Mazescope; please rename it")
        return import_module("mazescope.api")

    def __dir__() -> list[str]:
        return __all__
