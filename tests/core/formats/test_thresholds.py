"""A file just on each side of a threshold of the text readers."""

import pytest

from core import formats
from core.errors import MazescopeError
from core.formats import titles
from core.model.maze import Maze


def outcome(text, **options):
    try:
        problem = formats.parse_problem(text.encode(), **options)
    except MazescopeError as error:
        return error.cause
    return "a maze" if isinstance(problem, Maze) else "a graph"


def ring(gaps):
    """Walls of @ around a floor of ~, with 40 cells in the border."""
    rows = ["@" + "~" * gaps + "@" * (10 - gaps), *["@~~~~~~~~~@"] * 9, "@" * 11]
    return "\n".join(rows)


def roads(size):
    text = "graph = {'S': ['G'], 'G': []}\n#"
    return text + " " * (size - len(text))


def chain(nodes):
    """An adjacency matrix under a name that tells nothing."""
    rows = [[5 * (head == tail + 1) for head in range(nodes)] for tail in range(nodes)]
    return f"m = {rows}"


MATRIX = "0 4 7 1\n4 0 2 1\n7 2 0 5\n1 1 5 0\n"


@pytest.mark.parametrize(
    ("within", "beyond", "read_as", "cause"),
    [
        (ring(4), ring(5), "a maze", "what does each mean"),
        (roads(500_000), roads(500_001), "a graph", "may have 500 kB"),
    ],
    ids=["a tenth of a border may be gaps", "the size of a script"],
)
def test_past_a_threshold_a_file_is_asked_about_or_refused(within, beyond, read_as, cause):
    assert outcome(within) == read_as
    assert cause in outcome(beyond)


def test_a_matrix_may_have_four_titles():
    assert outcome("a title\n" * 4 + MATRIX, start="0") == "a graph"
    assert outcome("a title\n" * 5 + MATRIX, start="0") != "a graph"


def test_a_long_list_of_numbers_is_a_graph_only_under_a_telling_name():
    assert outcome(chain(81), start="0") == "a graph"
    assert outcome(chain(82), start="0") != "a graph"
    assert outcome("ad" + chain(82).replace("m", "j"), start="0") == "a graph"


def test_a_line_is_in_words_while_two_symbols_make_six_tenths_of_it_at_most():
    assert titles.is_title("aaabbbcdef")
    assert not titles.is_title("aaaabbbcde")


def test_a_grid_in_a_program_has_three_columns_at_least():
    assert outcome("import os\nmaze = ['S.#', '#.Z']") == "a maze"
    assert "never run" in outcome("import os\nmaze = ['S.', '#Z']")


def test_twelve_unknown_symbols_are_asked_about_and_more_are_refused():
    def table(symbols):
        return "\n".join([",".join(str(20 + at) for at in range(symbols))] * 3)

    assert "what does each mean" in outcome(table(12), format="matrix")
    assert "too many to guess" in outcome(table(13), format="matrix")


def test_yaml_with_anchors_is_refused():
    assert "no anchors" in outcome("S: &a\n  G: 1\nG: *a\n", format="yaml")
