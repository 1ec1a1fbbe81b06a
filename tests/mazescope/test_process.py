"""The command as a process: what it loads, and how it behaves in awkward places."""

import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from tests.running import mazescope, python

unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix limits and signals")


def loaded_by(code):
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    return {name.split(".")[0] for name in python("-c", listing + code, text=True).stderr.split()}


def test_help_loads_neither_textual_nor_pygame():
    code = "from mazescope.cli import *\nfor name in [[], *([c] for c in COMMANDS)]:\n"
    loaded = loaded_by(code + "    mazescope([*name, '--help'], standalone_mode=False)")
    assert {"tui", "render"} <= loaded
    assert not loaded & {"textual", "pygame", "PIL", "fastapi", "Traceback"}


def test_the_core_needs_no_third_party_package_but_its_decoder():
    code = "import core.request, core.scene.scene, core.generate, core.solvers"
    loaded = loaded_by(code + "; core.formats.load('swamp')") - loaded_by("")
    packages = {name for name in loaded - sys.stdlib_module_names if "cython" not in name}
    assert packages == {"core", "charset_normalizer"}


def test_without_a_terminal_the_explorer_says_so():
    result = python("-m", "mazescope", "swamp", "-s", "astar")
    assert (result.returncode, b"terminal" in result.stderr) == (2, True)


@pytest.mark.parametrize("module", ["render", "mazescope"])
def test_a_core_py_in_the_working_folder_is_not_run(module, tmp_path):
    (tmp_path / "core.py").write_text("raise SystemExit('the wrong core')")
    result = python("-m", module, "png", "swamp", "out.png", cwd=tmp_path)
    assert (result.returncode, (tmp_path / "out.png").exists()) == (0, True)


def test_a_script_beside_a_core_py_works_unless_it_imports_that_first(tmp_path):
    (tmp_path / "core.py").write_text("")
    script = "import mazescope; print(mazescope.load('swamp').width)"
    assert python("-c", script, cwd=tmp_path).stdout.strip() == b"25"
    result = python("-c", f"import core; {script}", cwd=tmp_path)
    assert b"core.py hides a part of Mazescope" in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_old_console_gets_plainer_characters(encoding, tmp_path):
    (file := tmp_path / "迷路.txt").write_text("S..\n...\n..Z")
    options = ["--diagonal", "--marks", "arrows"]
    result = python("-m", "mazescope", "solve", file, *options, env={"PYTHONIOENCODING": encoding})
    assert (result.returncode, result.stdout.split()[1][:2]) == (0, b"^\\")
    assert result.stderr.startswith(b"?? (blocks, 3x3)")


@pytest.mark.parametrize("args", ["solve random-maze --explain", "gif random-maze -", "list"])
def test_a_closed_pipe_ends_the_command_quietly(args):
    command = [sys.executable, "-m", "mazescope", *args.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@unix
@pytest.mark.parametrize(
    "args", ["gif swamp out", "png swamp out", "svg swamp out", "convert dense-maze out --to graph"]
)
def test_a_full_disk_leaves_the_old_file_and_no_litter(args, tmp_path):
    import resource

    def shrink_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    (out := tmp_path / "out").write_bytes(b"old")
    result = python("-Bm", "mazescope", *args.split(), cwd=tmp_path, preexec_fn=shrink_the_disk)
    assert result.returncode == 2
    assert result.stderr == b"Error: out: cannot write it: file too large\n"
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(out, b"old")]


@unix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_an_interrupted_write_leaves_the_old_file_and_no_litter(name, status, tmp_path):
    number = getattr(signal, name)
    (out := tmp_path / "out.gif").write_bytes(b"old")
    endless = "gif random-maze out.gif --cell-size 90 --duration 3000 --fps 50 -s relax"
    command = [sys.executable, "-m", "render", *endless.split()]
    heed = partial(signal.signal, number, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, preexec_fn=heed) as writer:
        while writer.poll() is None and not any(f.stat().st_size for f in tmp_path.glob("*.part")):
            time.sleep(0.01)
        writer.send_signal(number)
        assert (writer.stderr.read().strip(), writer.wait()) == (b"", status)
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(out, b"old")]


@unix
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_writing_to_standard_output_by_name_appends_to_a_log(name, tmp_path):
    (log := tmp_path / "log").write_bytes(b"earlier\n")
    with log.open("ab") as file:
        python("-m", "render", "svg", "swamp", name, capture_output=False, stdout=file)
    assert log.read_bytes().startswith(b"earlier\n<")


def test_an_output_does_not_overwrite_a_solver(tmp_path):
    (solver := tmp_path / "mine").write_text(code := "def reachable_cells(m, s): return {s}")
    result = mazescope("svg", "swamp", solver, "--solver", solver)
    assert (result.exit_code, solver.read_text()) == (2, code)
    assert "it is the input" in result.stderr
