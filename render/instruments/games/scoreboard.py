"""A game's score, stars, next step and buttons."""

import math
from collections.abc import Callable

import numpy as np
import pygame
from pygame import FRect

from presets.reading.texts import in_language
from render.draw.canvas import Canvas, Point
from render.draw.colour import Colour
from render.draw.text import wrap_lines
from render.instruments.games.board import Board
from render.instruments.games.wording import board_of
from render.play.games.balance import Balance
from render.play.games.game import Game, Phase
from render.ui.card import Card
from render.ui.header import Header
from render.ui.router import Router
from render.ui.widgets import Look, Ui, cut_bottom, cut_top

HEIGHT = 290  # units
_WIDTH, _WIDTH_BELOW = 440, 720
_STAR_PAUSE = 0.3  # s between the stars of a result
_STAR = np.array([(math.sin(a), -math.cos(a)) for a in np.arange(11) * math.pi / 5])
_STAR[1::2] *= 0.5


class Scoreboard:
    def __init__(self, router: Router, is_daily: bool) -> None:
        """An exhibit's best `is_daily`."""
        self._card, self._is_daily = Card("game", router), is_daily
        # Gives what opens the level after this one, if there is one. The app sets it.
        self.way_on: Callable[[], Callable[[], object] | None] = lambda: None

    def draw(self, canvas: Canvas, look: Look, game: Game, header: Header, has_input: bool) -> None:
        unit, room = look.unit, header.stage
        rect = pygame.Rect(header.plate_place((_WIDTH * unit, HEIGHT * unit), room, unit))
        if not header.is_beside:
            rect.width = round(min(_WIDTH_BELOW * unit, room.width - 24 * unit))
            rect.midtop = room.centerx, room.bottom
        board, is_over = board_of(game, look), game.phase is Phase.OVER
        stars = min(game.stars, int(game.age / _STAR_PAUSE)) if is_over else 0
        limit = game.rules.energy
        is_aiming = game.phase in (Phase.READY, Phase.AIMING)
        energy = round(min(game.energy / limit, 1.25), 2) if limit and is_aiming else None

        def fill(ui: Ui, area: FRect) -> None:
            area = area.inflate(-40 * unit, -28 * unit)
            self._draw_score(ui, cut_top(area, 76 * unit), board, stars if is_over else None)
            self._draw_best(ui, cut_top(area, 34 * unit), board, game)
            footer = cut_bottom(area, 58 * unit)
            if energy is not None:
                self._draw_energy(
                    ui, cut_bottom(footer if not board.button else area, 30 * unit), energy
                )
            self._draw_message(ui, area, board, game)
            if has_input:
                self._draw_buttons(ui, footer, board, game)

        self._card.refresh(rect, look, (board, stars, energy, game.phase, game.is_fair), fill)
        self._card.show(canvas)

    @staticmethod
    def _draw_score(ui: Ui, row: FRect, board: Board, stars: int | None) -> None:
        ui.label(row, board.score, ui.style(68, bold=True))
        if stars is None:
            ui.label(row, board.detail, ui.style(26, ui.theme.muted), "midright")
            return
        for index in range(3):
            centre = row.right - (24 + 52 * (2 - index)) * ui.unit, row.centery
            draw_star(
                ui.canvas, centre, 24 * ui.unit, ui.theme.accent if index < stars else ui.theme.line
            )

    def _draw_best(self, ui: Ui, row: FRect, board: Board, game: Game) -> None:
        say, style = ui.look.say, ui.style(20, ui.theme.muted)
        if not (game.is_fair or game.is_demo or game.phase is Phase.IDLE):
            ui.label(row, say("Practice: this earns no record."), style)
        elif game.best:
            words = say("Today’s best: {score}") if self._is_daily else say("Best: {score}")
            text = words.format(score=board.best)
            ui.label(row, text, style)
            for index in range(game.best.stars):
                x = row.left + style.width(text) + (20 + 22 * index) * ui.unit
                draw_star(ui.canvas, (x, row.centery), 10 * ui.unit, ui.theme.accent)

    @staticmethod
    def _draw_message(ui: Ui, area: FRect, board: Board, game: Game) -> None:
        text, colour = board.message, ui.theme.accent
        lesson = in_language(game.rules.lesson, ui.look.language)
        if lesson and game.phase is Phase.OVER:
            text, colour = f"{text} {lesson}" if game.is_record else lesson, ui.theme.text
        for size in (27, 23, 20):
            style = ui.style(size, colour, bold=size == 27)
            lines = wrap_lines(text, style, area.width)
            if len(lines) * style.line_height <= area.height:
                break
        top = area.centery - len(lines) * style.line_height / 2
        ui.canvas.paragraph(lines, style, (area.left, top))

    @staticmethod
    def _draw_energy(ui: Ui, row: FRect, share: float) -> None:
        """`share` is of the limit, which lies at four fifths of the bar."""
        theme, unit = ui.theme, ui.unit
        label, bar = ui.columns(row, 1, 3)
        ui.label(label, ui.look.say("Energy"), ui.style(20, theme.muted))
        left, y, width = bar.left + 6 * unit, bar.centery, 0.8 * (bar.width - 12 * unit)
        ui.canvas.line([(left, y), (left + 1.25 * width, y)], 12 * unit, theme.line)
        colour = theme.warning if share > 1 else theme.series[4]
        ui.canvas.line([(left, y), (left + max(share, 0) * width, y)], 12 * unit, colour)
        mark = [(left + width, y - 12 * unit), (left + width, y + 12 * unit)]
        ui.canvas.line(mark, 3 * unit, theme.text)

    def _draw_buttons(self, ui: Ui, row: FRect, board: Board, game: Game) -> None:
        say, is_over = ui.look.say, game.phase is Phase.OVER
        buttons: list[tuple[str, str, Callable[[], object]]] = []
        if board.button:
            buttons.append(("act", board.button, game.session.toggle_pause))
        if is_over and isinstance(game, Balance) and game.can_show_robot:
            buttons.append(("robot", say("Robot"), game.show_robot))
        if is_over and game.stars and (onward := self.way_on()):
            buttons.append(("next", say("Next level"), onward))
        if buttons:
            cells = ui.columns(row, *(len(text) + 4 for _, text, _ in buttons))
            main = "next" if buttons[-1][0] == "next" else "act"
            for (name, text, action), cell in zip(buttons, cells, strict=True):
                ui.button(name, cell, action, text, on=name == main)


def draw_star(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    corners = centre + radius * _STAR
    for tip in range(0, 10, 2):  # in convex pieces that overlap, which leaves no seams
        canvas.polygon(corners[[tip, (tip + 3) % 10, (tip + 7) % 10]], colour)
