"""From a file's content to a maze or a named graph. This is the one place that decides which."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from core.errors import MazescopeError, check_choice
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import doubt_about_ends, settle
from core.formats.table import ALL_FORMATS, FORMATS, GRAPH_FORMATS, Format
from core.formats.text import CODE, PROGRAM, Input, excerpt
from core.formats.titles import HOW_TO_DRAW
from core.model.maze import Maze
from core.model.named import Name
from core.model.problem import Problem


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
    """The one reading that accounts for the file and the options. Of two, the user chooses.

    >>> parse_problem(b"S A 3\\nA G 2").goals
    ('G',)
    """
    names = [end for end in (start, *(goals or ())) if not isinstance(end, tuple | None)]
    cells: dict[str, Any] = {} if names else {"start": start, "goals": goals}
    file = Input(data, **options, **cells)
    for_graphs = names or directed is not None or file.columns
    try:
        if format:
            check_choice("format", format, ALL_FORMATS)
        table = file
        if format not in FORMATS and FORMATS["xlsx"].recognises(file):
            table = FORMATS["xlsx"].module.as_table(file)
        rows = [ALL_FORMATS[format]] if format else _graph_formats(table, bool(for_graphs))
        if not rows or format in FORMATS:
            if isinstance(maze := _tried(_maze_in, file, name, format), Maze):
                if not for_graphs:
                    return maze
                if names:
                    raise MazescopeError(f"{names[0]!r} is no cell; write X,Y, such as 3,0")
                option = "columns" if file.columns else "directed" if directed else "undirected"
                raise MazescopeError(f"--{option} is for named graphs, and this is a maze")
            if format or not (for_graphs and table.is_text and table.text.strip()):
                raise maze
            # Where the options are for a graph, a graph's reader can say best what is wrong.
            rows = [GRAPH_FORMATS["dict" if re.search(r"[{\[=]|\w\(", table.head) else "edges"]]
        row, draft = _graph_in(table, rows)
        if not (format or for_graphs) and (maze := _rival_maze(file, table, name, row, draft)):
            return maze
        if isinstance(draft, MazescopeError):
            raise draft
        from core.formats.named.draft import settle as settle_graph
        from core.formats.named.edges import is_as_saved

        _refuse_unused_options(table, row)
        against = r"(?<!un)directed|one.?way" if draft.is_edge_list else r"undirected|symmetri\w++"
        if draft.directed is None and (word := re.search(against, table.head, re.IGNORECASE)):
            draft.is_edge_list, draft.direction_in_doubt = True, f"it has the word {word[0]!r}"
        if draft.has_odd_names() and not is_as_saved(table.text, draft):
            draft.check_names(row.name, bool(format))
        graph = settle_graph(draft, start, goals, directed)
    except MazescopeError as error:
        error.file = name
        raise error from None
    return graph.with_source(replace(graph.source, name=PurePath(name).stem, format=row.name))


def _graph_formats(file: Input, is_graph: bool) -> list[Format]:
    """The formats of graphs that the file may be in."""
    edges, rows = GRAPH_FORMATS["edges"], GRAPH_FORMATS.values()
    if stated := [row for row in rows if not row.shared and row.recognises(file)]:
        return stated[:1]
    if file.is_text and "directed" in file.head and edges.module.states_direction(file):
        return [edges]
    is_maze = (row.recognises(file) for row in FORMATS.values() if not row.shared)
    if file.legend or file.invert or not file.is_text or (not is_graph and any(is_maze)):
        return []
    documents = (GRAPH_FORMATS[name] for name in ("json", "yaml", "dict"))
    if found := next((row for row in documents if row.recognises(file)), file.columns and edges):
        return [found]
    return [row for row in (GRAPH_FORMATS["adjacency"], edges) if row.recognises(file)]


def _graph_in(file: Input, rows: Sequence[Format]) -> tuple[Format, Any]:
    """The first format, and its draft or error. Three rows of three may be a matrix or edges."""
    first, *others = (_tried(row.module.read, file) for row in rows)
    is_refused = not others or type(others[0]) is MazescopeError
    if not (is_refused or isinstance(first, MazescopeError)) and [*first.nodes] == [*"012"]:
        first = DoubtfulFileError("is this a matrix, or a list of edges?", list(map(_as, rows)))
    return rows[0], first


def _rival_maze(file: Input, table: Input, name: str, row: Format, draft: Any) -> Maze | None:
    """The maze, if the file is rather that than this graph. If it may be either, ask.

    `table` is the file, or the values of its sheet as text.
    """
    nodes, edges = ((), []) if isinstance(draft, MazescopeError) else (draft.nodes, draft.written)
    is_list = row.name == "edges"
    has_words = is_list and any(len(str(node)) > 1 for node in nodes)  # a cell is one symbol
    if not row.shared or has_words or (is_list and row.module.states_direction(table)):
        return None
    maze = _tried(_maze_in, file, name, None)
    choices = getattr(draft, "choices", ()) if isinstance(draft, MazescopeError) else [_as(row)]
    graphs = [choice for choice in choices if "format" in choice.options]
    is_plain = all(edge[2] == 1 for edge in edges) and all(str(n).isdecimal() for n in nodes)
    if graphs and is_plain and not is_list and isinstance(maze, DoubtfulFileError) and maze.choices:
        raise DoubtfulFileError("is this a maze, or a graph?", [*graphs, *maze.choices[:2]])
    if not isinstance(maze, Maze):
        return None
    lines = sum(bool(line.strip()) for line in table.head.split("\n"))
    are_lines = row.name in ("edges", "adjacency") and maze.source.format != "script"
    if are_lines and 2 * maze.height <= lines:
        return None  # the maze leaves most lines out
    if not graphs or file.start or file.goals:
        return maze
    if (write := FORMATS[maze.source.format or ""].write) and write(maze) == file.data:
        said = f"It is read as a maze; for a graph, give --format {row.name}."
        return maze.with_source(replace(maze.source, assumed=(*maze.source.assumed, said)))
    choices = [*graphs, Choice("a maze", {"format": maze.source.format})]
    raise DoubtfulFileError("is this a maze, or a graph?", choices)


def _as(row: Format) -> Choice:
    return Choice(row.summary, {"format": row.name})


def _tried(read: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return read(*arguments)
    except MazescopeError as error:
        return error


def parse(data: bytes, *, name: str = "maze", format: str | None = None, **options: Any) -> Maze:
    """The maze in a file's content, with the options of `Input`. `name` is for messages.

    >>> parse(b"S.#\\n#.Z").goals
    ((2, 1),)
    """
    if format:
        check_choice("format", format, FORMATS)
    return _maze_in(Input(data, **options), name, format)


def _maze_in(file: Input, name: str, format: str | None) -> Maze:
    try:
        if file.is_text and (not file.text or file.text.isspace()):
            raise MazescopeError("the file is empty")
        chosen = FORMATS[format] if format else _detect(file, name)
        _refuse_unused_options(file, chosen)
        draft = chosen.module.read(file)
        maze = settle(draft, file.start, file.goals)
        if doubt := draft.doubt or doubt_about_ends(draft, maze, bool(file.legend)):
            saved = chosen.write and chosen.write(maze)
            if saved not in (file.data, file.data.replace(b"\r\n", b"\n")):
                raise doubt
            said = f"It is read as Mazescope saves it; {doubt.choices[0]} reads it otherwise."
            maze = replace(maze, source=replace(maze.source, assumed=(*draft.assumed, said)))
    except MazescopeError as error:
        error.file = name
        raise error from None
    return replace(maze, source=replace(maze.source, name=PurePath(name).stem, format=chosen.name))


def _refuse_unused_options(file: Input, format: Format) -> None:
    for option in ("invert", "legend", "pick", "columns"):
        if getattr(file, option) and option not in format.options:
            takers = ", ".join(row.name for row in ALL_FORMATS.values() if option in row.options)
            raise MazescopeError(f"--{option} is for the formats {takers}; this is {format.name}")


def _detect(file: Input, name: str) -> Format:
    program = file.is_text and PROGRAM.search(file.text, 0, len(file.head))
    for row in FORMATS.values():
        if row.name == "matrix" and file.is_text and len(re.findall(r"(?m)^\w:$", file.head)) > 1:
            break  # these are nodes, with their neighbours below them
        if (not program or row.name in ("picture", "svg", "script")) and row.recognises(file):
            return row
    if not file.is_text:  # Pillow knows more kinds than have a sign here
        return FORMATS["picture"]
    if PurePath(name).suffix.lower() == ".csv":  # that reader can say best what is wrong
        return FORMATS["matrix"]
    if code := program or CODE.search(file.text, 0, len(file.head)):
        cause = "no maze or graph is written out in it in a known layout, and code is never run"
        raise file.error(cause, code.start())
    cause = f"it begins with {excerpt(file.head)}, which is no maze or graph in a known format"
    advice = f"{HOW_TO_DRAW}, write a graph's edges as FROM TO COST, or see `mazescope list`"
    raise MazescopeError(f"{cause}; {advice}")
