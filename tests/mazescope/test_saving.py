"""`mazescope.save` over the file that the maze came from."""

import pytest
from PIL import Image

import mazescope


def test_only_the_moved_start_changes(tmp_path):
    file = tmp_path / "level.csv"
    file.write_bytes(b"Level one\r\nS;1;1\r\n0;1;F\r\n")
    maze = mazescope.load(file, invert=True).with_ends(start=(1, 0))
    assert mazescope.save(maze, file) == []
    assert file.read_bytes() == b"Level one\r\n1;S;1\r\n0;1;F\r\n"


def test_a_file_that_cannot_be_written_back_is_kept_as_a_copy(tmp_path):
    file = tmp_path / "scan.png"
    Image.frombytes("L", (3, 3), b"\xff\0\xff" + b"\xff" * 6).resize((90, 90), 0).save(file)
    before = file.read_bytes()
    (loss,) = mazescope.save(mazescope.load(file).with_ends(start=(2, 0)), file)
    assert "scan-original.png" in loss
    assert (tmp_path / "scan-original.png").read_bytes() == before
    assert mazescope.load(file).start == (2, 0)


def test_a_node_with_an_empty_name_is_not_lost(tmp_path):
    graph = mazescope.search({"S": ["G", ""]}).maze
    with pytest.raises(mazescope.MazescopeError, match="empty name"):
        mazescope.save(graph, tmp_path / "graph.edges")
