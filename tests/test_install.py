"""A wheel and a git URL each give a product that works away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from core import bundled
from tests.running import python

ROOT = Path(__file__).parents[1]
COURSE_SCRIPT = """\
import core
from laby import Laby
from zelle import Zelle
lab = Laby.load("labs/05x05-04.txt")
print(core.__file__)
print(lab)
"""


def a_wheel(folder):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT, check=True)
    (wheel,) = folder.glob("*.whl")
    files = zipfile.ZipFile(wheel).namelist()
    lessons = (f"labs/lessons/{file.name}" for file in ROOT.glob("labs/lessons/*.py"))
    for_the_playground = ("package.json", "package-lock.json", *lessons)
    assert {name for name in files if "/data/" in name} == {
        f"core/data/{file}" for file in (*bundled.CAPTIONS, *for_the_playground)
    }
    return wheel


def first_screen(command, folder, wanted):
    """Run the explorer on a terminal until it shows `wanted`, press q, and return its status."""
    import os
    import pty
    import select

    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "30"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=folder, env=env
    ) as explorer:
        try:
            screen = b""
            while wanted not in screen:
                assert select.select([ours], [], [], 60)[0], screen[-2000:]
                screen += os.read(ours, 65536)
            os.write(ours, b"q")
            for _ in range(600):
                if select.select([ours], [], [], 0.1)[0]:
                    os.read(ours, 65536)
                if explorer.poll() is not None:
                    break
            return explorer.wait(30)
        finally:
            explorer.kill()
            os.close(ours)
            os.close(theirs)


def install(source, folder):
    """A new environment's Python, the folder of its packages, and an empty folder to work in."""
    home, empty = folder / "env", folder / "empty"
    empty.mkdir()
    venv.create(home)
    # It borrows our dependencies. A folder named in a .pth file has no say in the path,
    # so the editable install of the checkout stays out of sight.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    pip = ["-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-compile"]
    python(*pip, "--disable-pip-version-check", "--target", packages, source, check=True)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(sysconfig.get_path("scripts", "venv", {"base": home}), "python"), packages, empty


def check_main_commands(theirs, empty):
    subprocess.run([theirs, *["-m", "render", "gif", "mazes/random-maze.py", "out.gif"]], cwd=empty)
    assert Image.open(empty / "out.gif").n_frames > 50
    if sys.platform != "win32":  # it has no pty
        assert first_screen([theirs, "-m", "tui"], empty, b"random-maze") == 0


def test_a_git_url_gives_both_main_commands(tmp_path):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs git and a checkout")
    theirs, _, empty = install(f"git+{ROOT.as_uri()}", tmp_path)
    check_main_commands(theirs, empty)


def test_a_wheel_gives_the_commands_the_course_modules_and_their_files(tmp_path):
    theirs, packages, empty = install(a_wheel(tmp_path), tmp_path)
    check_main_commands(theirs, empty)

    def run(*args):
        return subprocess.run([theirs, *args], cwd=empty, text=True, capture_output=True)

    place, *lab = run("-c", COURSE_SCRIPT).stdout.rstrip("\n").splitlines()
    assert place.startswith(str(packages))
    assert lab == (ROOT / "labs" / "05x05-04.txt").read_text().rstrip("\n").splitlines()
    (command,) = packages.glob("bin/mazescope*")  # Python can run the .exe of Windows too
    (empty / "wrong.py").write_text("def reachable_cells(maze, source): return {source}")
    assert run(command, "check", ".", "--report", "r").returncode == 1
    assert "<style>" in (empty / "r" / "index.html").read_text(encoding="utf-8")
