"""The code pane: the source of the running search, with the lines of this step marked."""

import keyword
import re
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from core.language import _
from core.scene.themes import Role
from tui.draw.styles import ACCENT, Line, Styles, wrap_items
from tui.figures.camera import Size
from tui.state.explorer import Explorer

_TOKEN = re.compile(r'#.*|""".*|\w+|\s+|.')
_MARKED_WHILE_PLAYING = 50
"""Up to this many steps a second. Beyond it the marks would only flicker."""
_QUICK_STEPS = 2000
"""In a longer search, finding a step's lines would stall a drag, so it waits for the drag's end."""
_MOST_ROWS_A_LINE = 3
_VALUE_ROWS = 2
_VALUE_LENGTHS = (60, 40, 30, 20, 12, 6)
"""Long values are cut more and more, until all of a line's variables fit."""


class _Row(NamedTuple):
    """A line of the source, or a part of a long one."""

    number: int
    text: str
    in_comment: bool
    label: str
    """Its line number, where there is room for those."""


def code_height(explorer: Explorer, width: int) -> int:
    """The rows that the pane would like, with its border."""
    code, values = explorer.run.scene.trace.code, _VALUE_ROWS * (explorer.playback.line is not None)
    return len(_wrapped(tuple(code.text), code.first_line, width)) + 2 + values if code else 3


def code_pane(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    (width, height), code, playback = size, explorer.run.scene.trace.code, explorer.playback
    title = [styles.strong(_("code"), "code")]
    if code is None:
        notice = styles.faint(" " + _("This search has no code to show."))
        return styles.box(width, [styles.line(width - 2, [notice])], title)
    step, at_work = explorer.playback_step_of(explorer.run), explorer.line_view
    too_fast = playback.playing and playback.speed > _MARKED_WHILE_PLAYING
    too_fast |= playback.unsettled > 0 and explorer.run.scene.last > _QUICK_STEPS
    current, values = None, []
    if at_work and playback.line is not None:
        ran = {line.number for line in code.lines_run(step)[: playback.line + 1]}
        current = at_work.line.number
        values = _values(styles, at_work.line.values, width - 2)[: max(height - 5, 0)]
    else:
        ran = set() if too_fast else set(code.marked(step))
    wrapped = _wrapped(tuple(code.text), code.first_line, width)
    marked = [at for at, row in enumerate(wrapped) if row.number in ran]
    pointed = next((at for at, row in enumerate(wrapped) if row.number == current), None)
    rows = [
        _line(styles, row, width - 2, row.number in ran, row.number == current)
        for row in wrapped[_window(len(wrapped), height - 2 - len(values), marked, pointed)]
    ]
    foot = [styles.text("[ ]", ACCENT, command="next line"), styles.faint(" " + _("line by line"))]
    if not ran and not too_fast:
        foot = [styles.faint(_("this step's lines are not known"))]
    return styles.box(width, rows + values, title, corner=[styles.faint(code.name)], foot=foot)


def _values(styles: Styles, values: Sequence[tuple[str, str]], width: int) -> list[Line]:
    """The variables of the line at work. They always take the same rows, so that nothing jumps."""
    for longest in _VALUE_LENGTHS:
        cut = [(name, text[:longest] + "…" * (len(text) > longest)) for name, text in values]
        items = [
            [styles.text(f" {name} = ", ACCENT), styles.strong(f"{text} ")] for name, text in cut
        ]
        if len(rows := wrap_items(items, width)) <= _VALUE_ROWS:
            break
    return styles.fit_height(styles.lines(rows, width), (width, _VALUE_ROWS))


def _window(length: int, rows: int, ran: Sequence[int], current: int | None) -> slice:
    """The rows that fit: those around the one at work, or else those of the loop."""
    first = max(length - 2, *ran) + 1 - rows if ran else 0  # the last line seldom runs
    if length > 2 * rows:  # a student's long function
        first = min(ran, default=0) - 1
    if current is not None:
        first = min(max(first, current - rows + 2), current - 1)
    first = max(0, min(first, length - rows))
    return slice(first, first + rows)


@lru_cache(maxsize=8)
def _wrapped(text: tuple[str, ...], first_line: int, pane_width: int) -> Sequence[_Row]:
    """If the source is too wide, it gets half its indentation, and long lines are wrapped."""
    lines, rows = textwrap.dedent("\n".join(text).expandtabs(4)).split("\n"), []
    width = pane_width - 4  # the borders, and the mark of a line that ran
    too_wide = max(map(len, lines)) >= width
    digits = len(str(first_line + len(lines)))
    numbered = max(map(len, lines)) + digits < width
    for number, line in enumerate(lines):
        label = f"{first_line + number:>{digits}} " if numbered else ""
        depth = len(line) - len(line.lstrip())
        if too_wide:
            line, depth = line[depth // 2 :], depth - depth // 2
        parts, in_comment = [line], False
        if len(line) > width > depth + 10:
            wrapper = textwrap.TextWrapper(width, max_lines=_MOST_ROWS_A_LINE, placeholder=" …")
            wrapper.subsequent_indent, wrapper.break_on_hyphens = " " * (depth + 4), False
            parts = wrapper.wrap(line)
        for part in parts:
            rows.append(_Row(number, part, in_comment, label))
            in_comment = in_comment or "#" in part or '"""' in part
    return rows


@lru_cache(maxsize=256)  # a frame repeats most of the last one
def _line(styles: Styles, row: _Row, width: int, ran: bool, current: bool) -> Line:
    if current:
        code = row.text.lstrip()
        indent = row.text.removesuffix(code)
        parts = [styles.strong(f"▶ {row.label}{indent}"), styles.chip(code, Role.TODO)]
    elif ran:
        tokens = [styles.text(it, _ink(it, row.in_comment)) for it in _TOKEN.findall(row.text)]
        parts = [styles.text("▌ ", Role.TODO), styles.faint(row.label), *Segment.simplify(tokens)]
    else:
        parts = [styles.faint(f"  {row.label}{row.text}")]
    return styles.line(width, parts)


def _ink(token: str, in_comment: bool) -> int:
    if in_comment or token.startswith(("#", '"""')):
        return Role.FAINT_INK
    return ACCENT if keyword.iskeyword(token) else Role.INK
