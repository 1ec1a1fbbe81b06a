"""Facts about the cell or the node under the cursor."""

from core.language import _
from core.nouns import NOUNS
from core.scene.facts import Fact, facts_about, name_width
from tui.draw.colours import CURSOR
from tui.draw.styles import Line, Styles
from tui.state.explorer import Explorer


def inspector(styles: Styles, explorer: Explorer, width: int, tall: bool) -> list[Line]:
    scene = explorer.run.scene
    margin, height = 2 + name_width(scene), 5 if scene.has_estimates else 4
    roomy = tall and not scene.has_cells  # names are long
    if tall:
        height += 3 if roomy else 1
    rows = []
    for name, fact, lists_states in inspection(explorer):
        size = width - 2 - margin, 2 if roomy and lists_states else 1
        for row, line in enumerate(styles.paragraph(fact, size)):
            label = styles.faint(f" {'' if row else name:<{margin - 1}}")
            rows.append(styles.line(width - 2, [label, *line]))
    noun = _(NOUNS[scene.graph.noun].name)
    title = [styles.strong(f"{noun} "), styles.text(cursor_name(explorer))]
    return styles.box(width, styles.fit_height(rows, (width - 2, height)), title, ink=CURSOR)


def cursor_name(explorer: Explorer) -> str:
    graph = explorer.run.scene.graph
    return graph.name(graph.state(explorer.cursor))


def inspection(explorer: Explorer) -> list[Fact]:
    run, step = explorer.shown(explorer.run)
    return facts_about(run.scene, run.scene.graph.state(explorer.cursor), step)
