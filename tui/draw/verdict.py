"""How a run ended, in as many words as there is room for."""

from rich.segment import Segment

from core.language import _
from core.scene.themes import Role
from tui.draw.styles import Styles, wrap_items
from tui.state.camera import Size
from tui.state.runs import PreparedRun


def verdict_ink(run: PreparedRun) -> int:
    if not run.verdict:
        return Role.JUMP
    return Role.START if run.verdict.good else Role.GOAL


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
    if not (verdict := run.verdict):
        return [([], str(run.error)), ([], _("does not run"))]
    figures, brief = [*verdict.path, verdict.work], [*verdict.path, verdict.brief_work]
    judgement, plain, terse = verdict.full_judgement, verdict.judgement, verdict.brief_judgement
    return [
        (figures, judgement),
        (brief, judgement),
        (figures, plain),
        (brief, plain),
        (brief, terse),
        (brief[-2:], terse),
        (brief[-2:][:1], terse),
    ]
