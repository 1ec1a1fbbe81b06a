"""From a file's content to a maze or a named graph, whichever it holds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from core.errors import MazescopeError, check_choice
from core.formats.doubt import DoubtfulFileError
from core.formats.named import GRAPH_FORMATS
from core.formats.parsing import maze_in
from core.formats.table import FORMATS, Format
from core.formats.text import Input
from core.model.named import Name
from core.model.problem import Problem

ALL_FORMATS = FORMATS | GRAPH_FORMATS
_DRAWN = re.compile(r"\b([^\W\d])\1+\b|[.][#%█]|[#%█][.]|[#%█]{2,}")
"""A run of one letter or of walls, or a wall beside a dot: common in drawings, rare in names."""


def parse_problem(
    data: bytes,
    *,
    name: str = "maze",
    format: str | None = None,
    start: Name | None = None,
    goals: Sequence[Name] | None = None,
    directed: bool | None = None,
    **options: Any,
) -> Problem:
    """What opens as a maze is one, unless the file or the options say that it is a graph.

    >>> parse_problem(b"S A 3\\nA G 2").goals
    ('G',)
    """
    names = [end for end in (start, *(goals or ())) if not isinstance(end, tuple | None)]
    cells: dict[str, Any] = {} if names else {"start": start, "goals": goals}
    file = Input(data, **options, **cells)
    try:
        if format:
            check_choice("format", format, ALL_FORMATS)
            chosen = GRAPH_FORMATS.get(format)
        else:
            chosen = _detect(file) if names or directed is not None else _stated(file)
        if not chosen:
            try:
                maze = maze_in(file, name, format)
            except MazescopeError as refusal:
                if format or _is_meant_as_a_maze(file, refusal) or not (chosen := _detect(file)):
                    raise
            else:
                _refuse_graph_options(names, directed)
                return maze
        from core.formats.named.draft import settle

        _refuse_maze_options(file, chosen)
        graph = settle(chosen.module.read(file), start, goals, directed)
    except MazescopeError as error:
        error.file = name
        raise error from None
    source = replace(graph.source, name=PurePath(name).stem, format=chosen.name)
    return replace(graph, source=source)


def _stated(file: Input) -> Format | None:
    """The format of a file that says it is a graph: by DOT's opening, or by its direction."""
    if not file.is_text:
        return None
    dot, edges = GRAPH_FORMATS["dot"], GRAPH_FORMATS["edges"]
    if dot.recognises(file):
        return dot
    return edges if "directed" in file.head and edges.module.states_direction(file) else None


def _detect(file: Input) -> Format | None:
    if not file.is_text:
        return None
    return _stated(file) or next((r for r in GRAPH_FORMATS.values() if r.recognises(file)), None)


def _is_meant_as_a_maze(file: Input, refusal: MazescopeError) -> bool:
    """Whether the options or the file show that a refused maze is no graph either."""
    if file.legend or file.invert or not file.is_text or FORMATS["flags"].recognises(file):
        return True
    return isinstance(refusal, DoubtfulFileError) and len(_DRAWN.findall(file.head[:2000])) > 1


def _refuse_graph_options(names: Sequence[Name], directed: bool | None) -> None:
    if names:
        raise MazescopeError(f"{names[0]!r} is no cell; write X,Y, such as 3,0")
    if directed is not None:
        option = "--directed" if directed else "--undirected"
        raise MazescopeError(f"{option} is for named graphs, and this is a maze")


def _refuse_maze_options(file: Input, format: Format) -> None:
    for option in ("invert", "legend", "pick"):
        if getattr(file, option) and option not in format.options:
            raise MazescopeError(
                f"--{option} does not apply to a graph in the {format.name} format"
            )
