"""The few words that an exhibit says to its visitors."""

import math

import numpy as np
import pygame

from render.draw.canvas import Canvas
from render.draw.text import Style, wrap_lines
from render.ui.widgets import Look


def draw_prompt(
    canvas: Canvas, look: Look, text: str, room: pygame.Rect, share_left: float | None = None
) -> None:
    """A plate at the bottom of `room`. With `share_left`, it has a dial that runs down."""
    unit, theme = look.unit, look.theme
    style = Style(21 * unit, theme.text, look.fonts[1])
    dial = 0 if share_left is None else 44 * unit
    lines = wrap_lines(text, style, room.width - 36 * unit - dial, 3)
    size = max(map(style.width, lines), default=0) + dial, len(lines) * style.line_height
    plate = pygame.Rect((0, 0), size).inflate(36 * unit, 24 * unit)
    plate = plate.move_to(midbottom=room.midbottom).clamp(canvas.rect)
    canvas.box(plate, 24 * unit, theme.panel, 0.9)
    canvas.box(plate, 24 * unit, theme.accent, rim=max(1.0, 1.5 * unit))
    canvas.paragraph(lines, style, (plate.centerx + dial / 2, plate.top + 12 * unit), "midtop")
    if share_left is not None:
        centre, turn = (
            (plate.left + 32 * unit, plate.centery),
            np.linspace(0, math.tau * share_left, 40),
        )
        arc = 13 * unit * np.column_stack([-np.sin(turn), -np.cos(turn)])
        canvas.discs(centre, 15 * unit, theme.line, rim=4 * unit)
        canvas.line(arc + centre, 4 * unit, theme.accent)
