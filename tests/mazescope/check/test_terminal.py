import sys

import click

from core.judge.findings import Finding, Verdict
from mazescope.check import terminal


def test_on_a_narrow_terminal_a_file_name_is_not_broken_up(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "70")
    monkeypatch.setenv("TERM", "xterm")
    name = "handed-in/week-3/a-rather-long-name.py"
    terminal.show([Finding(name, "path_from", Verdict.PASS, "right on all mazes")], [None])
    assert click.unstyle(capsys.readouterr().out).splitlines()[1:3] == [
        name,
        "  path_from  pass     right on all mazes",
    ]


def test_on_a_pipe_long_reasons_and_remarks_get_their_own_lines(capsys):
    finding = Finding("a.py", "f", Verdict.WRONG, "word " * 40, remarks=("a remark",))
    terminal.show([finding], [None])
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["a.py", "f", "wrong"]
    assert "    a remark" in lines
    assert max(map(len, lines)) <= 100


def test_no_semicolon_follows_a_question():
    finding = Finding("a.py", "f", Verdict.WRONG, "is it missing?", remarks=("one", "two"))
    assert finding.record()["reason"] == "is it missing? one; two"
