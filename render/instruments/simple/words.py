"""Text for reading from across a room. It wraps and shrinks to fit, but never gets small."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from render.draw.text import Style, balanced, is_whole, wrap_lines
from render.ui.widgets import Ui

SMALLEST = 20  # units: 1.85% of the screen's shorter side


@lru_cache(maxsize=100)
def fitted(
    text: str, style: Style, size: tuple[int, int], unit: float
) -> tuple[tuple[str, ...], Style]:
    """The lines, in `style` or the largest smaller one in which they fit `size` px."""
    while True:
        most_lines = size[1] // max(1, style.line_height)
        if style.size <= SMALLEST * unit or (
            most_lines and is_whole(wrap_lines(text, style, size[0], most_lines))
        ):
            return balanced(text, style, size[0], most_lines), style
        style = replace(style, size=max(SMALLEST * unit, style.size - 2 * unit))


def write(ui: Ui, rect: FRect, text: str, style: Style, *, centred: bool = True) -> None:
    """Halfway down `rect`. Unless `centred`, it starts at the side where reading begins."""
    lines, style = fitted(text, style, (int(rect.width), int(rect.height)), ui.unit)
    anchor = "midtop" if centred else ui.look.first_corner
    top = rect.centery - len(lines) * style.line_height / 2
    ui.canvas.paragraph(lines, style, (getattr(rect, anchor)[0], top), anchor)


def large_button(
    ui: Ui, name: Hashable, rect: FRect, action: Callable[[], object], text: str
) -> None:
    ui.button(name, rect, action)
    write(ui, rect.inflate(-16 * ui.unit, 0), text, ui.style(26))
