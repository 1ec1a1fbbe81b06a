"""What Python puts in a page."""

import pytest

import mazescope
from core.errors import MazescopeError
from core.scene import practice
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import STRATEGIES
from render import notebook
from render.options import PictureOptions
from render.page import document
from render.writers import film
from tests.mazes import blocks, named
from tests.render.page.pages import page_of, runs_in, traces_of
from tests.running import mazescope as command


def test_save_html_equals_the_command(tmp_path):
    runs = [mazescope.search(mazescope.load("05x05-04"), name) for name in ("dfs", "bfs")]
    mazescope.save_html(runs, tmp_path / "a.html", practice=True, title="Łódź")
    options = ["-s", "dfs", "-s", "bfs", "--practice", "--title", "Łódź"]
    assert (tmp_path / "a.html").read_bytes() == command(
        "html", "05x05-04", "-", *options
    ).stdout_bytes


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_entries_that_wait_at_a_frame_are_the_todo_list_in_its_turn(strategy):
    limit = {"limit": 5} if strategy == "depth-limited" else {}
    (trace,) = traces_of(blocks("S.3.", ".#..", "2..Z"), strategy, **limit)
    (run,) = runs_in(page_of([trace], steps=(2, None)))
    for frame, step in enumerate(range(2, len(trace) + 1)):
        now = trace.at(step)
        shown = [state for added, left, state, *_ in run["entries"] if added <= frame < left]
        in_turn = [entry.state for entry in now.todo_in_turn(99)]
        assert sorted(shown) == sorted(in_turn)
        assert shown == in_turn or trace.method.todo == "bag"
        if step < len(trace):
            assert run["entries"][run["due"][frame]][2] == trace.at(step + 1).current


SOLVER = """\
def bfs(graph, start, goal):  # </script>
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(0)
        if path[-1] == goal:
            return path
        for near in graph[path[-1]]:
            if near not in seen:
                seen.add(near)
                paths.append([*path, near])
"""


def test_a_solvers_page_has_its_own_list_and_source_as_text(tmp_path):
    (file := tmp_path / "mine.py").write_text(SOLVER, encoding="utf-8")
    page = command("html", "05x05-04", "-", "--solver", file, "--practice").stdout
    (run,) = runs_in(page)
    assert "Todo list “paths”" in page
    assert "goal):  # &lt;/script&gt;" in page
    assert SOLVER.splitlines().index("        path = paths.pop(0)") in run["lines"][1]
    assert len(run["answers"]["takes"]) == len(run["sentences"]) - 1 > 5


def reason(problem, strategy, step, name, **rules):
    (trace,) = traces_of(problem, strategy, **rules)
    state, now = trace.graph.state(name), trace.at(step)
    if nodes := [entry.node for entry in now.todo() if entry.state == state]:
        return practice.why_not_due(trace, now)[nodes[0]]
    return practice.why_absent(trace, now, {state})[state]


@pytest.mark.parametrize(
    ("edges", "strategy", "step", "name", "text", "tie"),
    [
        ("SA1 SB1 AG1", "bfs", 1, "B", "B is not at the front", False),
        ("SA1 SB1 AG1", "dfs-stack", 1, "A", "A is not on top", False),
        ("SA1 SB1 AG1", "bfs", 1, "S", "S has been taken", False),
        ("SA1 SB1 AG1", "bfs", 1, "G", "G is not in the todo list", False),
        ("SA1 SB2 AG1", "dijkstra", 1, "B", "B has cost 2, which is not the lowest", False),
        ("SA1 SB1 AG1", "dijkstra", 1, "B", "the oldest entry goes first", True),
        ("SA1 AB1 BG1", "bidirectional", 0, "G", "the other side's turn", False),
    ],
)
def test_practice_says_why_a_state_is_not_next(edges, strategy, step, name, text, tie):
    said = reason(named(edges), strategy, step, name)
    assert (text in said.text, said.tie) == (True, tie), said


def test_practice_explains_a_duplicate_that_is_dropped():
    said = reason(named("SA1 SB3 AB1 BG5"), "dijkstra", 3, "B", repeats="closed")
    assert said == ("B was taken before, so this entry is only dropped.", False)


