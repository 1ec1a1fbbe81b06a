from pathlib import Path

import pytest

from core.errors import MazescopeError
from laby import Laby, naechsteMarkierung
from zelle import Zelle

VECTORS = Path(__file__).parents[1] / "vectors"


def explored(end):
    lab = Laby.load(VECTORS / "lab.txt")
    goal, todo = lab.finde("Z"), [lab.finde("S")]
    goal.mark = " "
    while todo:
        zelle = todo.pop(end)
        for near in [zelle.nachbar(d) for d in range(4) if zelle.offen(d)]:
            if near.mark == " ":
                near.mark = ">v<^"[near.dirTo(zelle)]
                todo += [zelle, near]
                break
    goal.mark = "Z"
    return lab


@pytest.mark.parametrize(("end", "name"), [(-1, "dfs"), (0, "round-robin")])
def test_the_courses_loop_leaves_the_known_arrows(end, name):
    assert f"{explored(end)}\n" == (VECTORS / f"{name}-arrows.txt").read_text()


@pytest.mark.parametrize("name", ["lab.txt", "dfs-arrows.txt", "bfs-distance.txt"])
def test_a_lab_is_saved_as_it_was_loaded(name, tmp_path):
    Laby.load(VECTORS / name).save(tmp_path / name)
    assert (tmp_path / name).read_text() == (VECTORS / name).read_text()


def test_a_bundled_lab_loads_from_any_folder_with_only_its_start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab = Laby.load("labs/05x05-04.txt")
    assert (lab.width, lab.height) == (5, 5)
    assert "".join(zelle.mark for zelle in lab).strip() == "S"
    assert isinstance(lab.finde("S"), Zelle)
    assert lab.finde("Z") is None


def test_a_wall_is_shared_by_the_cells_on_its_two_sides():
    lab = Laby(1, 2)
    lab[0, 1].setzeMauer(3, False)
    assert lab[0, 0].offen(1)
    lab[0, 0].setzeMauer(1, True)
    assert not lab[0, 1].offen(3)


def test_a_gap_in_the_border_is_drawn_but_leads_nowhere():
    lab = Laby(1, 1)
    lab[0, 0].setzeMauer(3, False)
    assert str(lab) == "+   +\n|   |\n+---+"
    assert not lab[0, 0].offen(3)
    assert lab[0, 0].nachbar(3) is None


def test_distance_marks_run_through_digits_and_letters_and_wrap():
    assert [naechsteMarkierung(mark) for mark in "09Zz"] == ["1", "A", "a", "0"]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda lab: setattr(lab[0, 0], "mark", 3), "one character"),
        (lambda lab: setattr(lab[0, 0], "mark", "10"), "one character"),
        (lambda lab: lab[0, 0].offen(4), "0, 1, 2 or 3"),
        (lambda lab: lab[0, 0].dirTo(lab[1, 1]), "no neighbour"),
        (lambda lab: lab[-1, 0], "no cell"),
        (lambda lab: lab[0][0], r"lab\[x, y\]"),
        (lambda lab: naechsteMarkierung(" "), "no distance mark"),
    ],
)
def test_a_pupils_slip_is_explained(slip, words):
    with pytest.raises((MazescopeError, IndexError, TypeError), match=words):
        slip(Laby(2, 2))
