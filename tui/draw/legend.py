"""What the colours and the letters mean."""

from rich.segment import Segment

from core.language import _, listed, number
from core.nouns import NOUNS
from core.scene.legend import Sign, colour_names, label_keys
from core.scene.scene import View
from core.scene.themes import RAMP, Role
from tui.draw.colours import CURSOR_PATH
from tui.draw.styles import Segments, Styles, width_of
from tui.state.explorer import Explorer, Mode
from tui.state.figures.figure import DROPPED_MARK, GOAL_MARK, START_MARK


def legend(styles: Styles, explorer: Explorer, width: int) -> list[Segments]:
    """The items for all runs on screen, the most needed first. None is wider than `width`."""
    scenes, items = [run.scenes[explorer.view] for run in explorer.runs], list[Segments]()
    if mapped := [scene for scene in scenes if scene.mapped]:
        far, room = number(mapped[0].farthest), max(2, min(width - 16, 24))
        ramp = [styles.swatch(RAMP[(len(RAMP) - 1) * at // (room - 1)], "█") for at in range(room)]
        items.append([styles.faint("0 "), *ramp, styles.faint(f" {far}")])
    if explorer.view in (View.ORDER, View.SCORES, View.TREE):
        meanings = list(label_keys(scenes))
        items.append([styles.text(listed(meanings, either=True))])
    names = colour_names(scenes)
    if explorer.cursor is not None and explorer.mode is not Mode.EDIT and not explorer.shows_tree:
        names[CURSOR_PATH] = _(NOUNS[scenes[0].graph.noun].path)
    items += [[styles.swatch(colour), styles.faint(f" {name}")] for colour, name in names.items()]
    if explorer.shows_tree and any(scene.has_drops for scene in scenes):
        items.append([styles.strong(DROPPED_MARK), styles.faint(f" {Sign.DROPPED.meaning}")])
    if explorer.shows_grid:
        start = styles.text("S", Role.START, bold=True)
        goal = styles.text(scenes[0].maze.source.goal_letter, Role.GOAL, bold=True)
    else:
        start, goal = styles.strong(START_MARK), styles.strong(GOAL_MARK)
    start_name, goal_name = f" {Sign.START.meaning} ", f" {Sign.GOAL.meaning}"
    items.append([start, styles.faint(start_name), goal, styles.faint(goal_name)])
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
