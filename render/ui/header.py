"""A preset's title and caption, and the room that they leave for the chain."""

from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from presets.reading.texts import in_language
from presets.schema import Preset
from render.draw.canvas import Canvas
from render.draw.text import BOLD, REGULAR, Style, balanced
from render.draw.theme import Theme

_NARROWEST_COLUMN = 270  # units; with less beside the chain, the words go above it
_SQUARISH = 1.15  # a wider scene has no empty corners for the words
_USUAL_HEIGHT = 190  # units, of words above the chain


def ui_unit(size: tuple[int, int], density: float = 1.0) -> float:
    """px: 1 at 1080p. It stops shrinking where text and buttons would be too small to use."""
    side = min(size)
    return max(side / 1080, min(0.8 * density, side / 600), 0.3)


@dataclass(frozen=True)
class Words:
    title: str
    caption: str
    invitation: str

    @staticmethod
    def of(preset: Preset, name: str, language: str = "en") -> "Words":
        texts = preset.texts().values()
        title, caption, invitation = (in_language(text, language) for text in texts)
        return Words(title or name, caption, invitation)


class Header:
    """Lays the words out in `area`: beside the chain where there is room, and else above it."""

    def __init__(
        self,
        words: Words,
        area: pygame.Rect,
        theme: Theme,
        unit: float,
        fonts: tuple[Path, Path] = (REGULAR, BOLD),
        aspect: float = 1.0,
        footer: float = 0.0,
        has_board: bool = False,
    ) -> None:
        """`aspect` is the width over the height of what the stage is to show.

        Unless the words stand beside it, a strip `footer` units high is kept free below it.
        If it `has_board`, a scoreboard shares the words' column, which the chain then keeps out of.
        """
        margin = round(36 * unit)
        # The corner of the chain's square is empty, so the column may reach a little into it.
        slack = area.width - area.height
        column = slack / 2 + 0.09 * area.height - margin
        shift = max(0.0, _NARROWEST_COLUMN * unit - column)  # of the chain, to make room for it
        beside = shift <= slack / 2
        column += shift
        if is_wide := aspect > _SQUARISH or has_board:
            column = min(column, 1.3 * _NARROWEST_COLUMN * unit)
            if has_board:
                spare = (area.width - aspect * area.height) / 2 - margin
                column, beside = min(max(spare, 430 * unit), 520 * unit), True
            narrow = area.width - column - margin
            lower = area.height - (_USUAL_HEIGHT + footer) * unit
            beside = beside and min(narrow / aspect, area.height) > min(area.width / aspect, lower)
        cramped = not (beside or is_wide) and area.height < min(
            area.width + 240 * unit, 1100 * unit
        )
        width = min(column, 520 * unit) if beside else area.width - 2 * margin
        size = unit * (0.8 if cramped or width < 330 * unit else 1.0)
        styles = (
            Style((42 if beside or cramped else 50) * size, theme.text, fonts[1]),
            Style(23 * size, theme.muted, fonts[0]),
            Style(23 * size, theme.accent, fonts[0]),
        )
        longest = max(map(styles[0].width, words.title.split()), default=0)
        if longest > width:  # rather a smaller title than a broken word
            styles = (
                replace(styles[0], size=styles[0].size * max(0.6, 0.97 * width / longest)),
                *styles[1:],
            )
        texts = words.title, words.caption, words.invitation
        most_lines = (3, 9, 4) if beside else (1, 2, 1) if cramped else (2, 4, 2)
        self._blocks = [
            (balanced(text, style, width, most), style)
            for text, style, most in zip(texts, styles, most_lines, strict=True)
            if text
        ]
        self._gap = (2 if cramped else 10) * unit
        height = sum(len(lines) * style.line_height + self._gap for lines, style in self._blocks)
        top = area.top + (0.4 if cramped else 0.75 if beside else 1.2) * margin
        self.rect = pygame.Rect(area.left + margin, top, width, height)
        self.title_bottom = top + sum(len(a) * b.line_height for a, b in self._blocks[:1])
        title = [style.width(line) for lines, style in self._blocks[:1] for line in lines]
        self.title_place = pygame.Rect(
            self.rect.topleft, (max(title, default=0), self.title_bottom - top)
        )
        if not beside:
            self.title_place.centerx = self.rect.centerx
        self.is_beside = beside
        area = area.move_to(height=max(1, area.height - (0 if beside else round(footer * unit))))
        self.stage = area.copy()  # what is left for the chain
        if beside and is_wide:
            taken = max(
                0.0,
                min(
                    self.rect.right - area.left,
                    2 * (self.rect.right - area.centerx) + aspect * area.height,
                ),
            )
            self.stage.update(area.left + taken, area.top, area.width - taken, area.height)
        elif beside:
            self.stage.update(area.left + 2 * shift, area.top, area.width - 2 * shift, area.height)
        elif area.top + (area.height - area.width / aspect) / 2 < self.rect.bottom:
            taken = min(self.rect.bottom - area.top, area.height // 2)
            self.stage.update(area.left, area.top + taken, area.width, area.height - taken)

    def plate_place(
        self, size: tuple[float, float], room: pygame.Rect, unit: float
    ) -> pygame.FRect:
        """Beneath the words if they stand beside the chain, and else in a corner of its `room`."""
        plate = pygame.FRect(0, 0, min(size[0], self.rect.width), size[1])
        if self.is_beside:
            return plate.move_to(topleft=(self.rect.left, self.rect.bottom + 14 * unit))
        return plate.move_to(bottomleft=(room.left + 12 * unit, room.bottom - 12 * unit))

    def draw(
        self, canvas: Canvas, shift: tuple[int, int] = (0, 0), title_only: bool = False
    ) -> None:
        rect = self.rect.move(shift)
        x, anchor = (rect.left, "topleft") if self.is_beside else (rect.centerx, "midtop")
        y = float(rect.top)
        for lines, style in self._blocks[: 1 if title_only else None]:
            y = canvas.paragraph(lines, style, (x, y), anchor) + self._gap
