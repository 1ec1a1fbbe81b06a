"""What stands above and below a figure: the names of searches and problems, and the rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from core.english import capitalised
from core.language import _, counted, labelled, pgettext
from core.model.maze import Maze
from core.model.problem import Problem
from core.nouns import NOUNS
from core.scene.scene import Scene, View
from core.trace.trace import Steps


def view_name(view: View) -> str:
    """For a heading. In English it is the name that `--show` takes."""
    return {
        "search": pgettext("view", "search"), "maze": pgettext("view", "maze"),
        "reachable": pgettext("view", "reachable"), "path": pgettext("view", "path"),
        "distance": pgettext("view", "distance"), "arrows": pgettext("view", "arrows"),
        "marks": pgettext("view", "marks"), "jumps": pgettext("view", "jumps"),
        "order": pgettext("view", "order"), "scores": pgettext("view", "scores"),
        "tree": pgettext("view", "tree"),
    }[view]  # fmt: skip


def size_of(problem: Problem, noun: str) -> str:
    """Such as "30×20" or "20 nodes"; nothing if its states cannot be listed."""
    if isinstance(problem, Maze):
        return f"{problem.width}×{problem.height}"
    return counted(*NOUNS[noun].count, problem.state_count) if problem.state_count else ""


def problem_facts(scenes: Iterable[Scene]) -> list[str]:
    """The name and the size of each problem."""
    graphs = [scene.graph for scene in scenes]
    facts = [(graph.problem.source.name, size_of(graph.problem, graph.noun)) for graph in graphs]
    return list(dict.fromkeys(fact for pair in facts for fact in pair if fact))


def textbook_names(traces: Sequence[Steps]) -> list[str]:
    """For readers who never see a command, such as "A* (weight 3)".

    If two searches share one, as dfs and dfs-stack do, those keep their titles.
    """
    names, titles = list(map(_textbook_name, traces)), [trace.method.title for trace in traces]
    pairs = list(zip(names, titles, strict=True))
    meanings = Counter(name for name, _title in set(pairs))
    return [name if meanings[name] == 1 else title for name, title in pairs]


def _textbook_name(trace: Steps) -> str:
    method = trace.method
    if not method.textbook_name:
        return method.title
    options = [*method.label.replace("=", " ").split(":")[1:], *map(_, method.settings)]
    return capitalised(_(method.textbook_name)) + (f" ({', '.join(options)})" if options else "")


def search_on(search: str, problem: Problem) -> str:
    """Such as "A* on romania"."""
    return _("{search} on {problem}").format(search=search, problem=problem.source.name)


def rules_of(scenes: Sequence[Scene]) -> list[str]:
    """A paragraph of the rules that all searches share, and one for each that has its own."""
    rules = [scene.trace.method.rules.values() for scene in scenes]
    names, paragraphs = textbook_names([scene.trace for scene in scenes]), {"": list[str]()}
    for rule in dict.fromkeys(chain(*rules)):
        followers = [name for name, own in zip(names, rules, strict=True) if rule in own]
        paragraphs.setdefault("" if followers == names else ", ".join(followers), []).append(rule)
    texts = {whose: " ".join(rules) for whose, rules in paragraphs.items()}
    return [labelled(whose, text) if whose else text for whose, text in texts.items()]
