"""The table of commands. It drives the keys, the clicks, the footer, the palette and the help."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from core.language import N_, pgettext
from core.model.grid import DOWN, LEFT, RIGHT, UP
from core.model.problem import DrawnAs
from core.scene.themes import THEMES
from core.search.strategies import STRATEGIES
from tui.state import controls
from tui.state.editing import BRUSHES
from tui.state.explorer import VIEWS, Explorer, Mode
from tui.state.selection import MENU, OPENING_KEY

Handler = Callable[[Explorer], object] | str
"""A change to the state, which may return a message; or a method's name in `tui.actions`."""

WATCHING, INSPECTING, EDITING = (Mode.WATCH,), (Mode.INSPECT,), (Mode.EDIT,)
NOT_EDITING, WITH_CURSOR = WATCHING + INSPECTING, INSPECTING + EDITING
_KEY_SIGNS = {
    "left": "←", "right": "→", "up": "↑", "down": "↓",
    "comma": ",", "full_stop": ".", "colon": ":", "plus": "+", "minus": "-", "question_mark": "?",
    "left_square_bracket": "[", "right_square_bracket": "]",
}  # fmt: skip


def key_name(key: str) -> str:
    """What is written on a key, by Textual's name for it."""
    words = {
        "space": pgettext("key", "space"), "enter": pgettext("key", "enter"),
        "tab": pgettext("key", "tab"), "home": pgettext("key", "home"),
        "end": pgettext("key", "end"), "pageup": pgettext("key", "pgup"),
        "pagedown": pgettext("key", "pgdn"), "escape": pgettext("key", "esc"),
    }  # fmt: skip
    return words.get(key) or _KEY_SIGNS.get(key, key)


class Hint(NamedTuple):
    """A command in the footer, which drops the highest rank first."""

    keys: str
    word: str
    rank: int = 0


@dataclass(frozen=True, eq=False)
class UICommand:
    """What a key, a click or a row of the palette does. Its words are translated where shown."""

    label: str
    keys: str
    """Textual's names for them, with spaces between."""
    action: Handler
    about: str = ""
    """For the palette. A command without it is only for a key or a click."""
    modes: tuple[Mode, ...] = tuple(Mode)
    hint: Hint | None = None
    subject: str = ""
    """The strategy, view or theme that fills the label's `{name}`."""
    what: str = ""
    """The message that fills `{what}` in `about`."""

    @cached_property
    def name(self) -> str:
        """The same in every language."""
        return self.label.format(name=self.subject)

    @property
    def key_label(self) -> str:
        """Its first key, as the help and the palette write it."""
        return key_name(self.keys.partition(" ")[0])


_edit = partial(controls.toggle_mode, mode=Mode.EDIT)
_inspect = partial(controls.toggle_mode, mode=Mode.INSPECT)


def _arrow(direction: int, key: str, letter: str, hint: Hint | None = None) -> list[UICommand]:
    actions = controls.move_cursor, controls.draw_towards, controls.pan
    move, draw, pan = (partial(action, direction=direction) for action in actions)
    return [
        UICommand(f"cursor {key}", key, move, "", WITH_CURSOR, hint),
        UICommand(f"draw {key}", f"{letter.upper()} shift+{key}", draw, "", EDITING),
        UICommand(f"pan {key}", f"{letter} shift+{key}", pan),
    ]


