"""Text measured, wrapped and drawn. It needs no kernel, so it can be shown while those compile."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pygame

from render.draw.colour import Colour
from render.draw.direction import directed, runs_right_to_left
from render.draw.fonts import BOLD as BOLD
from render.draw.fonts import REGULAR as REGULAR
from render.draw.fonts import forget_fonts, is_tall, opened
from render.draw.line_breaks import break_places, whole_letters
from render.draw.runs import Run, forget_runs, runs_of

_LONGEST_LINE = 600  # characters, which no screen shows side by side; more end in an ellipsis
_LINE_SPACING = 1.3  # times the font's size
_TALL_SPACING = 1.45  # for tall fonts, in which the marks of Arabic would otherwise touch
_SMALLEST_SHARE = 0.75  # of its size, to which a label shrinks before it is cut
_USUAL_LETTER = 0.45  # its width, as a share of the size


class Cut(str):
    """A line that has lost its end to an ellipsis, or that ends in the middle of a word."""


@dataclass(frozen=True)
class Style:
    size: float  # px
    colour: Colour
    font: Path = REGULAR

    def __hash__(self) -> int:
        return hash((self.size, self.colour))  # Hashing the path would take most of a label's time.

    @property
    def line_height(self) -> int:
        return round(self.size * (_TALL_SPACING if is_tall(self.font) else _LINE_SPACING))

    def width(self, text: str) -> int:
        return _width(text, self)


class Lettering(NamedTuple):
    """Every line takes the height and baseline of the bundled font, whatever its own."""

    image: pygame.Surface
    height: int  # px
    rise: int  # px by which the image begins above the line


def _runs_with_fonts(text: str, style: Style) -> list[tuple[Run, pygame.font.Font]]:
    line = text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"
    size = round(style.size)
    return [
        (run, opened(run.font, size, run.script, run.right_to_left))
        for run in runs_of(line, style.font)
    ]


@lru_cache(maxsize=400)
def _width(text: str, style: Style) -> int:
    return sum(font.size(run.text)[0] for run, font in _runs_with_fonts(text, style))


def _run_with_ascent(
    run: Run, font: pygame.font.Font, colour: Colour
) -> tuple[pygame.Surface, int]:
    """The run's picture, and how many px of it lie above the baseline."""
    image = font.render(run.text, True, colour)
    # SDL_ttf enlarges the picture for marks that stick out, and does not say at which edge.
    extra = image.height - font.size(" ")[1]
    if extra <= 0 or (ink := image.get_bounding_rect()).top > 0:
        return image, font.get_ascent()
    return image, font.get_ascent() + (extra if ink.bottom < image.height else (extra + 1) // 2)


@lru_cache(maxsize=400)
def lettering(text: str, style: Style) -> Lettering:
    pieces = [
        _run_with_ascent(run, font, style.colour)
        for run, font in _runs_with_fonts(text, style)
        if font.size(run.text)[0]  # SDL_ttf refuses to render nothing
    ]
    if not pieces:
        return Lettering(
            pygame.Surface((0, style.line_height), pygame.SRCALPHA), style.line_height, 0
        )
    image, ascent = pieces[0]
    usual = opened(REGULAR, round(style.size))
    if len(pieces) > 1:
        ascent = max(above for _, above in pieces)
        height = max(ascent - above + piece.height for piece, above in pieces)
        image = pygame.Surface((sum(piece.width for piece, _ in pieces), height), pygame.SRCALPHA)
        x = 0
        for piece, above in pieces:
            x += image.blit(piece, (x, ascent - above), special_flags=pygame.BLEND_RGBA_MAX).width
    height = image.height if style.font in (REGULAR, BOLD) else usual.get_height()
    return Lettering(image, height, ascent - usual.get_ascent())


def rendered(text: str, style: Style) -> pygame.Surface:
    return lettering(text, style).image


@lru_cache(maxsize=200)
def shortened(text: str, style: Style, width: float) -> str:
    """`text`, or a `Cut` that ends in an ellipsis if it would be wider than `width`."""
    if len(text) <= _LONGEST_LINE and style.width(text) <= width:
        return text
    return _with_ellipsis(text[:_LONGEST_LINE], style, width, runs_right_to_left(text))


@lru_cache(maxsize=400)
def shrunk(text: str, style: Style, width: float) -> Style:
    """The style, a little smaller if that makes `text` fit `width`."""
    sizes = range(round(style.size) - 1, math.ceil(_SMALLEST_SHARE * style.size) - 1, -1)
    styles = (style, *(replace(style, size=size) for size in sizes))
    return next((each for each in styles if each.width(text) <= width), style)


@lru_cache(maxsize=200)
def wrap_lines(
    text: str, style: Style, width: float, most_lines: int | None = 12
) -> tuple[str, ...]:
    """Lines broken at spaces, or anywhere in a script that has none. None allows any number.

    Ask `is_whole` whether the text fitted.
    """
    most = None if most_lines is None else max(1, most_lines)
    found = list(islice(_lines(text, style, width), most and most + 1))
    lines = [line for line, _ in found[:most]]
    if len(found) > len(lines):
        lines[-1] = _with_ellipsis(lines[-1], style, width, found[-2][1])
    return tuple(lines)


def is_whole(lines: Iterable[str]) -> bool:
    """Whether lines from `wrap_lines`, `balanced` or `shortened` hold every word, unbroken."""
    return not any(isinstance(line, Cut) for line in lines)


@lru_cache(maxsize=20)
def balanced(text: str, style: Style, width: float, most_lines: int | None = 12) -> tuple[str, ...]:
    """Like `wrap_lines`, but in lines of similar lengths, so that no word stands alone."""
    lines = wrap_lines(text, style, width, most_lines)
    if len(lines) > 1 and is_whole(lines):
        even = sum(map(style.width, lines)) / len(lines)
        for narrower in range(math.ceil(even), int(width), math.ceil(style.size)):
            if is_whole(trial := wrap_lines(text, style, narrower, len(lines))):
                return trial
    return lines


def _lines(text: str, style: Style, width: float) -> Iterator[tuple[str, bool]]:
    """Each line, and whether its paragraph runs from right to left."""
    guess = width / max(1.0, _USUAL_LETTER * style.size)  # characters to a line
    for paragraph in map(str.strip, text.splitlines()):
        start = 0
        leftward = runs_right_to_left(paragraph)
        while start < len(paragraph):
            ahead = paragraph[start : start + _LONGEST_LINE]
            ends = break_places(ahead)
            ends += [len(ahead)] if start + len(ahead) == len(paragraph) else []

            def fits(end: int, ahead: str = ahead, leftward: bool = leftward) -> bool:
                return style.width(directed(ahead[:end], leftward)) <= width

            count = guessed = bisect_right(ends, guess)
            while count < len(ends) and fits(ends[count]):
                count += 1
            while 0 < count <= guessed and not fits(ends[count - 1]):
                count -= 1
            if count:
                end = ends[count - 1]
                is_broken = False
            else:
                end, is_broken = _within_word(ahead[: ends[0] if ends else None], style, width)
            line = directed(ahead[:end], leftward)
            yield Cut(line) if is_broken else line, leftward
            start += end
            guess = end if start < len(paragraph) else guess
            while paragraph.startswith(" ", start):
                start += 1


def _within_word(word: str, style: Style, width: float) -> tuple[int, bool]:
    """Where to end a line that cannot hold one word, and whether that is not at a hyphen."""
    end = max(1, _fitting_length(word, style, width))
    if (hyphen := word.rfind("-", 1, end)) > 0:
        return hyphen + 1, False
    return end, True


def _fitting_length(text: str, style: Style, width: float, ending: str = "") -> int:
    """How many of the first characters fit before `ending`. A letter keeps its accents."""
    places = range(1, len(text) + 1)
    end = bisect_right(places, width, key=lambda end: style.width(text[:end] + ending))
    return whole_letters(text, end)


def _with_ellipsis(line: str, style: Style, width: float, right_to_left: bool) -> Cut:
    """Cut the line after a whole word, unless that would lose over half of what fits."""
    end = _fitting_length(line, style, width, "…")
    if end < len(line) and (space := line.rfind(" ", 0, end + 1)) > end / 2:
        end = space
    return Cut(directed(line[:end].rstrip(" ,;:.،") + "…", right_to_left))


def forget_text() -> None:
    """Empty the caches, which otherwise fill slowly to some tens of megabytes."""
    for cached in (_width, lettering, shortened, shrunk, wrap_lines, balanced):
        cached.cache_clear()
    forget_runs()
    forget_fonts()
