from dataclasses import replace

from tui.commands import COMMANDS
from tui.dialogs.help import key_columns


def rows():
    sections = [section for column in key_columns() for section in column.values()]
    return [row for section in sections for row in section.items()]


def test_the_help_names_every_key():
    listed = {key for keys, _ in rows() for key in keys.split()} | {*"0123456789", "?", "esc"}
    assert [c.name for c in COMMANDS.values() if c.keys and c.key_label not in listed] == []


def test_the_help_shows_a_key_that_was_bound_anew(monkeypatch):
    monkeypatch.setitem(COMMANDS, "follow", replace(COMMANDS["follow"], keys="ctrl+f"))
    assert ("ctrl+f", "follow the search") in rows()
