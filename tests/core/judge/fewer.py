"""Fewer inputs, for tests that are not about how many it takes."""

from core.judge import attempts, inputs, one_solver

_FIELDS = inputs.fields


def thin_out(monkeypatch, step, large=False):
    """Keeps every so-manyth and the last, and the large ones only if asked."""

    def some(*arguments):
        cases = inputs.tiny_inputs(*arguments)
        return list(dict.fromkeys([*cases[::step], *cases[-1:]]))

    monkeypatch.setattr(attempts, "tiny_inputs", some)
    monkeypatch.setattr(inputs, "_WITH_A_GOAL", 120)
    monkeypatch.setattr(inputs, "_FOR_ALL_CELLS", 8)
    if not large:
        monkeypatch.setattr(inputs, "_FOR_ESTIMATES", 10)
        monkeypatch.setattr(one_solver, "_WATCHED", 25)
        monkeypatch.setattr(inputs, "fields", lambda costs: _FIELDS(costs)[:1])
        monkeypatch.setattr(inputs, "_hall", lambda: inputs.rooms(3, False, True)[0])
