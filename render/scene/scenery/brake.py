"""Two glowing shoes that close on the hub while the brake is on."""

import numpy as np

from render.draw.canvas import Canvas
from render.draw.colour import mix
from render.draw.theme import Theme
from render.play.pendulum import Pendulum
from render.scene.camera import Camera

_DRUM, _SHOE = 24.0, 11.0  # camera units: the drum's radius, and a shoe's thickness
_ARC = np.linspace(-0.95, 0.95, 20)  # rad


def draw_brake(
    canvas: Canvas, theme: Theme, camera: Camera, pendulum: Pendulum, pace: float
) -> None:
    unit, hub = camera.unit, np.array(camera.origin)
    canvas.discs(hub, (_DRUM + _SHOE + 7) * unit, theme.background, 0.75)
    canvas.discs(hub, _DRUM * unit, mix(theme.line, theme.warning, 0.35), rim=4 * unit)
    for side in (-1, 1):
        shoe = hub + (_DRUM + 0.6 * _SHOE) * unit * np.column_stack(
            [side * np.cos(_ARC), np.sin(_ARC)]
        )
        canvas.line(shoe, 2 * _SHOE * unit, theme.warning, 0.2)
        canvas.line(shoe, _SHOE * unit, theme.warning)
