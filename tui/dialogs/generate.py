"""A form for a new maze."""

import re
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button, Checkbox, Input, Label, OptionList, Static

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
        super().__init__()
        self._recipe, self._ticks = recipe, (recipe.loops > 0, recipe.terrain, recipe.blocks, watch)

    def compose(self) -> ComposeResult:
        recipe, rows = self._recipe, GENERATORS.values()
        keys = _("tab moves · space ticks · enter generates · esc cancels")
        with self.box(_("Generate a maze"), keys):
            kinds = (Content.assemble(f"{row.name:<13}", (_(row.summary), "dim")) for row in rows)
            yield ShortList(*kinds, compact=True)
            with Horizontal(classes="row"):
                yield Label(_("size"))
                yield field(f"{recipe.width}x{recipe.height}", id="size")
                yield Label(_("seed"))
                yield field(placeholder=pgettext("seed", "any"), id="seed")
            with Horizontal(classes="row"):
                for name, ticked in zip(_SWITCHES, self._ticks, strict=True):
                    yield Switch(_(name), ticked, compact=True)
                yield Button(_("Generate"), compact=True)
            yield Static(classes="problem")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = list(GENERATORS).index(self._recipe.kind)

    def on_button_pressed(self) -> None:
        self.action_generate()

    def action_generate(self) -> None:
        try:
            self.action_answer(self._read())
        except MazescopeError as error:
            self.query_one(".problem", Static).update(plain(error.cause))

    def _read(self) -> tuple[Recipe, bool]:
        size, seed = (self.query_one(f"#{name}", Input).value.strip() for name in ("size", "seed"))
        if not (sides := re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", size)):
            raise MazescopeError(_("write the size as WxH, such as 20x15"))
        if not re.fullmatch(r"\d{0,18}", seed):
            raise MazescopeError(_("the seed is a whole number; leave it empty for any"))
        width, height = int(sides[1]), int(sides[2])
        kind = list(GENERATORS)[self.query_one(OptionList).highlighted or 0]
        loops, terrain, blocks, watch = (switch.value for switch in self.query(Switch))
        chosen = int(seed) if seed else fresh_seed()
        return Recipe(kind, width, height, chosen, None, LOOPS * loops, terrain, blocks), watch
