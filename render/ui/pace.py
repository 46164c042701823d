"""The quiet tag on the stage which says that time is not real time."""

import math
from functools import lru_cache

import pygame

from presets.speech import number, say
from render.draw.canvas import Canvas
from render.draw.text import Style
from render.play.snapshot import Snapshot
from render.ui.header import Header
from render.ui.icons import draw_icon
from render.ui.notices import is_slowed
from render.ui.widgets import Look


@lru_cache(maxsize=8)
def pace_label(pace: float) -> str:
    """Simulated seconds for each real one, in two digits or as many as tell it from 1."""
    rounded = (float(f"{pace:.{digits}g}") for digits in range(2, 7))
    return f"{next((each for each in rounded if each != 1), 1):g}×"


def is_real_time(pace: float) -> bool:
    return math.isclose(pace, 1, rel_tol=1e-5)


def pace_text(look: Look, snapshot: Snapshot) -> str:
    """Empty in real time. A chain that cannot keep up gives the pace that it reaches."""
    is_behind = is_slowed(snapshot) and not snapshot.paused
    if look.is_simple and (is_behind or not is_real_time(snapshot.pace)):
        is_slow = snapshot.pace * (snapshot.keeping_up if is_behind else 1) < 1
        if not is_slow:
            return say("Sped up")
        # A button is called "Slow motion", so the tag says that only while the button is on.
        return say("Slow motion") if snapshot.speed < 1 else say("Slower than real life")
    if is_behind:
        pace = "≈ " + pace_label(float(f"{snapshot.pace * snapshot.keeping_up:.1g}"))
    elif is_real_time(snapshot.pace):
        return ""
    else:
        pace = pace_label(snapshot.pace)
    return say("{pace} real time", pace=number(pace))


def draw_pace(
    canvas: Canvas, look: Look, snapshot: Snapshot, header: Header, area: pygame.Rect
) -> int:
    """In the upper right corner of `area`, clear of the words. Returns the y below it."""
    if not (text := pace_text(look, snapshot)):
        return area.top
    unit = look.unit * (1.4 if look.is_simple else 1)
    theme = look.theme
    style = Style(18 * unit, theme.muted if snapshot.speed == 1 else theme.text, look.fonts[0])
    tag = pygame.FRect(0, 0, style.width(text) + 24 * unit, style.line_height)
    tag.topright = area.right - 18 * unit, area.top + 10 * unit
    if tag.inflate(32 * unit, 0).colliderect(header.title_place):
        tag.top = header.rect.bottom
    draw_icon(canvas, "slow", (tag.left + 8 * unit, tag.centery), 16 * unit, style.colour)
    canvas.text(text, style, tag.midright, "midright")
    return round(tag.bottom)
