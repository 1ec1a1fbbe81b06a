"""What a student's code cannot do. All that it aims at is made by the test."""

import ctypes
import os
import socket
import sys

import pytest

from core.solvers.jobs import SolverJob
from core.solvers.process.confinement import CHANGE, NETWORK, READ
from core.solvers.process.runner import Runner
from core.solvers.tasks import TASKS
from tests.mazes import blocks
from tests.mazescope.classroom.sample_class import hand_in

LANDLOCK = ctypes.CDLL(None).syscall(444, None, 0, 1) if sys.platform == "linux" else 0
HEAD = "import ctypes, importlib, os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile\n"
TEACHERS = {"home/results.txt": "marks", "class/dos.py": "SECRET = 1"}


@pytest.fixture
def tried(tmp_path, monkeypatch):
    """Run each line as a solver of one file, and give what each raised and the runner."""
    hand_in(tmp_path, TEACHERS)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))

    def run(*lines):
        text = HEAD + f"MARKS = {str(tmp_path / 'home' / 'results.txt')!r}\nTURNS = [\n"
        text += "".join(f"    {line!r},\n" for line in lines)
        text += "]\ndef reachable_cells(maze, source):\n"
        text += "    if len(maze) > 50: exec(TURNS[len(maze) - 51])\n    return [source]\n"
        hand_in(tmp_path, {"class/uno.py": text})
        mazes = (blocks("S" + "." * (50 + n)) for n in range(len(lines)))
        with Runner(str(tmp_path / "class" / "uno.py")) as runner:
            results = [runner.run(SolverJob(TASKS["reachable_cells"], maze, 30)) for maze in mazes]
        return [result.failure.cause if result.failure else "" for result in results], runner

    yield run
    found = {p.relative_to(tmp_path).as_posix(): p for p in tmp_path.rglob("*") if p.is_file()}
    del found["class/uno.py"]
    assert {name: file.read_text() for name, file in found.items()} == TEACHERS


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setblocking(False)
        yield listening.getsockname()
        with pytest.raises(BlockingIOError):
            listening.accept()


def test_what_reaches_outside_the_scratch_copy_is_refused_and_named(tried, server, tmp_path):
    causes, runner = tried(
        "open(os.path.expanduser('~/results.txt'), 'w')",
        f"open({str(tmp_path / 'class' / 'dos.py')!r})",
        f"socket.create_connection({server})",
        f"socket.socket().connect({server})",
        "open(MARKS, 'a')",
        "pathlib.Path(MARKS).with_name('new').touch()",
        "os.remove(MARKS)",
        "os.chmod(MARKS, 0)",
        "os.replace(__file__, MARKS)",
        "shutil.copy(__file__, MARKS)",
        "shutil.rmtree(os.path.dirname(MARKS))",
        "os.listdir(os.path.dirname(MARKS))",
        "os.chdir(os.path.dirname(MARKS)); open('results.txt', 'w')",
        "sqlite3.connect(MARKS + '.db')",
        "subprocess.run([sys.executable, '-c', ''])",
    )
    assert [cause.partition(":")[0] for cause in causes] == ["PermissionError"] * len(causes)
    assert runner.refused["reachable_cells"] == [
        CHANGE.format(target="~/results.txt"),
        READ.format(target="…/dos.py"),
        NETWORK,
    ]
    assert tmp_path.name not in "".join(causes)


def test_its_own_folder_and_the_libraries_are_open_to_it(tried):
    causes, runner = tried(
        "os.makedirs('out/deep'); open('out/deep/a', 'w').close(); shutil.rmtree('out')",
        "open(os.path.join(os.path.dirname(__file__), 'log'), 'w').close()",
        "tempfile.TemporaryFile().close(); open(os.devnull, 'w').close()",
        "import decimal, ssl, PIL.Image, labyrinthes",
        "open('/no/such/folder/maze.txt')",
    )
    assert [cause.partition(":")[0] for cause in causes] == [""] * 4 + ["FileNotFoundError"]
    assert not runner.refused


def test_the_search_path_opens_libraries_but_not_the_class(tried, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(str(tmp_path / n) for n in ("home", "class")))
    causes, _ = tried("open(MARKS).close()", "importlib.import_module('d' + 'os')")
    assert [cause.partition(":")[0] for cause in causes] == ["", "ModuleNotFoundError"]


def test_no_message_tells_of_the_teachers_variables_or_folders(tried, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "x")
    causes, _ = tried(
        "assert not {'TEACHERS_TOKEN', 'PATH', 'PYTHONPATH'} & set(os.environ)",
        "raise ValueError(__file__ + ' ' + os.environ['HOME'])",
        "from collections import Deque",
        "raise ValueError('x' * 180 + __file__)",
    )
    assert causes[3].endswith(("x…", ":…"))  # cut off within the folder, on Windows after its drive
    assert causes[:2] == ["", f"ValueError: .{os.sep}uno.py ~"]
    assert "Deque" in causes[2]
    assert sys.base_prefix not in causes[2] or sys.base_prefix.count(os.sep) < 2


def test_a_message_from_the_child_calls_no_function(tried):
    forged = "b'cos\\nremove\\n(V' + MARKS.replace(os.sep, '/').encode() + b'\\ntR.'"
    (cause,), _ = tried(f"os.write(4, {forged})")
    assert "could not run it" in cause


@pytest.mark.skipif(LANDLOCK < 4, reason="it needs Landlock, as in Linux 6.7")
def test_the_kernel_holds_code_that_passes_python_by(tried, server):
    address = f"b'\\2\\0' + ({server[1]}).to_bytes(2) + socket.inet_aton({server[0]!r}) + bytes(8)"
    causes, runner = tried(
        "assert ctypes.CDLL(None).open(MARKS.encode(), os.O_RDONLY) < 0",
        "assert ctypes.CDLL(None).truncate(MARKS.encode(), 0) < 0",
        "assert ctypes.CDLL(None).unlink(MARKS.encode()) < 0",
        "assert ctypes.CDLL(None).system(b'exit 0') != 0",
        f"s = socket.socket(); assert ctypes.CDLL(None).connect(s.fileno(), {address}, 16) < 0",
    )
    assert (causes, runner.refused) == ([""] * 5, {})
