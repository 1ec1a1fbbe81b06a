"""The functions behind `mazescope.__all__`."""

import operator
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeGuard, cast, runtime_checkable

from core import formats
from core import generate as generators
from core.errors import MazescopeError as MazescopeError
from core.errors import check_choice
from core.files import StrPath
from core.formats.named import structures
from core.formats.named.draft import settle
from core.language import Wording, using
from core.model.grid import Cell
from core.model.maze import Maze as Maze
from core.model.named import Name, NamedGraph
from core.model.problem import Problem as AnyProblem
from core.puzzles.own import Problem as Problem
from core.puzzles.own import adapted
from core.scene.scene import View
from core.search import run as searches
from core.search.heuristics import Estimates
from core.search.options import SearchOptions
from core.search.rules import notes_on_unused
from mazescope.run import Run as Run
from mazescope.run import SideBySide
from render.kinds import KINDS
from render.options import PictureOptions
from render.worksheet.options import WorksheetOptions

if TYPE_CHECKING:
    from mazescope.finding import Finding


@runtime_checkable
class NetworkXGraph(Protocol):
    """What tells a NetworkX graph, without importing NetworkX."""

    def adjacency(self) -> Any: ...
    def is_multigraph(self) -> bool: ...


def load(
    source: StrPath | Sequence[Any],
    *,
    format: str | None = None,
    invert: bool = False,
    legend: str | None = None,
    pick: str | int | None = None,
    start: Name | None = None,
    goals: Iterable[Name] | None = None,
    directed: bool | None = None,
    estimates: StrPath | None = None,
    columns: str | Sequence[str | int] | None = None,
    all_goals: bool = False,
) -> AnyProblem:
    """Read a maze or a named graph from a file in any format, or what is bundled by its name.

    A maze may also be a list of strings or of rows, or a NumPy array.

    >>> load("05x05-04").start
    (0, 0)
    """
    goals = None if goals is None else _listed(goals)
    reading: dict[str, Any] = {"format": format, "invert": invert, "legend": legend}
    if _is_rows(source):
        if pick or estimates or columns or all_goals or directed is not None:
            raise MazescopeError("rows take only format, invert, legend, start and goals")
        start, goals = _cells(start, goals)
        return formats.parse(_as_text(source).encode(), start=start, goals=goals, **reading)
    source = cast(StrPath, source)
    if not formats.names_puzzle(source):
        start = None if start is None else _place(start)
        goals = None if goals is None else list(map(_place, goals))
    columns = columns if isinstance(columns, str | None) else ",".join(map(str, columns))
    reading |= {"pick": None if pick is None else str(pick), "all_goals": all_goals}
    reading |= {"directed": directed, "estimates": estimates, "columns": columns}
    return formats.load(source, start=start, goals=goals, **reading)


def save(maze: AnyProblem, path: StrPath, *, format: str | None = None) -> list[str]:
    """Write a maze or graph in the format that the extension picks. Returns what was lost.

    Over its own file, only what was edited changes; where that cannot be, a copy is kept.
    """
    return formats.save(maze, path, format)


def generate(
    kind: str,
    width: int,
    height: int,
    *,
    seed: int | None = None,
    walls: float | None = None,
    loops: float = 0.0,
    terrain: bool = False,
    blocks: bool = False,
) -> Maze:
    """Make a maze. Without a seed it is a new one, and its name tells the seed.

    >>> generate("prim", 20, 10, seed=1)
    <Maze 'prim-1' 20x10>
    """
    seed = generators.fresh_seed() if seed is None else seed
    return generators.Recipe(kind, width, height, seed, walls, loops, terrain, blocks).make()


