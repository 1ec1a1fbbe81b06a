import sys

import click
import pytest

from core import progress
from core.cli import running


def test_a_terminal_gets_a_bar_once_the_work_has_taken_a_second(monkeypatch, capsys):
    clock = [0.0]
    monkeypatch.setattr(running.time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with running.showing_progress():
        progress.report("quick", 1, 4)
        assert capsys.readouterr().err == ""
        clock[0] = 1.5
        progress.report("[slow]", 3, 4)
    said = capsys.readouterr().err
    assert ("[slow]" in said, "75%" in said, "quick" in said) == (True, True, False)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (MemoryError(), "Error: out of memory; try a smaller maze or picture\n"),
        (PermissionError(13, "Permission denied", "a.txt"), "Error: a.txt: permission denied\n"),
    ],
)
def test_a_refusal_by_the_system_is_one_plain_line(error, said, monkeypatch, capsys):
    @click.command()
    def failing():
        raise error

    monkeypatch.setattr(sys, "argv", ["mazescope"])
    with pytest.raises(SystemExit) as ending:
        running.run(failing, "mazescope")
    assert (ending.value.code, capsys.readouterr().err) == (2, said)
