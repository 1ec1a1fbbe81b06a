"""The words of the playground's fields and scripts, and its starter."""

from core.language import N_, _

LABELS = {
    "explore": N_("Go on after the goal"),
    "diagonal": N_("Diagonal moves"),
    "seed": N_("Seed"),
    "heuristic": N_("Estimate"),
    "weight": N_("Weight of the estimate"),
    "limit": N_("Depth limit"),
    "order": N_("Order of neighbours"),
    "ties": N_("Ties"),
    "repeats": N_("Repeated states"),
    "goal-test": N_("Goal test"),
    "format": N_("Format"),
    "invert": N_("Swap walls and floor"),
    "legend": N_("Legend"),
    "pick": N_("Which maze of the file"),
    "start": N_("Start"),
    "goal": N_("Goal"),
    "directed": N_("Edges go one way"),
    "undirected": N_("Edges go both ways"),
    "columns": N_("Columns"),
    "course": N_("Rules of a course"),
    "all-goals": N_("Visit every goal"),
    "terms": N_("Terms"),
    "show": N_("View"),
    "theme": N_("Colours"),
    "title": N_("Heading"),
    "steps": N_("Only these steps"),
}
"""Of the options' fields. An option that is not here goes by its name."""
EXAMPLES = {
    "order": "RDLU",
    "legend": "wall=X floor=O",
    "start": "0,0",
    "goal": "4,4; 9,0",
    "columns": "1,2,3",
    "steps": "0:20",
}


def for_scripts() -> dict[str, str]:
    """By the names that `say` in common.js takes."""
    return {
        "code": _("Code"),
        "loading": _("Python is starting…"),
        "searching": _("Searching…"),
        "running": _("Running…"),
        "checking": _("Checking…"),
        "stopped": _("Stopped."),
        "busy": _("The server is busy. Trying again…"),
        "noServer": _("The server did not answer."),
        "broken": _("Python could not go on, and is started again: {cause}"),
        "noPython": _("Python cannot start in this browser: {cause}"),
        "tooLong": _("This file is too large for the address, so a link or a reload will lose it."),
        "badAddress": _("The maze in this address is cut off. Copy the whole link."),
        "choose": _("Tap the one that is right."),
        "showStep": _("Show me step {step}"),
        "showExample": _("Show me on this input"),
        "replace": _("Replace your code? Undo brings it back."),
        "drawn": _("my maze"),
        "example": _("failing input"),
    }


def starter() -> str:
    """For a page without an assignment. It works on mazes and graphs alike."""
    comments = {
        "task": _("Run shows this search. Check tests it."),
        "idea": _("What changes if it takes from the other end?"),
        "graph": _("graph[here] has the neighbours of here."),
    }
    return _STARTER.format_map(comments)


_STARTER = """\
# {task}
# {idea}

def bfs(graph, start, goal):
    paths = {{start: [start]}}
    todo = [start]
    while todo:
        here = todo.pop(0)
        if here == goal:
            return paths[here]
        # {graph}
        for near in graph[here]:
            if near not in paths:
                paths[near] = paths[here] + [near]
                todo.append(near)
    return None
"""
