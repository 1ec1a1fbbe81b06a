"""A failing input, drawn as text for its student."""

from core import formats
from core.judge.cases import is_plain_maze
from core.judge.findings import Example
from core.language import _, number
from core.model.marks import GOAL_MARK, PATH_MARK, START_MARK
from core.solvers.adjacency import State, state_name
from core.solvers.tasks import COURSE_SIDE

_TAKEN, _AT_FAULT = "o", "!"


def drawing(example: Example) -> list[str]:
    """A heading, the rows, and a line that explains them."""
    if not is_plain_maze(example.problem):
        return _as_edges(example)
    maze = example.attempt.case.maze
    if max(maze.width, maze.height) > COURSE_SIDE:
        size = _("a {width}x{height} maze").format(width=maze.width, height=maze.height)
        return [size, _("too large to draw here")]
    marks, key = _marks(example)
    columns = [str(x % 10) for x in range(maze.width)]
    rows = formats.as_text(maze, marks).splitlines()
    if maze.thin:
        head = "  " + "   ".join(columns)
        rows = [f"{n // 2 if n % 2 else '':>2} {row}" for n, row in enumerate(rows)]
    else:
        head = " ".join(columns)
        rows = [f"{y:>2} {' '.join(row)}" for y, row in enumerate(rows)]
    return [f"   {head}", *rows, ", ".join(key)]


def _marks(example: Example) -> tuple[dict[State, str], list[str]]:
    """What is written in the cells, and what it means."""
    case, maze, written = example.attempt.case, example.attempt.case.maze, example.marks
    marks, key = {maze.start: START_MARK} | written, [_("{mark} start").format(mark=START_MARK)]

    def add(cells: set[State], mark: str, meaning: str) -> None:
        if cells:
            marks.update(dict.fromkeys(cells, mark))
            key.append(meaning.format(mark=mark, step=example.step))

    if example.to_goal:
        letter = START_MARK if case.goal == maze.start else maze.source.goal_letter
        add({case.goal}, letter, _("{mark} goal"))
    key += [_("# wall")] if maze.open_count < len(maze.terrain) else []
    key += [_("2-9 the cost of entering")] if maze.has_terrain else []
    plain = {cell for cell in case.moves if case.terrain(cell) == 1} - marks.keys()
    path = example.returned if example.attempt.mistake else []
    if path and (maze.has_terrain or not plain.issuperset(path[1:-1]) or example.step):
        key.append(_your_path(example))  # marks would hide the costs, or stand on walls
    else:
        add(set(path[1:-1]), PATH_MARK, _("{mark} your path"))
    takes = example.takes[: example.step or 0]
    add(plain & set(takes) - set(takes[-1:]), _TAKEN, _("{mark} taken before"))
    add(plain & set(takes[-1:]), _AT_FAULT, _("{mark} step {step}"))
    if not example.to_goal and example.attempt.mistake:
        add({case.goal} - marks.keys(), GOAL_MARK, _("{mark} the cell in question"))
    return marks, key + ([_("with your marks")] if written else [])


def _as_edges(example: Example) -> list[str]:
    """Each state with the moves out of it, for what a drawing of walls cannot show."""
    case = example.attempt.case
    with_estimates = case.is_named and example.task.algorithm in ("astar", "greedy")
    source = _("{state} (estimate {estimate})") if with_estimates else "{state}"
    target = _("{state} (cost {cost})") if case.has_costs else "{state}"
    rows = []
    for state, costs in case.moves.items():
        here = source.format(state=state_name(state), estimate=number(case.estimate(state)))
        moves = (target.format(state=state_name(to), cost=number(costs[to])) for to in costs)
        rows.append(f"{here} -> " + (", ".join(moves) or _("nowhere")))
    ends = {"start": state_name(case.start), "goal": state_name(case.goal)}
    head = _("from {start} to {goal}, by these moves").format(**ends)
    return [head, *rows, _your_path(example) if example.returned else ""]


def _your_path(example: Example) -> str:
    return _("your path {states}").format(states=" ".join(map(state_name, example.returned)))
