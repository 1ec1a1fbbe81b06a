"""GIFs against redrawing every frame in RGB: time, memory, file size, and growth with the maze."""

import io
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.harness import faster, figure, race
from core import formats
from core.generate import generate
from core.model.maze import Maze
from core.scene.scene import Scene
from core.scene.themes import THEMES
from core.search.options import SearchOptions
from core.search.run import search
from render.export import write
from render.job import frames_of
from render.layout import Layout
from render.options import PictureOptions

BFS = SearchOptions("bfs")

# Linux hands a parent's peak on to its child in ru_maxrss, so the child reads its own.
PEAK = """
import atexit, runpy, sys
def report():
    print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
atexit.register(report)
runpy.run_module("render", run_name="__main__")
"""


@dataclass(frozen=True)
class Case:
    name: str
    maze: Maze
    cell_size: int
    steps_per_frame: int
    times_faster: int
    times_gifsicle: float

    @property
    def options(self) -> PictureOptions:
        return PictureOptions(
            plain=True, cell_size=self.cell_size, steps_per_frame=self.steps_per_frame
        )


def ours(maze: Maze, options: PictureOptions) -> bytes:
    """The search and its index are part of the time."""
    file = io.BytesIO()
    write("gif", [search(maze, BFS)], file, options)
    return file.getvalue()


def redrawn(case: Case) -> Iterator[Image.Image]:
    """The usual way: a whole RGB picture for each frame."""
    trace = search(case.maze, BFS)
    scene, maze, palette = Scene(trace), case.maze, THEMES["light"].palette
    for frame in frames_of(Layout([trace], case.options)):
        colours = scene.colours(range(len(maze.terrain)), frame.step)
        cells = Image.frombytes("P", (maze.width, maze.height), colours)
        cells.putpalette(b"".join(map(bytes, palette)))
        size = (maze.width * case.cell_size, maze.height * case.cell_size)
        yield cells.resize(size, Image.Resampling.NEAREST).convert("RGB")


def save_all(case: Case) -> bytes:
    file, frames = io.BytesIO(), redrawn(case)
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=20, loop=0)
    return file.getvalue()


def check_same_cells(case: Case, mine: bytes, theirs: bytes) -> None:
    """Halfway through, each cell without a marker has the same colour in both GIFs."""
    maze, cells = case.maze, []
    for data in (mine, theirs):
        gif = Image.open(io.BytesIO(data))
        gif.seek(gif.n_frames // 2)
        small = gif.convert("RGB").resize((maze.width, maze.height), Image.Resampling.NEAREST)
        ImageDraw.Draw(small).point([maze.start, *maze.goals], "black")
        cells.append((gif.n_frames, small.tobytes()))
    assert cells[0] == cells[1], f"{case.name}: the two GIFs differ"


def command(case: Case, folder: Path, steps_per_frame: int) -> list[str]:
    maze = folder / "maze.txt"
    pace = ["--cell-size", str(case.cell_size), "--steps-per-frame", str(steps_per_frame)]
    return ["gif", str(maze), str(folder / "out.gif"), "-s", "bfs", "--plain", *pace]


def python(*arguments: str) -> str:
    done = subprocess.run([sys.executable, *arguments], capture_output=True, check=True, text=True)
    return done.stdout


def compare(case: Case, folder: Path) -> None:
    formats.save(case.maze, folder / "maze.txt")
    arguments = command(case, folder, case.steps_per_frame)
    gifs = [ours(case.maze, case.options)]
    peer, plain, labelled, whole = race(
        lambda: gifs.append(save_all(case)),
        partial(ours, case.maze, case.options),
        partial(ours, case.maze, replace(case.options, plain=False)),
        partial(python, "-m", "render", *arguments),
        rounds=3,
    )
    check_same_cells(case, gifs[0], gifs[-1])
    faster(f"{case.name}, plain, against save_all", plain, peer, case.times_faster)
    small = case.steps_per_frame == 1
    faster(f"{case.name}, with labels", labelled, peer, 20)
    faster(f"{case.name}, the whole plain command", whole, peer, 20)

    if shutil.which("gifsicle"):
        done = subprocess.run(["gifsicle", "-O3"], input=gifs[0], capture_output=True, check=True)
        ratio, detail = len(gifs[0]) / len(done.stdout), f"{len(gifs[0]):,} bytes"
        work = f"{case.name}, size against gifsicle -O3"
        figure(work, ratio, "x its size", at_most=case.times_gifsicle, detail=detail)
    if Path("/proc/self/status").exists():
        tenfold = (10, 1) if small else (case.steps_per_frame, case.steps_per_frame // 10)
        few, many = (int(python("-c", PEAK, *command(case, folder, n))) / 1000 for n in tenfold)
        figure(f"{case.name}, peak memory", many if small else few, "MB", at_most=100)
        figure(f"{case.name}, memory at ten times the frames", many / few, "x", at_most=1.1)


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def growth(kind: str, sides: tuple[int, int]) -> None:
    mazes = [generate(kind, side, side, seed=1) for side in sides]
    works = [partial(ours, maze, PictureOptions()) for maze in mazes]
    small, large = race(*works, rounds=3)
    name = f"default GIF, {kind} {sides[0]} to {sides[1]} a side"
    detail = f"{small:.2f} s to {large:.2f} s"
    figure(f"{name}: time", large / small, "x", at_most=15, detail=detail)
    small, large = map(peak_bytes, works)
    figure(f"{name}: Python's memory", large / small, "x", at_most=12)


def main() -> None:
    small = formats.load("random-maze")
    large = generate("scatter", 255, 255, seed=1)
    stride = -(-len(search(large, BFS)) // 299)
    with tempfile.TemporaryDirectory() as folder:
        compare(Case("30x30, a frame a step", small, 20, 1, 100, 1.4), Path(folder))
        compare(Case("255x255, 300 frames", large, 4, stride, 20, 1.1), Path(folder))
    figure(
        "default GIF of random-maze", len(ours(small, PictureOptions())) / 1000, "kB", at_most=300
    )
    growth("scatter", (200, 632))


if __name__ == "__main__":
    main()
