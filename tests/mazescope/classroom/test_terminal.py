import sys

import click

from core.judge.findings import Finding, Verdict, summary
from core.language import Wording, using
from mazescope.classroom import terminal
from mazescope.classroom.students import Student
from tests.mazescope.classroom.sample_class.searches import GRID_BFS


def show(findings):
    terminal.show([Student("a", findings=findings)], {})


def test_on_a_narrow_terminal_a_file_name_is_not_broken_up(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "70")
    monkeypatch.setenv("TERM", "xterm")
    name = "handed-in/week-3/a-rather-long-name.py"
    show([Finding(name, "path_from", Verdict.PASS, "right on all mazes")])
    assert click.unstyle(capsys.readouterr().out).splitlines()[1:3] == [
        name,
        "  path_from  pass     right on all mazes",
    ]


def test_on_a_pipe_long_reasons_and_remarks_get_their_own_lines(capsys):
    finding = Finding("a.py", "f", Verdict.WRONG, "word " * 40, remarks=("a remark",))
    show([finding])
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["a.py", "f", "wrong"]
    assert "    a remark" in lines
    assert max(map(len, lines)) <= 100


def test_no_semicolon_follows_a_question():
    finding = Finding("a.py", "f", Verdict.WRONG, "is it missing?", remarks=("one", "two"))
    assert finding.record()["reason"] == "is it missing? one; two"


def test_a_cause_and_a_remark_that_all_share_are_each_told_once(capsys):
    cause, remarks = "word " * 30 + "ending", ("called so",)
    rows = [Finding(f, "f", Verdict.CRASH, cause, "1 / 0", remarks, form="grid") for f in "ab"]
    show(rows)
    out = capsys.readouterr().out
    assert (out.count("ending"), out.count("called so")) == (2, 1)


def test_a_student_without_work_counts_as_no_file():
    rows = [Finding(file, "f", Verdict.MISSING, "", student=f"of {file}") for file in ("a.py", "")]
    assert summary(rows) == "2 verdicts on 1 file of 2 students: 2 missing"


def test_the_details_of_a_form_are_in_the_language_in_use(judged):
    with using(Wording("de")):
        assert "1 ist eine Wand, (Zeile, Spalte)" in str(judged(GRID_BFS.text, "bfs"))
