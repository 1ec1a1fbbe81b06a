"""The first strategies of the menu. The chosen ones stand out, and each can be clicked."""

from functools import lru_cache

from core.language import _
from core.scene.themes import Role
from tui.draw.styles import Line, Segments, Styles, wrap_items
from tui.state.selection import MENU, OPENING_KEY, keys_for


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
    return [styles.line(width, row) for row in rows]
