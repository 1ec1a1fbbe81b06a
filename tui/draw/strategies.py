"""The strategies with their keys. The chosen ones stand out, and each can be clicked."""

from collections.abc import Collection

from core.scene.themes import Role
from tui.draw.styles import Line, Segments, Styles, width_of
from tui.state.selection import MENU


def strategy_chips(styles: Styles, chosen: Collection[str], width: int = 0) -> list[Segments]:
    """Each strategy with its key, at least `width` wide."""
    chips: list[Segments] = []
    for name, key in MENU.items():
        command, gap = f"strategy {name}", " " * (width - len(name) - 4)
        if name in chosen:
            chip = styles.chip(f" {key} {name} ", Role.TODO, command)
            chips.append([chip, styles.text(gap)])
        else:
            shortcut = styles.faint(f" {key} ", command)
            chips.append([shortcut, styles.text(f"{name} {gap}", command=command)])
    return chips


def strategy_strip(styles: Styles, chosen: Collection[str], width: int) -> Line:
    """All of them in one line. The longest names are cut until it fits."""
    line = [segment for chip in strategy_chips(styles, chosen) for segment in chip]
    if width_of(line) <= width:
        return styles.line(width, line)
    room, most, line = width - 3 * len(MENU), max(map(len, MENU)), []
    while most > 2 and sum(min(len(name), most) for name in MENU) > room:
        most -= 1
    for name, key in MENU.items():
        command, short = f"strategy {name}", name if len(name) <= most else f"{name[: most - 1]}…"
        if name in chosen:
            line += [styles.text(" "), styles.chip(f"{key} {short}", Role.TODO, command)]
        else:
            line += [styles.faint(f" {key} ", command), styles.text(short, command=command)]
    return styles.line(width, line)
