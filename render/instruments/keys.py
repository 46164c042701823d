"""The plate that says what lengths on the stage mean: the scale bar and the arrows' keys."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from render.draw.colour import Colour
from render.instruments.numbers import plain, round_below
from render.widgets.ui import Ui, cut_top

PLATE_OPACITY = 0.8
_LONGEST, _ROW, _PADDING = 100, 26, 12  # units


class ScaleKey(NamedTuple):
    name: str
    unit: str
    scale: float  # px for each `unit`
    colour: Colour
    is_arrow: bool = True

    def measure(self, ui: Ui) -> tuple[str, float]:
        """The label of a round amount, and that amount's length in px."""
        amount = round_below(_LONGEST * ui.unit / self.scale)
        return f"{self.name} {plain(amount)} {self.unit}", amount * self.scale


def keys_size(ui: Ui, keys: Sequence[ScaleKey], clock: str) -> tuple[float, float]:
    style = ui.style(17)
    widths = [style.width(key.measure(ui)[0]) + (_LONGEST + 10) * ui.unit for key in keys]
    rows = len(keys) + bool(clock)
    width = max(*widths, style.width(clock)) + 2 * _PADDING * ui.unit
    return width, (rows * _ROW + _PADDING) * ui.unit


def draw_keys(ui: Ui, rect: FRect, keys: Sequence[ScaleKey], clock: str) -> None:
    canvas, unit = ui.canvas, ui.unit
    canvas.box(rect, 12 * unit, ui.theme.panel, PLATE_OPACITY)
    area = rect.inflate(-2 * _PADDING * unit, -_PADDING * unit)
    for key in keys:
        row, (label, length) = cut_top(area, _ROW * unit), key.measure(ui)
        canvas.text(label, ui.style(17, key.colour), row.midleft, "midleft")
        left, right, y = row.right - length, row.right, row.centery + unit
        if key.is_arrow:
            canvas.arrow((left, y), (right, y), 2.5 * unit, key.colour)
        else:
            top, bottom = y - 4 * unit, y + 4 * unit
            corners = [(left, top), (left, bottom), (right, bottom), (right, top)]
            canvas.line(corners, 2 * unit, key.colour)
    if clock:
        canvas.text(clock, ui.style(17), area.midleft, "midleft")
