"""A form for a new maze."""

import re
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button, Checkbox, Label, Static

from core.errors import MazescopeError
from core.generate import GENERATORS, Recipe, fresh_seed
from core.language import N_, _, pgettext
from tui.dialogs.common import Dialog, ShortList, field, plain

LOOPS = 0.1
"""The share of walls to open. Without loops, every strategy finds the same path."""
_SWITCHES = (N_("loops"), N_("terrain"), N_("blocks"), N_("watch"))


class Switch(Checkbox):
    """A checkbox whose state shows without colour."""

    def render(self) -> Content:
        return Content(f"[{'x' if self.value else ' '}] {self.label}")


class Generate(Dialog[tuple[Recipe, bool]]):
    """Answers with the recipe, and whether to show the maze being made."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "generate", priority=True)]

    def __init__(self, recipe: Recipe, watch: bool) -> None:
        rows = GENERATORS.values()
        kinds = (Content.assemble(f"{row.name:<13}", (_(row.summary), "dim")) for row in rows)
        self._kinds, self._problem = ShortList(*kinds, compact=True), Static(classes="problem")
        self._kinds.highlighted = list(GENERATORS).index(recipe.kind)
        self._sides = field(f"{recipe.width}x{recipe.height}")
        self._seed = field(placeholder=pgettext("seed", "any"))
        ticks = zip(
            _SWITCHES, (recipe.loops > 0, recipe.terrain, recipe.blocks, watch), strict=True
        )
        self._switches = [Switch(_(name), ticked, compact=True) for name, ticked in ticks]
        super().__init__(
            _("Generate a maze"),
            _("tab moves · space ticks · enter generates · esc cancels"),
            self._kinds,
            Horizontal(Label(_("size")), self._sides, Label(_("seed")), self._seed, classes="row"),
            Horizontal(*self._switches, Button(_("Generate"), compact=True), classes="row"),
            self._problem,
        )

    def on_button_pressed(self) -> None:
        self.action_generate()

    def action_generate(self) -> None:
        try:
            self.action_answer(self._read())
        except MazescopeError as error:
            self._problem.update(plain(error.cause))

    def _read(self) -> tuple[Recipe, bool]:
        size, seed = self._sides.value.strip(), self._seed.value.strip()
        if not (sides := re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", size)):
            raise MazescopeError(_("write the size as WxH, such as 20x15"))
        if not re.fullmatch(r"\d{0,18}", seed):
            raise MazescopeError(_("the seed is a whole number; leave it empty for any"))
        width, height = int(sides[1]), int(sides[2])
        kind = list(GENERATORS)[self._kinds.highlighted or 0]
        loops, terrain, blocks, watch = (switch.value for switch in self._switches)
        chosen = int(seed) if seed else fresh_seed()
        return Recipe(kind, width, height, chosen, None, LOOPS * loops, terrain, blocks), watch
