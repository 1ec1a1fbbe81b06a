"""Labyrinthe, lesson 2: the end of the list that you take from decides how the search spreads."""

from laby import Laby

ARROWS = ">v<^"
BACK, FRONT = -1, 0


def explore(end: int) -> Laby:
    """The maze with the arrows of a search that takes its cells from this end."""
    lab = Laby.load("labs/05x05-04.txt")
    todo = [zelle for zelle in lab if zelle.mark == "S"]
    while todo:
        zelle = todo.pop(end)
        for d in range(4):
            nachbar = zelle.nachbar(d)
            if nachbar and zelle.offen(d) and nachbar.mark == " ":
                nachbar.mark = ARROWS[nachbar.dirTo(zelle)]
                todo += [zelle, nachbar]
                break
    return lab


print("A stack goes deep. Its list is always the path from S (strategy dfs).")
print(explore(BACK))
print("A queue spreads out, one neighbour at a time (strategy round-robin).")
print(explore(FRONT))
