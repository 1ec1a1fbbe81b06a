"""What the page shows at a step."""

from dataclasses import replace

import pytest

from core.model.named import NamedGraph
from core.scene.sentences import sentence
from core.trace.code import Code, CodeLine
from tests.render.page.browser.tabs import expect, seen_at
from tests.render.page.pages import page_of, traces_of


def test_at_any_step_the_sentence_list_and_code_agree_with_the_trace(opened):
    (trace,) = traces_of("romania", "astar")
    page, code = opened(page_of([trace])), trace.code
    for step in (*range(len(trace) + 1), 2, 0):
        todo = [trace.graph.name(entry.state) for entry in trace.at(step).todo_in_turn(99)]
        lines = [f"{code.text[n]}\n" for n in sorted({ln.number for ln in code.lines_run(step)})]
        assert seen_at(page, step) == [sentence(trace, step), todo, lines]


def test_under_greedy_the_legend_speaks_of_no_sum(opened):
    page = opened(page_of(traces_of("romania", "greedy"), show="scores"))
    expect(page.locator("#legend")).to_contain_text("estimate")
    expect(page.locator("#legend")).not_to_contain_text("sum")


def test_the_figure_zooms_in_and_shows_all_again(opened):
    page = opened(page_of(traces_of("05x05-04", "bfs")))
    canvas = page.locator("canvas")
    whole = canvas.bounding_box()["width"]
    for name, zoom in (("Zoom in", 2), ("Zoom in", 4), ("Show all", 1)):
        page.get_by_role("button", name=name).click()
        assert canvas.bounding_box()["width"] == pytest.approx(zoom * whole, abs=4)


def test_titles_names_and_source_stay_text(opened):
    markup = "</script><!--<b id=x>$title&amp;'\""
    graph = NamedGraph({markup: {"G": 1}, "G": {}}, True, markup, ("G",), {})
    (trace,) = traces_of(graph, "bfs")
    code = Code(markup, [f"print({markup})"], lambda step: [CodeLine(0)])
    trace.method = replace(
        trace.method, label=markup, textbook_name=markup, todo_name=markup, load_code=lambda: code
    )
    page = opened(page_of([trace, trace], title=markup), "#run=1")
    assert seen_at(page, 0) == [sentence(trace, 0), [markup], [f"print({markup})\n"]]
    assert (page.title(), page.locator("#x").count()) == (markup, 0)
    expect(page.get_by_role("radio", name=markup)).to_have_count(2)
