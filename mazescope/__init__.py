"""See a search think.

>>> import mazescope
>>> run = mazescope.search(mazescope.load("empty_maze"), "astar")
>>> run.moves, len(run)
(58, 59)
"""

from typing import TYPE_CHECKING

__all__ = [
    "Maze",
    "MazescopeError",
    "Run",
    "generate",
    "load",
    "save",
    "save_gif",
    "save_png",
    "save_svg",
    "search",
]

if TYPE_CHECKING:
    from mazescope.api import (
        Maze,
        MazescopeError,
        Run,
        generate,
        load,
        save,
        save_gif,
        save_png,
        save_svg,
        search,
    )
else:
    # Loaded on first use, so that `mazescope --help` waits for none of it.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'mazescope' has no attribute {name!r}")
        return getattr(_api(), name)

    def _api() -> object:
        from importlib import import_module, util

        # Python looks beside the user's script first. Say so before it runs their file.
        for package in ("core", "render"):
            found = util.find_spec(package)
            if found and found.submodule_search_locations is None:
                raise ImportError(f"{found.origin} hides a part of Mazescope; please rename it")
        return import_module("mazescope.api")

    def __dir__() -> list[str]:
        return __all__
