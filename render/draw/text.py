"""Text in the bundled font. It needs no kernel, so it can be shown while those compile."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame

from render.draw.colour import Colour

_FOLDER = Path(font_source_sans_pro.font_directory)
REGULAR = _FOLDER / "SourceSansPro-Regular.ttf"
BOLD = _FOLDER / "SourceSansPro-Semibold.ttf"

_LONGEST_TEXT = 600  # characters; a preset may hold a megabyte, and a screen cannot
_LINE_SPACING = 1.3
_SMALLEST_SHARE = 0.75  # of its size, to which a label shrinks before it is cut


@lru_cache(maxsize=48)
def _open(file: Path, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, max(1, size))


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_TEXT])


@dataclass(frozen=True)
class Style:
    size: float  # px
    colour: Colour
    font: Path = REGULAR

    @property
    def line_height(self) -> int:
        return round(self.size * _LINE_SPACING)

    def width(self, text: str) -> int:
        return _open(self.font, round(self.size)).size(_printable(text))[0]


@lru_cache(maxsize=400)
def rendered(text: str, style: Style) -> pygame.Surface:
    if style.width(text) == 0:  # which SDL_ttf refuses to render
        return pygame.Surface((0, style.line_height), pygame.SRCALPHA)
    return _open(style.font, round(style.size)).render(_printable(text), True, style.colour)


@lru_cache(maxsize=200)
def shortened(text: str, style: Style, width: float) -> str:
    """`text`, ending in an ellipsis if it would be wider than `width`."""
    if style.width(text) <= width:
        return text
    return text[: _fitting(text, style, width - style.width("…"))].rstrip() + "…"


@lru_cache(maxsize=400)
def shrunk(text: str, style: Style, width: float) -> Style:
    """The style, a little smaller if that makes `text` fit `width`."""
    sizes = range(round(style.size) - 1, math.ceil(_SMALLEST_SHARE * style.size) - 1, -1)
    styles = (style, *(replace(style, size=size) for size in sizes))
    return next((each for each in styles if each.width(text) <= width), style)


def _fitting(text: str, style: Style, width: float) -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(text), _LONGEST_TEXT)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if style.width(text[:middle]) <= width else (low, middle - 1)
    return low


@lru_cache(maxsize=100)
def wrap_lines(text: str, style: Style, width: float, most_lines: int = 12) -> tuple[str, ...]:
    """Lines broken at spaces, or anywhere in a script that has none."""
    lines: list[str] = []
    for rest in text[:_LONGEST_TEXT].strip().splitlines():
        while rest:
            cut = max(1, _fitting(rest, style, width))
            if cut < len(rest) and " " in rest[1 : cut + 1]:
                cut = rest.rindex(" ", 1, cut + 1)
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [shortened(" ".join(lines[most_lines - 1 :]), style, width)]
    return tuple(lines)


@lru_cache(maxsize=20)
def balanced(text: str, style: Style, width: float, most_lines: int = 12) -> tuple[str, ...]:
    """Like `wrap_lines`, but in lines of similar lengths, so that no word stands alone."""
    lines = wrap_lines(text, style, width, most_lines)
    if len(lines) > 1:
        even = sum(map(style.width, lines)) / len(lines)
        for narrower in range(math.ceil(even), int(width), math.ceil(style.size)):
            trial = wrap_lines(text, style, narrower, len(lines))
            if " ".join(trial).split() == " ".join(lines).split():
                return trial
    return lines


def forget_text() -> None:
    """Empty the caches, which otherwise fill slowly to some tens of megabytes."""
    for cached in (rendered, shortened, shrunk, wrap_lines, balanced, _open):
        cached.cache_clear()
