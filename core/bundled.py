"""The mazes that come with Mazescope. They are data: read, never imported."""

from pathlib import Path, PurePath

from core.language import N_

# A wheel carries the two folders inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE.parent if (_PACKAGE.parent / "labs" / "kit").is_dir() else _PACKAGE / "data"

DEFAULT = "random-maze"

CAPTIONS = {
    "mazes/random-maze.py": N_("A quarter of the cells are walls, and one pocket is cut off."),
    "mazes/empty_maze.py": N_("No walls: each strategy spreads in a shape of its own."),
    "mazes/slit-maze.py": N_("One wall with one gap, which every path must find."),
    "mazes/dense-maze.py": N_("Thin walls and one path, in the course's graph format."),
    "mazes/greedy-trap.txt": N_(
        "greedy runs into the bait and the long way out; astar goes round."
    ),
    "mazes/swamp.txt": N_("bfs wades straight through; dijkstra's longer road costs far less."),
    "mazes/island.txt": N_("The goal's walls touch no outer wall, so wall-follower gives up."),
    "mazes/overestimate.txt": N_(
        "astar --weight 3 visits fewer cells, and misses the shortest path."
    ),
    "mazes/not-quite-bfs.txt": N_("round-robin uses a queue like bfs, yet its path is too long."),
    "mazes/romania.edges": N_("A named graph: Russell and Norvig's roads from Arad to Bucharest."),
    "mazes/letters.edges": N_("A named graph on which dfs, bfs, greedy and astar take four paths."),
    "mazes/inadmissible.edges": N_(
        "A named graph with one estimate too high, which misleads astar."
    ),
    "mazes/inconsistent.edges": N_("A named graph where astar must take a node a second time."),
    "labs/05x05-01.txt": N_("A first lab: no loops."),
    "labs/05x05-02.txt": N_("Many short dead ends, no loops."),
    "labs/05x05-03.txt": N_("The start is in the middle; no loops."),
    "labs/05x05-04.txt": N_("With loops, so a stack and a queue leave different arrows."),
    "labs/05x05-05.txt": N_("More loops than walls."),
    "labs/10x10-01.txt": N_("Long corridors, no loops."),
    "labs/10x10-02.txt": N_("Corridors with loops."),
    "labs/20x12-01.txt": N_("A larger lab without loops."),
    "labs/20x12-02.txt": N_("A larger lab with loops."),
}


def captions() -> dict[str, str]:
    """One sentence on each bundled maze, by name."""
    return {PurePath(file).stem: caption for file, caption in CAPTIONS.items()}


def find(name: str) -> Path | None:
    """The file of `random-maze`, `random-maze.py` or `mazes/random-maze.py`."""
    wanted = PurePath(name.replace("\\", "/"))
    for file in map(PurePath, CAPTIONS):
        if wanted in (file, file.with_suffix("")) or str(wanted) in (file.name, file.stem):
            return ROOT / file
    return None
