"""Colours for sets of cells that merge."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from core.scene.themes import SETS


def merging_colours(
    joins: Iterable[tuple[int, int]], neighbours: Callable[[int], Iterable[int]]
) -> list[dict[int, int]]:
    """For each pair of cells whose sets merge, the new colours of the cells that change.

    The larger set keeps its colour, and a cell on its own has none. As all merges are known, sets
    that ever touch get different colours, unless they run out.
    """
    set_of: dict[int, int] = {}
    members: dict[int, list[int]] = {}
    touching = defaultdict[int, set[int]](set)
    merges, ended = [], []

    def size(leader: int) -> int:
        return len(members.get(leader, ()))

    for pair in joins:
        smaller, larger = sorted((set_of.get(cell, cell) for cell in pair), key=size)
        moved = members.pop(smaller, [smaller]) + ([] if larger in members else [larger])
        members.setdefault(larger, []).extend(moved)
        set_of.update(dict.fromkeys(moved, larger))
        around = {near for cell in moved for near in neighbours(cell)}
        for other in {set_of[near] for near in around if near in set_of}:
            touching[larger].add(other)
            touching[other].add(larger)
        merges.append((larger, moved))
        ended.append(smaller)

    colours: dict[int, int] = {}
    for turn, each in enumerate([*members, *reversed(ended)]):  # the longest-lived choose first
        nearby = Counter(colours.get(other) for other in touching[each])
        in_turn = [*SETS[turn % len(SETS) :], *SETS]
        colours[each] = min(in_turn, key=nearby.__getitem__)
    return [dict.fromkeys(moved, colours[kept]) for kept, moved in merges]
