"""What a picture says: its heading, the names in a race, the rules and the sentence on a step."""

from collections.abc import Iterable, Sequence
from itertools import count

from core.language import _, labelled
from core.scene.headings import problem_facts, rules_of
from core.scene.scene import Scene, View
from core.scene.themes import Role
from render import font
from render.panels.panel import Panel
from render.shapes import LEFT, RIGHT, Primitive, Size, Text

TITLE, NAME, SMALL = 26, 18, 14
"""Font sizes."""
_GAP, _RULES, _RULES_ROW, _LEADING = 16, 12, 17, 1.35
_SAFE_WIDTH = 0.975
"""A PDF or a browser sets a long line a little wider than we measure it."""


def heading(
    scenes: Sequence[Scene], name: str, title: str | None, width: int
) -> tuple[list[Primitive], int]:
    """The title, the facts and what the strategy does, from (0, 0) on; and their height.

    `name` is that of the search, if there is only one.
    """
    scene, title = scenes[0], title.strip() if title else ""
    facts = problem_facts(scenes)
    summary = ""
    if len(scenes) == 1 and scene.view is View.PATH:  # headed like its handout, by the maze
        facts.insert(1, labelled(_("path"), font.abridged(name, SMALL, width / 2)))
    elif len(scenes) == 1 and not scene.still:
        room = (SMALL, width / 2) if title else (NAME, width)
        facts.insert(0, font.abridged(name, *room))
        if scene.todo.seen and not title:
            # Translators: {summary} is a sentence
            summary = _("Todo list: {kind}. {summary}")
            summary = summary.format(kind=scene.todo.name, summary=scene.summary)
    title = font.fitted(title or facts.pop(0), NAME, width)
    size = _largest(title, NAME, TITLE, width)

    shapes: list[Primitive] = [Text(0, 12, title, size, Role.INK)]
    about = font.fitted(" · ".join(facts), SMALL, width, font.REGULAR)
    if _fits(about, SMALL, width - font.width(title, size) - _GAP):
        shapes.append(aside(width, 16, about, RIGHT))
    else:
        summary = about
    if summary:
        shapes.append(aside(0, 40, font.fitted(summary, SMALL, width, font.REGULAR)))
    return shapes, 60 if summary else 38


def name_tag(scene: Scene, name: str, width: int) -> list[Primitive]:
    """The line above one maze of a race."""
    name = font.abridged(name, SMALL, width)
    size = _largest(name, SMALL, NAME, width)
    shapes: list[Primitive] = [Text(0, 11, name, size, Role.INK)]
    room = width - font.width(name, size) - _GAP
    if scene.todo.seen and _fits(scene.todo.name, SMALL, room):
        shapes.append(aside(width, 13, scene.todo.name, RIGHT))
    return shapes


def rules(scenes: Sequence[Scene], width: int) -> tuple[list[Primitive], int]:
    """The rules that the searches followed, in small print from (0, 0) on; and their height."""
    lines = [line for text in rules_of(scenes) for line in font.lines(text, _RULES, width)]
    return _rows(lines, _RULES, _RULES_ROW, Role.FAINT_INK), len(lines) * _RULES_ROW


class StepSentence(Panel):
    """At the last step, the verdict follows."""

    def content(self, step: int) -> list[Primitive]:
        said = [self.scene.sentence(step)]
        if self.scene.is_over(step):
            said.append(self.scene.verdict.summary)  # the sentence has the note
        return paragraphs(said, (self.width, self.height), range(26, 12, -1), Role.INK)


def paragraphs(texts: list[str], room: Size, sizes: range, colour: int) -> list[Primitive]:
    """Texts from (0, 0) on, at the first font size that fits. At the last, they are cut short."""
    width, height = room[0] * _SAFE_WIDTH, room[1]
    for size in sizes:
        pitch = round(size * _LEADING)
        lines = [line for text in texts for line in font.lines(text, size, width)]
        if len(lines) * pitch <= height:
            break
    rows = height // pitch
    lines[rows - 1 :] = [font.fitted(" ".join(lines[rows - 1 :]), size, width, font.REGULAR)]
    return _rows(lines, size, pitch, colour)


def _rows(lines: Iterable[str], size: int, pitch: int, colour: int) -> list[Primitive]:
    rows = zip(count(pitch // 2, pitch), filter(None, lines))
    return [Text(0, y, line, size, colour, face=font.REGULAR) for y, line in rows]


def aside(x: float, y: float, text: str, anchor: float = LEFT) -> Text:
    """Small, light words beside the main ones."""
    return Text(x, y, text, SMALL, Role.FAINT_INK, anchor, face=font.REGULAR)


def wrapped(text: str, size: int, room: int) -> list[str]:
    """One line, or two that part where the sense allows. What is longer still is cut short."""
    text = font.fitted(text, size, 2 * room)
    for gap in " · ", " ":
        first, rest = text.split(gap), list[str]()
        while first[1:] and not _fits(gap.join(first), size, room):
            rest.insert(0, first.pop())
        lines = [gap.join(first), gap.join(rest)] if rest else [text]
        if all(_fits(line, size, room) for line in lines):
            break
    return [font.fitted(line, size, room) for line in lines]


def _largest(text: str, least: int, most: int, room: float) -> int:
    """The largest font size at which a text fits."""
    return next((size for size in range(most, least, -1) if _fits(text, size, room)), least)


def _fits(text: str, size: int, room: float) -> bool:
    return font.width(text, size) <= room
