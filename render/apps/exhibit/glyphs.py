"""What a font can draw: whether its file is usable, and which characters it lacks."""

import stat
import unicodedata
from pathlib import Path

import pygame
import pygame.freetype

_TRIAL_SIZE = 20  # px


def font_trouble(file: Path) -> str:
    """Why text cannot be drawn with this file; nothing if it can. Never waits on a pipe."""
    try:
        if not stat.S_ISREG(file.stat().st_mode):
            return "it is not an ordinary file"
        file.open("rb").close()
    except (OSError, ValueError) as error:
        return str(getattr(error, "strerror", None) or error).lower()
    pygame.font.init()
    try:
        pygame.font.Font(file, _TRIAL_SIZE).render("Ag 1", True, "white")
    except (pygame.error, OSError, ValueError):
        return "it is not a TrueType or OpenType font, or it is damaged"
    return ""


def missing_glyphs(text: str, font: Path) -> str:
    """The characters of `text`, once each, that a usable font would draw as empty boxes."""
    # pygame.font measures the box in place of a missing glyph; pygame.freetype admits the gap.
    pygame.freetype.init()
    face = pygame.freetype.Font(font, _TRIAL_SIZE)
    drawn = (c for c in dict.fromkeys(text) if c.isprintable() and not c.isspace())
    return "".join(c for c in drawn if face.get_metrics(c) == [None])


def is_right_to_left(text: str) -> bool:
    """Whether any of it is in a script such as Arabic or Hebrew, which SDL_ttf draws backwards."""
    return any(unicodedata.bidirectional(c) in ("R", "AL") for c in set(text) if c.isprintable())
