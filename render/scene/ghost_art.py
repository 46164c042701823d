"""Ghosts as light: sheets of silk with brighter threads, or whole chains when they are few."""

from functools import lru_cache

import numpy as np

from render.draw.canvas import Canvas
from render.draw.colour import gradient
from render.draw.theme import Theme
from render.kernels.light import weigh_ghosts
from render.kernels.quads import Light
from render.play.pendulum import Pendulum
from render.play.swarm import FEW, Fan, Swarm
from render.scene.adaptation import Adaptation
from render.scene.chain_art import ChainArt
from render.scene.glow import Glow

_SHEET = 1.15  # a fan one reach wide has this much light in each pixel
_THREADS, _THREAD = 40, 1.7  # how many ghosts of a fan are threads, and their light
_SHEET_FLOOR, _THREAD_FLOOR = 0.004, 0.06  # the share of its light that a scattered ghost keeps
_LONE_LINE = 4.0  # the light of each of a few ghosts
_TIP, _ARM = 5.0, 0.012


def _hues(theme: Theme, count: int) -> np.ndarray:
    return gradient(theme.silk, np.linspace(0, 1, count))


@lru_cache(maxsize=8)
def _colours(theme: Theme, count: int) -> Light:
    return theme.light(_hues(theme, count))


@lru_cache(maxsize=4)
def _gains(count: int, radius: float, thinness: float) -> tuple[Light, Light]:
    """Each ghost's light and floor, in a glow of that radius (px)."""
    gains = np.full(count, min(_SHEET * radius / count, _THREAD), dtype=np.float32)
    floors = np.full(count, _SHEET_FLOOR, dtype=np.float32)
    threads = np.linspace(0, count - 1, min(_THREADS, count)).round().astype(np.intp)
    gains[threads] += _THREAD * thinness
    floors[threads] = _THREAD_FLOOR
    return gains, floors


def shine_ghosts(
    glow: Glow, pendulum: Pendulum, adaptation: Adaptation, exposure: bool, has_moved: bool
) -> None:
    """Light the ghosts where they are. With `has_moved`, lay down the frame's movement too."""
    swarm = pendulum.swarm
    for fan in swarm.fans:
        count = fan.ghosts.count
        colours, tips = _colours(glow.theme, count), np.ascontiguousarray(fan.tips)
        brightness = fan.brightness * (0.25 * (1 - swarm.gathering) if swarm.gathering else 1.0)
        # A line is a pixel wide at any size, so in a small picture it must be fainter.
        thinness = min(1.0, glow.radius / 450)
        gains = np.full(count, _LONE_LINE * thinness, dtype=np.float32)
        if count > FEW:
            weigh_ghosts(tips, fan.ghosts.chain.reach, *_gains(count, glow.radius, thinness), gains)
        gains *= brightness * glow.theme.density
        if has_moved and fan.paths is not None:
            tint = adaptation.tint(pendulum)
            glow.lasting.streaks(
                fan.paths, colours, gains * np.float32(0.03 if exposure else 1), tint
            )
        if count > FEW:
            glow.fresh.dots(tips, colours, gains, _TIP * adaptation.exposure)
            _shine_arms(glow, fan, brightness * thinness)


def _shine_arms(glow: Glow, fan: Fan, brightness: float) -> None:
    if shown := len(fan.arms):
        arms = np.ascontiguousarray(fan.arms.transpose(1, 2, 0), dtype=np.float32)
        faint = np.full(shown, _ARM * brightness / (1 + fan.stretch / 8), dtype=np.float32)
        glow.fresh.streaks(arms, _colours(glow.theme, shown), faint)


def draw_few_ghosts(canvas: Canvas, theme: Theme, art: ChainArt, swarm: Swarm) -> None:
    for fan in swarm.fans:
        if fan.ghosts.count > FEW:
            continue
        solidity = min(0.85, max(0.3, 3 / fan.ghosts.count))  # many bright rods would flicker
        hues = _hues(theme, fan.ghosts.count).round().astype(int).tolist()
        for joints, (red, green, blue) in zip(art.camera.to_pixels(fan.arms), hues, strict=False):
            canvas.line(
                joints, 0.7 * art.widths.min(), (red, green, blue), solidity * fan.brightness
            )
            canvas.discs(joints[1:], 0.72 * art.radii, (red, green, blue), fan.brightness)
