"""What goes into a solver's scratch copy."""

import os

import pytest

from core.solvers.process.confinement import TOP
from core.solvers.process.scratch import ClassFiles, make_copy
from tests.mazescope.classroom.sample_class import hand_in


def copied(tmp_path, solver, **known):
    scratch = tmp_path / "scratch"
    make_copy(tmp_path / solver, ClassFiles(**known), scratch)
    files = (file for file in scratch.rglob("*") if file.is_file())
    return {os.path.relpath(f, scratch / TOP).replace(os.sep, "/"): f.read_text() for f in files}


def test_a_lone_file_brings_what_it_imports_and_names(tmp_path):
    code = "import grid\nfrom kit.moves import *\nopen('a.txt'); open(f'labs/{n}'); 'dos.py' '.env'"
    needed = {"uno.py": code, "grid.py": "import steps", "steps.py": "", "kit/moves.py": ""}
    needed |= {"a.txt": "", "labs/1.txt": ""}
    others = dict.fromkeys(["dos.py", "marks.csv", "grid.txt", "labs/tres.py", ".env"], "")
    hand_in(tmp_path / "in", needed | others)
    assert copied(tmp_path, "in/uno.py") == needed


def test_a_module_above_comes_along_if_the_code_looks_for_it(tmp_path):
    hand_in(tmp_path, {"in/a.py": "sys.path.append('..')\nimport up", "up.py": "", "b.py": ""})
    assert set(copied(tmp_path, "in/a.py")) == {"a.py", "../up.py"}


def test_the_teachers_file_replaces_the_students_and_others_work_stays_out(tmp_path):
    files = {"uno.py": "import dos, util", "dos.py": "", "util.py": "old", "set/util.py": "new"}
    hand_in(tmp_path, files)
    known = {"provided": [tmp_path / "set/util.py"], "hidden": [str(tmp_path.resolve() / "dos.py")]}
    assert copied(tmp_path, "uno.py", **known) == {"uno.py": files["uno.py"], "util.py": "new"}


@pytest.mark.skipif(os.name != "posix", reason="Windows lets few users make links")
def test_a_link_brings_no_data_of_the_teachers(tmp_path):
    hand_in(tmp_path, {"in/uno.py": "open('a.txt')", "marks.txt": ""})
    (link := tmp_path / "in/a.txt").symlink_to("../marks.txt")
    assert set(copied(tmp_path, "in/uno.py", own={"a.txt": link})) == {"uno.py"}
