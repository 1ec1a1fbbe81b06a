"""Typical mistakes: a correct solver with one thing changed, and what `check` should say."""

from typing import NamedTuple

from tests.mazescope.classroom.sample_class.correct import ARROWS, DISTANCES, EDGES, FLOOD, QUEUE


class Mistake(NamedTuple):
    text: str
    verdict: str
    words: str


def _with(text, old, new, words, verdict="wrong"):
    assert text.count(old) == 1
    return Mistake(text.replace(old, new), verdict, words)


_ADD = "todo.append(near)"
_ALL_WAYS = "(x - 1, y), (x, y - 1)]"
_ARROW = '">v<^"[neu.dirTo(zelle)]'

MISTAKES = {
    "stack_for_a_queue.py": _with(QUEUE, "pop(0)", "pop()", "moves; 2 are enough"),
    "one_neighbour_a_step.py": _with(QUEUE, _ADD, "todo += [cell, near]; break", "1 is enough"),
    "set_for_a_queue.py": Mistake(
        QUEUE.replace("todo = [source]", "todo = {source}")
        .replace("pop(0)", "pop()")
        .replace("append", "add"),
        "wrong",
        "are enough",
    ),
    "never_goes_up.py": _with(QUEUE, ", (x, y - 1)", "", "no path to (0,0), which can be"),
    "goes_diagonally.py": _with(QUEUE, _ALL_WAYS, f"(x + 1, y + 1), {_ALL_WAYS}", "diagonally"),
    "ignores_walls.py": _with(QUEUE, "near in maze", "0 <= min(near) <= max(near) < 30", "outside"),
    "path_without_the_source.py": _with(QUEUE, "{source: [source]}", "{source: []}", "is empty"),
    "path_backwards.py": _with(QUEUE, "paths[cell] + [near]", "[near] + paths[cell]", "backwards"),
    "path_lags_behind.py": _with(QUEUE, "+ [near]", "+ [cell]", "twice in a row"),
    "shares_one_list.py": _with(
        QUEUE, "paths[cell] + [near]", "paths[cell]; paths[near].append(near)", "(0,0) ends at"
    ),
    "returns_inside_the_loop.py": _with(QUEUE, "    return", "        return", "no path to"),
    "forgets_to_return.py": _with(QUEUE, "return paths", "print(paths)", "is `return` missing?"),
    "returns_lengths.py": _with(
        QUEUE, "return paths", "return {c: len(paths[c]) for c in paths}", "not a list of cells"
    ),
    "assumes_all_is_reachable.py": _with(
        QUEUE, "return paths", "return {c: paths[c] for c in maze}", "line 11: KeyError", "crash"
    ),
    "returns_every_open_cell.py": _with(FLOOD, "return seen", "return maze", "cannot be reached"),
    "leaves_out_the_source.py": _with(FLOOD, "n seen\n", "n seen - {source}\n", "source itself"),
    "recurses_for_ever.py": _with(FLOOD, " and (x, y) not in seen", "", "without end", "crash"),
    "ignores_thin_walls.py": _with(
        EDGES,
        "in edges:",
        "in [(here, v) for v in vertices if abs(complex(*v) - complex(*here)) == 1]:",
        "goes through a wall",
    ),
    "arrows_point_onward.py": _with(ARROWS, _ARROW, '">v<^"[d]', "points at a wall"),
    "never_comes_back.py": _with(ARROWS, "todo.append(zelle)", "pass", "leave no mark on"),
    "overwrites_the_start.py": _with(ARROWS, '== " "', 'in " S"', "overwrite the start"),
    "starts_in_the_corner.py": _with(ARROWS, 'lab.finde("S")', "lab[0, 0]", "leave no mark on"),
    "counts_on_from_s.py": _with(DISTANCES, 'start.mark = "0"', "", "'T', but its distance"),
    "counts_steps.py": _with(
        DISTANCES, "(zelle.mark)", "(max(z.mark for z in lab))", "but its distance"
    ),
}
