"""The card that lists the gestures and keys."""

from collections.abc import Sequence

import pygame

from render.draw.canvas import Canvas
from render.draw.text import BOLD, Style
from render.draw.theme import Theme


def draw_help(
    canvas: Canvas, theme: Theme, unit: float, rows: Sequence[tuple[str, str]]
) -> pygame.Rect:
    """`rows` pair what to do with what it does. Returns the card's place."""
    wide = canvas.rect.width > canvas.rect.height and len(rows) > 12
    per_column = -(-len(rows) // 2) if wide else len(rows)
    size = (560 * (1 + wide) + 60, 36 * per_column + 130)
    unit = min(
        unit, *(0.96 * room / need for room, need in zip(canvas.rect.size, size, strict=True))
    )
    card = pygame.Rect(0, 0, size[0] * unit, size[1] * unit).move_to(center=canvas.rect.center)
    canvas.box(card, 20 * unit, theme.panel)
    canvas.box(card, 20 * unit, theme.line, rim=max(1.0, unit))
    heading = Style(32 * unit, theme.text, BOLD)
    canvas.text("How to play", heading, (card.centerx, card.top + 50 * unit), "center")
    gesture, effect = Style(21 * unit, theme.accent, BOLD), Style(21 * unit, theme.text)
    for index, (what, does) in enumerate(rows):
        column, row = divmod(index, per_column)
        x, y = card.left + (215 + 560 * column) * unit, card.top + (112 + 36 * row) * unit
        canvas.text(what, gesture, (x, y), "midright")
        canvas.text(does, effect, (x + 22 * unit, y), "midleft")
    return card
