"""The table of commands. It drives the keys, the clicks, the footer, the palette and the help."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from core.model.grid import DOWN, LEFT, OFFSETS, RIGHT, UP
from core.model.maze import Maze
from core.scene.themes import THEMES
from core.search.strategies import STRATEGIES
from tui.state import brush, controls, gestures, stepping
from tui.state.explorer import VIEWS, Explorer, Mode

Handler = Callable[[Explorer], object] | str
"""A change to the state, which may return a message; or the name of a Textual action."""

ANY, WATCHING, EDITING = frozenset(Mode), frozenset([Mode.WATCH]), frozenset([Mode.EDIT])
NOT_EDITING, WITH_CURSOR = ANY - EDITING, ANY - WATCHING
_KEY_LABELS = {
    "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "pgup", "pagedown": "pgdn",
    "comma": ",", "full_stop": ".", "colon": ":", "plus": "+", "minus": "-", "question_mark": "?",
    "left_square_bracket": "[", "right_square_bracket": "]",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class UICommand:
    """What a key, a click or a row of the palette does."""

    name: str
    keys: str
    """Textual's names for them, with spaces between."""
    action: Handler
    about: str = ""
    """For the palette. A command without it is only for a key or a click."""
    modes: frozenset[Mode] = ANY
    hint: str = ""
    """For the footer: the keys, then one word."""
    rank: int = 0
    """The footer drops the highest first."""

    @property
    def key_label(self) -> str:
        """Its first key, as the help and the palette write it."""
        key = self.keys.partition(" ")[0]
        return _KEY_LABELS.get(key, key)


def _call(name: str) -> Handler:
    """The action that calls a method of `tui.actions.Actions`."""
    return f"call({name!r})"


def _time() -> list[UICommand]:
    # fmt: off
    return [
        UICommand("play", "space", lambda e: e.playback.toggle(), "Play or pause", NOT_EDITING,
                  "space play", 1),
        UICommand("step forward", "right", lambda e: e.playback.skip(1), "", WATCHING,
                  "←→ step", 2),
        UICommand("step back", "left", lambda e: e.playback.skip(-1), "", WATCHING),
        UICommand("next step", "full_stop", lambda e: e.playback.skip(1), "Pause one step later"),
        UICommand("previous step", "comma", lambda e: e.playback.skip(-1),
                  "Pause one step earlier"),
        UICommand("next line", "right_square_bracket", partial(stepping.step_line, by=1),
                  "Go through a step's code line by line", NOT_EDITING),
        UICommand("previous line", "left_square_bracket", partial(stepping.step_line, by=-1), "",
                  NOT_EDITING),
        UICommand("search the maze", "enter", Explorer.go_on_to_search,
                  "Go on from its making to a search", WATCHING, "enter search"),
        UICommand("run to the cursor", "enter", stepping.run_to_cursor,
                  "Go to the step that takes what is under the cursor", NOT_EDITING),
        UICommand("why not", "w", stepping.go_to_departure,
                  "Go to where your solver leaves the strategy beside it", NOT_EDITING, "w why", 2),
        UICommand("faster", "up", lambda e: e.playback.faster(), "Play faster", WATCHING,
                  "↑↓ speed", 7),
        UICommand("slower", "down", lambda e: e.playback.slower(), "Play slower", WATCHING),
        UICommand("skip on", "pagedown", lambda e: e.playback.skip_tenths(1)),
        UICommand("skip back", "pageup", lambda e: e.playback.skip_tenths(-1)),
        UICommand("go to the start", "home", lambda e: e.playback.seek(0), "Show step 0"),
        UICommand("go to the end", "end", lambda e: e.playback.seek(e.playback.end),
                  "Show the result"),
    ]
    # fmt: on


def _searching() -> list[UICommand]:
    commands = []
    for name, row in STRATEGIES.items():
        choose = partial(controls.choose_strategy, name=name)
        hint = "1-0 strategy" if row.key == "1" else ""
        commands.append(
            UICommand(f"strategy {name}", row.key, choose, row.summary, NOT_EDITING, hint, 3)
        )
    # fmt: off
    return [
        *commands,
        UICommand("compare", "c", controls.toggle_comparison,
                  "Run strategies side by side, or stop", NOT_EDITING, "c compare", 5),
        UICommand("next pane", "tab", lambda e: e.focus_on(e.focus + 1),
                  "Explain the next strategy"),
        UICommand("table", "t", _call("table"), "Compare all strategies", NOT_EDITING,
                  "t table", 11),
        UICommand("rules", "r", _call("rules"),
                  "More strategies, a textbook's rules, the estimate", NOT_EDITING, "r rules", 9),
        UICommand("explore", "a", controls.toggle_explore, "Search all of the maze, past the goal"),
        UICommand("diagonal", "d", controls.toggle_diagonal, "Allow or forbid diagonal moves"),
    ]
    # fmt: on


def _viewing() -> list[UICommand]:
    # fmt: off
    return [
        UICommand("next view", "v", controls.next_view, "", ANY, "v view", 4),
        UICommand("previous view", "V", partial(controls.next_view, by=-1)),
        *(UICommand(f"view {view}", "", partial(controls.set_view, view=view), f"Show {about}")
          for view, about in VIEWS.items()),
        UICommand("zoom in", "plus equals_sign", partial(controls.zoom, closer=True),
                  "Larger cells", ANY, "+- zoom", 9),
        UICommand("zoom out", "minus", partial(controls.zoom, closer=False), "Smaller cells"),
        UICommand("fit", "f", lambda e: e.camera.fit(), "Show the whole maze"),
        UICommand("follow", "F", lambda e: e.camera.toggle_following(),
                  "Follow the search, or stop"),
        UICommand("code", "C", stepping.toggle_code, "Show the algorithm's code, or hide it",
                  NOT_EDITING, "C code", 12),
        UICommand("next theme", "T", controls.next_theme),
        *(UICommand(f"theme {name}", "", partial(controls.set_theme, name=name), theme.summary)
          for name, theme in THEMES.items()),
    ]
    # fmt: on