def search(
    maze: AnyProblem | Sequence[Any] | Mapping[Any, Any] | NetworkXGraph,
    strategy: str | None = None,
    *,
    start: Name | None = None,
    goals: Iterable[Name] | None = None,
    explore: bool = False,
    diagonal: bool = False,
    seed: int = 0,
    heuristic: Estimates | None = None,
    weight: float = 1.0,
    limit: int | None = None,
    order: str | None = None,
    ties: str | None = None,
    repeats: str | None = None,
    goal_test: str | None = None,
    course: str | None = None,
    lang: str | None = None,
    terms: str | None = None,
) -> Run:
    """Search a maze, a named graph, a problem, a dict or a NetworkX graph, and record every step.

    >>> search(load("empty_maze"), "bfs", goals=[(2, 0)]).path
    [(0, 0), (1, 0), (2, 0)]
    >>> search({"S": {"A": 1, "G": 5}, "A": {"G": 2}}).path
    ['S', 'A', 'G']
    """
    shared = SearchOptions.of(locals())  # each rule is the argument of its name
    problem, options = _problem(maze, start, goals), shared.for_run(strategy)
    with using(wording := Wording(lang, terms).for_course(options.course)):
        _warn(notes_on_unused(problem, shared, [options]))
        return Run(searches.search(problem, options), wording)


def watch(
    function: Callable[..., object],
    maze: AnyProblem | Sequence[Any] | Mapping[Any, Any] | NetworkXGraph,
    *,
    form: str | None = None,
    start: Name | None = None,
    goals: Iterable[Name] | None = None,
    lang: str | None = None,
    terms: str | None = None,
) -> Run:
    """Run your own search on a maze, and record its takes, its todo list and its lines.

    It is first called on a few tiny mazes, to find its form and its todo list.

    >>> def flood(cells, source):
    ...     seen, todo = {source}, [source]
    ...     while todo:
    ...         x, y = todo.pop()
    ...         new = {(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)} & cells - seen
    ...         seen |= new
    ...         todo += sorted(new)
    ...     return seen
    >>> watch(flood, load("empty_maze")).todo(1)
    [(0, 1), (1, 0)]
    """
    from core.judge.in_process import watch_function

    with using(wording := Wording(lang, terms)):
        return Run(watch_function(function, _problem(maze, start, goals), form), wording)


def check(
    function: Callable[..., object],
    exercise: str,
    *,
    form: str | None = None,
    solvable: bool = False,
    on: Iterable[AnyProblem] = (),
    lang: str | None = None,
    terms: str | None = None,
) -> "Finding":
    """Judge your own search as `mazescope check` does. `on` has inputs to try as well as ours.

    >>> def bfs(graph, start, goal):
    ...     paths, todo = {start: [start]}, [start]
    ...     while todo and goal not in paths:
    ...         here = todo.pop()
    ...         for near in sorted(graph[here].keys() - paths.keys()):
    ...             paths[near] = paths[here] + [near]
    ...             todo.append(near)
    ...     return paths.get(goal)
    >>> finding = check(bfs, "bfs")
    >>> print(finding.verdict, finding.kind)
    wrong not_oldest
    """
    from core.judge.in_process import check_function
    from mazescope.finding import Finding

    cases = tuple(_problem(case, None, None) for case in on)
    with using(wording := Wording(lang, terms)):
        found = check_function(function, exercise, form, solvable=solvable, cases=cases)
    return Finding(**vars(found), wording=wording)


def side_by_side(
    runs: Sequence[Run], *, show: str = "search", theme: str = "light", title: str | None = None
) -> SideBySide:
    """Runs for a notebook to show together. The options are those of the pictures."""
    listed = _runs(runs, "side_by_side")
    options = PictureOptions(cast(View, show), theme, title=title)
    return SideBySide([run._trace for run in listed], options, listed[0]._wording)


