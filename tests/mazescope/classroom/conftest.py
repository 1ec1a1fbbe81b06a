import pytest
from click.testing import CliRunner

from core.judge.judge import judge
from core.solvers.loading.submission import read_submission
from core.solvers.process.runner import Runner
from mazescope.classroom.cli import check
from mazescope.classroom.command import tasks_from
from tests.core.judge.fewer import thin_out
from tests.core.solvers.in_process import solvers_in_process
from tests.mazescope.classroom.sample_class import hand_in
from tests.mazescope.classroom.sample_class.searches.problems import UTIL


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))


@pytest.fixture
def in_process():
    with solvers_in_process():
        yield


@pytest.fixture
def fewer_mazes(monkeypatch):
    """For speed. What is caught on these is caught on all."""
    thin_out(monkeypatch, 4)


@pytest.fixture
def judged(tmp_path, fewer_mazes, in_process):
    """The finding on one function."""

    def run(text, function, **options):
        hand_in(tmp_path, {"a.py": text, "util.py": UTIL})
        with Runner("a.py") as runner:
            tasks = tasks_from([function], **options)
            (finding,) = judge(read_submission("a.py"), runner.run, 60, tasks)
        return finding

    return run


@pytest.fixture
def checked(tmp_path):
    """Hand in the submissions, and run the command on their folder."""

    def run(submissions, *options):
        hand_in(tmp_path, submissions)
        return CliRunner().invoke(check, [".", *options], catch_exceptions=False)

    return run