# fmt: off
_TABLE = [
    # Time
    UICommand(N_("play"), "space", lambda e: e.playback.toggle(), N_("Play or pause"),
              NOT_EDITING, Hint("space", N_("play"), 1)),
    UICommand("step forward", "right", lambda e: e.playback.skip(1), "", WATCHING,
              Hint("←→", N_("step"), 2)),
    UICommand("step back", "left", lambda e: e.playback.skip(-1), "", WATCHING),
    UICommand(N_("next step"), "full_stop", lambda e: e.playback.skip(1),
              N_("Pause one step later")),
    UICommand(N_("previous step"), "comma", lambda e: e.playback.skip(-1),
              N_("Pause one step earlier")),
    UICommand(N_("next line"), "right_square_bracket", partial(controls.step_line, by=1),
              N_("Go through a step's code line by line"), NOT_EDITING),
    UICommand("previous line", "left_square_bracket", partial(controls.step_line, by=-1), "",
              NOT_EDITING),
    UICommand(N_("search the maze"), "enter", Explorer.go_on_to_search,
              N_("Go on from its making to a search"), WATCHING, Hint("enter", N_("search"))),
    UICommand(N_("run to the cursor"), "enter", controls.run_to_cursor,
              N_("Go to the step that takes what is under the cursor"), NOT_EDITING),
    UICommand(N_("why not"), "w", controls.go_to_departure,
              N_("Go to where your solver leaves the strategy beside it"), NOT_EDITING,
              Hint("w", N_("why"), 2)),
    UICommand(N_("faster"), "up", lambda e: e.playback.faster(), N_("Play faster"), WATCHING,
              Hint("↑↓", N_("speed"), 7)),
    UICommand(N_("slower"), "down", lambda e: e.playback.slower(), N_("Play slower"), WATCHING),
    UICommand("skip on", "pagedown", lambda e: e.playback.skip_tenths(1)),
    UICommand("skip back", "pageup", lambda e: e.playback.skip_tenths(-1)),
    UICommand(N_("go to the start"), "home", lambda e: e.playback.seek(0), N_("Show step 0")),
    UICommand(N_("go to the end"), "end", lambda e: e.playback.seek(e.playback.end),
              N_("Show the result")),
    *_arrow(RIGHT, "right", "l", Hint("←↑↓→", N_("cursor"), 2)),
    *_arrow(DOWN, "down", "j"), *_arrow(LEFT, "left", "h"), *_arrow(UP, "up", "k"),
    # Searches
    UICommand(N_("strategies"), OPENING_KEY, "strategies", N_("Choose among all strategies"),
              NOT_EDITING, Hint(OPENING_KEY, N_("strategy"), 3)),
    *(UICommand(N_("strategy {name}"), STRATEGIES[name].key,
                partial(controls.choose_strategy, name=name), STRATEGIES[name].summary,
                NOT_EDITING, subject=name)
      for name in MENU),
    UICommand(N_("compare"), "c", controls.toggle_comparison,
              N_("Run strategies side by side, or stop"), NOT_EDITING,
              Hint("c", N_("compare"), 5)),
    UICommand(N_("next pane"), "tab", lambda e: e.focus_on(e.focus + 1),
              N_("Explain the next strategy")),
    UICommand(N_("table"), "t", "table", N_("Compare all strategies"), NOT_EDITING,
              Hint("t", N_("table"), 11)),
    UICommand(N_("rules"), "r", "rules", N_("A textbook's rules, and the estimate"),
              NOT_EDITING, Hint("r", N_("rules"), 9)),
    UICommand(N_("explore"), "a", controls.toggle_explore,
              N_("Search all of the maze, past the goal")),
    UICommand(N_("diagonal"), "d", controls.toggle_diagonal,
              N_("Allow or forbid diagonal moves")),
    # The look
    UICommand("next view", "v", controls.next_view, hint=Hint("v", N_("view"), 4)),
    UICommand("previous view", "V", partial(controls.next_view, by=-1)),
    *(UICommand(N_("view {name}"), "", partial(controls.set_view, view=view), N_("Show {what}"),
                subject=view, what=what)
      for view, what in VIEWS.items()),
    UICommand(N_("zoom in"), "plus equals_sign", partial(controls.zoom, closer=True),
              N_("Larger cells"), hint=Hint("+-", N_("zoom"), 9)),
    UICommand(N_("zoom out"), "minus", partial(controls.zoom, closer=False),
              N_("Smaller cells")),
    UICommand(N_("fit"), "f", lambda e: e.camera.fit(), N_("Show the whole maze")),
    UICommand(N_("follow"), "F", lambda e: e.camera.toggle_following(),
              N_("Follow the search, or stop")),
    UICommand(N_("code"), "C", controls.toggle_code,
              N_("Show the algorithm's code, or hide it"), NOT_EDITING,
              Hint("C", N_("code"), 12)),
    UICommand("next theme", "T", controls.set_theme),
    *(UICommand(N_("theme {name}"), "", partial(controls.set_theme, name=name), theme.summary,
                subject=name)
      for name, theme in THEMES.items()),
    # The cursor and edits
    UICommand("draw", "space enter", controls.apply_brush, "", EDITING,
              Hint("space", N_("draw"), 3)),
    *(UICommand(f"put {it.name}", key, partial(controls.apply_brush, brush=it), "", EDITING)
      for key, it in BRUSHES.items()),
    *(UICommand(f"brush {it.name}", "", partial(controls.select_brush, brush=it), "", EDITING)
      for it in BRUSHES.values()),
    UICommand(N_("undo"), "u ctrl+z", lambda e: e.document.undo(), N_("Take back an edit"),
              EDITING, Hint("u", N_("undo"), 1)),
    UICommand(N_("redo"), "r ctrl+y", lambda e: e.document.redo(), N_("Make an edit again"),
              EDITING, Hint("r", N_("redo"), 4)),
    UICommand("save edits", "ctrl+s", "save", "", EDITING, Hint("^s", N_("save"), 1)),
    UICommand("done", "escape", lambda e: controls.toggle_mode(e, e.mode), "", WITH_CURSOR,
              Hint("escape", N_("done"))),
    UICommand("stop editing", "e", _edit, "", EDITING),
    UICommand("stop inspecting", "i", _inspect, "", INSPECTING),
    UICommand(N_("inspect"), "i", _inspect, N_("Look at cells one by one"), WATCHING,
              Hint("i", N_("inspect"), 8)),
    UICommand(N_("edit"), "e", _edit, N_("Change walls, costs and ends"), NOT_EDITING,
              Hint("e", N_("edit"), 6)),
    # Files
    UICommand(N_("open"), "o", "open", N_("Open a maze or a graph"), NOT_EDITING,
              Hint("o", N_("open"), 7)),
    UICommand(N_("generate"), "g", "generate", N_("Choose what maze to make"),
              NOT_EDITING, Hint("g", N_("generate"), 12)),
    UICommand(N_("new maze"), "n", "new_maze",
              N_("Generate another maze like the last")),
    UICommand(N_("save"), "ctrl+s", "save", N_("Save the maze")),
    UICommand(N_("export"), "x", "export", N_("Make a GIF, PNG or SVG"),
              hint=Hint("x", N_("export"), 10)),
    UICommand("cancel", "escape", "cancel"),
    UICommand("palette", "colon ctrl+p", "palette", hint=Hint("^p", N_("commands"), 13)),
    UICommand(N_("help"), "question_mark f1", "help", N_("Show all keys"),
              hint=Hint("?", N_("help"))),
    UICommand(N_("quit"), "q ctrl+c", "quit", N_("Leave Mazescope"),
              hint=Hint("q", N_("quit"))),
]
# fmt: on
COMMANDS = {command.name: command for command in _TABLE}


def available(explorer: Explorer) -> list[UICommand]:
    """The commands that apply now. Where two share a key, the first has it."""
    if not explorer.runs:
        return [COMMANDS["help"], COMMANDS["quit"]]
    absent = COMMANDS["run to the cursor" if explorer.making else "search the maze"]
    return [
        each for each in COMMANDS.values() if explorer.mode in each.modes and each is not absent
    ]


def hints(explorer: Explorer) -> dict[str, Hint]:
    """The footer, by the names of its commands: what each key would do now."""
    shown = {command.name: command.hint for command in available(explorer) if command.hint}
    words = {"play": N_("pause")} if explorer.playback.playing else {}
    if explorer.comparing:
        words |= {"strategies": N_("add/drop"), "compare": N_("single")}
    if not any(run.solver for run in explorer.runs):
        shown.pop("why not", None)
    if explorer.problem.drawn_as is not DrawnAs.GRID:
        shown.pop("edit", None)
    return shown | {name: shown[name]._replace(word=words[name]) for name in words if name in shown}


def for_key(explorer: Explorer, key: str) -> UICommand | None:
    return next((command for command in available(explorer) if key in command.keys.split()), None)
