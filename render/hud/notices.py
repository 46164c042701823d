"""Short messages in rounded plates: the state of time, the first hint, and passing news."""

import pygame

from render.draw.canvas import Canvas, Point
from render.draw.colour import Colour
from render.draw.text import Style, wrapped
from render.draw.theme import Theme
from render.play.session import Session

_NOTICEABLY_SLOW = 0.93
_FRACTIONS = {1 / 16: "1/16", 1 / 8: "1/8", 1 / 4: "¼", 1 / 2: "½"}


def speed_label(speed: float) -> str:
    return f"{_FRACTIONS.get(speed, f'{speed:g}')}×"


def time_notice(session: Session) -> str:
    """What the viewer should know about how time is passing; empty when it passes as expected."""
    if session.trouble:
        return f"Stopped: {session.trouble}. R starts again."
    if session.paused:
        return "Paused. Drag a link to pose it; Shift snaps to 15°."
    if session.keeping_up < _NOTICEABLY_SLOW:
        percent = 100 * session.keeping_up
        share = f"{5 * round(percent / 5)}" if percent >= 10 else f"{max(percent, 0.01):.1g}"
        return f"Slow motion, about {share}% of full speed: this chain is hard to compute."
    return f"Speed {speed_label(session.speed)}" if session.speed != 1 else ""


def draw_plate(
    canvas: Canvas,
    theme: Theme,
    unit: float,
    text: str,
    bottom: Point,
    width: float,
    colour: Colour | None = None,
    opacity: float = 1.0,
) -> pygame.Rect:
    """`bottom` is the middle of the plate's lower edge, and `width` the most that it may take."""
    style = Style(20 * unit, colour or theme.text)
    lines = wrapped(text, style, width - 36 * unit, 8)
    size = max(map(style.width, lines), default=0), len(lines) * style.line_height
    plate = pygame.Rect((0, 0), size).inflate(36 * unit, 18 * unit).move_to(midbottom=bottom)
    plate.clamp_ip(canvas.rect)
    canvas.box(plate, 20 * unit, theme.panel, 0.94 * opacity)
    canvas.box(plate, 20 * unit, colour or theme.line, opacity, rim=max(1.0, unit))
    canvas.paragraph(lines, style, (plate.left + 18 * unit, plate.top + 9 * unit), opacity=opacity)
    return plate
