"""The column beside the maze: strategies or tools, the todo list, the cell and the result."""

from functools import lru_cache

from core.language import _
from core.nouns import NOUNS
from core.scene.facts import Fact, facts_about, name_width
from core.scene.themes import Role
from tui.draw.code import code_height, code_pane
from tui.draw.layout import CODE_SIDEBAR
from tui.draw.styles import Line, Segments, Styles, width_of, wrap_items
from tui.draw.todo import TodoList
from tui.figures.camera import Size
from tui.figures.colours import CURSOR
from tui.run import PreparedRun
from tui.state.editing import BRUSHES
from tui.state.explorer import Explorer, Mode
from tui.state.selection import MENU, OPENING_KEY, keys_for

_MOST_CODE_ROWS, _TODO_ROWS = 22, 8


def sidebar(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    if not explorer.runs:
        return styles.fit_height([], size)
    (width, height), (run, step) = size, explorer.shown(explorer.run)
    tall, above, below = height >= 30, [], []
    if explorer.mode is Mode.EDIT:
        above = _tools(styles, explorer, width)
    elif explorer.making:
        idea = " ".join([run.scene.summary, _("Press enter to search the finished maze.")])
        lines = styles.paragraph(idea, (width - 4, 2 if width >= CODE_SIDEBAR else 4))
        above = styles.box(width, styles.indented(lines, width - 2), [styles.strong(run.name)])
    elif tall:
        above = _strategies(styles, explorer, width)
    if explorer.cursor is not None:
        below += _inspector(styles, explorer, width, tall)
    if run.error or (run.verdict and run.scene.is_over(step)):
        below += _result(styles, run, (width, height - len(below)))
    height -= len(below)
    if explorer.shows_code:
        above = _with_code(styles, explorer, above, (width, height))
    if len(above) > height:
        above = []
    if (rows_left := height - len(above) - 2) > 0:
        todo = TodoList(styles, run, step)
        title = todo.title(width - 6)
        if run.scene.todo.seen and width_of(title) + len(label := _("todo:")) + 7 <= width:
            title.insert(0, styles.faint(f"{label} "))
        body = todo.lines((width - 2, rows_left), explorer.playback.playing)
        above += styles.box(width, body, title)
    return styles.fit_height(styles.fit_height(above, (width, height)) + below, size)


def _with_code(styles: Styles, explorer: Explorer, above: list[Line], size: Size) -> list[Line]:
    """The code pane, below the strategies if they leave it and the todo list enough rows."""
    (width, height), wanted = size, code_height(explorer, size[0])
    needed = min(wanted, _MOST_CODE_ROWS) if explorer.playback.line is None else wanted
    if len(above) + needed + _TODO_ROWS > height:
        above = []
    left = height - len(above)
    rows = min(wanted, max(left - _TODO_ROWS, 2 * left // 3))
    return above + code_pane(styles, explorer, (width, rows)) if rows > 2 else above


def _strategies(styles: Styles, explorer: Explorer, width: int) -> list[Line]:
    lines = strategy_lines(styles, explorer.selection.strategies, width - 2, 2)
    if not explorer.shows_code:
        summary = styles.paragraph(explorer.run.scene.summary, (width - 4, 2), Role.FAINT_INK)
        lines = lines + styles.indented(summary, width - 2)
    return styles.box(width, lines, [styles.strong(_("strategy"))])


@lru_cache(maxsize=8)  # it seldom changes between frames
def strategy_lines(styles: Styles, chosen: tuple[str, ...], width: int, most: int) -> list[Line]:
    """As many as fit whole in so many lines, and then the menu's key. The chosen ones stay."""

    def item(keys: str, label: str, command: str) -> Segments:
        if label in chosen:
            return [styles.chip(f" {keys} {label} ", Role.TODO, command)]
        return [styles.faint(f" {keys} ", command), styles.text(f"{label} ", command=command)]

    items = {name: item(keys_for(name), name, f"strategy {name}") for name in MENU}
    more = item(OPENING_KEY, _("more…"), "strategies")
    while len(rows := wrap_items([*items.values(), more], width)) > most and items:
        del items[min(reversed(items), key=lambda name: name in chosen)]
    return styles.lines(rows, width)


def _tools(styles: Styles, explorer: Explorer, width: int) -> list[Line]:
    def tool(key: str) -> Segments:
        brush = BRUSHES[key]
        name, command = " " if key.isdigit() else f" {_(brush.name)} ", f"brush {brush.name}"
        if brush is explorer.pen.brush:
            return [styles.chip(f" {key}{name}", CURSOR, command)]
        return [styles.strong(f" {key}", command), styles.text(name, command=command)]

    rows = wrap_items([tool(key) for key in BRUSHES if key.isalpha()], width - 2)
    costs = [tool(key) for key in BRUSHES if key.isdigit()]
    rows += wrap_items([[styles.text(" " + _("cost"))], *costs], width - 2)
    hint = styles.faint(" " + _("shift+arrow or drag to draw"))
    if explorer.pen.awaiting_side:
        hint = styles.text(" " + _("Which side? Press an arrow."), CURSOR, bold=True)
    elif explorer.maze.thin:
        hint = styles.faint(" " + _("w, then an arrow: wall that side"))
    lines = styles.lines([*rows, [hint]], width - 2)
    return styles.box(width, lines, [styles.strong(_("edit"))], ink=CURSOR)


def inspection(explorer: Explorer) -> tuple[str, list[Fact]]:
    """The name of what is under the cursor, and the facts about it."""
    run, step = explorer.shown(explorer.run)
    state = run.scene.graph.state(explorer.cursor)
    return run.scene.graph.name(state), facts_about(run.scene, state, step)


def _inspector(styles: Styles, explorer: Explorer, width: int, tall: bool) -> list[Line]:
    scene, (name, facts), rows = explorer.run.scene, inspection(explorer), []
    margin, height = 2 + name_width(scene), 5 if scene.has_estimates else 4
    roomy = tall and not scene.has_cells  # names are long
    height += 3 if roomy else tall
    for fact in facts:
        size = width - 2 - margin, 2 if roomy and fact.lists_states else 1
        for row, line in enumerate(styles.paragraph(fact.text, size)):
            rows.append([styles.faint(f" {'' if row else fact.name:<{margin - 1}}"), *line])
    title = [styles.strong(f"{_(NOUNS[scene.graph.noun].name)} "), styles.text(name)]
    body = styles.fit_height(styles.lines(rows, width - 2), (width - 2, height))
    return styles.box(width, body, title, ink=CURSOR)


def _result(styles: Styles, run: PreparedRun, size: Size) -> list[Line]:
    width, height = size[0] - 2, size[1] - 2
    rows = verdict_rows(styles, run, (width, max(height, 2)))
    words = ([styles.text(f" {word}")] for word in (run.estimates or "").split())
    if len(on_estimates := wrap_items(words, width)) <= height - len(rows):
        rows += on_estimates
    title = [styles.strong(_("error") if run.error else _("result"))]
    return styles.box(size[0], styles.lines(rows, width), title, ink=_verdict_ink(run))


def _verdict_ink(run: PreparedRun) -> int:
    return Role.JUMP if not run.verdict else Role.START if run.verdict.good else Role.GOAL


def verdict_rows(styles: Styles, run: PreparedRun, size: Size) -> list[Line]:
    """The figures, then the judgement in colour. Whole clauses are dropped until it fits."""
    (width, height), ink = size, _verdict_ink(run)
    for figures, judgement in _wordings(run):
        parts = [f" {part}," for part in figures[:-1]] + [f" {part}" for part in figures[-1:]]
        words = [[styles.text(f" {word}", ink, bold=True)] for word in judgement.split()]
        facts = [[styles.text(part)] for part in parts]
        apart = wrap_items(facts, width) + wrap_items(words, width)
        rows = apart if height > 1 else wrap_items(facts + words, width)
        if len(rows) <= height and all(len(part) <= width for part in parts):
            break
    return rows[:height]


def _wordings(run: PreparedRun) -> list[tuple[list[str], str]]:
    """(figures, judgement), from the fullest to the briefest."""
    if not (verdict := run.verdict):
        return [([], str(run.error)), ([], _("does not run"))]
    full, brief = [*verdict.path, verdict.work], [*verdict.path, verdict.brief_work]
    judgements = verdict.full_judgement, verdict.judgement
    longer = [(figures, judgement) for judgement in judgements for figures in (full, brief)]
    return longer + [(few, verdict.brief_judgement) for few in (brief, brief[-2:], brief[-2:][:1])]
