from pathlib import Path

from tests.mazescope.classroom.sample_class import files_in, hand_in
from tests.mazescope.classroom.sample_class.correct import FLOOD


def test_a_folder_is_searched_for_what_students_wrote(tmp_path):
    wanted = {"a/b/deep.py": "", "a/week.ipynb": "", "bare": "import os\n", "pasted.txt": FLOOD}
    others = {
        "README": "Here is my work.",
        "maze.py": "# 30x30\n{\n    (0, 0),\n}",
        "notes.md": FLOOD,
        "photo.jpg": b"\xff\xd8\0",
        ".ipynb_checkpoints/week.ipynb": "",
        "__MACOSX/a.py": "",
        "env/pyvenv.cfg": "",
        "env/lib/six.py": "",
    }
    hand_in(tmp_path, wanted | others)
    assert sorted(Path(file).as_posix() for file in files_in([".", "bare"])) == sorted(wanted)


def test_files_and_folders_sort_together_by_name(tmp_path):
    names = ["anna/maze.py", "Ben.py", "Émile/maze.py", "eva.py", "zoe/a.py"]
    hand_in(tmp_path, dict.fromkeys(names, ""))
    assert [Path(file).as_posix() for file in files_in(["."])] == names
