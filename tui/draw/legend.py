"""What the colours and the letters mean."""

from rich.segment import Segment

from core.language import number
from core.scene.labels import meaning
from core.scene.scene import View
from core.scene.themes import RAMP, Role
from tui.draw.colours import CURSOR_PATH
from tui.draw.styles import Segments, Styles, width_of
from tui.state.explorer import Explorer, Mode
from tui.state.figures.figure import DROPPED_MARK, GOAL_MARK, START_MARK


def legend(styles: Styles, explorer: Explorer, width: int) -> list[Segments]:
    """The items for all runs on screen, the most needed first. None is wider than `width`."""
    scenes, items = [run.scenes[explorer.view] for run in explorer.runs], list[Segments]()
    if mapped := [scene for scene in scenes if scene.view in (View.DISTANCE, View.JUMPS)]:
        far, room = number(mapped[0].farthest), max(2, min(width - 16, 24))
        ramp = [styles.swatch(RAMP[(len(RAMP) - 1) * at // (room - 1)], "█") for at in range(room)]
        items.append([styles.faint("0 "), *ramp, styles.faint(f" {far}")])
    if explorer.view in (View.ORDER, View.SCORES, View.TREE):
        items.append([styles.text(" or ".join(dict.fromkeys(map(meaning, scenes))))])
    fullest_first = sorted((scene.legend() for scene in scenes), key=len, reverse=True)
    names: dict[int, str] = {role: name for entries in fullest_first for role, name in entries}
    if explorer.cursor is not None and explorer.mode is not Mode.EDIT and not explorer.shows_tree:
        names[CURSOR_PATH] = f"{explorer.run.trace.graph.noun}'s path"
    items += [[styles.swatch(colour), styles.faint(f" {name}")] for colour, name in names.items()]
    if explorer.shows_tree and any(run.trace.has_drops for run in explorer.runs):
        items.append([styles.strong(DROPPED_MARK), styles.faint(" dropped")])
    if explorer.shows_grid:
        start = styles.text("S", Role.START, bold=True)
        goal = styles.text("Z", Role.GOAL, bold=True)
    else:
        start, goal = styles.strong(START_MARK), styles.strong(GOAL_MARK)
    items.append([start, styles.faint(" start "), goal, styles.faint(" goal")])
    return [item for item in items if width_of(item) <= width]


def take_line(styles: Styles, items: list[Segments], width: int) -> Segments:
    """Remove as many items from the front as fit, and set them in a line."""
    gap = "  " if sum(width_of(item) + 2 for item in items) <= width + 2 else " "
    line: list[Segment] = []
    while items:
        addition = [styles.text(gap), *items[0]] if line else items[0]
        if width_of(line) + width_of(addition) > width:
            break
        line += addition
        del items[0]
    return line
