from core.request import Reading


def test_a_graph_from_a_pipe_gets_its_file_of_estimates(tmp_path):
    (file := tmp_path / "estimates").write_text("S 2\nA 1\nG 0", encoding="utf-8")
    graph = Reading(estimates=str(file)).parse(b"S A 1\nA G 1", "standard input")
    assert graph.estimates == {"S": 2, "A": 1, "G": 0}
