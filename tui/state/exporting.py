"""A picture of what is on screen, and the command that makes the same file."""

import os
from dataclasses import dataclass

from core.errors import MazescopeError
from core.language import _, listed, whole
from core.scene.scene import View
from core.shell import command_line
from core.trace.carving import Carving
from core.trace.trace import Steps
from render.kinds import KINDS, kind_for, require
from render.options import PictureOptions
from tui.state.explorer import Explorer


@dataclass(frozen=True)
class Export:
    kind: str
    out: str
    traces: list[Steps]
    options: PictureOptions
    command: str | None
    """None if no file holds the maze."""

    def write(self) -> None:
        from render.export import save  # it loads pygame

        save(self.kind, self.traces, self.out, self.options)


def suggested_name(explorer: Explorer) -> str:
    labels = ["solver" if run.solver else run.trace.label for run in explorer.runs]
    if explorer.making:
        labels = ["making"]
    elif explorer.view is not View.SEARCH:
        labels.append(explorer.view)
    name = "-".join([explorer.document.name, *labels])
    return f"{name.replace(':', '-')}.gif"  # as in astar:weight=3; Windows allows no colon


def plan(explorer: Explorer, out: str) -> Export:
    """The whole search or a still of this step, as the name's extension says."""
    document = explorer.document
    if not (row := kind_for(out)):
        cause = _("end the name in {whole} for the search, or {still} for this step")
        raise MazescopeError(cause.format(**_endings()))
    require(row.library)
    kind, step = row.name, explorer.playback.step if row.still else None
    words = ["mazescope", kind, _as_argument(document.origin or ""), _as_argument(out)]
    for run in explorer.runs:
        words += ["--solver", run.solver] if run.solver else ["--strategy", run.trace.label]
    if form := explorer.selection.request.form:
        words += ["--form", form]
    words += document.reading.arguments()
    words += explorer.effective_request.options.arguments()
    words += ["--show", explorer.view]
    if isinstance(trace := explorer.run.trace, Carving):
        words = ["mazescope", "generate", *trace.arguments, _as_argument(out)]
    words += ["--theme", explorer.theme]
    words += explorer.selection.request.wording.arguments()
    if step is not None:
        words += ["--step", str(step)]
    command = command_line(words) if document.on_disk or explorer.making else None
    options = PictureOptions(show=explorer.view, theme=explorer.theme, step=step)
    traces = [run.trace for run in explorer.runs]
    return Export(kind, out, traces, options, command)


def describe(explorer: Explorer, out: str) -> str:
    """What exporting under this name gives. It raises if the name will not do."""
    export = plan(explorer, out)
    what = _("Step {step} as a still; {whole} gives the whole search.")
    if export.options.step is None:
        what = _("The whole search; {still} gives this step.")
    same = _("No command gives the same file yet, because no file holds this maze. Save it first.")
    if export.command:
        same = _("This command gives the same file:\n{command}").format(command=export.command)
    return f"{what.format(step=whole(explorer.playback.step), **_endings())}\n\n{same}"


def _endings() -> dict[str, str]:
    """The extensions that give the whole search, and those that give a still."""

    def of_kinds(still: bool) -> str:
        kinds = (kind for kind in KINDS.values() if kind.still is still)
        own = [end for kind in kinds for end in kind.suffixes if kind_for(f"a{end}") is kind]
        return listed(own, either=True)

    return {"whole": of_kinds(still=False), "still": of_kinds(still=True)}


def _as_argument(path: str) -> str:
    return os.path.join(os.curdir, path) if path.startswith("-") else path
