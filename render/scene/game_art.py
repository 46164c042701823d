"""What a game puts in the room: rings, the line over the top, guesses, the limits of a lean."""

import math

import numpy as np

from render.draw.canvas import Canvas
from render.draw.text import BOLD, Style
from render.draw.theme import Theme
from render.play.games.balance import FALLEN, Balance
from render.play.games.game import Game, Phase
from render.play.games.predict import BULLSEYE, Predict
from render.play.games.targets import Targets
from render.scene.camera import Camera
from render.scene.ring_art import draw_rings


def draw_game(canvas: Canvas, theme: Theme, camera: Camera, game: Game) -> None:
    if isinstance(game, Targets):
        draw_rings(canvas, theme, camera, game)
    elif isinstance(game, Predict):
        _draw_guesses(canvas, theme, camera, game)
    elif isinstance(game, Balance) and game.phase in (Phase.READY, Phase.RUNNING):
        pivot = camera.to_pixels(game.pendulum.pivot)
        for side in (-1, 1):
            limit = np.array([side * math.sin(FALLEN), -math.cos(FALLEN)]) * camera.radius
            dots = pivot + np.linspace(0.2, 1, 20)[:, None] * limit
            canvas.discs(dots, 2 * camera.unit, theme.warning, 0.6)


def _draw_guesses(canvas: Canvas, theme: Theme, camera: Camera, game: Predict) -> None:
    unit, mark = camera.unit, game.cursor if game.guess is None else game.guess
    if mark is None:
        return
    centre = camera.to_pixels(mark)
    canvas.discs(centre, BULLSEYE * camera.radius, theme.background, 0.5)
    canvas.discs(centre, BULLSEYE * camera.radius, theme.accent, rim=4 * unit)
    canvas.discs(centre, 5 * unit, theme.accent)
    if game.phase in (Phase.SHOWING, Phase.OVER):
        answer = game.answers[-1]
        truth = camera.to_pixels(answer.truth)
        dots = np.linspace(centre, truth, min(200, 2 + int(math.dist(centre, truth) / 14 / unit)))
        canvas.discs(dots, 2.5 * unit, theme.accent)
        above = centre[0], centre[1] - BULLSEYE * camera.radius - 4 * unit
        canvas.text(f"+{answer.points}", Style(44 * unit, theme.accent, BOLD), above, "midbottom")
