"""The lines above and below the maze: the title, the sentence, the seek bar and the keys."""

from functools import lru_cache

from core.english import count
from core.language import _
from core.model.maze import Maze
from core.scene.themes import Role
from tui.commands import Hint, UICommand, available, hint_for, key_name
from tui.draw.inspector import cursor_name, inspection
from tui.draw.sidebar import sentence
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of
from tui.state.camera import Size
from tui.state.explorer import Explorer
from tui.state.jobs import Progress


def title_bar(styles: Styles, explorer: Explorer, progress: Progress | None, width: int) -> Line:
    problem, playback = explorer.problem, explorer.playback
    options = explorer.effective_request.options
    left = [styles.text(" Mazescope", ACCENT, bold=True)]
    if explorer.runs:
        name = explorer.document.name
        facts = [name if len(name) < width // 3 else f"{name[: width // 3]}…"]
        if explorer.document.edited:
            facts.append("edited")
        if isinstance(problem, Maze):
            facts.append(f"{problem.width}×{problem.height}")
        elif problem.state_count:
            facts.append(count(problem.state_count, "node"))
        if explorer.searched or explorer.run.error:
            facts.append(f"{explorer.view} view" if explorer.comparing else _title(explorer))
        facts += [option for option in ("diagonal", "explore") if getattr(options, option)]
        for fact in facts:
            left += [styles.faint(" · "), styles.text(fact, bold=fact is facts[0])]
    right: Segments = ()
    if progress:
        done = round(10 * progress.share)
        bar = [styles.text("━" * done, ACCENT), styles.text("─" * (10 - done), Role.WALL)]
        right = [styles.text(f" {progress.task} "), *bar, styles.text(f" {progress.share:4.0%} ")]
    elif explorer.errors and not explorer.searched:
        right = [styles.chip(" does not run ", Role.JUMP), styles.text(" ")]
    elif explorer.searched:
        state = "▶" if playback.playing else "finished ·" if playback.finished else "paused ·"
        speed = f"{count(playback.speed, 'step')}/s "
        right = [styles.strong(f" {state} ", "play"), styles.text(speed, command="play")]
    return styles.line(width, left, right)


def _title(explorer: Explorer) -> str:
    return explorer.run.name if explorer.run.error else explorer.run.trace.method.title


def sentence_bar(styles: Styles, explorer: Explorer, size: Size, has_sidebar: bool) -> list[Line]:
    """Any error, then the step in words, or what the sidebar would say if it is hidden."""
    text = sentence(explorer)
    if explorer.searched and not has_sidebar:
        if explorer.cursor is not None:
            facts = " · ".join(f"{name}: {fact}" for name, fact in inspection(explorer))
            text = f"{explorer.run.name} · {cursor_name(explorer)} · {facts}"
        elif explorer.playback.finished and not explorer.comparing:
            text = " · ".join(filter(None, [explorer.run.verdict, explorer.run.estimates]))
    width, height, lines = size[0] - 2, size[1], []
    if errors := " · ".join(map(str, explorer.errors)):
        if explorer.document.error:
            errors = f"Not reloaded: {errors}"
        lines = styles.paragraph(errors, (width, height if len(errors) > width else 1), Role.JUMP)
    if len(lines) < height:
        lines += styles.paragraph(text, (width, height - len(lines)))
    return styles.indented(lines, size[0])


def track_length(explorer: Explorer, width: int) -> int:
    """How long the seek bar's track is. It begins in column 1 and keeps its length in play."""
    digits, counters = len(f"{explorer.playback.end:,}"), 0
    if len(explorer.runs) == 1:
        counters = 2 * digits + 12 + len(explorer.run.trace.count_name)
    return max(width - 2 * digits - 7 - counters, 2)


def seek_bar(styles: Styles, explorer: Explorer, width: int) -> Line:
    if not explorer.searched:
        return styles.line(width)
    playback, track = explorer.playback, track_length(explorer, width)
    end = f"{playback.end:,}"
    done = round((track - 1) * playback.step / playback.end) if playback.end else track - 1
    line = [
        styles.text(f" {'━' * done}●", ACCENT),
        styles.text("─" * (track - 1 - done), Role.WALL),
    ]
    line += [styles.strong(f" {playback.step:>{len(end)},}"), styles.faint(f" / {end}")]
    if not explorer.comparing and explorer.run.trace.method.observed:
        trace = explorer.run.trace
        now = trace.at(explorer.step_of(explorer.run))
        so_far = f"{trace.count_at(now.number):,}"
        line += [styles.faint(f"   {trace.count_name} "), styles.text(so_far)]
        if trace.method.todo:
            line += [styles.faint(" · todo "), styles.text(f"{now.todo_count:,}")]
    return styles.line(width, line)


def key_bar(styles: Styles, explorer: Explorer, width: int) -> Line:
    """The commands that have a hint. The least important are dropped until the rest fit."""
    hints = ((command, hint_for(explorer, command)) for command in available(explorer))
    shown = tuple((command, hint) for command, hint in hints if hint)
    return _key_bar(styles, shown, width)


@lru_cache(maxsize=8)  # it seldom changes between frames
def _key_bar(styles: Styles, shown: tuple[tuple[UICommand, Hint], ...], width: int) -> Line:
    hints = {
        hint: [
            styles.text(f" {key_name(hint.keys)} ", ACCENT, bold=True, command=command.name),
            styles.faint(f"{_(hint.word)} ", command.name),
        ]
        for command, hint in shown
    }
    while sum(map(width_of, hints.values())) > width:
        del hints[max(reversed(hints), key=lambda hint: hint.rank)]
    return styles.line(width, [segment for hint in hints.values() for segment in hint])
