import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from core import progress
from core.judge.judge import judge
from core.solvers.failures import FailureKind
from core.solvers.jobs import SolverJob
from core.solvers.loading.submission import read_submission
from core.solvers.process import messages
from core.solvers.process import runner as running
from core.solvers.process.runner import Runner
from core.solvers.tasks import TASKS
from tests.mazes import blocks
from tests.mazescope.classroom.sample_class.correct import QUEUE

MAZE = blocks("S.Z")
GOOD = SolverJob(TASKS["shortest_path_from"], MAZE, 30)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")


@pytest.fixture
def doing(tmp_path):
    """A runner for a file with a good solver, and a reachable_cells that does this."""

    def runner(body, top=""):
        head = f"import os, queue, subprocess, sys, time\nHERE = {str(tmp_path)!r}\n{top}\n"
        (tmp_path / "mine.py").write_text(
            f"{head}def reachable_cells(maze, source):\n {body}\n{QUEUE}"
        )
        return Runner(str(tmp_path / "mine.py"))

    return runner


@pytest.fixture
def scratches(tmp_path, monkeypatch):
    """The folder in which scratch copies are made."""
    (folder := tmp_path / "scratches").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def job(seconds=30):
    return SolverJob(TASKS["reachable_cells"], MAZE, seconds)


def has_ended(pid):
    for _ in range(600):  # a kill takes a moment to arrive
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("while True: sys.stdout.write('x' * 999)", FailureKind.TIMEOUT, 5),
        ("queue.Queue().get()", FailureKind.TIMEOUT, 5),
        ("sys.exit(0)", FailureKind.CRASH, 5),
        ("os._exit(0)", FailureKind.CRASH, None),
        ("os.abort()", FailureKind.CRASH, None),
        pytest.param("bytearray(3 << 30)", FailureKind.MEMORY, 5, marks=linux_only),
    ],
)
def test_an_accident_costs_one_result_only(doing, body, kind, line):
    with doing(body) as runner:
        failure = runner.run(job(0.2 if kind is FailureKind.TIMEOUT else 30)).failure
        assert (failure.kind, failure.place and failure.place.line) == (kind, line)
        assert len(runner.run(GOOD).answer) == 3


def assert_unsure(runner, words):
    (finding,) = judge(read_submission(runner.file), runner.run, 30, [GOOD.task])
    assert (finding.verdict, finding.kind) == ("unsure", "ours")
    assert words in finding.cause


def test_a_message_that_cannot_be_read_is_not_the_students_crash(doing, monkeypatch):
    monkeypatch.setattr(messages, "is_dataclass", lambda kind: kind.__name__ != "Result")
    with doing("pass") as runner:
        assert_unsure(runner, "Result is not plain data")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("sys.exit(3)", "exit status 3"),
        ("import core.solvers.solver as s; s.Solver.run = None", "TypeError"),
        ("import core.solvers.watching.steps as s; s.SeenStep.__init__ = None", "TypeError"),
    ],
    ids=["starting", "calling", "preparing to watch"],
)
def test_nor_is_a_fault_of_ours_in_the_child(doing, monkeypatch, fault, words):
    monkeypatch.setattr(
        running, "_COMMAND", running._COMMAND.replace("; main()", f"; {fault}; main()")
    )
    with doing("pass") as runner:
        assert_unsure(runner, words)


def test_nor_is_an_error_that_the_watcher_raises_into_the_students_line(doing):
    with doing("pass", "setattr(sys.modules['core.line_tracer'], '_names_by_line', 0)") as runner:
        assert runner.run(replace(GOOD, watch=True)).failure.kind is FailureKind.OURS


@linux_only
def test_nor_is_a_child_that_the_machine_kills(doing):
    with doing("queue.Queue().get()") as runner:
        runner.run(GOOD)
        threading.Timer(0.3, runner._process._child.kill).start()
        assert runner.run(job()).failure.kind is FailureKind.OURS


def test_a_time_out_is_blamed_on_the_loop_and_not_on_what_it_calls(doing):
    helper = "def near():\n n = 0\n while n < 9: n += 1"
    body = "n = 0\n while True:\n  for way in range(4):\n   if way: near()"
    with doing(body, helper) as runner:
        assert runner.run(job(0.05)).failure.place.code == "while True:"


def test_needed_top_level_code_that_hangs_or_dies_is_left_out(doing):
    hurry = "setattr(sys.modules['core.solvers.loading.loader'], 'STATEMENT_SECONDS', 0.2)"
    top = f"ALL = [(0, 0)]; {hurry}\nwhile ALL: pass\nos._exit(len(ALL))\nALL += [(1, 0), (2, 0)]"
    with doing("return ALL", top) as runner:
        result = runner.run(job(0.5))
    assert len(result.answer.states) == 3
    assert {str(failure): failure.is_limit for failure in result.skipped} == {
        "line 4 was skipped: it did not end": True,
        "line 5 was skipped: it brought Python down (exit status 1)": False,
    }


def test_a_solver_works_in_a_scratch_folder_that_goes_away(doing, scratches):
    with doing("open('litter', 'w').close(); open(__file__, 'w').close()") as runner:
        runner.run(job())
        assert sorted(file.name for file in scratches.glob("*/*/*")) == ["litter", "mine.py"]
    assert not any(scratches.iterdir())
    assert Path(runner.file).read_text()


def test_a_solver_can_read_the_files_beside_it(doing, tmp_path):
    (tmp_path / "cells.txt").write_text("[(0, 0), (1, 0), (2, 0)]")
    with doing("return eval(open('cells.txt').read())") as runner:
        assert len(runner.run(job()).answer.states) == 3


def test_a_solver_does_not_outlive_a_parent_that_is_killed(doing, scratches):
    body = "open('begun', 'w').close(); queue.Queue().get()"
    code = "import sys; from core.judge import *; from core.formats import load; "
    code += "trace_solver(load('island'), sys.argv[1] + ':reachable_cells')"
    # It blocks only on the real maze, and not in the trials.
    file = doing(f"if len(maze) < 20: return [source]\n {body}").file
    parent = subprocess.Popen([sys.executable, "-c", code, file])
    try:
        assert eventually(lambda: any(scratches.glob("*/*/begun")))
    finally:
        parent.kill()
        parent.wait()
    assert eventually(lambda: not any(scratches.glob("*/*")))  # its last act


def eventually(condition):
    return any(condition() or time.sleep(0.05) for _ in range(600))


@linux_only
def test_a_listener_cancels_the_run_and_the_child_ends(doing, scratches):
    pids = []

    def cancel(task, done, total):
        pids.extend(filter(None, (file.read_text() for file in scratches.glob("*/*/pid"))))
        if pids:
            raise KeyboardInterrupt

    body = "print(os.getpid(), file=open('pid', 'w'), flush=True); queue.Queue().get()"
    with pytest.raises(KeyboardInterrupt), progress.listening(cancel), doing(body) as runner:
        runner.run(job(120))
    assert has_ended(pids[0].strip())
