"""The lines above and below the maze: the title, the sentence, the seek bar and the keys."""

from functools import lru_cache

from core.language import _, counted, labelled, number, whole
from core.scene import counters
from core.scene.headings import size_of, view_name
from core.scene.themes import Role
from tui.commands import Hint, hints, key_name
from tui.draw.layout import sidebar_width
from tui.draw.sidebar import inspection
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of
from tui.figures.camera import Size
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
    if job := jobs.noticed:
        done = round(10 * job.share)
        bar = [styles.text("━" * done, ACCENT), styles.text("─" * (10 - done), Role.WALL)]
        right = [styles.text(f" {_(job.task)} "), *bar, styles.text(f" {job.share:4.0%} ")]
    elif explorer.errors and not explorer.searched:
        state = _("does not run")
        right = [styles.chip(f" {state} ", Role.JUMP), styles.text(" ")]
    elif explorer.searched:
        state = (_("finished") if playback.finished else _("paused")) + " ·"
        speed = counted("{count} step/s", "{count} steps/s", playback.speed)
        state = " ▶ " if playback.playing else f" {state} "
        right = [styles.strong(state, "play"), styles.text(f"{speed} ", command="play")]
    return [styles.line(width, left, right)]


def sentence_bar(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    """Any error, then the step in words."""
    (width, height), lines = size, []
    if errors := " · ".join(map(str, explorer.errors)):
        if explorer.document.error:
            errors = _("Not reloaded: {errors}").format(errors=errors)
        rows = height if len(errors) > width - 2 else 1
        lines = styles.paragraph(errors, (width - 2, rows), Role.JUMP)
    text = _sentence(explorer, width) if explorer.searched else ""
    return styles.indented(lines + styles.paragraph(text, (width - 2, height - len(lines))), width)


def _sentence(explorer: Explorer, width: int) -> str:
    """What the step on screen did, or what the sidebar would say if it is hidden."""
    run, at_work = explorer.run, explorer.line_view
    if not sidebar_width(explorer, width):
        if explorer.cursor is not None:
            name, facts = inspection(explorer)
            return " · ".join([run.name, name, *(labelled(it.name, it.text) for it in facts)])
        if explorer.playback.finished and not explorer.comparing and run.verdict:
            return " · ".join(filter(None, [run.verdict.line, run.estimates]))
    if not run.has_steps:
        return ""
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
    return [_key_bar(styles, tuple(hints(explorer).items()), size[0])]


@lru_cache(maxsize=8)  # it seldom changes between frames
def _key_bar(styles: Styles, shown: tuple[tuple[str, Hint], ...], width: int) -> Line:
    items = {
        hint: [
            styles.text(f" {key_name(hint.keys)} ", ACCENT, bold=True, command=command),
            styles.faint(f"{_(hint.word)} ", command),
        ]
        for command, hint in shown
    }
    while sum(map(width_of, items.values())) > width:
        del items[max(reversed(items), key=lambda hint: hint.rank)]
    return styles.line(width, [segment for item in items.values() for segment in item])
