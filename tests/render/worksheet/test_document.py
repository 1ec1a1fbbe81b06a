import json
import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import mazescope
from core import formats
from core.errors import MazescopeError
from render.worksheet import cli
from tests.core.search.naive import Textbook
from tests.render.pictures import pages


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def worksheet(*arguments):
    return CliRunner().invoke(cli.worksheet, arguments, catch_exceptions=False)


@pytest.mark.parametrize(("name", "more"), [("bfs", []), ("astar", []), ("astar", ["--graph"])])
def test_the_json_and_the_key_agree_with_an_independent_search_of_each_file(name, more, tmp_path):
    result = worksheet("out.pdf", "-s", name, "--students", "2", "--seed", "3", "--json", *more)
    *answers, overview = pages("out-key.pdf")
    for sheet, key in zip(json.loads(result.stdout), answers, strict=True):
        (tmp_path / "sheet.txt").write_text(sheet["maze"], encoding="utf-8")
        takes, lists, path = Textbook(formats.load("sheet.txt")).search(name)
        assert [sheet["takes"], sheet["path"]] == json.loads(json.dumps([takes, path]))
        rows = re.split(r" \d+ (?=[A-Z(])", key.split("–")[1].split(" Path ")[0])[1:]
        for row, took, todo in zip(rows, takes, lists[1:], strict=True):
            first, *rest = re.findall(r"\(\d,\d\)|[A-Z]", row)
            assert (first, sorted(rest)) == (written(took), sorted(map(written, todo)))
        assert "".join(map(written, takes)) in overview.replace(" ", "")


def test_a_maze_that_no_drawing_can_hold_is_given_in_our_own_json():
    maze = formats.parse(b"S.3\n.#.\n...", goals=[(2, 0)])  # the goal's letter would hide a cost
    formats.save(maze, "maze.json")
    (sheet,) = json.loads(worksheet("out.pdf", "-s", "ucs", "--maze", "maze.json", "--json").stdout)
    assert formats.parse(sheet["maze"].encode()) == maze


def written(state):
    return str(state).replace(" ", "")


def test_each_student_gets_one_page_with_the_rules_and_without_the_answer():
    worksheet("out.pdf", "-s", "ucs", "--students", "2", "--length", "23:24", "--order", "UDLR")
    first, second = pages("out.pdf")
    assert "Sheet 2" in second
    assert "Neighbours are tried up, down, left, right." in first
    assert " ".join(map(str, range(1, 25))) + " Path Cost" in first


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_paper_has_its_size(paper, size):
    mazescope.save_worksheet("dfs", "out.pdf", paper=paper)
    for file in ("out.pdf", "out-key.pdf"):
        box = PdfReader(file).pages[0].mediabox
        assert (round(box.width), round(box.height)) == size


def test_a_given_graph_is_on_every_sheet_and_has_one_key():
    romania = mazescope.load("romania")
    sheets = mazescope.save_worksheet("astar", "out.pdf", maze=romania, students=2)
    assert ["".join(city[0] for city in sheet["takes"]) for sheet in sheets] == ["ASRFPB"] * 2
    (key,) = pages("out-key.pdf")
    assert "Bucharest 418+0=418" in key
    assert len(pages("out.pdf")) == 2


def test_sheets_that_are_typeset_in_parts_have_the_same_pages(tmp_path, monkeypatch):
    mazescope.save_worksheet("bfs", tmp_path / "a.pdf", students=3, seed=1)
    monkeypatch.setattr("render.worksheet.document._AT_ONCE", 2)
    monkeypatch.setattr("render.worksheet.document._A_CLASS", 2)
    mazescope.save_worksheet("bfs", tmp_path / "b.pdf", students=3, seed=1)
    assert pages(tmp_path / "a.pdf") == pages(tmp_path / "b.pdf")
    assert pages(tmp_path / "a-key.pdf") == pages(tmp_path / "b-key.pdf")


def test_titles_and_names_stay_text(tmp_path):
    (tmp_path / "g.edges").write_text('directed\nS "#panic()"\n"#panic()" "*</b>$"\n"*</b>$" G\n')
    worksheet("out.pdf", "-s", "bfs", "--maze", "g.edges", "--title", "= #panic() _a_")
    (key,) = pages("out-key.pdf")
    assert "= #panic() _a_" in key
    assert "Path S #panic() *</b>$ G" in key


def test_the_seed_that_it_reports_gives_the_same_bytes(tmp_path):
    seed = re.search(r"--seed (\d+)", worksheet("a.pdf", "-s", "bfs").stderr)[1]
    worksheet("b.pdf", "-s", "bfs", "--seed", seed)
    assert (tmp_path / "a-key.pdf").read_bytes() == (tmp_path / "b-key.pdf").read_bytes()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("out.pdf -s bfs --limit 3", "cannot follow --limit"),
        ("out.pdf -s bfs -s dfs", "one strategy"),
        ("out.pdf -s bfs --start 0,0", "need --maze"),
        ("out.gif -s bfs", "end the name in .pdf"),
        ("- -s bfs", "two files"),
    ],
)
def test_a_refusal_leaves_both_files_alone(line, cause, tmp_path):
    (tmp_path / "out.pdf").write_bytes(b"old")
    with pytest.raises(MazescopeError, match=cause):
        worksheet(*line.split())
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"out.pdf": b"old"}


def test_the_heading_names_the_strategy_as_a_textbook_does():
    worksheet("out.pdf", "-s", "astar", "--maze", "letters")
    assert "Trace A* by hand" in PdfReader("out.pdf").pages[0].extract_text()


def test_an_option_that_makes_no_difference_gets_a_note():
    assert "--weight makes no difference" in worksheet("o.pdf", "-s", "bfs", "--weight", "2").stderr


def test_the_key_names_the_step_at_which_a_mistake_shows(tmp_path):
    (tmp_path / "g.edges").write_text("directed\nS A\nS B\nA G\nB G\n", encoding="utf-8")
    worksheet("out.pdf", "-s", "bfs", "--maze", "g.edges")
    assert "With the wrong end of the list, step 2 takes B." in pages("out-key.pdf")[0]
