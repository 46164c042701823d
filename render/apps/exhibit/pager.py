"""The bar at the foot of the story and of the menu, which turns their pages and closes them."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from render.apps.exhibit.buttons import Button, draw_button
from render.apps.exhibit.layout import facing
from render.apps.exhibit.prompts import draw_place
from render.apps.exhibit.show import Show
from render.ui.widgets import Ui, split

HEIGHT = 82  # units
_WIDEST = 820


def draw_pager(
    ui: Ui, row: FRect, show: Show, page: int, pages: int, turn: Callable[[int], object]
) -> None:
    """`row` lies in the middle of the canvas, from side to side."""
    look, say = ui.look, ui.look.say
    row = row.inflate(min(0, _WIDEST * ui.unit - row.width), 0)
    close, language, back, place, onward = (
        facing(cell, ui.canvas.rect, look) for cell in split(row, 1, 1, 1, 1, 1, gap=6 * ui.unit)
    )
    draw_button(ui, close, Button("close", say("Close"), "close", show.close))
    for button in show.buttons():
        if button.name == "language":
            draw_button(ui, language, button)
    if pages > 1:
        earlier = partial(turn, -1) if page > 0 else None
        later = partial(turn, 1) if page + 1 < pages else None
        draw_button(ui, back, Button("back", say("Previous"), "back", earlier))
        draw_button(ui, onward, Button("onward", say("Next"), "forward", later, bool(later)))
        draw_place(ui.canvas, look, page, pages, pygame.Rect(place), "center")
