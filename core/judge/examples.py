"""A failing maze, drawn as text for its student."""

from core import formats
from core.judge.findings import Example
from core.model.grid import cell_name
from core.model.marks import GOAL_MARK, PATH_MARK, START_MARK

_TAKEN, _AT_FAULT = "o", "!"


def drawing(example: Example) -> list[str]:
    """The maze with its columns and rows numbered, and a line that explains its marks."""
    maze, review, seen = example.maze, example.result.review, example.result.observation
    written = {cell: mark for cell, _, _, mark in review.seen if mark}
    marks = {maze.start: START_MARK} | written
    key = ["S start"]
    if maze.open_count < len(maze.terrain):
        key.append("# wall")
    if maze.has_terrain:
        key.append("2-9 the cost of entering")
    if review.mistake and (step := review.mistake.step) and seen:
        *earlier, at_fault = seen.takes()[:step]
        plain = [cell for cell in earlier if maze.terrain[maze.index(cell)] == 1]
        marks = dict.fromkeys(plain, _TAKEN) | marks
        key += [f"{_TAKEN} taken before"] if _TAKEN in marks.values() else []
        if maze.terrain[maze.index(at_fault)] == 1 and at_fault not in maze.goals:
            marks[at_fault] = _AT_FAULT
            key.append(f"{_AT_FAULT} step {step}")
    elif not written and review.mistake and review.path[1:-1]:
        if maze.has_terrain:  # marks would hide the costs
            key.append(f"your path {' '.join(map(cell_name, review.path))}")
        else:
            marks |= dict.fromkeys(review.path[1:-1], PATH_MARK)
            key.append(f"{PATH_MARK} your path")
    if example.to_goal:
        (goal,) = maze.goals
        marks[goal] = START_MARK if goal == maze.start else GOAL_MARK
        key.append("which is also the goal" if goal == maze.start else f"{GOAL_MARK} goal")
        key.insert(1, key.pop())
    elif review.mistake and (cell := review.mistake.cell) in maze.goals and cell not in marks:
        marks[cell] = GOAL_MARK
        key.append(f"{GOAL_MARK} the cell in question")
    columns = [str(x % 10) for x in range(maze.width)]
    rows = formats.as_text(maze, marks).splitlines()
    if maze.thin:
        head = "  " + "   ".join(columns)
        rows = [f"{n // 2 if n % 2 else '':>2} {row}" for n, row in enumerate(rows)]
    else:
        head = " ".join(columns)
        rows = [f"{y:>2} {' '.join(row)}" for y, row in enumerate(rows)]
    return [f"   {head}", *rows, ", ".join(key + (["with your marks"] if written else []))]
