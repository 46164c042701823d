"""A row for choosing what a graph shows: a chip for each slot, and a slider for the active one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from render.draw.colour import Colour
from render.ui.widgets import Ui


def draw_chip(
    ui: Ui, slot: int, rect: FRect, text: str, colour: Colour, on: bool, tap: Callable[[], object]
) -> None:
    """A button that doubles as a legend."""
    ui.button(("slot", slot), rect, tap)
    if on:
        ui.canvas.box(rect, 10 * ui.unit, colour, rim=2 * ui.unit)
    ui.label(rect.inflate(-4 * ui.unit, 0), text, ui.style(17, colour, bold=True), "center")


class SlotPicker:
    """Each slot holds one of `count` options, numbered from 0."""

    def __init__(self, count: int, chosen: Sequence[int], active: int = 0) -> None:
        self.count, self.chosen, self.active = count, list(chosen), active

    def draw(self, ui: Ui, row: FRect, chips: Sequence[tuple[str, Colour]], width: float) -> None:
        """`width` is that of a chip, in units."""
        rest = row.width / ui.unit - len(chips) * (width + 6) - 2 * 48
        *cells, less, slider, more = ui.columns(row, *[width] * len(chips), 42, max(rest, 30), 42)
        for slot, (cell, (text, colour)) in enumerate(zip(cells, chips, strict=True)):
            tap = partial(self._activate, slot)
            draw_chip(ui, slot, cell, text, colour, slot == self.active, tap)
        last, value = self.count - 1, self.chosen[self.active]
        ui.button("previous", less, partial(self._step, -1), icon="back", flat=True)
        ui.slider("option", slider, value / last, lambda s: self._set(round(s * last)), self._step)
        ui.button("next", more, partial(self._step, 1), icon="forward", flat=True)

    def _activate(self, slot: int) -> None:
        self.active = slot

    def _set(self, option: int) -> None:
        self.chosen[self.active] = option % self.count

    def _step(self, by: int) -> None:
        self._set(self.chosen[self.active] + by)
