"""Whose each item of a platform's download is."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from core.errors import MazescopeError
from core.files import read_bytes
from core.judge.judge import algorithms_in
from core.solvers.loading.renamed import RECEIPT, Platform, Renamed, renamed
from core.text import decode
from mazescope.classroom.collect import Item

GRADESCOPE = "submission_metadata.yml"
_RECEIPT_HEAD = re.compile(r".*?: (.+) \((.+)\)")  # Name: Test Uno (tuno), in any language
_ASSIGNMENT = re.compile(r"(?i)assignment|ex|exercise|homework|hw|lab|maze|task|td|tp|week")


def downloads_in(items: Sequence[Item], functions: Collection[str]) -> dict[Item, list[Renamed]]:
    """The owners of each of these items that a platform named. An earlier attempt has none."""
    found = {item: parts for item in items if (parts := _renamed(item))}
    by_canvas = {item: p for item, p in found.items() if p.platform is Platform.CANVAS}
    if _only_look_alike(by_canvas, functions):
        found = {item: parts for item, parts in found.items() if item not in by_canvas}
    latest = {p.id: p.attempt for p in sorted(found.values(), key=lambda parts: parts.attempt)}
    names = {
        parts.id: head.groups()
        for item, parts in found.items()
        if parts.platform is Platform.BLACKBOARD and parts.own_name == RECEIPT and item.path
        if (head := _RECEIPT_HEAD.match(decode(read_bytes(item.path))))
    }
    owners = _submitters(items)
    for item, parts in found.items():
        item.downloaded, (student, id) = True, names.get(parts.id, (parts.student, parts.id))
        counts = parts.attempt in ((), latest[parts.id])
        owners[item] = [replace(parts, student=student, id=id)] if counts else []
    return owners


def has_downloads(folder: Item) -> bool:
    """Whether it holds a download at any depth. A student's own names may look like Canvas's."""
    items = folder.items or []
    found = {item: parts for item in items if (parts := _renamed(item))}
    is_work = any(not item.name.endswith((".txt", ".csv", ".json")) for item in found)
    by_canvas = is_work and _are_several(found.values()) and 2 * len(found) > len(items)
    by_others = any(parts.platform is not Platform.CANVAS for parts in found.values())
    by_gradescope = any(item.own_name == GRADESCOPE for item in items)
    return by_canvas or by_others or by_gradescope or any(map(has_downloads, items))


def download_around(item: Item) -> list[Renamed] | None:
    """Whose a named path is, if it lies in one student's folder of a download."""
    for folder in Path(os.path.abspath(item.name)).parent.parts:
        if (parts := renamed(folder)) and parts.platform is not Platform.CANVAS:
            return [parts]
    return None


def _renamed(item: Item) -> Renamed | None:
    parts = renamed(Path(item.name).name)
    is_folder = item.items is not None and not item.is_archive  # Canvas makes none
    return None if parts and is_folder and parts.platform is Platform.CANVAS else parts


def _are_several(names: Collection[Renamed]) -> bool:
    """In a download from Canvas, students differ in both name and number."""
    return len({n.student.casefold() for n in names}) > 1 and len({n.id for n in names}) > 1


def _only_look_alike(found: dict[Item, Renamed], functions: Collection[str]) -> bool:
    """Whether names such as cs101_2026_1001_ann.py share a beginning, and not a student.

    Unless they are plainly several students', they must be the parts of one work.
    """
    if len(found) < 2 or _are_several(found.values()):
        return False
    if any(_ASSIGNMENT.fullmatch(parts.student) for parts in found.values()):
        return True
    for id in {parts.id for parts in found.values()}:
        own = {Path(p.own_name).stem: item for item, p in found.items() if p.id == id}
        imported = {name for item in own.values() for name in item.imports}
        parts = [item for stem, item in own.items() if stem not in imported and item.has_code]
        works = [item.solvers(functions).union(algorithms_in(*item.code)) for item in parts]
        twice = sum(map(len, works)) > len(set().union(*works))
        if twice or (len(works) > 1 and not all(works)):
            return True
    return False


def _submitters(items: Sequence[Item]) -> dict[Item, list[Renamed]]:
    """Gradescope names its folders by number. Each member of a group owns the group's."""
    listing = next((item for item in items if item.own_name == GRADESCOPE), None)
    if not (listing and listing.path):
        return {}
    import yaml

    try:
        # This loader makes only text, lists and dicts, whatever Ruby's tags say.
        submissions = yaml.load(read_bytes(listing.path), yaml.BaseLoader)
        return {
            item: [_submitter(who, item) for who in submissions[item.stem][":submitters"]]
            for item in items
            if item.stem in submissions and submissions[item.stem][":submitters"]
        }
    except (yaml.YAMLError, KeyError, TypeError, AttributeError):
        cause = "it does not name the submitters as Gradescope does; export the class again"
        raise MazescopeError(cause, file=listing.name) from None


def _submitter(who: dict[str, str], folder: Item) -> Renamed:
    id = who.get(":sid") or who.get(":email") or folder.stem
    return Renamed(Platform.GRADESCOPE, who[":name"], id, "")