@pytest.mark.parametrize("strategy", ["dfs", "astar", "iddfs", "bidirectional"])
def test_every_wrong_entry_and_state_has_its_reason_at_every_frame(strategy):
    (trace,) = traces_of(blocks("S.3.", ".#..", "2..Z"), strategy)
    (run,) = runs_in(page_of([trace], practice=True, steps=(1, None)))
    for frame, now in enumerate(map(trace.at, range(1, len(trace)))):
        absent = set(map(trace.graph.state, trace.maze.open_cells())) - set(now.todo_states())
        of_entries = practice.why_not_due(trace, now)
        assert {*of_entries, run["answers"]["takes"][frame]} == {each.node for each in now.todo()}
        of_states = practice.why_absent(trace, now, absent)
        for kind, reasons in ("reasons", of_entries), ("state_reasons", of_states):
            for key, expected in reasons.items():
                held = [each for each in run["answers"][kind][str(key)] if each[0] <= frame]
                assert tuple(held[-1][1:]) == expected


@pytest.mark.parametrize("strategy", ["bfs", "dfs-stack", "dijkstra"])
def test_practice_does_not_give_the_answer_away_by_the_order_of_the_list(strategy):
    maze = blocks("S.......", *["........"] * 6, ".......Z")
    (run,) = runs_in(page_of(traces_of(maze, strategy), practice=True))
    places = []
    for frame, due in enumerate(run["answers"]["takes"]):
        nodes = [entry[6][0] for entry in run["entries"] if entry[0] <= frame < entry[1]]
        places += [nodes.index(due) / (len(nodes) - 1)] if len(nodes) > 2 else []
    assert max(places.count(0), places.count(1)) < len(places) / 2
    assert run["due"] == []


def test_what_cannot_be_practised_is_refused(monkeypatch):
    with pytest.raises(MazescopeError, match=r"any cannot be practised: .* at random"):
        page_of(traces_of("05x05-04", "any"), practice=True)
    monkeypatch.setattr(practice, "MAX_STEPS", 5)
    with pytest.raises(MazescopeError, match="limit of 5; choose some, as with --steps"):
        page_of(traces_of("05x05-04"), practice=True)


@pytest.mark.parametrize(("module", "limit"), [(document, "MAX_STEPS"), (film, "MAX_SHAPES")])
def test_a_page_past_a_limit_is_refused_with_steps_that_fit(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 50)
    traces = traces_of("random-maze")
    with pytest.raises(MazescopeError, match=r"limit (is|of) 50.* --steps 0:") as refusal:
        page_of(traces)
    last = int(str(refusal.value).split("--steps 0:")[1].split(",")[0])
    assert len(runs_in(page_of(traces, steps=(0, last)))[0]["sentences"]) == last + 1
    assert notebook.player_or_gif(traces, PictureOptions()).startswith("<img")


def test_a_notebook_shows_a_long_tree_as_a_gif_alone(monkeypatch):
    monkeypatch.setattr(notebook, "MAX_STEPS_OF_A_TREE", 2)
    traces = traces_of(blocks("S.Z"))
    assert notebook.player_or_gif(traces, PictureOptions("tree")).startswith("<img")
    assert "<iframe" in notebook.player_or_gif(traces, PictureOptions())


def test_a_maze_with_more_cells_than_pixels_is_scaled_down():
    (run,) = runs_in(page_of(traces_of(blocks("S.Z" + "." * 3000, "." * 3003))))
    assert run["film"]["size"][0] < 1000


def test_other_commands_refuse_practice(tmp_path):
    run = mazescope.search(mazescope.load("05x05-04"))
    with pytest.raises(MazescopeError, match="practice is for html"):
        mazescope.save_gif(run, tmp_path / "a.gif", practice=True)


def test_in_practice_a_state_of_an_earlier_round_does_not_count_as_taken():
    trace = search(named("SA AB BC CG"), SearchOptions("iddfs"))
    b = trace.graph.state("B")
    assert trace.takes(6, 7) == [b, trace.graph.start]
    assert "cannot be taken" in practice.why_absent(trace, trace.at(7), {b})[b].text
