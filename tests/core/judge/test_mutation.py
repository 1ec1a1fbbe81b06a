"""A seeded sample. `python -m benchmarks.mutation` tries them all."""

from random import Random

import pytest

from tests.core.judge.fewer import thin_out
from tests.core.judge.mutation import mutants, truth


@pytest.mark.parametrize("seed", range(2))
def test_no_slip_that_gives_a_wrong_answer_passes_and_no_harmless_one_fails(seed, monkeypatch):
    thin_out(monkeypatch, 3)
    for mutant in Random(seed).sample(list(mutants()), 8):
        known, verdict = truth(mutant, 60), mutant.verdict(declared=bool(seed)).verdict
        assert known != "wrong" or verdict != "pass", mutant.change
        assert known != "right" or verdict in ("pass", "unsure"), mutant.change
