"""A student who has only the sheet: its task, its rules in words and its figure.

It shares no code with the product.
"""

import io
import math
import re
from fractions import Fraction
from itertools import count, pairwise, product
from xml.etree import ElementTree

import resvg_py
from PIL import Image

STEPS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}


def texts(element, size=None):
    """(words, centre) of each text."""
    size = float(element.get("font-size", size or 0))
    if element.tag.endswith("text"):
        yield element.text, complex(float(element.get("x")), float(element.get("y")) - 0.35 * size)
    for child in element:
        yield from texts(child, size)


def corners(path):
    point, points = 0, []
    for command, numbers in re.findall(r"([Mlhv])([-\d. ]+)", path.get("d")):
        values = list(map(float, numbers.split()))
        point += complex(0, *values) if command == "v" else complex(*values)
        points.append(point)
    return points


def read_graph(figure, rules):
    """Each node's moves in the order of trying, its estimate, and its place in the alphabet."""
    root, boxes, costs, estimates = ElementTree.fromstring(figure), {}, [], {}
    rects = [
        ([float(rect.get(side)) for side in ("x", "y", "width", "height")], rect.get("fill"))
        for rect in root.findall("{*}rect")
    ]
    outlines = [box for box, fill in rects if fill == "#555555"]

    def gap(box, point):
        x, y, width, height = box
        across, down = max(x - point.real, point.real - x - width), y - point.imag
        return math.hypot(max(across, 0), max(down, -down - height, 0))

    def node_at(point):
        return min(boxes, key=lambda name: gap(boxes[name], point))

    for words, at in texts(root):
        if not (box := next((box for box in outlines if not gap(box, at)), None)):
            costs.append((Fraction(words), at))
        elif words.startswith("h="):
            estimates[node_at(at)] = Fraction(words[2:])
        else:
            boxes[words] = box
    moves = {name: {} for name in boxes}
    for outline in map(corners, root.findall("{*}path")):
        # It runs along one side of an edge and back. An arrow's tip makes its corners odd.
        tail, head = node_at(outline[0]), node_at(outline[len(outline) // 2])
        pairs = pairwise(outline)
        line = [a + (b - a) * share / 20 for a, b in pairs for share in range(20)]
        cost = min(costs, key=lambda c: min(abs(c[1] - p) for p in line))[0] if costs else 1
        moves[tail][head] = cost
        if len(outline) % 2 == 0:
            moves[head][tail] = cost
    stated = re.search(r"The alphabetical order is (.*?)\.", rules)
    rank = (stated[1].split(", ") if stated else sorted(moves)).index
    order = {name: sorted(moves[name], key=rank) for name in moves}
    if "order listed" in rules:
        for entry in re.search(r"Neighbours, as listed: (.*?)\.", rules)[1].split("; "):
            name, listed = entry.split(": ")
            order[name] = listed.split(", ")[:: -1 if "reverse" in rules else 1]
    return {a: [(b, moves[a][b]) for b in order[a]] for a in moves}, estimates.get, rank


def read_maze(figure, rules, goal):
    """The same for a maze, whose walls are read off its pixels."""
    image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(figure, skip_system_fonts=True)))
    image = image.convert("L")
    words = [(int(w), at) for w, at in texts(ElementTree.fromstring(figure)) if w.isdigit()]
    top, left = min(at.imag for _, at in words), min(at.real for _, at in words)
    xs = {n: at.real for n, at in words if at.imag < top + 3}
    ys = {n: at.imag for n, at in words if at.real < left + 6 and at.imag > top + 3}
    side = xs[1] - xs[0]
    costs = {
        (round((at.real - xs[0]) / side), round((at.imag - ys[0]) / side)): n for n, at in words
    }
    for x, y, cost in re.findall(r"Entering \((\d+),(\d+)\) costs (\d)", rules):
        costs[int(x), int(y)] = int(cost)

    def is_black(x, y):
        return image.getpixel((round(xs[0] + x * side), round(ys[0] + y * side))) < 20

    cells = {(x, y) for x, y in product(xs, ys) if not is_black(x - 0.38, y - 0.38)}
    order = re.search(r"are tried (\w+), (\w+), (\w+), (\w+)", rules).groups()
    steps = [STEPS[word] for word in order]
    if stated := re.search(r"Their order is (.*?)\.", rules):
        for down, across in (name.split("-") for name in stated[1].split(", ")):
            steps.append((STEPS[across][0], STEPS[down][1]))
    moves = {
        f"({x},{y})": [
            (f"({x + dx},{y + dy})", costs.get((x + dx, y + dy), 1) * math.hypot(dx, dy))
            for dx, dy in steps
            if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= cells
            and not is_black(x + dx / 2, y + dy / 2)
        ]
        for x, y in cells
    }

    def place(name):
        return tuple(map(int, re.findall(r"\d+", name)))[::-1]

    def estimate(name):
        near, far = sorted(abs(a - b) for a, b in zip(place(name), place(goal), strict=True))
        factor = re.search(r", times (\d+)", rules)
        distance = near + far if "columns plus" in rules else far + (2**0.5 - 1) * near
        return distance * (int(factor[1]) if factor else 1)

    return moves, estimate, place


def solve(task, rules, figure):
    """What is taken in each step, the path and its cost."""
    start, goal = re.match(r"Search from (.*) to (.*), and", task).groups()
    rules = " ".join(rules)
    in_maze = "Cells are" in rules
    moves, estimate, rank = read_maze(figure, rules, goal) if in_maze else read_graph(figure, rules)
    measure = re.search(r"with the lowest (cost \+ estimate|cost|distance|estimate)|$", rules)[1]
    by_cost, by_estimate = measure != "estimate", "estimate" in (measure or "")

    def turn(entry):
        age, path, cost = entry
        if not measure:
            return -age if "is a stack" in rules else age
        left = estimate(path[-1]) if by_estimate else 0
        if "lower estimate goes first" in rules:
            tie = left, -age
        elif "order decides" in rules:
            tie = rank(path[-1]), age
        else:
            tie = -age if "newest entry goes first" in rules else age
        return round(by_cost * cost + left, 9), tie

    ages, best, takes = count(), {start: 0}, []
    todo = [(next(ages), [start], 0)]
    while True:
        todo.remove(entry := min(todo, key=turn))
        _, path, cost = entry
        if "never taken twice" in rules and path[-1] in takes:
            continue
        takes.append(path[-1])
        if path[-1] == goal:
            return takes, path, cost
        for name, move in moves[path[-1]][:: -1 if "first one ends up on top" in rules else 1]:
            if "never taken twice" in rules or "already on the path" in rules:
                if name in (takes if "never taken twice" in rules else path):
                    continue
            elif name in best:
                if "keeps the first path" in rules or cost + move > best[name] - 1e-9:
                    continue
                todo = [each for each in todo if each[1][-1] != name]
            best[name] = cost + move
            if puts_back := "put it back" in rules:
                todo.append((next(ages), path, cost))
            todo.append((next(ages), [*path, name], cost + move))
            if name == goal and "when a goal is added" in rules:
                return takes, [*path, name], cost + move
            if puts_back:
                break
