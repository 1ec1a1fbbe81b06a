"""What has left a container and what has joined it, told by identity."""

from collections import Counter, deque
from itertools import chain, compress, repeat
from operator import is_not
from typing import Any

_SEQUENCES = (list, deque)
CONTAINERS = (*_SEQUENCES, set, dict)

Change = tuple[list[Any], list[Any], bool]
"""The items removed, the items added, and whether the removal was from the end."""


class Contents:
    """A copy of a container's items. Holding them also keeps their ids from being reused."""

    def __init__(self) -> None:
        self.items = deque[Any]()
        self.ids: set[int] = set()

    def change(self, container: Any) -> Change | None:
        """Bring the copy up to date, and say what differed."""
        items = self.items
        growth = len(container) - len(items)
        if not items or not container or not isinstance(container, _SEQUENCES):
            return self._compare(container) if growth else None
        # Most lines leave the list alone or work at one end, which needs no pass over it.
        same_front, same_back = container[0] is items[0], container[-1] is items[-1]
        if growth == 0 and same_front and same_back:
            return None
        if growth == -1 and same_front and not same_back and container[-1] is items[-2]:
            self.ids.discard(id(items[-1]))
            return [items.pop()], [], True
        if growth == -1 and same_back and not same_front and container[0] is items[1]:
            self.ids.discard(id(items[0]))
            return [items.popleft()], [], False
        if 0 < growth < 10 and container[-growth - 1] is items[-1]:
            added = [container[n] for n in range(-growth, 0)]
            if self.ids.isdisjoint(map(id, added)):  # a heap may have moved an old item there
                self.ids.update(map(id, added))
                items.extend(added)
                return [], added, False
        return self._compare(container)

    def _compare(self, container: Any) -> Change | None:
        earlier, self.items = self.items, deque(container)
        # A heap moves few of its items. Passing over the others makes watching it much quicker.
        moved = [*map(is_not, earlier, self.items)]
        before, after = (
            [*compress(items, chain(moved, repeat(True)))] for items in (earlier, self.items)
        )
        old, new = set(map(id, before)), set(map(id, after))
        self.ids -= old - new
        self.ids |= new
        if len(old) == len(before) and len(new) == len(after):
            removed = [item for item in before if id(item) not in new] if old - new else []
            added = [item for item in after if id(item) not in old] if new - old else []
        else:
            removed, added = _surplus(before, after), _surplus(after, before)
        return (removed, added, False) if removed or added else None


def _surplus(items: list[Any], others: list[Any]) -> list[Any]:
    """The items that `others` has fewer times."""
    counts = Counter(map(id, items)) - Counter(map(id, others))
    by_id = {id(item): item for item in items}
    return [by_id[key] for key in counts.elements()]
