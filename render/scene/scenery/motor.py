"""The motor at the hub. An arrow curls round it, as far as it pushes."""

import math

import numpy as np

from render.draw.canvas import Canvas
from render.draw.colour import mix
from render.draw.theme import Theme
from render.play.pendulum import Pendulum
from render.scene.camera import Camera
from sim.chain import Floats

_CASE, _ARROW = 42.0, 66.0  # camera units: radii
_FULL_PUSH = 2.0  # rad of arrow
_HEAD = 0.36  # rad
_SHARP, _BLURRED = 2.0, 3.0  # cycles a second, as seen; a faster arrow would only flicker


def draw_motor(
    canvas: Canvas, theme: Theme, camera: Camera, pendulum: Pendulum, pace: float
) -> None:
    chain, unit, hub = pendulum.chain, camera.unit, np.array(camera.origin)

    def around(radius: float, angles: Floats) -> Floats:
        """Counter-clockwise from the top."""
        return np.asarray(hub - radius * unit * np.column_stack([np.sin(angles), np.cos(angles)]))

    def arrow(push: float, opacity: float) -> None:
        end, side = _FULL_PUSH * abs(push), math.copysign(1, push)
        size = min(1.0, end / _HEAD)
        neck, colour = end - size * _HEAD, theme.accent
        canvas.line(
            around(_ARROW, side * np.linspace(0, neck, 24)), 8 * size * unit, colour, opacity
        )
        corners = ((_ARROW - 13 * size, neck), (_ARROW + 13 * size, neck), (_ARROW, end))
        head = [around(radius, np.array([side * angle]))[0] for radius, angle in corners]
        canvas.polygon(head, colour, opacity)

    steel = mix(theme.line, theme.muted, 0.5)
    canvas.discs(hub, _CASE * unit, theme.control)
    canvas.discs(hub, _CASE * unit, steel, rim=3 * unit)
    canvas.discs(around(0.72 * _CASE, np.arange(8) * math.tau / 8), 3.5 * unit, steel)

    phase = math.tau * math.remainder(chain.drive_frequency * pendulum.now.time, 1)
    push = math.copysign(1, chain.drive_torque) * math.cos(phase + chain.drive_phase)
    blur = float(np.interp(abs(chain.drive_frequency) * pace, (_SHARP, _BLURRED), (0, 1)))
    if blur < 1:
        arrow(push, 1 - blur)
    for side in (-1, 1) if blur else ():
        arrow(side, 0.6 * blur)
