"""Facts about the cell or the node under the cursor."""

from core.language import number
from core.model.maze_graph import MazeGraph
from core.trace.trace import Trace
from tui.draw.colours import CURSOR
from tui.draw.maze import ARROW_GLYPHS
from tui.draw.styles import Line, Styles
from tui.state.explorer import Explorer

_MOST_NAMES = 8


def inspector(styles: Styles, explorer: Explorer, width: int, tall: bool) -> list[Line]:
    trace = explorer.run.trace
    margin, height = (10, 5) if trace.method.heuristic else (8, 4)
    roomy = tall and not isinstance(trace.graph, MazeGraph)  # names are long
    if tall:
        height += 3 if roomy else 1
    rows = []
    for name, fact in inspection(explorer):
        size = width - 2 - margin, 2 if roomy and name in ("path", "moves") else 1
        for row, line in enumerate(styles.paragraph(fact, size)):
            label = styles.faint(f" {'' if row else name:<{margin - 1}}")
            rows.append(styles.line(width - 2, [label, *line]))
    title = [styles.strong(f"{trace.graph.noun} "), styles.text(cursor_name(explorer))]
    return styles.box(width, styles.fit_height(rows, (width - 2, height)), title, ink=CURSOR)


def cursor_name(explorer: Explorer) -> str:
    graph = explorer.run.trace.graph
    return graph.name(graph.state(explorer.cursor))


def inspection(explorer: Explorer) -> list[tuple[str, str]]:
    """Each fact with its name."""
    trace = explorer.run.trace
    graph, method, now = trace.graph, trace.method, trace.at(explorer.step_of(explorer.run))
    state = graph.state(explorer.cursor)
    if isinstance(graph, MazeGraph) and not graph.maze.is_open(graph.maze.cell(state)):
        return [("state", "a wall")]
    entry = now.of(state)
    notes = ["not reached" if not entry else "in the todo list" if entry.waiting else "visited"]
    if now.current == state:
        notes = ["taken in this step"]
    if state == graph.start:
        notes.append("start")
    if graph.is_goal(state):
        notes.append("goal")
    facts = [("state", " · ".join(notes))]
    cost = entry.cost if entry else None
    if entry:
        chain = [graph.name(each) for each in reversed(now.path_to(state, _MOST_NAMES))]
        end = "to the goal" if entry.backward else "from the start"
        facts += [
            ("parent", chain[1] if chain[1:] else "none"),
            ("cost", "unknown" if cost is None else f"{number(cost)} {end}"),
            ("path", " ← ".join(chain)),
        ]
    if method.heuristic:
        estimate, priority = method.heuristic(state), method.priority or method.limit
        summed = priority and priority.cost
        total = f", {number(cost + estimate)} in all" if summed and cost is not None else ""
        facts.insert(3, ("estimate", f"{number(estimate)} to go{total}"))
    return [*facts, ("moves", _moves(trace, state) or "none")]


def _moves(trace: Trace, state: int) -> str:
    graph = trace.graph
    if isinstance(graph, MazeGraph):
        return " ".join(
            ARROW_GLYPHS[direction] + number(graph.move(state, direction)[1])
            for direction in graph.directions_from(state)
        )
    moves = graph.successors(state)[: 2 * _MOST_NAMES]
    return ", ".join(f"{graph.name(other)} {number(cost)}" for other, cost in moves)
