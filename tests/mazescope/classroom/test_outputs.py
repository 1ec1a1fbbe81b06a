"""The gradebook, the report with its feedback pages, and what happens when writing fails."""

import base64
import codecs
import csv
import io
import json
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from core import formats
from core.errors import MazescopeError
from core.judge import trace_solver
from mazescope.classroom import batch, report
from mazescope.classroom.cli import check
from mazescope.classroom.students import Student
from tests.mazescope.classroom.sample_class import MISTAKES, hand_in, zipped
from tests.mazescope.classroom.sample_class.correct import FLOOD
from tests.mazescope.classroom.sample_class.messy import BY_STEPS, STEPS
from tests.running import words_of

STACK = MISTAKES["stack_for_a_queue.py"].text
ASKED = "--function", "shortest_path_from", "--function", "reachable_cells", "--timeout", "60"
NO_CODE = {"=1+1_7_70_a.pdf": b"%PDF-", "tést<b>_LATE_007_71_a.png": b"\0"}


def canvas(files):
    return {"class.zip": zipped(files)}


def test_the_gradebook_has_points_and_keeps_accents_and_text(checked):
    checked(canvas(NO_CODE | {"uno_9_72_a.py": STACK + FLOOD}), *ASKED, "--gradebook", "g.csv")
    data = Path("g.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8)
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert head == ["student", "id", *ASKED[1:4:2], "points", "out of", "notes"]
    assert [row[:-1] for row in rows] == [
        ["'=1+1", "7", "0", "0", "0", "2"],
        ["tést<b>", "007", "0", "0", "0", "2"],
        ["uno", "9", "0", "1", "1", "2"],
    ]
    assert rows[1][-1].startswith("late; missing: it is a picture")
    assert rows[2][-1].startswith("shortest_path_from: wrong (your path to")
    assert "); reachable_cells: it recurses" in rows[2][-1]


def test_a_workbook_holds_names_as_text_and_points_as_numbers(checked):
    checked(canvas(NO_CODE), *ASKED, "--gradebook", "g.xlsx")
    with zipfile.ZipFile("g.xlsx") as book:
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    assert {"=1+1", "tést<b>", "007"} <= {text.text for text in sheet.findall(".//{*}t")}
    assert sheet.find(".//{*}f") is None
    assert sheet.find(".//{*}c[@r='F2']").get("t") == "n"
    assert sheet.findtext(".//{*}c[@r='F2']/{*}v") == "2"


def test_both_the_teacher_and_the_student_can_replay_a_failure_from_an_archive(checked):
    solver = "from steps import STEPS\n" + BY_STEPS.replace("pop(0)", "pop()")
    files = NO_CODE | {"uno_9_72_a-1.py": solver, "uno_9_73_steps.py": STEPS}
    output = checked(canvas(files), *ASKED, "--report", "out").stdout
    assert "wrong  uno: a.py  shortest_path_from" in output
    (command,) = re.findall(r"mazescope solve .*", output)
    _, _, maze, _, spec = words_of(command)
    assert "are enough" in trace_solver(formats.load(maze), spec).note

    page = Path("out/students/uno.html").read_text(encoding="utf-8")
    name, data = re.search(r'download="(.*?)" href="data:.*?,(.*?)"', page).groups()
    assert base64.b64decode(data) == Path(maze).read_bytes()
    assert f"mazescope solve {name} --solver a.py:shortest_path_from" in re.sub("<.*?>", "", page)


def test_each_student_has_a_page_that_tells_nothing_of_the_others(checked):
    checked(canvas(NO_CODE), *ASKED, "--report", "out")
    links = re.findall(r'href="(students/.*?)"', Path("out/index.html").read_text("utf-8"))
    first, second = (Path("out", unquote(link)).read_text("utf-8") for link in links)
    assert "<h1>=1+1</h1>" in first
    assert "<h1>tést&lt;b&gt;</h1>" in second
    assert "0 of 2 points" in second
    assert not any(words in second for words in ("=1+1", "class.zip", "index.html", "<b>"))


def test_pages_get_distinct_names_that_any_system_takes():
    names = ["Uno", "uno", "../uno", "con", "???", "é" * 300]
    paths = report.paths_for(map(Student, names)).values()
    assert [Path(path).stem for path in paths] == [
        *["Uno", "uno-2", "uno-3", "con-2", "student"],
        "é" * 60,
    ]


def test_a_second_run_takes_no_output_for_a_student_and_leaves_no_old_page(checked):
    options = "--report", "week", "--csv", "week/t.csv", "--gradebook", "g.xlsx", "--json"
    checked({"uno.py": "", "dos.zip": zipped({"a.py": STACK})}, *options)
    Path("dos.zip").unlink()
    result = checked({"week/students/mine.html": ""}, *options)
    assert [row["student"] for row in json.loads(result.stdout)] == ["uno"]
    assert sorted(page.stem for page in Path("week/students").iterdir()) == ["mine", "uno"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--gradebook", "class.zip"], "would be overwritten"),
        (["--gradebook", "g.xls"], "a .csv or an .xlsx"),
        (["--gradebook", "g.csv", "--csv", "./g.csv"], "two outputs have this name"),
        (["--gradebook", "-", "--csv", "-"], "both have standard output"),
        (["--csv", "class.zip/t.csv", "--report", "new/report"], "cannot write it"),
    ],
)
def test_an_output_that_cannot_be_written_is_refused_before_the_run(
    tmp_path, monkeypatch, options, words
):
    monkeypatch.delattr(batch, "judge")
    hand_in(tmp_path, canvas({"uno.py": FLOOD}))
    with pytest.raises(MazescopeError, match=words):
        CliRunner().invoke(check, ["class.zip", *options], catch_exceptions=False)
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]


