"""The rings of a game of targets."""

import numpy as np

from render.draw.canvas import Canvas
from render.draw.theme import Theme
from render.play.games.targets import Targets
from render.scene.camera import Camera
from sim.chain import Floats


def draw_rings(canvas: Canvas, theme: Theme, camera: Camera, game: Targets) -> None:
    unit = camera.unit
    rings = zip(camera.to_pixels(game.centres), game.radii * camera.scale, strict=True)
    for index, (centre, radius) in enumerate(rings):
        avoid, is_collected = game.avoids[index], game.is_collected[index]
        colour = theme.warning if avoid else theme.series[4] if is_collected else theme.accent
        canvas.discs(centre, radius, colour, 0.4 if is_collected else 0.1)
        canvas.discs(centre, radius + 3 * unit, colour, rim=6 * unit)
        if avoid:
            _draw_cross(canvas, centre, 0.4 * radius, 6 * unit, theme)


def _draw_cross(canvas: Canvas, centre: Floats, size: float, width: float, theme: Theme) -> None:
    strokes = np.array([(-1, -1), (1, 1), (np.nan, np.nan), (-1, 1), (1, -1)])
    canvas.line(centre + size * strokes, width, theme.warning)
