"""Labyrinthe, lesson 3: mark each cell with its distance from the start.

There is no `break` here. Only a queue that gets all of a cell's neighbours at once is
breadth-first (strategy bfs), and only then is every mark the shortest distance.
"""

from laby import Laby, naechsteMarkierung

lab = Laby.load("labs/10x10-02.txt")
todo = [zelle for zelle in lab if zelle.mark == "S"]
todo[0].mark = "0"
while todo:
    zelle = todo.pop(0)
    for d in range(4):
        nachbar = zelle.nachbar(d)
        if nachbar and zelle.offen(d) and nachbar.mark == " ":
            nachbar.mark = naechsteMarkierung(zelle.mark)
            todo.append(nachbar)
print(lab)
