from dataclasses import replace

from tests.render.pictures import runs, said, texts


def test_a_handout_and_its_solution_have_the_same_heading():
    handout, solution = (texts(runs("20x12-01"), show=view) for view in ("maze", "path"))
    assert handout[0] == solution[0]
    assert (solution[0].text, solution[1].text) == ("20x12-01", "path by bfs · 20×12")


def test_a_long_label_keeps_both_its_ends():
    (trace,) = runs("05x05-04")
    long = replace(trace, label=f"alice_{'homework_' * 12}.py:solve")
    for traces, options in ([long], {}), ([long], {"title": "T"}), ([long, trace], {}):
        (label,) = (text for text in said(traces, **options) if text.startswith("alice_"))
        assert ".py:solve" in label
