"""A platform's class list, and the table that goes back to it."""

import csv
import io
from pathlib import Path

import pytest

from core.errors import MazescopeError
from core.solvers.loading.renamed import Platform
from mazescope.classroom.roster import choose_column, read_roster
from mazescope.classroom.students import Student
from tests.mazescope.classroom.sample_class import MISTAKES, hand_in
from tests.mazescope.classroom.sample_class.correct import QUEUE
from tests.running import mazescope

MOODLE = """\
Identifier,Full name,Email address,Group,Grade,Maximum Grade,Last modified (grade)
Participant 11,Tést Uno,uno@example.org,Red,,2.50,-
Participant 12,Test Dos,dos@example.org,Red,,2.50,-
Participant 13,Test Tres,tres@example.org,Blue,1.00,2.50,-
Participant 14,Test Tres,cuatro@example.org,Blue,,2.50,-
"""
BLIND = "Identifier,Status,Grade\n" + "".join(f"Participant {n},Submitted,\n" for n in range(3))
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 4 (70),Week 5 (71),Current Score
    Points Possible,,,,,1.00,10.00,(read only)
"Uno, Tést",11,007,tuno,A,1.00,,100
"Dos, Test",12,008,tdos,A,0.00,,0
"""


def roster_of(text, encoding="utf-8"):
    Path("list.csv").write_bytes(text.encode(encoding))
    return read_roster("list.csv")


@pytest.mark.parametrize(
    ("text", "work", "owners", "is_doubtful"),
    [
        (MOODLE, ("Tést Uno", "11", Platform.MOODLE), ["11"], False),
        (MOODLE, ("Test Tres (14)", "14", Platform.MOODLE), ["14"], False),
        (MOODLE, ("Blue", "11", Platform.MOODLE), ["13", "14"], False),
        (MOODLE, ("Green", "11", Platform.MOODLE), [], True),
        (MOODLE, ("uno_test", "", None), ["11"], False),
        (MOODLE, ("test_tres", "", None), [], True),
        (MOODLE, ("Blue", "", None), [], True),
        (CANVAS, ("unotést", "11", Platform.CANVAS), ["11"], False),
        (CANVAS, ("project1", "11", Platform.CANVAS), ["11"], True),
        (CANVAS, ("gonetest", "99", Platform.CANVAS), [], False),
        (CANVAS, ("unotést", "99", Platform.CANVAS), [], True),
        (CANVAS, ("anon_aB3xZ", "aB3xZ", Platform.CANVAS), [], True),
        (CANVAS.replace("Uno, Tést", "山田"), ("11", "11", Platform.CANVAS), ["11"], False),
        (MOODLE.replace("Tést Uno", "山田"), ("11", "11", Platform.MOODLE), ["11"], False),
        (CANVAS, ("11", "11", Platform.CANVAS), ["11"], True),
        (CANVAS, ("tdos", "", None), ["12"], False),
        (CANVAS, ("T. U.", "007", Platform.GRADESCOPE), ["11"], False),
    ],
)
def test_work_goes_to_its_owners_or_to_nobody(text, work, owners, is_doubtful):
    name, id, platform = work
    given = [Student(name, id, items=["work"], platform=platform), Student("Dos, Test")]
    students = roster_of(text).enrol(given)
    assert [s.id for s in students if s.items and s.on_roster] == owners
    assert [s.name for s in students if not s.on_roster] == ([] if owners else [name])
    assert any(s.may_share for s in students) == is_doubtful


@pytest.mark.parametrize(
    ("text", "title", "declared", "heading"),
    [
        (MOODLE, "", None, "Grade"),
        (MOODLE.replace("Grade", "評点").replace("Participant ", "参加者"), "", None, "評点"),
        (CANVAS, "week 5", None, "Week 5 (71)"),
        (CANVAS, "Week 5", "Week 4", "Week 4 (70)"),
    ],
)
def test_the_points_go_in_the_column_that_is_meant(text, title, declared, heading):
    choose_column(roster := roster_of(text), title, declared)
    assert roster.head[roster.column] == heading


def test_in_anonymous_marking_a_participant_goes_by_number():
    work = Student("Participant 1", "1", items=["work"], platform=Platform.MOODLE)
    assert [s.name for s in roster_of(BLIND).enrol([work]) if s.items] == ["Participant 1"]


def test_a_column_or_a_table_in_doubt_is_refused():
    with pytest.raises(MazescopeError, match=r"--column .*Week 4 \(70\), Week 5"):
        choose_column(roster_of(CANVAS), "", None)
    with pytest.raises(MazescopeError, match="lists nobody as Moodle's"):
        roster_of("name,mail\nUno,uno@example.org\n")
    with pytest.raises(MazescopeError, match="nobody who handed in work is on the roster: seis"):
        roster_of(CANVAS).enrol([Student("seis", "6", platform=Platform.CANVAS)])
    with pytest.raises(MazescopeError, match="lists 11 twice"):
        roster_of(MOODLE.replace("12", "11"))


def test_a_german_table_comes_back_as_excel_saved_it():
    text = MOODLE.replace(",", ";").replace("Participant ", "Teilnehmer/in").replace("\n", "\r\n")
    choose_column(roster := roster_of(text.replace("Grade", "Bewertung"), "cp1252"), "", None)
    assert roster.filled(dict.fromkeys(roster.people), 1) == Path("list.csv").read_bytes()


def test_an_assignment_and_a_roster_give_a_table_to_upload(checked, tmp_path):
    task = '[[task]]\nfunction = "shortest_path_from"\npoints = 2.5'
    hand_in(tmp_path, {"list.csv": MOODLE, "a.toml": f'provided = ["util.py"]\n{task}'})
    stack = MISTAKES["stack_for_a_queue.py"].text
    files = {
        "util.py": "ONE = 1",
        "Tést Uno_11_assignsubmission_file/a.py": QUEUE.replace("return", "return ONE and")
        + "\nfrom util import ONE",
        "Test Dos_12_assignsubmission_file/a.py": stack,
        "Test Tres_13_assignsubmission_file/a.py": stack,
        "Test Tres_13_assignsubmission_file/b.py": QUEUE,
    }
    options = "--assignment", "a.toml", "--roster", "list.csv", "--timeout", "60"
    result = checked(files, *options, "--gradebook", "up.csv", "--report", "out")
    before, after = (
        list(csv.reader(io.StringIO(t))) for t in (MOODLE, Path("up.csv").read_text("utf-8"))
    )
    assert [row.pop(4) for row in after] == ["Grade", "2.5", "0", "1.00", "0"]
    assert after == [row[:4] + row[5:] for row in before]
    assert result.exit_code == 1
    assert "Left for you to mark: Test Tres (13)" in result.stderr
    assert "nothing was handed in" in result.stdout
    assert "2.5 of 2.5 points" in Path("out/students/Tést-Uno.html").read_text("utf-8")
    with pytest.raises(MazescopeError, match="would be overwritten"):
        checked({}, *options, "--gradebook", "list.csv")


def test_canvas_gets_its_table_back_with_only_the_points_changed():
    choose_column(roster := roster_of(CANVAS, "utf-8-sig"), "Week 5", None)
    filled = roster.filled(dict(zip(roster.people, (7.5, None), strict=True)), 10)
    expected = CANVAS.replace("1.00,,100", "1.00,7.5,100").replace("\n", "\r\n")
    assert (filled, roster.maximum()) == (expected.encode("utf-8-sig"), 10)


@pytest.mark.parametrize(
    ("most", "written"),
    [("100.00", "66.67"), ("1,5", "1"), ("1.200,00", "800"), ("3.00", "2"), ("0", "2"), ("", "2")],
)
def test_two_points_of_three_are_scaled_to_the_maximum_if_there_is_one(most, written):
    for text in (MOODLE.replace("2.50", f'"{most}"'), CANVAS.replace("10.00", f'"{most}"')):
        choose_column(roster := roster_of(text), "Week 5", None)
        filled = roster.filled(dict.fromkeys(roster.people, 2), 3).decode()
        assert list(csv.reader(io.StringIO(filled)))[-1][roster.column] == written


def test_a_file_without_a_name_goes_by_its_number_and_gets_scaled_points(checked, tmp_path):
    hand_in(tmp_path, {"list.csv": CANVAS.replace("Uno, Tést", "山田")})
    options = "--roster", "list.csv", "--column", "Week 5", "--gradebook", "up.csv"
    result = checked({"_11_5678_solver.py": QUEUE}, *options, "--timeout", "60")
    rows = list(csv.reader(io.StringIO(Path("up.csv").read_text("utf-8"))))
    assert [row[6] for row in rows[2:]] == ["10", "0"]
    assert "has points out of 10, scaled from 1" in result.stderr


def test_a_class_in_which_nothing_was_judged_gets_no_zeros(tmp_path):
    hand_in(tmp_path, {"class/Test Dos_12_assignsubmission_file_/a.py": "def walk(): pass"})
    roster_of(MOODLE)
    result = mazescope("check", "class", "--roster", "list.csv", "--gradebook", "upload.csv")
    assert "There were no points to earn, so 'Grade' stays as it was" in result.stderr
    assert Path("upload.csv").read_bytes() == MOODLE.encode()
