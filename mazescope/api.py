"""The functions behind `mazescope.__all__`."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, cast

from core import formats
from core import generate as generators
from core.errors import MazescopeError as MazescopeError
from core.errors import check_choice
from core.files import StrPath
from core.formats.options import FileOptions
from core.language import Wording, using
from core.model.maze import Maze as Maze
from core.model.named import Name, NamedGraph
from core.model.problem import Problem as AnyProblem
from core.option import Option, plain
from core.puzzles.own import Problem as Problem
from core.scene.scene import View
from core.search import run as searches
from core.search.heuristics import Estimates
from core.search.options import SearchOptions
from core.search.rules import notes_on_unused
from mazescope.arguments import Searchable, ends, is_rows, maze_of, place, problem_of, whole
from mazescope.run import Run as Run
from mazescope.run import SideBySide
from render.options import PictureOptions
from render.worksheet.options import WorksheetOptions

if TYPE_CHECKING:
    from mazescope.finding import Finding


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
    FileOptions(legend=legend).check()
    reading: dict[str, Any] = {"format": format, "invert": invert, "legend": legend}
    if is_rows(source):
        if pick or estimates or columns or all_goals or directed is not None:
            raise MazescopeError("rows take only format, invert, legend, start and goals")
        return maze_of(source, start, goals, **reading)
    source = cast(StrPath, source)
    columns = columns if isinstance(columns, str | None) else ",".join(map(str, columns))
    reading |= {"pick": None if pick is None else str(pick), "all_goals": all_goals}
    reading |= {"directed": directed, "estimates": estimates, "columns": columns}
    reading |= ends(start, goals) if formats.names_puzzle(source) else ends(start, goals, place)
    return formats.load(source, **reading)


def save(maze: AnyProblem, path: StrPath, *, format: str | None = None) -> list[str]:
    """Write a maze or graph in the format that the extension picks. Returns what was lost.

    Over its own file, only what was edited changes; where that cannot be, a copy is kept.
    """
    return formats.save(problem_of(maze), path, format)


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
    for name, share in ("walls", walls or 0), ("loops", loops):
        Option(name, "", float).check(share)
    size = whole("width", width), whole("height", height)
    seed = generators.fresh_seed() if seed is None else plain(seed)
    return generators.Recipe(kind, *size, seed, walls, loops, terrain, blocks).make()


def search(
    maze: Searchable,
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
    problem, options = problem_of(maze, start, goals), shared.for_run(strategy)
    with using(wording := Wording(lang, terms).for_course(options.course)):
        _warn(notes_on_unused(problem, shared, [options]))
        return Run(searches.search(problem, options), wording)


def watch(
    function: Callable[..., object],
    maze: Searchable,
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
        return Run(watch_function(function, problem_of(maze, start, goals), form), wording)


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

    cases = tuple(map(problem_of, on))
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


def save_gif(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Write a run, or a list of them side by side, as an animation.

    The options are those of `mazescope gif --help` with underscores, such as `cell_size=20`.
    """
    _save("gif", runs, out, options)


def save_png(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Like `save_gif`, as a picture of one `step`: by default the last."""
    _save("png", runs, out, options)


def save_svg(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Like `save_png`, as a drawing that stays sharp in print."""
    _save("svg", runs, out, options)


def save_pdf(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Like `save_svg`, as a PDF for LaTeX. It needs the library `typst`."""
    _save("pdf", runs, out, options)


def save_html(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Write a web page that plays the runs. With `practice=True`, the student picks each step."""
    _save("html", runs, out, options)


def save_frames(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Like `save_gif`, as numbered PNGs in a folder. `steps_per_frame=1` gives every step."""
    _save("frames", runs, out, options)


def save_slides(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Write a PDF deck that explains each step on a page. It needs the library `typst`."""
    _save("slides", runs, out, options)


def save_video(runs: Run | Sequence[Run], out: StrPath, **options: Any) -> None:
    """Like `save_gif`, as an .mp4 or a .webm. It needs the library `av`."""
    _save("video", runs, out, options)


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


def _warn(notes: Iterable[str], stacklevel: int = 3) -> None:
    """What a command says in a note, a function says in a warning at its caller's line."""
    for note in notes:
        warnings.warn(note, stacklevel=stacklevel)


def _save(kind: str, runs: Run | Sequence[Run], out: StrPath, options: dict[str, Any]) -> None:
    from render import export  # a search alone does not wait for it

    listed = _runs(runs, f"save_{kind}")
    for name in options:
        check_choice("option", name, PictureOptions.by_field() | Wording.by_field())
    wording = Wording(**{name: options.pop(name, None) for name in Wording.by_field()})
    with using(listed[0]._wording), using(wording):
        job = export.save(kind, [run._trace for run in listed], out, PictureOptions(**options))
    _warn(job.notes, stacklevel=4)


def _runs(runs: Run | Sequence[Run], who: str) -> list[Run]:
    listed = list(runs) if isinstance(runs, Iterable) else [runs]
    if not listed or not all(isinstance(run, Run) for run in listed):
        raise TypeError(f"{who} needs a run from search, or a list of runs")
    return listed


def _picture_of(problem: AnyProblem) -> bytes | None:
    from render.notebook import unsearched  # it loads pygame

    return unsearched(problem)


# Notebooks look for this method. The model cannot have it, since it knows no renderer.
Maze._repr_png_ = NamedGraph._repr_png_ = _picture_of  # type: ignore[attr-defined]
