import pytest

from core.model.named import NamedGraph
from core.scene.practice import why_not_due
from core.scene.scene import Scene
from core.search.options import SearchOptions
from core.search.run import search
from render.page.data import entries_of


@pytest.mark.parametrize(
    ("dear", "cheap"),
    [(1.414, 1.409), (2**0.5, 1.999**0.5), (2**0.5, 1.412), (1e-7 * 2**0.5, 1.414e-7)],
)
def test_the_numbers_that_a_student_sees_show_which_entry_is_due(dear, cheap):
    edges = {"S": {"A": dear, "B": cheap}, "A": {}, "B": {}}
    trace = search(NamedGraph(edges, True, "S", ("A",)), SearchOptions("dijkstra"))
    entries = entries_of(Scene(trace), range(len(trace) + 1), practising=True)
    shown = dict(entry[3:5] for entry in entries.values())
    assert float(shown["A"]) > float(shown["B"])
    (reason,) = why_not_due(trace, trace.at(1)).values()
    assert f"A has cost {shown['A']}," in reason.text
