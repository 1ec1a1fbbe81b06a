"""The lines above and below the maze: the title, the sentence, the seek bar and the keys."""

from functools import lru_cache

from core.language import _, counted, labelled, number, whole
from core.scene import counters
from core.scene.headings import size_of, view_name
from core.scene.themes import Role
from tui.commands import Hint, UICommand, available, hint_for, key_name
from tui.draw.inspector import cursor_name, inspection
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of
from tui.state.camera import Size
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs


def title_bar(styles: Styles, explorer: Explorer, size: Size, jobs: Jobs) -> list[Line]:
    problem, playback, width = explorer.problem, explorer.playback, size[0]
    options = explorer.effective_request.options
    left = [styles.text(" Mazescope", ACCENT, bold=True)]
    if explorer.runs:
        name = explorer.document.name
        facts = [name if len(name) < width // 3 else f"{name[: width // 3]}…"]
        if explorer.document.edited:
            facts.append(_("edited"))
        facts.append(size_of(problem, explorer.run.scene.graph.noun))
        if explorer.comparing:
            facts.append(_("{view} view").format(view=view_name(explorer.view)))
        elif explorer.searched or explorer.run.error:
            facts.append(explorer.run.name if explorer.run.error else explorer.run.scene.title)
        facts += [_("diagonal")] * options.diagonal + [_("explore")] * options.explore
        for fact in filter(None, facts):
            left += [styles.faint(" · "), styles.text(fact, bold=fact is facts[0])]
    right: Segments = ()
    if progress := jobs.progress:
        task, share = progress
        done = round(10 * share)
        bar = [styles.text("━" * done, ACCENT), styles.text("─" * (10 - done), Role.WALL)]
        right = [styles.text(f" {_(task)} "), *bar, styles.text(f" {share:4.0%} ")]
    elif explorer.errors and not explorer.searched:
        state = _("does not run")
        right = [styles.chip(f" {state} ", Role.JUMP), styles.text(" ")]
    elif explorer.searched:
        state = (_("finished") if playback.finished else _("paused")) + " ·"
        speed = counted("{count} step/s", "{count} steps/s", playback.speed)
        state = " ▶ " if playback.playing else f" {state} "
        right = [styles.strong(state, "play"), styles.text(f"{speed} ", command="play")]
    return [styles.line(width, left, right)]


def sentence_bar(styles: Styles, explorer: Explorer, size: Size, has_sidebar: bool) -> list[Line]:
    """Any error, then the step in words, or what the sidebar would say if it is hidden."""
    text = _sentence(explorer)
    if explorer.searched and not has_sidebar:
        if explorer.cursor is not None:
            facts = " · ".join(labelled(fact.name, fact.text) for fact in inspection(explorer))
            text = f"{explorer.run.name} · {cursor_name(explorer)} · {facts}"
        elif explorer.playback.finished and not explorer.comparing and explorer.run.verdict:
            text = " · ".join(filter(None, [explorer.run.verdict.line, explorer.run.estimates]))
    width, height, lines = size[0] - 2, size[1], []
    if errors := " · ".join(map(str, explorer.errors)):
        if explorer.document.error:
            errors = _("Not reloaded: {errors}").format(errors=errors)
        lines = styles.paragraph(errors, (width, height if len(errors) > width else 1), Role.JUMP)
    if len(lines) < height:
        lines += styles.paragraph(text, (width, height - len(lines)))
    return styles.indented(lines, size[0])


def _sentence(explorer: Explorer) -> str:
    """What the step on screen did."""
    if not (explorer.runs and explorer.run.has_steps):
        return ""
    run, at_work = explorer.run, explorer.line_view
    text = at_work.sentence if at_work else run.scene.sentence(explorer.playback_step_of(run))
    return f"{run.name} · {text}" if explorer.comparing else text


def track_length(explorer: Explorer, width: int) -> int:
    """How long the seek bar's track is. It begins in column 1 and keeps its length in play."""
    digits, room = len(whole(explorer.playback.end)), 0
    if len(explorer.runs) == 1:
        scene = explorer.run.scene
        room = 2 * digits + 8 + len(counters.work(scene).name + counters.waiting(scene).name)
    return max(width - 2 * digits - 7 - room, 2)


def seek_bar(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    if not explorer.searched:
        return styles.fit_height([], size)
    playback, track = explorer.playback, track_length(explorer, size[0])
    end = whole(playback.end)
    done = round((track - 1) * playback.step / playback.end) if playback.end else track - 1
    line = [
        styles.text(f" {'━' * done}●", ACCENT),
        styles.text("─" * (track - 1 - done), Role.WALL),
    ]
    line += [styles.strong(f" {whole(playback.step):>{len(end)}}"), styles.faint(f" / {end}")]
    if not explorer.comparing:
        run, step = explorer.shown(explorer.run)
        scene = run.scene
        for gap, counter in ("   ", counters.work(scene)), (" · ", counters.waiting(scene)):
            if counter.known:
                value = number(counter.at(step))
                line += [styles.faint(f"{gap}{counter.name} "), styles.text(value)]
    return [styles.line(size[0], line)]


def key_bar(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    """The commands that have a hint. The least important are dropped until the rest fit."""
    hints = ((command, hint_for(explorer, command)) for command in available(explorer))
    shown = tuple((command, hint) for command, hint in hints if hint)
    return [_key_bar(styles, shown, size[0])]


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
