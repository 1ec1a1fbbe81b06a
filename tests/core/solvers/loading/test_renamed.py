import pytest

from core import formats
from core.judge import trace_solver
from core.solvers.loading.renamed import own_names, renamed
from tests.mazescope.classroom.sample_class import hand_in
from tests.mazescope.classroom.sample_class.messy import BY_STEPS


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Tést Uno_12_assignsubmission_file", ("Tést Uno", "12", "", False)),
        ("Tést Uno_12_assignsubmission_onlinetext_", ("Tést Uno", "12", "", False)),
        ("Uno_12_assignsubmission_file_a_b.py", ("Uno", "12", "a_b.py", False)),
        ("testuno_12_345_week_1_2_a.py", ("testuno", "12", "week_1_2_a.py", False)),
        ("testuno_LATE_12_345_a-1-2.py", ("testuno", "12", "a.py", True)),
        ("test_uno_12_text.html", ("test_uno", "12", "text.html", False)),
        ("LATE_anon_aB3xZ_901_a.py", ("anon_aB3xZ", "aB3xZ", "a.py", True)),
        ("2fast_1_9_a-0f8fad5b-d9cb-469f-a165-708677289501.py", ("2fast", "1", "a.py", False)),
        ("Week 5_t_uno_attempt_2024-01-01-10-00-00_a-1.py", ("t_uno", "t_uno", "a-1.py", False)),
        ("1-5 - Uno-Dos - Oct 10, 2025 1022 AM", ("Uno-Dos", "1", "", False)),
        ("_12_345_a.py", ("12", "12", "a.py", False)),
        ("_LATE_12_345_a.py", ("12", "12", "a.py", True)),
        ("_12_assignsubmission_file", ("12", "12", "", False)),
        ("uno_12_solver.py", None),
        ("2024_10_03_uno.py", None),
    ],
)
def test_a_downloaded_name_tells_the_student_and_the_files_own_name(name, parts):
    found = renamed(name)
    assert (found and (found.student, found.id, found.own_name, found.late)) == parts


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
    assert own_names(solver)["maze.txt"] == tmp_path / "maze.txt"
    assert own_names(solver)["lab-1.txt"].name == "testuno_1_14_lab-1.txt"
