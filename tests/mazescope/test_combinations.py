"""Every strategy on every kind of problem, each with rules, a view and an output drawn by lot."""

import json
import random
from contextlib import suppress

import networkx as nx
import pytest

import mazescope
from core.scene.scene import View
from core.search import budget
from core.search.courses import COURSES
from core.search.strategies import STRATEGIES
from tests.running import mazescope as command

ONE_WAY = [("S", "A", 1), ("A", "B", 1), ("B", "G", 1), ("S", "G", 4), ("G", "A", 2)]
FREE_LOOPS = [("S", "S", 0), ("S", "A", 0), ("A", "S", 0), ("A", "G", 0.5), ("S", "G", 2)]
CUT_OFF = [("S", "A", 1), ("A", "S", 1), ("G", "A", 1)]


def graph(edges, estimates=""):
    lines = (f"{tail} {head} {cost}" for tail, head, cost in edges)
    (reference := nx.DiGraph()).add_weighted_edges_from(edges)
    return "\n".join(["directed", *lines, estimates]), {}, reference


def grid(text, **ends):
    rows = text.split()
    reference = nx.grid_2d_graph(len(rows[0]), len(rows), create_using=nx.DiGraph)
    reference.remove_nodes_from([(x, y) for x, y in reference if rows[y][x] == "#"])
    for _, (x, y), edge in reference.edges(data=True):
        edge["weight"] = int(rows[y][x]) if rows[y][x].isdigit() else 1
    return "\n".join(rows), {"format": "blocks", **ends}, reference


PROBLEMS = {
    "blocks": grid("S.. .#. ..Z"),
    "terrain": grid("S9Z .2. ..."),
    "several goals": grid("Z.. .#. S.Z"),
    "walled in": grid("S.#Z ..#."),
    "one cell": grid(".", start=(0, 0), goals=[(0, 0)]),
    "one way": graph(ONE_WAY, "h S 1\nh A 9\nh B 0"),
    "free loops": graph(FREE_LOOPS, "h S 0\nh A 0"),
    "cut off": graph(CUT_OFF),
    "thin walls": ("+---+---+\n| S |   |\n+   +   +\n|     Z |\n+---+---+", {}, None),
    "all goals": ("Z.S.Z", {"all_goals": True}, None),
    "jugs:2,4": (None, {"goals": ["3"]}, None),
    "hanoi:2": (None, {}, None),
    "missionaries:2,2": (None, {}, None),
    "8-puzzle": (None, {"start": "021345678"}, None),
}
RULES = {
    "explore": [True],
    "course": list(COURSES),
    "repeats": ["closed", "path", "allow"],
    "ties": ["name", "heap"],
    "lang": ["de", "fr"],
}
PICTURES = [
    (mazescope.save_svg, {"todo": True}),
    (mazescope.save_svg, {"explain": True, "step": 0}),
    (mazescope.save_html, {"steps": (0, 2)}),
    (mazescope.save_html, {"steps": (0, 2), "practice": True}),
    (mazescope.save_gif, {"steps": (0, 1), "plain": True}),
]


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    for name in ("TREE_NODES", "PUZZLE_NODES"):
        monkeypatch.setattr(budget, name, 40)


def check_against(reference, run):
    maze = run.maze
    costs = nx.single_source_dijkstra_path_length(reference, maze.start)
    least = min((costs[goal] for goal in maze.goals if goal in costs), default=None)
    if run.outcome == "no path":
        assert least is None
    elif run.found:
        assert (run.path[0], run.path[-1] in maze.goals) == (maze.start, True)
        assert nx.path_weight(reference, run.path, "weight") == run.cost
        assert run.optimal == (run.cost == least)


def flags(options):
    for name, value in options.items():
        flag = "--goal" if name == "goals" else f"--{name.replace('_', '-')}"
        value = value[0] if name == "goals" else value
        yield flag if value is True else f"{flag}={value}"


@pytest.mark.filterwarnings("ignore:.*--ties")
@pytest.mark.parametrize("name", PROBLEMS)
def test_any_combination_gives_a_right_result_or_a_plain_refusal(name, tmp_path):
    (text, reading, reference), source, lot = PROBLEMS[name], name, random.Random(name)
    if text:
        (source := tmp_path / "problem.txt").write_text(text)
    problem, runs = mazescope.load(source, **reading), []
    for strategy in STRATEGIES:
        strategy += ":limit=2" * (strategy == "depth-limited")
        rules = {rule: lot.choice(each) for rule, each in RULES.items() if lot.random() < 0.25}
        solved = command("solve", source, "-s", strategy, "--json", *flags(reading | rules))
        if solved.exit_code == 2:
            with pytest.raises(mazescope.MazescopeError):
                mazescope.search(problem, strategy, **rules)
            continue
        runs.append(run := mazescope.search(problem, strategy, **rules))
        facts = json.loads(solved.stdout)
        assert (facts["outcome"], facts["cost"]) == (run.outcome, run.cost)
        assert all(run.explain(step).endswith(".") for step in (0, len(run) // 2, len(run)))
        if reference:
            check_against(reference, run)
    assert len(runs) > len(STRATEGIES) / 2
    for save, options in PICTURES:
        with suppress(mazescope.MazescopeError):
            save(lot.choice(runs), tmp_path / "out", show=lot.choice(list(View)), **options)
    assert (tmp_path / "out").exists()


def test_exploring_that_runs_out_of_budget_after_the_goal_says_so():
    run = mazescope.search(["SZ.", "..."], "bfs", explore=True, repeats="allow")
    assert run.found
    assert "the search tree outgrew" in run.verdict
