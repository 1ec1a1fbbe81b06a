"""Which top-level code is run for a function's sake, and what stands in for the rest."""

import sys
from contextlib import nullcontext

import pytest

from core.solvers.loading.loader import FileCode
from core.solvers.loading.submission import read_submission
from core.solvers.tasks import task_named


@pytest.fixture
def loader_of(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # loading replaces it

    def make(text):
        (tmp_path / "a.py").write_text(text, encoding="utf-8")
        program = read_submission(str(tmp_path / "a.py"))
        return FileCode(program, task_named("search"), lambda seconds, statement: nullcontext())

    return make


def test_a_decorator_that_fills_a_global_is_run(loader_of):
    text = "MOVES = []\n@MOVES.append\ndef right(): pass\ndef search(): return len(MOVES)\n"
    assert loader_of(text).load({})["search"]() == 1


def test_the_line_that_sets_a_replaced_global_is_not_run(loader_of):
    loader = loader_of("grid = eval(input())\nROWS = len(grid)\ndef search(): return ROWS\n")
    assert loader.load({"grid": [[0], [0]]})["search"]() == 2
    assert not loader.skipped


def test_a_long_demonstration_is_stopped_once_but_a_table_that_is_needed_is_made(loader_of):
    text = "SEEN = []\nSEEN.append(0)\nwhile True: SEEN.append(1)\n"
    text += "TABLE = [abs(n) for n in range(60_000)]\ndef search(): return SEEN, len(TABLE)\n"
    loader = loader_of(text)
    assert len(loader.load({})["SEEN"]) < 60_000
    assert loader.load({})["search"]() == ([0], 60_000)
    assert [*map(str, loader.skipped.values())] == ["line 3 was skipped: it runs long"]


def test_a_solver_may_poll_its_window_while_it_searches(loader_of):
    text = "import pygame\ndef search(): return list(pygame.event.get())\n"
    assert loader_of(text).load({})["search"]() == []


@pytest.mark.parametrize(
    ("value", "tasks"),
    [("partial(search, len, order=1)", ["path_from"]), ("search(maze, source)", [])],
)
def test_an_assignment_makes_a_solver_unless_it_keeps_a_result(loader_of, value, tasks):
    assert read_submission(loader_of(f"path_from = {value}").file).tasks == tasks
