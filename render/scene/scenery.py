"""What surrounds the chain and explains it: the spinning axis, a torso, the shaker, a ball."""

import math

import numpy as np
import pygame

from render.draw.canvas import Canvas
from render.draw.colour import mix
from render.draw.theme import Theme
from render.play.session import Session
from render.scene.camera import Camera

# Strokes a second, as seen, between which the shaker passes from moving to a steady blur.
_SHARP_SHAKE, _BLURRED_SHAKE = 2.0, 3.0


def draw_scenery(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    chain = session.simulation.chain
    if chain.spin_rate:
        _draw_axis(canvas, theme, camera, session)
    if session.preset.scenery == "torso":
        _draw_torso(canvas, theme, camera, session)
    if session.preset.scenery == "ball":
        _draw_ball(canvas, theme, camera, session)
    if chain.is_shaken:
        _draw_shaker(canvas, theme, camera, session)


def _axis_x(camera: Camera, session: Session) -> float:
    return camera.pivot[0] - session.simulation.chain.spin_offset * camera.scale


def _draw_axis(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    """We turn with the chain's plane, so it is the floor that is seen to go round, backward."""
    x, y, unit, radius = _axis_x(camera, session), camera.pivot[1], camera.unit, camera.radius
    rate = session.simulation.chain.spin_rate
    heights = y + radius * np.linspace(-0.92, 0.98, 50)[:, None] + np.array([0, 9, np.nan]) * unit
    canvas.line(np.stack([np.full_like(heights, x), heights], -1), 2 * unit, theme.muted, 0.55)

    def ellipse(centre: float, half_width: float, angles: np.ndarray) -> np.ndarray:
        across, down = np.sin(angles), 0.2 * np.cos(angles)
        return np.column_stack([x + half_width * across, centre + half_width * down])

    floor, floor_width = y + 0.93 * radius, 0.42 * radius
    canvas.line(ellipse(floor, floor_width, np.linspace(0, math.tau, 90)), 2 * unit, theme.line)
    for angle in np.arange(6) * math.tau / 6 - math.remainder(rate * session.now.time, math.tau):
        nearness = 0.65 + 0.35 * math.cos(angle)
        dot = ellipse(floor, floor_width, np.array([angle]))
        canvas.discs(dot, 7 * unit * nearness, theme.muted, nearness)

    turn = ellipse(y - 0.8 * radius, 0.2 * radius, np.linspace(-5.2, 0.5, 60) * np.sign(rate))
    canvas.line(turn[:-3], 3.5 * unit, theme.accent)
    canvas.arrow(tuple(turn[-4]), tuple(2 * turn[-1] - turn[-3]), 4.5 * unit, theme.accent)


def _draw_torso(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    """A figure on the axis, whose shoulder is the pivot. Lengths are in arm lengths."""
    x, y, size = _axis_x(camera, session), camera.pivot[1], camera.radius
    half = min(max(abs(camera.pivot[0] - x) / size, 0.15), 0.4)
    skin = mix(theme.line, theme.muted, 0.18)

    def limb(*points: tuple[float, float, float]) -> None:
        places = [(x + across * size, y + down * size) for across, down, _ in points]
        canvas.line(places, [width * size for *_, width in points], skin)

    for side in (-1, 1):
        limb((0, 0.02, 0.24), (side * (half - 0.02), 0.02, 0.15))
        flank = side * (half - 0.15)
        limb((flank, 0.12, 0.25), (0.75 * flank, 0.46, 0.23), (0.9 * flank, 0.7, 0.25))
    limb((0, 0.05, 0.3), (0, 0.7, 0.25))
    limb((0, -0.2, 0.12), (0, -0.05, 0.13))
    limb((0, -0.29, 0.235), (0, -0.245, 0.215))
    other = -math.copysign(half, camera.pivot[0] - x)  # the other arm, with its hand on the hip
    limb((other, 0.01, 0.115), (other * 1.85, 0.35, 0.085), (other * 0.75, 0.62, 0.06))


def _draw_ball(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    """Dropped beside the chain's end at the start, with a level line to compare them by."""
    chain, unit = session.simulation.chain, camera.unit
    x, start = chain.joints(session.preset.angles())[-1]
    height = start - 0.5 * chain.gravity * session.now.time * session.now.time
    height = min(max(height, -chain.reach), chain.reach)
    top, ball = camera.to_pixels([(x + 0.24 * chain.reach, y) for y in (start, height)])
    dashes = ball[0] - np.arange(3, 17)[:, None] * 11 * unit + np.array([0, 5, np.nan]) * unit
    canvas.line(np.stack([dashes, np.full_like(dashes, ball[1])], -1), 2 * unit, theme.series[0])
    canvas.line([top, ball], [unit, 5 * unit], theme.series[0], 0.35)
    canvas.discs(ball, 16 * unit, mix(theme.series[0], theme.bob[0], 0.5), lower=theme.series[0])


def _draw_shaker(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    """A fast shake is drawn as the blur that an eye would see; frames would strobe it.

    The camera rides on the pivot, so in a slow shake it is the guide that is seen to move.
    """
    chain, unit, (x, y) = session.simulation.chain, camera.unit, camera.pivot
    stroke = min(abs(chain.shake_amplitude) * camera.scale, camera.radius)
    seen = 0.0 if session.paused else abs(chain.shake_frequency) * session.pace
    blur = float(np.interp(seen, (_SHARP_SHAKE, _BLURRED_SHAKE), (0, 1)))
    phase = math.tau * math.remainder(chain.shake_frequency * session.now.time, 1)
    middle = y + (1 - blur) * math.copysign(stroke, chain.shake_amplitude) * math.sin(phase)

    guide = pygame.FRect(0, 0, 46 * unit, 2 * stroke + 64 * unit).move_to(center=(x, middle))
    canvas.box(guide, 14 * unit, theme.control)
    canvas.box(guide, 14 * unit, theme.line, rim=2 * unit)
    for side in (-1, 1):
        for end in (-1, 1):
            tip = x + side * 42 * unit, middle + end * (stroke + 22 * unit)
            canvas.arrow((tip[0], middle), tip, 2.6 * unit, theme.accent)
    if blur and len(chain) <= 30:
        joints = camera.to_pixels(chain.joints(session.now.theta))
        for share in np.sin(np.linspace(-1.3, 1.3, 6)):  # a shaken thing lingers at its extremes
            shifted = joints + np.array([0, share * stroke])
            canvas.line(shifted, 5 * unit, theme.rod, 0.1 * blur)
            canvas.discs(shifted, 15 * unit, theme.rod, 0.1 * blur)
