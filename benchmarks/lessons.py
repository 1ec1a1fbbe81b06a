"""A deck, a class's worksheets and a video against the default GIF."""

import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import mazescope
from benchmarks.graphs import cost_of
from benchmarks.harness import figure, race, slower

WORKSHEETS = [("bfs", False), ("astar", False), ("iddfs", False), ("bfs", True), ("astar", True)]
# Typst and the encoders use several cores, which the clock on the wall would hide.
_race = partial(race, rounds=3, clock=time.process_time)


def peak_memory(folder: Path) -> None:
    """To be run first, since a child's peak starts at its parent's size."""
    mazescope.save(mazescope.generate("kruskal", 200, 200, seed=1), large := folder / "large.txt")
    for name, *args in (
        ("661 slides with scores", "random-maze", "-s", "ucs", "--show", "scores"),
        ("600 slides of a 200x200 maze", large, "--steps", "20001:20600"),
    ):
        seconds, megabytes = cost_of("slides", args[0], folder / "deck.pdf", *args[1:])
        figure(name, megabytes, "MB", at_most=500, detail=f"{seconds:.0f} s")
    megabytes = cost_of("worksheet", folder / "sheets.pdf", "-s", "astar", "--students", 500)[1]
    figure("500 sheets with their key", megabytes, "MB", at_most=500)


def main(folder: Path) -> None:
    maze = mazescope.load("random-maze")

    def gif() -> None:
        mazescope.save_gif(mazescope.search(maze), folder / "out.gif")

    def deck() -> None:
        mazescope.save_slides(mazescope.search(maze), folder / "deck.pdf", steps=(1, 100))

    def video() -> None:
        mazescope.save_video(mazescope.search(maze), folder / "out.mp4")

    def impossible() -> None:
        with suppress(mazescope.MazescopeError):
            sheets("bfs", students=500, length=(2, 2))
            raise AssertionError("the wish was met")

    def sheets(strategy: str, **wishes: object) -> None:
        mazescope.save_worksheet(strategy, folder / "sheets.pdf", seed=1, **wishes)

    slower("A deck of 100 steps, against the default GIF", *_race(deck, gif), at_most=10)
    for strategy, graph in WORKSHEETS:
        work = partial(sheets, strategy, students=30, graph=graph)
        name = f"30 sheets with their key, {strategy} on {'graphs' if graph else 'mazes'}"
        slower(name, *_race(work, gif), at_most=10)
    slower("Refusing 500 sheets of 2 steps", *_race(impossible, gif))
    slower("The default MP4", *_race(video, gif))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        peak_memory(Path(temporary))
        main(Path(temporary))
