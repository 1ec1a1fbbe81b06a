"""How a run ended, in as many words as there is room for."""

from rich.segment import Segment

from core.scene.themes import Role
from core.scene.verdict import path_figures, work
from tui.draw.styles import Styles, wrap_items
from tui.state.camera import Size
from tui.state.runs import PreparedRun


def verdict_ink(run: PreparedRun) -> int:
    return Role.JUMP if run.error else Role.START if run.optimal else Role.GOAL


def verdict_rows(styles: Styles, run: PreparedRun, size: Size) -> list[list[Segment]]:
    """The figures, then the judgement in colour. Whole clauses are dropped until it fits."""
    width, height = size
    for figures, judgement in _wordings(run):
        parts = [f" {part}," for part in figures[:-1]] + [f" {part}" for part in figures[-1:]]
        words = [
            [styles.text(f" {word}", verdict_ink(run), bold=True)] for word in judgement.split()
        ]
        facts = [[styles.text(part)] for part in parts]
        apart = wrap_items(facts, width) + wrap_items(words, width)
        rows = apart if height > 1 else wrap_items(facts + words, width)
        if len(rows) <= height and all(len(part) <= width for part in parts):
            break
    return rows[:height]


def _wordings(run: PreparedRun) -> list[tuple[list[str], str]]:
    """(figures, judgement), from the fullest to the briefest."""
    if run.error:
        return [([], str(run.error)), ([], "does not run")]
    trace, plain = run.trace, run.judgement
    judgement = f"{plain}: {trace.note}" if trace.note else plain
    figures = [*path_figures(trace), work(trace)]
    brief = [*figures[:-1], f"{trace.count_at(len(trace)):,} {trace.count_name}"]
    if not trace.method.observed:
        figures[-1] = brief[-1] = "takes not seen"
    terse = plain.partition(" than ")[0]
    terse = f"costs {terse}" if terse.endswith(" more") else terse
    return [
        (figures, judgement),
        (brief, judgement),
        (figures, plain),
        (brief, plain),
        (brief, terse),
        (brief[-2:], terse),
        (brief[-2:][:1], terse),
    ]
