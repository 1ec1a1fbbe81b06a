"""The verdict of `mazescope.check`, as notebooks see it."""

from dataclasses import dataclass, field
from html import escape

from core.judge import findings
from core.language import Wording, using
from core.scene.scene import View
from render.mistake import mistake_html
from render.options import PictureOptions


@dataclass(frozen=True, repr=False)
class Finding(findings.Finding):
    """A notebook shows it with the maze or graph on which the search fails."""

    wording: Wording = field(default_factory=Wording)

    def __str__(self) -> str:
        with using(self.wording):
            return super().__str__()

    def _repr_html_(self) -> str:
        with using(self.wording):
            words = f'<p style="white-space:pre-wrap">{escape(str(self))}</p>'
            return words + (mistake_html(self.example) if self.example else "")

    def _repr_png_(self) -> bytes | None:
        from render.notebook import still  # it loads pygame

        if not self.example:
            return None
        view = View.ORDER if self.example.takes else View.PATH
        options = PictureOptions(view, step=self.example.step)
        with using(self.wording):
            return still([self.example.trace(f"{self.function}: {self.verdict.word}")], options)
