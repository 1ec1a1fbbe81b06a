"""Labyrinthe, lesson 1: explore the whole maze, and leave arrows that lead home to S."""

from laby import Laby

ARROWS = ">v<^"

lab = Laby.load("labs/05x05-04.txt")
todo = [zelle for zelle in lab if zelle.mark == "S"]
while todo:
    zelle = todo.pop()
    for d in range(4):
        nachbar = zelle.nachbar(d)
        if nachbar and zelle.offen(d) and nachbar.mark == " ":
            nachbar.mark = ARROWS[nachbar.dirTo(zelle)]
            todo += [zelle, nachbar]  # the cell comes back later, for its other neighbours
            break
print(lab)
