"""Labyrinthe, lesson 4: watch the search by printing the maze after every step."""

import time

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
            todo += [zelle, nachbar]
            break
    print(lab)
    print("todo:", *(f"({waiting.x},{waiting.y})" for waiting in todo))
    time.sleep(0.1)
