"""Random graphs in every layout load as they are or are refused, never as anything else."""

import importlib.util
import json
import os
import random

import networkx as nx
import pytest

from core import formats
from core.errors import MazescopeError
from core.model.named import NamedGraph

ROUNDS = int(os.environ.get("MAZESCOPE_ROUNDS", "20"))
NAMES = [
    list("SABCDEFG"),
    ["Ash", "Birch", "Cedar", "Dale", "Elm", "Fir", "Göta", "Hazel"],
    ["Ash", "New Birch", "Cedar", "La Dale", "Elm", "Fir Bay", "Gorse", "Hazel"],
    list("01234567"),
    list("12345678"),
    [str(101 + 7 * at) for at in range(8)],
]
TITLES = ["Roads of the exam", "My map", "Sheet 2", "Exam task 31", "Graph", "# a comment"]
STRAYS = ["", "# more", "see above", "Heuristics", "41 57", "TODO", "to be checked again"]
COSTS = ["weight", "cost", "length", "distance_m", "Distance (km)", "travelTime"]


def lines(form):
    return lambda edges, rng: "\n".join(form.format(*edge) for edge in edges)


def with_counts(edges, rng):
    return f"{len(nodes_of(edges))} {len(edges)}\n" + lines("{} {} {}")(edges, rng)


def with_further_number(edges, rng):
    return "\n".join(f"{a},{b},{rng.randint(1, 99)},{cost}" for a, b, cost in edges)


def table(edges, rng):
    ends = rng.choice([("source", "target"), ("From", "To"), ("stop1", "stop2"), ("u", "v")])
    columns = [[name, *(edge[at] for edge in edges)] for at, name in enumerate(ends)]
    further = [[rng.choice(COSTS), *(cost for *_, cost in edges)]]
    for name in rng.sample(["id", "line", "speed_kph", "lanes"], rng.randint(0, 2)):
        further.append([name, *(rng.randint(1, 9) for _ in edges)])
    rng.shuffle(further)
    at, separator = rng.randrange(len(further)), rng.choice(",;\t")
    rows = zip(*further[:at], *columns, *further[at:], strict=True)
    return "\n".join(separator.join(map(str, row)) for row in rows)


def neighbours(row, item, between):
    def write(edges, rng):
        return "\n".join(
            row.format(name, between.join(item.format(b, c) for a, b, c in edges if a == name))
            for name in nodes_of(edges)
        )

    return write


def matrix(edges, rng):
    names, costs = sorted(nodes_of(edges)), {(a, b): cost for a, b, cost in edges}
    rows = [[str(costs.get((a, b), 0)) for b in names] for a in names]
    if names != list("01234567")[: len(names)] or rng.random() < 0.3:
        rows = [["", *names], *([name, *row] for name, row in zip(names, rows, strict=True))]
    return "\n".join(map(rng.choice(" ,;\t").join, rows))


def networkx(generate):
    def write(edges, rng):
        graph, key = nx.DiGraph(), rng.choice(COSTS[:4])
        graph.add_edges_from((a, b, {key: cost, "lanes": 2}) for a, b, cost in edges)
        return "\n".join(generate(graph))

    return write


def dimacs(edges, rng):
    if sorted(nodes_of(edges)) != list("12345678")[: len(nodes_of(edges))]:
        return None
    return f"p sp {len(nodes_of(edges))} {len(edges)}\n" + lines("a {} {} {}")(edges, rng)


def dot(edges, rng):
    if not importlib.util.find_spec("pygraphviz"):
        pytest.skip("pygraphviz has no wheel for this platform")
    attribute = rng.choice(['label="{} km"', "label={}", "weight={}, penwidth=3", "distance={}"])
    return "digraph {\n" + lines(f'"{{}}" -> "{{}}" [{attribute}]')(edges, rng) + "\n}"


def as_dict(edges):
    return {name: {b: cost for a, b, cost in edges if a == name} for name in nodes_of(edges)}


WITH_COSTS = {
    "spaces": lines("{} {} {}"),
    "commas": lines("{},{},{}"),
    "units": lines("{} {} {} km"),
    "arrows": lines("{} -> {}: {}"),
    "tuples": lines("({}, {}, {})"),
    "counts": with_counts,
    "table": table,
    "neighbours": neighbours("{}: {}", "{}({})", ", "),
    "pairs": neighbours("{}\t{}", "{},{}", "\t"),
    "matrix": matrix,
    "dimacs": dimacs,
    "dot": dot,
    "graphml": networkx(nx.generate_graphml),
    "gml": networkx(nx.generate_gml),
    "edgelist": networkx(nx.generate_edgelist),
    "node-link": networkx(lambda graph: [json.dumps(nx.node_link_data(graph, edges="links"))]),
    "json": lambda edges, rng: json.dumps(as_dict(edges), indent=1),
    "dict": lambda edges, rng: f"graph = {as_dict(edges)}",
    "list": lambda edges, rng: f"edges = {edges}",
    "calls": lines("g.add_edge('{}', '{}', weight={})"),
}
WITHOUT_COSTS = {
    "two names": lines("{} {}"),
    "two names and a comma": lines("{},{}"),
    "rows of names": neighbours("{}: {}", "{}", " "),
    "matrix of ones": matrix,
}


def nodes_of(edges):
    return list(dict.fromkeys(name for edge in edges for name in edge[:2]))


def random_edges(rng, costs):
    names = rng.choice(NAMES)[: rng.randint(3, 8)]
    pairs = [(rng.choice(names[:at]), names[at]) for at in range(1, len(names))]
    pairs += [tuple(rng.sample(names, 2)) for _ in range(rng.randint(1, 6))]
    most = rng.choice([9, 99]) if costs else 1
    return [(a, b, rng.randint(1, most)) for a, b in dict.fromkeys(pairs)]


def untidy(text, rng, layout):
    rows, stray = text.split("\n"), rng.choice(STRAYS)
    is_valid = layout == "dot" or (stray == "41 57" and layout.startswith(("two", "rows")))
    if not is_valid:  # else the line would state nodes or an edge
        rows.insert(rng.randint(1, len(rows)), stray)
    return "\n".join([rng.choice(TITLES), *rows] if rng.random() < 0.6 else rows)


def loaded(text, **options):
    try:
        return formats.parse_problem(text.encode(), **options)
    except MazescopeError:
        return None


@pytest.mark.parametrize("layout", WITH_COSTS | WITHOUT_COSTS)
def test_a_graph_loads_as_itself_or_not_at_all(layout):
    rng, tidy = random.Random(layout), []
    for _ in range(ROUNDS):
        edges = random_edges(rng, layout in WITH_COSTS)
        if (text := (WITH_COSTS | WITHOUT_COSTS)[layout](edges, rng)) is None:
            continue
        for variant in text, untidy(text, rng, layout):
            graph = loaded(variant, start=edges[0][0], directed=True)
            assert graph is None or graph.edges == as_dict(edges), variant
            assert isinstance(loaded(variant), NamedGraph | None), variant
            if variant is text and not any(" " in name for name in nodes_of(edges)):
                tidy.append(graph is not None)
    assert sum(tidy) >= 0.85 * len(tidy) > 0


def test_two_columns_of_numbers_are_asked_about_and_the_answer_counts():
    rng = random.Random(0)
    for _ in range(ROUNDS):
        text = with_further_number(edges := random_edges(rng, True), rng)
        options = {"start": edges[0][0], "directed": True}
        assert loaded(text, **options) is None, text
        assert loaded(text, columns="1,2,4", **options).edges == as_dict(edges), text
