import pytest
from PIL import Image, PngImagePlugin

import mazescope


@pytest.mark.parametrize(("name", "theme"), [("swamp", "dark"), ("island", "print")])
def test_a_png_of_a_search_opens_again_as_its_maze(name, theme, tmp_path):
    maze = mazescope.load(name)
    runs = [mazescope.search(maze, strategy) for strategy in ("dfs", "bfs")]
    mazescope.save_png(runs, tmp_path / "race.png", theme=theme)
    assert mazescope.load(tmp_path / "race.png") == maze


def test_a_wall_painted_into_it_counts(tmp_path):
    run, file = mazescope.search(mazescope.load("random-maze")), tmp_path / "maze.png"
    mazescope.save_png(run, file, show="maze", theme="classic", plain=True)
    image, chunks = Image.open(file), PngImagePlugin.PngInfo()
    for key, text in image.text.items():
        chunks.add_text(key, text)
    image.paste(image.getpixel((190, 10)), (20, 0, 40, 20))
    image.save(file, pnginfo=chunks)
    assert set(run.maze.open_cells()) - set(mazescope.load(file).open_cells()) == {(1, 0)}
