"""The visitors' buttons: large, few, and low on the screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from render.draw.canvas import Canvas
from render.ui.card import Card
from render.ui.router import Router
from render.ui.widgets import Look, Ui

_WIDTH, _NARROWEST, _HEIGHT, _PADDING = 112, 96, 70, 6  # units


class Button(NamedTuple):
    name: str
    text: str
    icon: str
    action: Callable[[], object]
    on: bool = False


class ButtonPad:
    def __init__(self, router: Router) -> None:
        self._card = Card("visitor", router)

    @staticmethod
    def measure(count: int, width: float, unit: float) -> pygame.Rect:
        """The size of a pad no wider than `width`, in even rows."""
        if not count:
            return pygame.Rect()
        rows = -(-count // max(1, int(width / unit / _NARROWEST)))
        columns = -(-count // rows)
        wanted = (columns * _WIDTH + 2 * _PADDING) * unit
        return pygame.Rect(0, 0, min(width, wanted), (rows * _HEIGHT + 2 * _PADDING) * unit)

    def draw(
        self, canvas: Canvas, look: Look, rect: pygame.Rect, buttons: Sequence[Button]
    ) -> None:
        def fill(ui: Ui, area: pygame.FRect) -> None:
            area = area.inflate(-2 * _PADDING * ui.unit, -2 * _PADDING * ui.unit)
            rows = max(1, round(area.height / ui.unit / _HEIGHT))
            columns = -(-len(buttons) // rows)
            size = area.width / columns, area.height / rows
            for index, button in enumerate(buttons):
                row, column = divmod(index, columns)
                spare = max(0, (row + 1) * columns - len(buttons)) / 2  # centres a short last row
                corner = area.left + (column + spare) * size[0], area.top + row * size[1]
                cell = pygame.FRect(corner, size).inflate(-4 * ui.unit, -4 * ui.unit)
                ui.button(button.name, cell, button.action, button.text, button.icon, on=button.on)

        if buttons:
            stamp = tuple((button.name, button.text, button.on) for button in buttons)
            self._card.refresh(rect, look, stamp, fill)
            self._card.show(canvas)
