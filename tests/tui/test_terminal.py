"""The explorer in a real terminal, and in a process of its own."""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.mazes import blocks
from tests.tui.driving import PATIENCE, write
from tui.state import recovery

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a Unix terminal")


@contextmanager
def python_in_a_terminal(*arguments, stdin=None):
    """Gives the process, and our end of its terminal."""
    ours, theirs = os.openpty()
    with (
        subprocess.Popen(
            [sys.executable, *arguments],
            stdin=stdin or theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            env={**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"},
        ) as process,
        open(ours, "r+b", buffering=0) as terminal,
    ):
        try:
            yield process, terminal
        finally:
            process.kill()
            os.close(theirs)


def read_until(terminal, done):
    seen, deadline = b"", time.monotonic() + PATIENCE
    while not done(seen):
        assert time.monotonic() < deadline, seen[-2000:]
        if select.select([terminal], [], [], 0.01)[0]:
            seen += terminal.read(1 << 16)


def test_a_piped_maze_plays_in_a_real_terminal_that_gives_the_keys():
    # The child adopts the terminal, as a shell's child has, so that /dev/tty is that one.
    start = "import fcntl, termios, tui.cli; fcntl.ioctl(1, termios.TIOCSCTTY, 0); tui.cli.main()"
    with (
        open(write("maze.txt", "S.#\n#.Z\n"), "rb") as maze,
        python_in_a_terminal("-c", start, "-", "-s", "dfs", stdin=maze) as (process, terminal),
    ):
        for awaited, keys in (b"stack", b"2"), (b"queue", b"q"):
            read_until(terminal, lambda seen, awaited=awaited: awaited in seen)
            terminal.write(keys)
        read_until(terminal, lambda _: process.poll() is not None)
    assert process.returncode == 0


def test_the_explorer_ends_when_its_terminal_closes_without_a_signal():
    # It does not adopt the terminal, so closing that sends it no SIGHUP.
    with python_in_a_terminal("-m", "tui") as (process, terminal):
        read_until(terminal, lambda seen: b"queue" in seen)
        terminal.close()
        assert process.wait(PATIENCE) in (-signal.SIGHUP, 128 + signal.SIGHUP)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_edits_survive_a_signal(ending):
    with python_in_a_terminal("-m", "tui", write("f.txt", "S..\n..Z\n")) as (process, terminal):
        read_until(terminal, lambda seen: b"queue" in seen)
        terminal.write(b"e\x1b[Cw")
        read_until(terminal, lambda _: any(recovery.folder().glob("*.edits")))
        process.send_signal(getattr(signal, ending))
        read_until(terminal, lambda _: process.poll() is not None)
    (edits,) = recovery.lost_edits()
    assert edits.restore().maze == blocks("S#.", "..Z")
    edits.discard()
