"""The report: the teacher's page on the class, and a feedback page for each student."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from urllib.parse import quote

from core import progress
from core.judge.findings import summary
from mazescope.check import feedback
from mazescope.check.cards import FindingCard, badge, bar, command_box, page, picture, safe
from mazescope.check.points import Results, Scheme, mark, out_of, unjudged, verdict_on
from mazescope.check.students import Student

_LONGEST_CAUSE = 90


def pages(
    results: Results, scheme: Scheme, title: str, commands: Sequence[list[str]]
) -> dict[str, bytes]:
    """Each page by its path in the report's folder. Each row has its commands."""
    findings = [finding for own in results.values() for finding in own]
    paths, cards = feedback.paths_for(results), _cards(results, commands)
    body = [
        f"<h1>{safe(title) or 'Mazescope check'}</h1>",
        f"<p class=summary>{safe(summary(findings))}</p>",
        bar(findings),
        *_overview(cards, scheme, paths),
        *_failures([card for own in cards.values() for card in own if not card.finding.passed]),
        *_remarks(results),
    ]
    own_pages = {paths[s]: feedback.as_html(s, own, scheme, title) for s, own in cards.items()}
    return own_pages | {"index.html": page("Mazescope check", body)}


def _cards(results: Results, commands: Sequence[list[str]]) -> dict[Student, list[FindingCard]]:
    cards: dict[Student, list[FindingCard]] = {student: [] for student in results}
    rows = [(student, finding) for student, own in results.items() for finding in own]
    for number, ((student, finding), replays) in enumerate(zip(rows, commands, strict=True)):
        progress.report("drawing", number, len(rows))
        figure = picture(finding.function, finding.example) if finding.example else ""
        cards[student].append(FindingCard(finding, f"f{number}", figure, replays))
    for student, (first, *_) in cards.items():
        if not student.has_code:  # one reason for every function
            cards[student] = [replace(first, finding=replace(first.finding, function=""))]
    return cards


def _overview(
    cards: Mapping[Student, list[FindingCard]],
    functions: Scheme,
    paths: Mapping[Student, str],
) -> Iterator[str]:
    """A row for each student and a column for each function. A failure links to its card."""
    heads = "".join(f"<th><code>{safe(name)}</code></th>" for name in functions) or "<th></th>"
    yield f"<div class=sheet><table><thead><tr><th>student</th>{heads}"
    yield "<th class=points>points</th></tr></thead><tbody>"
    for student, own in cards.items():
        findings = [card.finding for card in own]
        late = " <small>late</small>" if student.late else ""
        yield f'<tr><th><a href="{quote(paths[student])}">{safe(student.name)}</a>{late}</th>'
        if any(finding.function for finding in findings):
            for finding in (verdict_on(name, findings) for name in functions):
                yield f"<td>{_link(own[findings.index(finding)]) if finding else ''}</td>"
        else:
            cause = findings[0].cause
            cause = cause[:_LONGEST_CAUSE] + ("…" if cause[_LONGEST_CAUSE:] else "")
            yield f"<td colspan={len(functions) or 1}>{_link(own[0])}"
            yield f"<small>{safe(cause)}</small></td>"
        shown = "?" if unjudged(findings, functions) else f"{mark(findings, functions):g}"
        yield f"<td class=points>{shown} / {out_of(functions):g}</td></tr>"
    if functions and len(cards) > 1:
        rows = [[card.finding for card in own] for own in cards.values()]
        passed = [sum(mark(own, {name: 1}) == 1 for own in rows) for name in functions]
        totals = "".join(f"<td>{number} of {len(rows)}</td>" for number in passed)
        yield f"</tbody><tfoot><tr><th>passed</th>{totals}"
        marks = [points for own in rows if (points := mark(own, functions)) is not None]
        mean = f"mean {sum(marks) / len(marks):.1f}" if marks else ""
        yield f"<td class=points>{mean}</td></tr></tfoot>"
    yield "</table></div>"
    if any(unjudged([card.finding for card in own], functions) for own in cards.values()):
        yield "<p class=remark>? is for you to mark: unsure and unsupported may be right.</p>"
    yield "<p class=remark>A name opens that student's feedback page, which can be sent alone.</p>"


def _link(card: FindingCard) -> str:
    finding = card.finding
    if finding.passed:
        return badge(finding.verdict)
    return f'<a href="#{card.anchor}" title="{safe(finding.cause)}">{badge(finding.verdict)}</a>'


def _failures(cards: Sequence[FindingCard]) -> Iterator[str]:
    if cards:
        yield "<h2>What did not pass</h2>"
    for card in cards:
        finding = card.finding
        footer = "".join(map(command_box, card.commands))
        footer += f"<p class=file>{safe(finding.file)}</p>"
        yield card.as_html(f"{safe(finding.student)} <code>{safe(finding.function)}</code>", footer)


def _remarks(results: Results) -> Iterator[str]:
    remarks = {
        student: dict.fromkeys(r for finding in own if finding.passed for r in finding.remarks)
        for student, own in results.items()
    }
    if any(remarks.values()):
        yield "<h2>Passed, with remarks</h2><dl>"
        for student, own in remarks.items():
            if own:
                yield f"<dt>{safe(student.name)}</dt>"
                yield from (f"<dd>{safe(remark)}</dd>" for remark in own)
        yield "</dl>"
