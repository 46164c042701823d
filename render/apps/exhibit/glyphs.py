"""What a font can draw: whether its file is usable, and which characters it lacks."""

import stat
from pathlib import Path

import pygame

from render.draw.fonts import font_for

_TRIAL_SIZE = 20  # px


def font_trouble(file: Path) -> str:
    """Why text cannot be drawn with this file; nothing if it can. Never waits on a pipe."""
    try:
        if not stat.S_ISREG(file.stat().st_mode):
            return "it is not an ordinary file"
        stream = file.open("rb")
    except (OSError, ValueError) as error:
        return str(getattr(error, "strerror", None) or error).lower()
    pygame.font.init()
    try:
        with stream:  # pygame leaves an empty file open, which Windows then cannot replace
            pygame.font.Font(stream, _TRIAL_SIZE).render("Ag 1", True, "white")
    except (pygame.error, OSError, ValueError):
        return "it is not a TrueType or OpenType font, or it is damaged"
    return ""


def missing_glyphs(text: str, font: Path) -> str:
    """The characters of `text`, once each, that neither a usable font nor the bundled one has."""
    drawn = (c for c in dict.fromkeys(text) if c.isprintable() and not c.isspace())
    return "".join(c for c in drawn if font_for(c, font) is None)
