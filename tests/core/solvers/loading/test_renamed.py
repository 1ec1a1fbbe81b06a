import pytest

from core import formats
from core.solvers import trace_solver
from core.solvers.loading.renamed import Renamed, beside, renamed
from tests.mazescope.check.sample_class import hand_in
from tests.mazescope.check.sample_class.messy import BY_STEPS


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Tést Uno_12_assignsubmission_file", Renamed("Tést Uno", "12", "", by_moodle=True)),
        ("Tést Uno_12_assignsubmission_onlinetext_", Renamed("Tést Uno", "12", "", by_moodle=True)),
        ("Uno_12_assignsubmission_file_a_b.py", Renamed("Uno", "12", "a_b.py", by_moodle=True)),
        ("testuno_12_345_week_1_2_a.py", Renamed("testuno", "12", "week_1_2_a.py")),
        ("testuno_LATE_12_345_a-1-2.py", Renamed("testuno", "12", "a.py", late=True)),
        ("test_uno_12_text.html", Renamed("test_uno", "12", "text.html")),
        ("uno_12_solver.py", None),
        ("2024_10_03_uno.py", None),
    ],
)
def test_a_downloaded_name_tells_the_student_and_the_files_own_name(name, parts):
    assert renamed(name) == parts


def test_a_renamed_solver_finds_its_own_helpers_and_data(tmp_path):
    files = {
        "testuno_1_10_solver.py": "from steps import STEPS\n" + BY_STEPS,
        "testuno_1_9_steps.py": "STEPS = []",
        "testuno_1_11_steps-1.py": "STEPS = eval(open('steps.txt').read())",
        "testuno_1_12_steps.txt": "[(1, 0), (0, 1)]",
        "testuno_2_13_steps.py": "STEPS = []",
        "testuno_1_14_lab-1.txt": "",
        "testuno_1_15_lab-2.txt": "",
        "maze.txt": "S..\n##Z\n",
    }
    hand_in(tmp_path, files)
    solver = tmp_path / "testuno_1_10_solver.py"
    assert trace_solver(formats.load(tmp_path / "maze.txt"), str(solver)).moves == 3
    assert beside(solver, "maze.txt") == tmp_path / "maze.txt"
    assert beside(solver, "lab-1.txt").name == "testuno_1_14_lab-1.txt"
