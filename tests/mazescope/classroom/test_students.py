"""Whose files are whose. No solver is run here."""

import os
from pathlib import Path

import pytest

from core.assignment import Assignment
from mazescope.classroom import collect
from mazescope.classroom.students import opening
from tests.mazescope.classroom.sample_class import hand_in, zipped
from tests.mazescope.classroom.sample_class.correct import QUEUE

PDF = b"%PDF-1.7"
needs_links = pytest.mark.skipif(os.name != "posix", reason="Windows lets few users make links")


def roll(*paths, skipped=None):
    """Each student's files, under the names that the student gave them."""
    with opening(paths, Assignment(), {} if skipped is None else skipped) as students:
        return {s.name: list(s.own_paths().values()) for s in students}


def within(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


MOODLE = {
    "Tést Uno_11_assignsubmission_file/solver.py": QUEUE,
    "Tést Uno_11_assignsubmission_onlinetext/onlinetext.html": "<p>See the file.</p>",
    "Test Dos_12_assignsubmission_file_/work.zip": zipped({"src/a.py": QUEUE}),
    "Test Dos_13_assignsubmission_file_essay.pdf": PDF,
    "__MACOSX/._Test Dos_12_assignsubmission_file_": "",
}
CANVAS = {
    "testuno_11_501_solver-1.py": QUEUE,
    "testuno_11_502_grid.py": "",
    "testdos_LATE_12_503_work.zip": zipped({"a.py": QUEUE}),
    "testtres_13_text.html": "<p>Sorry.</p>",
}
BY_HAND = {
    "uno/solver.py": QUEUE,
    "uno/maze_10_10_big.txt": "",
    "uno/open_20_20_big.txt": "",
    "dos.py": QUEUE,
    "dos.pdf": PDF,
    "tres.zip": zipped({"a.py": QUEUE}),
}
BLACKBOARD = {
    "Week_5_t_uno_attempt_2024-01-01-10-00-00.txt": "Name: Tést Uno (t_uno)\nAssignment: Week_5",
    "Week_5_t_uno_attempt_2024-01-01-10-00-00_a.py": QUEUE,
    "Week_5_x_uno_attempt_2024-01-01-09-00-00_old.py": QUEUE,
    "Week_5_x_uno_attempt_2024-01-02-08-00-00.txt": "Name: Xa Uno (x_uno)",
    "Week_5_x_uno_attempt_2024-01-02-08-00-00_new.py": QUEUE,
}
BRIGHTSPACE = {
    "11-5 - Test Uno - Oct 10, 2025 1222 PM/old.py": QUEUE,
    "11-5 - Test Uno - Oct 10, 2025 122 PM/new.py": QUEUE,
    "11-5 - Test Uno - Sep 30, 2025 1022 PM/older.py": QUEUE,
    "12-5 - Test Dos - Oct 9, 2025 905 AM - a.py": QUEUE,
}
GRADESCOPE = {
    "submission_1/a.py": QUEUE,
    "submission_2/a.py": QUEUE,
    "submission_metadata.yml": """---
submission_1:
  :submitters:
  - :name: Tést Uno
    :sid: '007'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2024-01-01 10:00:00.000000000 Z
submission_2:
  :submitters:
  - :name: Test Dos
    :sid:
    :email: dos@example.org
  - :name: Test Tres
""",
}
ALIKE = ["cs101_2026_1001_ann", "cs101_2026_1002_bob", "cs101_2026_1003_cy"]
CLASSES = {
    "Blackboard": (
        BLACKBOARD,
        {"Tést Uno": ["receipt.txt", "a.py"], "Xa Uno": ["receipt.txt", "new.py"]},
    ),
    "Brightspace": (BRIGHTSPACE, {"Test Uno": ["new.py"], "Test Dos": ["a.py"]}),
    "Gradescope": (GRADESCOPE, {n: ["a.py"] for n in ("Tést Uno", "Test Dos", "Test Tres")}),
    "Canvas, anonymous": (
        {"anon_aB3xZ_901_a.py": QUEUE, "LATE_anon_12345_902_a.py": QUEUE},
        {"anon_aB3xZ": ["a.py"], "anon_12345": ["a.py"]},
    ),
    "Canvas, groups": (
        {"project1_11_901_a.py": QUEUE, "project1_11_902_b.py": "", "project2_12_903_a.py": QUEUE},
        {"project1": ["a.py", "b.py"], "project2": ["a.py"]},
    ),
    "names that look like Canvas's": (
        {f"{name}.py": QUEUE for name in ALIKE},
        {name: [f"{name}.py"] for name in ALIKE},
    ),
    "Moodle": (
        MOODLE,
        {
            "Test Dos (12)": ["work.zip/src/a.py"],
            "Test Dos (13)": ["essay.pdf"],
            "Tést Uno": ["solver.py", "onlinetext.html"],
        },
    ),
    "Canvas": (
        CANVAS,
        {
            "testdos": ["work.zip/a.py"],
            "testtres": ["text.html"],
            "testuno": ["solver.py", "grid.py"],
        },
    ),
    "by hand": (
        BY_HAND,
        {
            "dos": ["dos.pdf", "dos.py"],
            "tres": ["a.py"],
            "uno": ["maze_10_10_big.txt", "open_20_20_big.txt", "solver.py"],
        },
    ),
}
PACKINGS = {
    "a folder": lambda files: within("in", files),
    "a zip": lambda files: {"in": zipped(files)},
    "a zipped folder": lambda files: {"in": zipped(within("week 3", files))},
    "a zip in a folder": lambda files: {"in/download.zip": zipped(files)},
    "a folder in a folder": lambda files: within("in/download", files),
}


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("source", CLASSES)
def test_a_class_has_the_same_students_however_it_is_packed(tmp_path, source, packing):
    files, students = CLASSES[source]
    hand_in(tmp_path, PACKINGS[packing](files))
    assert list(roll("in").items()) == list(students.items())


@pytest.mark.parametrize("source", CLASSES)
def test_a_shell_may_name_every_item_of_a_class(tmp_path, source):
    files, students = CLASSES[source]
    hand_in(tmp_path / "in", {name: files[name] for name in files if "MACOSX" not in name})
    assert set(roll(*map(str, Path("in").iterdir()))) == set(students)


@pytest.mark.parametrize(
    ("names", "code_page"),
    [
        (["表田", "表山", "ソノダ"], "cp932"),
        (["Jörg", "Müller"], "cp437"),
        (["é"], "utf8"),
    ],
)
def test_a_zip_that_does_not_state_its_code_page_keeps_its_names(tmp_path, names, code_page):
    raw = [name.encode(code_page) for name in names]
    blanks = [chr(ord("X") + n) * len(name) + ".py" for n, name in enumerate(raw)]
    data = zipped(dict.fromkeys(blanks, QUEUE))
    for blank, name in zip(blanks, raw, strict=True):
        data = data.replace(blank.encode(), name + b".py")
    hand_in(tmp_path, {"in.zip": data})
    assert set(roll("in.zip")) == set(names)


def test_named_files_are_told_apart_where_their_paths_differ(tmp_path):
    names = ["in/uno/a.py", "in/dos/a.py", "in/group/b.py", "in/group/c.py"]
    hand_in(tmp_path, dict.fromkeys(names, QUEUE))
    assert list(roll(*names)) == ["uno", "dos", "group/b", "group/c"]
    assert roll(names[0]) == {"a": ["a.py"]}


def test_namesakes_in_two_classes_stay_two_students(tmp_path):
    hand_in(tmp_path, dict.fromkeys(["a/uno.py", "a/dos.py", "b/uno.py", "b/tres.py"], QUEUE))
    assert list(roll("a", "b")) == ["dos", "a/uno", "tres", "b/uno"]


def test_a_class_of_one_is_not_split_by_its_files(tmp_path):
    hand_in(tmp_path, {"uno/new.py": QUEUE, "uno/old.py": QUEUE, "uno/essay.pdf": PDF})
    assert list(roll(".")) == ["uno"]


def test_only_what_made_an_environment_is_left_out_of_its_folder(tmp_path):
    files = {"pyvenv.cfg": "", "Lib/six.py": "", "bin/activate": "", "solver.py": QUEUE}
    hand_in(tmp_path, within("uno", files) | {"dos.zip": zipped(files), "venv/pyvenv.cfg": ""})
    assert roll(".") == {"dos": ["solver.py"], "uno": ["solver.py"]}


def test_what_is_nobodys_is_named_with_the_reason(tmp_path):
    files = {
        "uno.py": "import grid, queue\n" + QUEUE,
        "queue.py": "",
        "grid.py": "",
        "test_uno.py": "from uno import *",
        "README.md": "",
        "marks.csv": "",
        "dos/a.py": QUEUE,
        "dos/essay.pdf": PDF,
    }
    hand_in(tmp_path, files)
    assert list(roll(".", skipped=(skipped := {}))) == ["dos", "queue", "uno"]
    assert {Path(name).name: why for name, why in skipped.items()} == {
        "grid.py": "it is a helper module",
        "test_uno.py": "it is a test",
        "README.md": "it is no student's work",
        "marks.csv": "it is no student's work",
        "essay.pdf": "it is a document",
    }


@needs_links
def test_links_are_followed_but_never_round_in_a_circle(tmp_path):
    hand_in(tmp_path, {"elsewhere/a.py": QUEUE, "in/uno.py": QUEUE})
    links = {"in/dos": "../elsewhere", "in/tres.py": "uno.py", "in/cuatro": "gone"}
    for link, target in (links | {"elsewhere/up": ".."}).items():
        Path(link).symlink_to(target)
    assert roll("in") == {
        "cuatro": ["cuatro"],
        "dos": ["a.py", "up"],
        "tres": ["tres.py"],
        "uno": ["uno.py"],
    }


@needs_links
def test_a_link_to_very_many_files_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.setattr(collect, "MOST_LINKED", 2)
    hand_in(tmp_path, dict.fromkeys(["far/a/1.py", "far/a/2.py", "in/uno/a.py", "in/z.py"], ""))
    Path("in/uno/data").symlink_to("../../far")
    assert roll("in")["uno"] == ["a.py", "data"]


def test_a_name_like_a_test_a_maze_or_a_download_hides_nobody(tmp_path):
    files = {
        "lab_3_101_uno.py": QUEUE,
        "lab_3_102_dos.py": QUEUE,
        "lab3_tres.pdf": PDF,
        "cuatro_maze.py": "{(0, 0)}",
        "Test Cinco/a.py": "",
        "test_seis.py": "import numpy",
    }
    hand_in(tmp_path, files | {"random-maze.py": "{(0, 0)}"})
    assert set(roll(".")) == {Path(Path(name).parts[0]).stem for name in files}


def test_a_folder_with_many_solvers_alike_is_a_group_of_students(tmp_path):
    in_folders = [f"monday/{name}/a.py" for name in "xyz"]
    in_files = [f"friday/{name}.py" for name in "uvwxyz"]
    versions = [f"uno/v{number}.py" for number in range(3)]
    hand_in(tmp_path, dict.fromkeys(in_folders + in_files + versions, QUEUE))
    expected = [*(f"friday/{n}" for n in "uvwxyz"), *(f"monday/{n}" for n in "xyz"), "uno"]
    assert list(roll(".")) == expected


def test_many_documents_beside_code_are_named_in_one_line(tmp_path):
    hand_in(tmp_path, {f"s{n}.{kind}": "" for n in range(9) for kind in ("py", "pdf")})
    roll(".", skipped=(skipped := {}))
    assert skipped == {"s0.pdf and 8 more": "they are documents beside code"}
