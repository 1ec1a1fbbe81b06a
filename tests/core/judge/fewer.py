"""Fewer inputs, for tests that are not about how many it takes."""

from core.judge import attempts, inputs, mazes

_FIELDS = mazes.fields


def thin_out(monkeypatch, step):
    """Keeps every so-manyth, the first and the last among them, and none that is large."""

    def some(cases):
        return list(dict.fromkeys([*cases[::step], *cases[-1:]]))

    monkeypatch.setattr(attempts, "drawn_for", lambda *a, **k: some(inputs.drawn_for(*a, **k)))
    monkeypatch.setattr(inputs, "_WITH_A_GOAL", 24)
    monkeypatch.setattr(inputs, "_FOR_ALL_CELLS", 2)
    monkeypatch.setattr(mazes, "fields", lambda costs: _FIELDS(costs)[:1])
    monkeypatch.setattr(mazes, "hall", lambda: mazes.room(3, False, True))