class _Saver(Protocol):
    def __call__(self, runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
        """Write a run, or several side by side. The options are those of the command."""


def _saver(kind: str) -> _Saver:
    """The function that does what the command of this name does."""

    def save(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
        from render import export  # a search alone does not wait for it

        listed = _runs(runs, save.__name__)
        for name in options:
            check_choice("option", name, PictureOptions.by_field() | Wording.by_field())
        wording = Wording(**{name: options.pop(name, None) for name in Wording.by_field()})
        with using(listed[0]._wording), using(wording):
            export.save(kind, [run._trace for run in listed], out, PictureOptions(**options))

    row = KINDS[kind]
    save.__name__ = save.__qualname__ = f"save_{kind}"
    save.__doc__ = f"{row.summary} Its options are the command's: {', '.join(row.options)}."
    save.__doc__ += f" It needs the library `{row.library}`." if row.library else ""
    return save


save_gif = _saver("gif")
save_png = _saver("png")
save_svg = _saver("svg")
save_pdf = _saver("pdf")
save_html = _saver("html")
save_frames = _saver("frames")
save_slides = _saver("slides")
save_video = _saver("video")


def save_worksheet(
    strategy: str,
    out: StrPath,
    *,
    students: int = 1,
    length: tuple[int | None, int | None] | None = None,
    seed: int | None = None,
    graph: bool = False,
    maze: AnyProblem | None = None,
    paper: str = "a4",
    title: str | None = None,
    table: str = "todo",
    lang: str | None = None,
    terms: str | None = None,
    **rules: Any,
) -> list[dict[str, Any]]:
    """Write trace sheets to a PDF, and their key beside it. It needs the library `typst`.

    The rules are those of `search`. Returns each sheet's `maze`, `takes` and `path`.
    """
    from render.worksheet import document

    for name in rules:
        check_choice("rule", name, SearchOptions.by_field())
    shared = SearchOptions(**rules)
    searching = shared.for_run(strategy)
    options = WorksheetOptions(searching, maze, students, length, seed, graph, table, paper, title)
    with using(Wording(lang, terms).for_course(searching.course)):
        traces = document.save(out, options)
        _warn(notes_on_unused(traces[0].graph.problem, shared, [searching]))
    return list(map(document.record, traces))


def _warn(notes: Iterable[str]) -> None:
    """What a command says in a note, a function says in a warning at its caller's line."""
    for note in notes:
        warnings.warn(note, stacklevel=3)


def _runs(runs: Run | Sequence[Run], who: str) -> list[Run]:
    listed = [runs] if isinstance(runs, Run | AnyProblem) else list(runs)
    if not listed or not all(isinstance(run, Run) for run in listed):
        raise TypeError(f"{who} needs a run from search, or a list of runs")
    return listed


def _picture_of(problem: AnyProblem) -> bytes | None:
    from render.notebook import unsearched  # it loads pygame

    return unsearched(problem)


# Notebooks look for this method. The model cannot have it, since it knows no renderer.
Maze._repr_png_ = NamedGraph._repr_png_ = _picture_of  # type: ignore[attr-defined]


def _problem(given: object, start: Any, goals: Any) -> AnyProblem:
    goals = None if goals is None else _listed(goals)
    if isinstance(given, Maze):
        start, goals = _cells(start, goals)
    if isinstance(given, AnyProblem):
        return given.with_ends(start, goals)
    if isinstance(given, Mapping):
        return settle(structures.from_dict(given), start, goals)
    if isinstance(given, NetworkXGraph):
        return settle(structures.from_networkx(given), start, goals)
    if _is_rows(given):
        return load(given, start=start, goals=goals)
    if problem := adapted(given):
        return problem.with_ends(start, goals)
    raise TypeError(
        "search needs a maze from load or generate, a list of rows, a Problem, a dict or a "
        f"NetworkX graph, not a {type(given).__name__}"
    )


def _is_rows(given: object) -> TypeGuard[Sequence[Any]]:
    return isinstance(given, list | tuple) or hasattr(given, "tolist")


def _as_text(rows: Any) -> str:
    """As a file would hold them: strings as lines, and lists as their literal."""
    rows = [row.tolist() if hasattr(row, "tolist") else row for row in rows]
    if all(isinstance(row, str) for row in rows):
        return "\n".join(row.rstrip("\r\n") for row in rows)
    return repr(rows)


def _cells(start: Any, goals: Any) -> tuple[Cell | None, list[Cell] | None]:
    return (
        None if start is None else _cell(start, "start is a cell, such as (0, 0)"),
        None if goals is None else [_cell(goal, "goals is a list of cells") for goal in goals],
    )


def _listed(goals: Any) -> list[Any]:
    if isinstance(goals, str) or not isinstance(goals, Iterable):
        raise MazescopeError(f"goals is a list of cells or names; write goals=[{goals!r}]")
    return list(goals)


def _place(value: Any) -> Name:
    """A name or a cell, before it is known which the file has."""
    return value if isinstance(value, str | int) else _cell(value, "give a cell or a name")


def _cell(value: Any, expected: str) -> Cell:
    try:
        x, y = map(operator.index, value)
    except (TypeError, ValueError):
        raise MazescopeError(f"{value!r} is no (x, y) pair; {expected}") from None
    return x, y
