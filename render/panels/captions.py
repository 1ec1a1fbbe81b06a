"""What a picture says: its heading, and the names in a race."""

from collections.abc import Sequence

from core.language import _
from core.scene.headings import introduction, problem_facts
from core.scene.scene import Scene, View
from core.scene.themes import Role
from render import font
from render.shapes import LEFT, RIGHT, Primitive, Text

TITLE, NAME, SMALL = 26, 18, 14
"""Font sizes."""
_GAP = 16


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
        facts.insert(1, _("path by {search}").format(search=font.abridged(name, SMALL, width / 2)))
    elif len(scenes) == 1 and not scene.still:
        room = (SMALL, width / 2) if title else (NAME, width)
        facts.insert(0, font.abridged(name, *room))
        summary = "" if title else introduction(scene)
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


def aside(x: float, y: float, text: str, anchor: float = LEFT) -> Text:
    """Small, light words beside the main ones."""
    return Text(x, y, text, SMALL, Role.FAINT_INK, anchor, face=font.REGULAR)


def wrapped(text: str, size: int, room: int) -> list[str]:
    """One line, or two that part where the sense allows. What is longer still is cut short."""
    text = font.fitted(text, size, 2 * room)
    if _fits(text, size, room):
        return [text]
    cuts = [
        (text[:at], text[at + len(gap) :])
        for gap in (" · ", " ")
        for at in reversed(range(1, len(text)))
        if text.startswith(gap, at) and _fits(text[:at], size, room)
    ]
    whole = (cut for cut in cuts if _fits(cut[1], size, room))
    lines = next(whole, None) or max(cuts, key=lambda cut: len(cut[0]), default=[text])
    return [font.fitted(line, size, room) for line in lines]


def _largest(text: str, least: int, most: int, room: float) -> int:
    """The largest font size at which a text fits."""
    return next((size for size in range(most, least, -1) if _fits(text, size, room)), least)


def _fits(text: str, size: int, room: float) -> bool:
    return font.width(text, size) <= room