def test_a_table_that_fails_late_costs_nothing_else(tmp_path, monkeypatch):
    hand_in(tmp_path, {"uno.py": ""})
    Path("gone").mkdir()
    judge = batch.judge
    monkeypatch.setattr(batch, "judge", lambda *given: Path("gone").rmdir() or judge(*given))
    options = ["--csv", "gone/t.csv", "--gradebook", "g.csv", "--report", "out"]
    result = CliRunner().invoke(check, ["uno.py", *options])
    assert "t.csv: cannot write it" in str(result.exception)
    assert "1 verdict on 1 file" in result.stdout
    assert Path("g.csv").exists()
    assert Path("out/index.html").exists()


@pytest.mark.parametrize(("module", "function"), [(batch, "judge"), (report, "picture")])
@pytest.mark.parametrize(
    "earlier", [{}, {"new/out/index.html": "<title>Mazescope check<", "new/out/mazes/a": ""}]
)
def test_an_interrupted_run_leaves_all_as_it_was(tmp_path, monkeypatch, module, function, earlier):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(module, function, interrupt)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    hand_in(tmp_path, canvas({"uno.py": STACK}) | earlier)
    before = set(tmp_path.rglob("*"))
    result = CliRunner().invoke(check, ["class.zip", "--report", "new/out"])
    assert "Aborted" in result.stderr
    assert set(tmp_path.rglob("*")) == before


def test_outputs_may_lie_in_the_class_under_any_name(checked):
    options = "--report", ".", "--csv", "a.txt", "--gradebook", "b.txt", "--json"
    first = checked({"uno.zip": zipped({"a.py": STACK}), "z.py": ""}, *options)
    assert checked({}, *options).stdout == first.stdout


def test_a_report_replaces_no_page_that_it_did_not_write(tmp_path):
    lesson = '<meta name="generator" content="Mazescope"><title>A lesson</title>'
    hand_in(tmp_path, {"uno.py": "", "site/index.html": lesson})
    result = CliRunner().invoke(check, ["uno.py", "--report", "site"])
    assert "would be overwritten" in str(result.exception)
    assert [path.read_text() for path in Path("site").iterdir()] == [lesson]


def test_no_code_stays_in_the_cache_or_from_an_earlier_report(checked, tmp_path):
    def kept():
        return [path.name for path in tmp_path.rglob("code/*/*")]

    assert "add --report" in checked(canvas({"uno.py": STACK}), *ASKED).stderr
    assert not kept()
    checked({}, *ASKED, "--report", "out")
    assert kept() == ["uno.py"]
    checked(canvas({"dos.py": STACK}) | {"out/code/mine/notes.txt": ""}, *ASKED, "--report", "out")
    assert sorted(kept()) == ["dos.py", "notes.txt"]


def test_a_feedback_page_tells_nothing_of_the_teachers_computer(checked, tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "x")
    body = "raise OSError(__file__, sys.prefix, os.getcwd(), *os.environ)"
    text = f"import os, sys\ndef shortest_path_from(maze, source):\n    {body}\n"
    hand_in(tmp_path, {"in/uno.py": text})
    CliRunner().invoke(check, [str(tmp_path / "in"), "--report", str(tmp_path / "out")])
    page = Path("out/students/uno.html").read_text(encoding="utf-8")
    assert "OSError" in page
    assert not any(words in page for words in (tmp_path.name, "TEACHERS_TOKEN", "mazescope-"))


def test_no_file_of_a_student_is_overwritten(tmp_path):
    files = {"students/uno.html": "mine", "students/dos.py": "import grid", "students/grid.py": ""}
    hand_in(tmp_path, files)
    for options in (["--report", "."], ["--csv", "students/grid.py"]):
        result = CliRunner().invoke(check, ["students", *options])
        assert "would be overwritten" in str(result.exception)
    assert {name: Path(name).read_text() for name in files} == files
