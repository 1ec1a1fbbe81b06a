"""A failing input, drawn as text for its student."""

from core import formats
from core.judge.findings import Example
from core.language import _, number
from core.model.marks import GOAL_MARK, PATH_MARK, START_MARK
from core.solvers.adjacency import Adjacency, state_name
from core.solvers.tasks import COURSE_SIDE

_TAKEN, _AT_FAULT = "o", "!"


def drawing(example: Example) -> list[str]:
    """A heading, the rows, and a line that explains them."""
    adjacency = example.attempt.adjacency
    one_way = not adjacency.is_named and adjacency.maze.exits != adjacency.maze.entrances
    if adjacency.is_named or adjacency.maze.weights or one_way:
        return _as_edges(example, adjacency)
    if max(adjacency.size) > COURSE_SIDE:
        size = _("a {width}x{height} maze").format(
            width=adjacency.size[0], height=adjacency.size[1]
        )
        return [size, _("too large to draw here")]
    maze, written = adjacency.maze, example.marks
    marks = {maze.start: START_MARK} | written
    key = [_("{mark} start").format(mark=START_MARK)]
    if example.to_goal:
        goal = adjacency.goal
        marks[goal] = START_MARK if goal == maze.start else maze.source.goal_letter
        key.append(_("{mark} goal").format(mark=marks[goal]))
    if maze.open_count < len(maze.terrain):
        key.append(_("# wall"))
    if maze.has_terrain:
        key.append(_("2-9 the cost of entering"))
    plain = {cell for cell in adjacency.moves if adjacency.terrain(cell) == 1} - marks.keys()
    path = example.returned if example.attempt.review.mistake else []
    if path and (maze.has_terrain or not plain.issuperset(path[1:-1]) or example.step):
        key.append(_your_path(example))  # marks would hide the costs, or stand on walls
    elif path[1:-1] and not written:
        marks |= dict.fromkeys(path[1:-1], PATH_MARK)
        key.append(_("{mark} your path").format(mark=PATH_MARK))
    if example.step and (takes := example.takes[: example.step]):
        if earlier := plain.intersection(takes[:-1]) - {takes[-1]}:
            marks |= dict.fromkeys(earlier, _TAKEN)
            key.append(_("{mark} taken before").format(mark=_TAKEN))
        if takes[-1] in plain:
            marks[takes[-1]] = _AT_FAULT
            key.append(_("{mark} step {step}").format(mark=_AT_FAULT, step=example.step))
    if not example.to_goal and example.attempt.review.mistake and adjacency.goal not in marks:
        marks[adjacency.goal] = GOAL_MARK
        key.append(_("{mark} the cell in question").format(mark=GOAL_MARK))
    columns = [str(x % 10) for x in range(maze.width)]
    rows = formats.as_text(maze, marks).splitlines()
    if maze.thin:
        head = "  " + "   ".join(columns)
        rows = [f"{n // 2 if n % 2 else '':>2} {row}" for n, row in enumerate(rows)]
    else:
        head = " ".join(columns)
        rows = [f"{y:>2} {' '.join(row)}" for y, row in enumerate(rows)]
    return [f"   {head}", *rows, ", ".join(key + ([_("with your marks")] if written else []))]


def _as_edges(example: Example, adjacency: Adjacency) -> list[str]:
    """Each state with the moves out of it, for what a drawing of walls cannot show."""
    with_estimates = adjacency.is_named and example.task.algorithm in ("astar", "greedy")
    source = _("{state} (estimate {estimate})") if with_estimates else "{state}"
    target = _("{state} (cost {cost})") if adjacency.has_costs else "{state}"
    rows = []
    for state, costs in adjacency.moves.items():
        here = source.format(state=state_name(state), estimate=number(adjacency.estimate(state)))
        moves = (target.format(state=state_name(to), cost=number(costs[to])) for to in costs)
        rows.append(f"{here} -> " + (", ".join(moves) or _("nowhere")))
    ends = {"start": state_name(adjacency.start), "goal": state_name(adjacency.goal)}
    head = _("from {start} to {goal}, by these moves").format(**ends)
    return [head, *rows, _your_path(example) if example.returned else ""]


def _your_path(example: Example) -> str:
    return _("your path {states}").format(states=" ".join(map(state_name, example.returned)))
