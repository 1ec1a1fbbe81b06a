import re
import runpy
import time
from pathlib import Path

import pytest

LESSONS = Path(__file__).parents[2] / "labs" / "lessons"
SAYS = {
    "labyrinthes_1_reachable": r"^\d+ of \d+ open cells can be reached",
    "labyrinthes_2_path": r"has \d+ moves.*\n\*",
    "labyrinthes_3_jumps": r"^[1-9]\d* jumps",
    "labyrinthes_4_shortest": r"^0 jumps",
    "laby_1_arrows": r"\| S( [ |] [>v<^]){4} \|",
    "laby_2_stack_or_queue": r"(?s)A stack.*\| S .*A queue.*\| S ",
    "laby_3_distances": r"\| 0 . 1 ",
    "laby_4_step_by_step": r"(?s)todo: \(0,0\) \(\d,\d\)\n.*todo:\n$",
}


@pytest.mark.parametrize("lesson", sorted(LESSONS.glob("*.py")), ids=lambda file: file.stem)
def test_a_lesson_runs_from_any_folder_and_makes_its_point(lesson, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(LESSONS)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    runpy.run_path(str(lesson), run_name="__main__")
    assert re.search(SAYS[lesson.stem], capsys.readouterr().out)
