"""The words of the playground's markup and scripts. Neither holds any."""

from core.language import N_, _, pgettext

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


def for_markup() -> dict[str, str]:
    """By the names of their fields."""
    return {
        "motto": _("See a search think."),
        "language": _("Language"),
        "search": _("The search"),
        "maze": _("Maze or graph"),
        "own_maze": _("Your own"),
        "draw": _("Draw"),
        "type": _("Type"),
        "open": _("Open"),
        "open_maze": _("Open a maze or graph"),
        "strategies": _("Strategies"),
        "practise": _("Practise"),
        "more": _("More"),
        "other_strategies": _("Other strategies"),
        "race": _("Race the strategies that I tap"),
        "rules": _("Rules"),
        "reading": _("Start, goal and how to read the file"),
        "looks": _("Appearance"),
        "save_page": _("Download this search as a page"),
        "save_gif": _("Download the GIF"),
        "save_maze": _("Download the maze"),
        "interface": _("The HTTP interface"),
        "close": _("Close"),
        "tools": _("What a finger draws"),
        "wall": _("Wall"),
        "floor": _("Erase"),
        "mud": _("Mud"),
        "start": _("Start"),
        "goal": _("Goal"),
        "canvas": _("The maze to draw on. Arrow keys move, and the space bar draws."),
        "width": _("Width"),
        "height": _("Height"),
        "thin": _("Thin walls"),
        "new": _("New maze"),
        "undo": _("Undo"),
        "done": _("Done"),
        "cancel": _("Cancel"),
        "text": _("The maze or graph as text"),
        "text_help": _(
            "For a maze, # is a wall, S the start and Z the goal. "
            "For a graph, write an edge on each line, such as: S A 3"
        ),
        "your_search": _("Your search"),
        "file": _("File"),
        "run": pgettext("verb", "Run"),
        "check": _("Check"),
        "stop": _("Stop"),
        "download": _("Download"),
        "download_help": _("Download your file to hand it in. A browser may forget it."),
        "open_code": _("Open a Python file"),
        "reset": _("Start over"),
        "function": _("Function"),
        "exercise": _("Exercise"),
        "form": _("Form of its arguments"),
        "tried": _("found by trying"),
        "found": _("found by its name"),
        "stale": _("There is a new starter since you last worked on this."),
        "keep": _("Keep my work"),
        "renew": _("Take the new starter"),
        "not_kept": _("This browser keeps nothing. Download your file before you leave."),
        "outdated": _("The code has changed since."),
        "results": _("Results"),
        "variables": _("Variables in this step"),
        "printed": _("Printed output"),
        "licences": _("Licences"),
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