def _arrows() -> list[UICommand]:
    commands = []
    for direction, key, letter in (
        (RIGHT, "right", "l"),
        (DOWN, "down", "j"),
        (LEFT, "left", "h"),
        (UP, "up", "k"),
    ):
        pan = partial(controls.pan, dx=OFFSETS[direction][0], dy=OFFSETS[direction][1])
        move = partial(gestures.move_cursor, direction=direction)
        draw = partial(gestures.draw_towards, direction=direction)
        hint = "←↑↓→ cursor" if direction == RIGHT else ""
        commands += [
            UICommand(f"cursor {key}", key, move, "", WITH_CURSOR, hint, 2),
            UICommand(f"draw {key}", f"{letter.upper()} shift+{key}", draw, "", EDITING),
            UICommand(f"pan {key}", f"{letter} shift+{key}", pan),
        ]
    return commands


def _editing() -> list[UICommand]:
    brushes = brush.BY_LETTER | {str(cost): it for cost, it in brush.COSTS.items()}
    edit = partial(controls.toggle_mode, mode=Mode.EDIT)
    inspect = partial(controls.toggle_mode, mode=Mode.INSPECT)
    # fmt: off
    return [
        UICommand("draw", "space enter", lambda e: gestures.apply_brush(e, e.brush_state.brush),
                  "", EDITING, "space draw", 3),
        *(UICommand(f"put {it.name}", key, partial(gestures.apply_brush, brush=it), "", EDITING)
          for key, it in brushes.items()),
        *(UICommand(f"brush {it.name}", "", partial(gestures.select_brush, brush=it), "", EDITING)
          for it in brushes.values()),
        UICommand("undo", "u ctrl+z", gestures.undo, "Take back an edit", EDITING, "u undo", 1),
        UICommand("redo", "r ctrl+y", gestures.redo, "Make an edit again", EDITING, "r redo", 4),
        UICommand("save edits", "ctrl+s", _call("save"), "", EDITING, "^s save", 1),
        UICommand("done", "escape", lambda e: controls.toggle_mode(e, e.mode), "", WITH_CURSOR,
                  "esc done"),
        UICommand("stop editing", "e", edit, "", EDITING),
        UICommand("stop inspecting", "i", inspect, "", frozenset([Mode.INSPECT])),
        UICommand("inspect", "i", inspect, "Look at cells one by one", WATCHING, "i inspect", 8),
        UICommand("edit", "e", edit, "Change walls, costs and ends", NOT_EDITING, "e edit", 6),
    ]
    # fmt: on


def _files() -> list[UICommand]:
    # fmt: off
    return [
        UICommand("open", "o", _call("open"), "Open a maze or a graph", NOT_EDITING,
                  "o open", 7),
        UICommand("generate", "g", _call("generate"), "Choose what maze to make", NOT_EDITING,
                  "g generate", 12),
        UICommand("new maze", "n", _call("new_maze"), "Generate another maze like the last"),
        UICommand("save", "ctrl+s", _call("save"), "Save the maze"),
        UICommand("export", "x", _call("export"), "Make a GIF, PNG or SVG", ANY, "x export", 10),
        UICommand("cancel", "escape", _call("cancel")),
        UICommand("palette", "colon ctrl+p", "palette", "", ANY, "^p commands", 13),
        UICommand("help", "question_mark f1", _call("help"), "Show all keys", ANY, "? help"),
        UICommand("quit", "q ctrl+c", "app.quit", "Leave Mazescope", ANY, "q quit"),
    ]
    # fmt: on


COMMANDS = {
    command.name: command
    for part in (_time, _arrows, _searching, _viewing, _editing, _files)
    for command in part()
}
_WHILE_LOADING = ("help", "quit")


def available(explorer: Explorer) -> list[UICommand]:
    """The commands that apply now. Where two share a key, the first has it."""
    if not explorer.runs:
        return [COMMANDS[name] for name in _WHILE_LOADING]
    return _available(explorer.mode, explorer.making)


@cache  # the footer asks in every frame
def _available(mode: Mode, making: bool) -> list[UICommand]:
    absent = COMMANDS["run to the cursor" if making else "search the maze"]
    return [each for each in COMMANDS.values() if mode in each.modes and each is not absent]


def hint_for(explorer: Explorer, command: UICommand) -> str:
    """The footer's words for a command: what its key would do now."""
    if command.name == "play" and explorer.playback.playing:
        return "space pause"
    if command.hint == "1-0 strategy" and explorer.comparing:
        return "1-0 add/drop"
    if command.name == "why not" and not any(run.solver for run in explorer.runs):
        return ""
    if command.name == "compare" and explorer.comparing:
        return "c single"
    if command.name == "edit" and not isinstance(explorer.problem, Maze):
        return ""
    return command.hint


def for_key(explorer: Explorer, key: str) -> UICommand | None:
    return next((command for command in available(explorer) if key in command.keys.split()), None)
