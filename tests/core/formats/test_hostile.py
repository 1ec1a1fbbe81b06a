"""Any bytes give a maze or our own error."""

import random

import pytest

from core import formats, limits
from core.errors import MazescopeError
from tests.core.formats.samples import SAMPLES, perfect_maze

FILES = [text.encode() for _, text in SAMPLES.values()]
FILES.append(formats.dump(perfect_maze(3, 3), "picture"))
FILES.append(formats.dump(perfect_maze(3, 3), "mazescope"))


def mutated(rng):
    data = bytearray(rng.choice(FILES))
    for _ in range(rng.randint(1, 4)):
        at, cut = rng.randint(0, len(data)), rng.choice([0, 1, 1, 5, 999])
        borrowed = rng.choice(FILES)[rng.randint(0, 60) :]
        data[at : at + cut] = rng.choice([rng.randbytes(rng.randint(0, 2)), borrowed[:3]])
    return bytes(data)


def test_any_bytes_give_our_error_or_a_maze_that_can_be_saved(monkeypatch):
    monkeypatch.setenv(limits.CELLS_SETTING, "10000")
    rng, opened = random.Random(0), 0
    for _ in range(500):
        data = mutated(rng) if rng.random() < 0.8 else rng.randbytes(rng.randint(0, 20))
        format = rng.choice([None, rng.choice(list(formats.FORMATS))])
        try:
            maze = formats.parse(data, format=format)
        except MazescopeError:
            continue
        assert formats.parse(formats.dump(maze, "mazescope")) == maze, data
        opened += 1
    assert opened > 10


@pytest.mark.parametrize("name", SAMPLES)
def test_the_cell_limit_holds_in_every_format(name, monkeypatch):
    monkeypatch.setenv(limits.CELLS_SETTING, "1")
    with pytest.raises(MazescopeError, match="too large"):
        formats.parse(SAMPLES[name][1].encode())


@pytest.mark.parametrize("row", ["#" * 10_000, "0," * 10_000, "+-" * 10_000 + "+"], ids=len)
def test_one_long_row_over_many_short_ones_is_refused_before_padding(row):
    with pytest.raises(MazescopeError, match=r"too large|this row has|does not match"):
        formats.parse((row + f"\n{row[:3]}" * 10_000).encode())
