"""Fewer inputs, for tests that are not about how many it takes."""

from core.judge import attempts, inputs, mazes, one_solver

_FIELDS = mazes.fields


def thin_out(monkeypatch, step, large=False):
    """Keeps every so-manyth and the last, and the large ones only if asked."""

    def some(*arguments):
        cases = inputs.inputs_for(*arguments)
        return list(dict.fromkeys([*cases[::step], *cases[-1:]]))

    monkeypatch.setattr(attempts, "inputs_for", some)
    monkeypatch.setattr(inputs, "_WITH_A_GOAL", 120)
    monkeypatch.setattr(inputs, "_FOR_ALL_CELLS", 8)
    if not large:
        monkeypatch.setattr(inputs, "_FOR_ESTIMATES", 10)
        monkeypatch.setattr(one_solver, "_WATCHED", 25)
        monkeypatch.setattr(mazes, "fields", lambda costs: _FIELDS(costs)[:1])
        monkeypatch.setattr(mazes, "hall", lambda: mazes.room(3, False, True))
