import numpy as np
import pygame
import pytest
from scipy.ndimage import map_coordinates, uniform_filter

from presets.library import builtin_names, load_preset
from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.draw.theme import THEMES
from render.input import PointerPhase
from render.play.switches import next_theme
from render.stage.governor import Governor
from tests.support import gestures as hand
from tests.support.rig import Rig, picture


def showpiece(ghosts=1000, **changes):
    return load_preset("double").with_ghosts(ghosts).changed(**changes)


def luminance(levels):
    """WCAG's relative luminance."""
    c = np.arange(256) / 255
    linear = np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4)
    channels = zip((0.2126, 0.7152, 0.0722), np.moveaxis(levels, -1, 0), strict=True)
    return sum((weight * linear).take(channel) for weight, channel in channels)


def flashing_area(pictures):
    """WCAG 2.3.1's general flash test, for frames at 30 a second. It allows up to a quarter.

    Returns the largest share of any third-by-a-third of the screen that flashes more than three
    times in one second. A flash is a rise and a fall of luminance by 0.1 or more, from under 0.8.
    """
    turns, direction = [], 0
    for index, levels in enumerate(pictures):
        value = luminance(levels[::3, ::3])
        if index == 0:
            low = high = value
        low, high = np.minimum(low, value), np.maximum(high, value)
        up = (value - low >= 0.1) & (low < 0.8) & (direction != 1)
        down = (high - value >= 0.1) & (value < 0.8) & (direction != -1)
        direction = np.where(up, 1, np.where(down, -1, direction))
        low, high = np.where(down | up, value, low), np.where(down | up, value, high)
        low, high = np.where(direction == 1, high, low), np.where(direction == -1, low, high)
        turns.append(up | down)
    so_far = np.cumsum(turns, axis=0, dtype=np.int16)
    flashing = (so_far[30:] - so_far[:-30] > 6).astype(np.float32)
    return uniform_filter(flashing, (1, len(value) // 3, len(value[0]) // 3), mode="constant").max()


def film(rig, seconds, each_frame=lambda: None):
    for _ in range(seconds * 30):
        each_frame()
        rig.frame(draw=True)
        yield rig.canvas.pixels().view(np.uint8).reshape(*rig.canvas.rect.size[::-1], 4)[..., 2::-1]


@pytest.mark.parametrize(("hertz", "area"), [(2.5, 0), (5, 1)])
def test_the_flash_test_tells_a_strobe(hertz, area):
    strobe = (np.full((36, 36, 3), 255 * (n * hertz / 30 % 1 < 0.5)) for n in range(60))
    assert flashing_area(strobe) == pytest.approx(area)


@pytest.mark.parametrize(("theme", "notches"), [*((name, 0) for name in THEMES), ("night", 2)])
def test_the_showpiece_does_not_flash(theme, notches):
    rig = Rig(showpiece(theme=theme), (512, 384), fps=30)
    rig.session.clock.change_speed(notches)
    assert flashing_area(film(rig, 10)) < 0.25


@pytest.mark.parametrize("name", builtin_names())
def test_no_builtin_preset_flashes(name):
    rig = Rig(name, (512, 384), fps=30)
    rig.run(6)  # by when each is at its wildest
    assert flashing_area(film(rig, 20 if name in ("butterfly", "wave") else 4)) < 0.25


def hurled(speeds, name="double", ghosts=2000, **changes):
    """As after a hard throw: the first two links start at these speeds, in °/s."""
    preset = load_preset(name).changed(replay=0, **changes)
    starts = zip(preset.links, (90, 150), speeds, strict=False)
    links = [link.changed(angle=angle, speed=speed) for link, angle, speed in starts]
    return preset.changed(links=[*links, *preset.links[2:]]).with_ghosts(ghosts)


HARD_THROWS = [(1100, 700), (900, -1100), (500, 450), (2200, 2200)]


@pytest.mark.parametrize("speeds", HARD_THROWS, ids=str)
def test_a_hard_throw_is_colourful_and_the_chain_stands_out(speeds):
    rig = Rig(hurled(speeds), (960, 960), fps=30)
    for seconds in (1.5, 3.5):
        rig.run(seconds, draw=True)
        levels = picture(rig.canvas)
        strongest, weakest = levels.max(axis=-1), levels.min(axis=-1)
        lit = strongest > 60
        assert lit.mean() > 0.12
        assert (weakest[lit] > 200).mean() < 0.03
        assert np.median(1 - weakest[lit] / strongest[lit]) > 0.5
        x, y = ((rig.joint(1) + rig.joint(2)) / 2).astype(int)
        around = luminance(levels[y - 30 : y + 30, x - 30 : x + 30])
        assert luminance(levels[y, x]) + 0.05 > 3 * (np.median(around) + 0.05)


@pytest.mark.parametrize(
    "preset",
    [
        *(hurled(speeds, ghosts=1000) for speeds in HARD_THROWS),
        hurled((1500, 1400), ghosts=1000, theme="paper"),
        hurled((1500, 1400), ghosts=1000, theme="contrast"),
        hurled((1800, 1500), "triple", 0),
        hurled((1800, 1500), "island", 12),
    ],
)
def test_a_hard_throw_does_not_flash(preset):
    assert flashing_area(film(Rig(preset, (512, 384), fps=30), 4)) < 0.25


def test_the_light_adapts_smoothly_to_a_throw_and_back():
    rig, levels = Rig(showpiece(settle=3), (300, 300), fps=30), []

    def look():
        rig.paint()
        levels.append(picture(rig.canvas).mean())

    hand.take_to(rig, None)
    hand.trace(rig, hand.whirl(hand.tip(rig), 1.9, 2), 2, release=True, each_frame=look)
    assert rig.scene.lighting.adaptation.wildness == 1
    for _ in range(360):
        rig.frame()
        look()
    assert (rig.scene.lighting.adaptation.wildness, rig.scene.lighting.adaptation.exposure) == (
        0,
        1,
    )
    assert np.abs(np.diff(levels)).max() < 0.15 * max(levels)


@pytest.mark.parametrize("ghosts", [0, 1])
def test_fast_trails_and_ghosts_are_curves_at_30_fps(ghosts):
    """One link draws a circle. A chord would lie inside it."""
    # At 110 rad/s under strong gravity, the swing is not wild, so no threads lie beside the trail.
    link = {"length": 1, "mass": 1} | ({"speed": 2500} if ghosts else {"angle": 170})
    settings = {"time_scale": 1, "trail": {"seconds": 1 - ghosts}, "gravity": 0 if ghosts else 3000}
    rig = Rig(showpiece(ghosts, links=[link], **settings), (1000, 1000), fps=30)
    rig.run(0.3, draw=True)
    behind = rig.session.chosen.now.theta[0] - np.linspace(0.3, 3, 200)
    angles = (behind if ghosts else np.linspace(-0.8, 0.8, 200))[:, None]
    radii = rig.scene.camera.radius + np.arange(-5, 5, 0.1)
    x, y = 499.5 + radii * np.sin(angles), 499.5 + radii * np.cos(angles)
    light = map_coordinates(picture(rig.canvas).sum(axis=-1) * 1.0, [y, x], order=3)
    ridge = np.maximum(light - 0.9 * light.max(axis=1, keepdims=True), 0)
    assert np.abs(ridge @ radii / ridge.sum(axis=1) - rig.scene.camera.radius).max() < 1


def test_hammering_the_theme_does_not_flash():
    rig = Rig(showpiece(0), (512, 384), fps=30)
    assert flashing_area(film(rig, 3, lambda: next_theme(rig.session))) < 0.25


@pytest.mark.parametrize("theme", THEMES.values())
def test_text_has_the_contrast_that_wcag_asks(theme):
    for ink in (theme.text, theme.muted, theme.accent, theme.warning):
        for ground in (theme.background, theme.panel):
            dark, light = sorted([luminance(ink), luminance(ground)])
            assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_light_follows_time_and_not_frames():
    rigs = [Rig(showpiece(400), (240, 240), fps) for fps in (30, 120)]
    for rig in rigs:
        rig.run(4.5, draw=True)
    slow, fast = (picture(rig.canvas) for rig in rigs)
    assert slow.mean() > 20
    assert np.abs(slow - fast).mean() < 0.05 * slow.mean()


@pytest.mark.parametrize("exposure", [False, True])
def test_only_a_long_exposure_keeps_the_light(exposure):
    links = "links: [{length: 1, mass: 1, angle: 110, friction: 6}]"
    text = f"{{{links}, ghosts: {{count: 100}}, trail: {{seconds: 1, exposure: {exposure}}}}}"
    rig = Rig(text, (300, 300), fps=10)
    empty = picture(Rig("links: [{length: 1, mass: 1}]", (300, 300)).canvas)
    rig.run(20, draw=True)
    left = (picture(rig.canvas) - empty)[:200, 220:].max()
    assert left > 100 if exposure else left <= 1


def test_resizing_keeps_the_picture():
    rig = Rig(showpiece(), (300, 300))
    rig.run(5, draw=True)
    before = picture(rig.canvas)
    rig.canvas = Canvas(new_surface((600, 600)))
    rig.draw()
    rig.draw()
    after = picture(Canvas(pygame.transform.smoothscale(rig.canvas.surface, (300, 300))))
    assert np.corrcoef(before.ravel(), after.ravel())[0, 1] > 0.95


def test_ghosts_gather_in_the_hand_and_fan_out_from_the_throw():
    rig = Rig(showpiece())
    rig.run(6)
    swarm = rig.session.chosen.ghosts
    start = rig.joint()
    rig.send(PointerPhase.DOWN, start)
    rig.glide(start, (400, 100), 0.5)
    assert not swarm.fans
    rig.send(PointerPhase.UP, (400, 100))
    rig.run(0.05)
    tips = rig.scene.camera.to_pixels(swarm.fans[0].tips.T)
    assert np.hypot(*(tips - rig.joint()).T).max() < 20
    assert np.hypot(*(tips[len(tips) // 2] - rig.joint())) < 0.2
    rig.run(10)
    assert max(fan.born for fan in swarm.fans) > 6


def test_ghosts_and_quality_leave_the_main_chain_alone():
    plain, crowded = Rig(showpiece(0)), Rig(showpiece())
    governor = Governor(crowded.session, crowded.scene.lighting)
    for _ in range(120):
        governor.update(1.5, 1 / 60)
        plain.frame()
        crowded.frame()
    assert np.array_equal(plain.session.chosen.now.theta, crowded.session.chosen.now.theta)


@pytest.mark.parametrize("fixed", [False, True])
def test_quality_steps_down_the_glow_and_then_the_ghosts_while_that_helps(fixed):
    rig = Rig(showpiece(2000), (1920, 1080))
    governor, steps = Governor(rig.session, rig.scene.lighting, fixed_ghosts=fixed), []
    for _ in range(130):
        governor.update(1.1, 1 / 60)
        rig.frame()
        step = (
            rig.scene.lighting.coarseness,
            sum(fan.ghosts.count for fan in rig.session.chosen.ghosts.fans),
        )
        steps += [step] * (step not in steps)
    assert steps == [(0, 2000), (1, 2000), (1, 1000), (1, 500)][: 2 if fixed else 4]


def test_one_slow_frame_changes_nothing_and_long_ease_restores_quality():
    rig = Rig(showpiece(), (1920, 1080))
    governor = Governor(rig.session, rig.scene.lighting)
    for load in [0.5] * 30 + [9] + [0.5] * 30:
        governor.update(load, 1 / 60)
    assert rig.scene.lighting.coarseness == 0
    for load in [1.2] * 20 + [0.2] * 600:
        governor.update(load, 1 / 60)
    assert rig.scene.lighting.coarseness == 1
    for _ in range(900):
        governor.update(0.2, 1 / 60)
    assert rig.scene.lighting.coarseness == 0


def test_ghosts_are_kept_when_it_is_the_screen_that_is_slow():
    rig = Rig(showpiece(10_000), (1920, 1080))
    governor = Governor(rig.session, rig.scene.lighting)
    for _ in range(200):
        governor.update(1.3, 1 / 60, ghost_load=0.1)
    assert (rig.scene.lighting.coarseness, rig.session.ghost_share) == (1, 1)
