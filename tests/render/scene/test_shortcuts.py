"""The glow skips work that would not show. Each shortcut is held against the long way."""

from dataclasses import replace

import numpy as np
import pygame
import pytest
from scipy.ndimage import map_coordinates

from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.kernels.develop import TOE
from render.kernels.silk import choose_lines
from render.scene.glow import Glow
from render.scene.layer import Curve, Layer, Streaks
from tests.support.rig import Rig, picture


def chosen(tips, scale, sheet=0.02):
    count = tips.shape[1]
    lines = np.empty(count, np.int32), np.empty(count, np.float32), np.empty(count, np.float32)
    found = choose_lines(tips, (0, 1, count), 1.0, scale, sheet, (0, 0.0), lines)
    return tuple(each[:found] for each in lines)


def sheet_of(lines, tips):
    """The light along one row, as these tips fall across it."""
    layer = Layer(5, 125, (0.0, 0.0, 500.0), 1)
    paths = np.stack([tips, tips - np.float32([[0.0], [0.02]])])
    layer.streak(Streaks(paths, lines, np.ones((2, 4), dtype=np.float32)))
    return layer.light[10, 55:445, 0]


def row_of_tips(count):
    x = np.linspace(0.1, 0.9, count, dtype=np.float32)
    return np.stack([x, np.full_like(x, -0.01)])


def test_fused_ghosts_make_the_same_sheet_of_fewer_lines():
    tips = row_of_tips(25_000)
    fused, single = chosen(tips, 500.0), chosen(tips, 1e9)
    assert single[0].tolist() == list(range(25_000))
    assert len(fused[0]) < 2000
    # 62.5 lines a pixel, each dimmed for a stretch of 0.8.
    assert sheet_of(single, tips) == pytest.approx(62.5 * 0.02 * 0.652 * 81 / 81.64, rel=1e-3)
    assert sheet_of(fused, tips) == pytest.approx(sheet_of(single, tips), rel=0.03)


@pytest.mark.parametrize("sheet", [1e-5, 5e-5, 2e-4, 1e-3])
def test_a_faint_sheet_takes_fewer_lines_and_differs_by_under_one_level(sheet):
    tips = row_of_tips(25_000)
    fused, single = (sheet_of(chosen(tips, scale, sheet), tips) for scale in (500.0, 1e9))
    levels = [255 * each / np.sqrt((each + TOE) * (each + 1)) for each in (fused, single)]
    assert np.abs(levels[0] - levels[1]).max() < 1


def test_hairlines_that_leave_the_layer_are_cut_at_its_edge():
    paths = np.random.default_rng(0).uniform(-60, 60, (3, 2, 50)).astype(np.float32)
    streaks = Streaks.of_all(paths, np.ones(50, np.float32), np.ones((2, 4), np.float32))
    small, large = Layer(8, 8, (16.0, 16.0, 1.0), 1), Layer(40, 40, (80.0, 80.0, 1.0), 1)
    small.streak(streaks)
    large.streak(streaks)
    assert small.light[:, 1:-1] == pytest.approx(large.light[64:96, 65:95], abs=1e-3)
    assert small.light[0].any() and small.light[-1].any()


def test_a_lost_ghost_bears_no_light():
    tips = np.zeros((2, 2000), dtype=np.float32)
    tips[:, ::7] = np.nan
    columns, _, gains = chosen(tips, 500.0)
    assert np.isfinite(gains).all()
    assert gains.any()
    assert (columns % 7).all()


def test_faded_light_shows_as_light_that_was_drawn_so_dim():
    """The lasting layer fades by a factor, which is written into it only now and then."""
    scene, pictures = Rig(size=(300, 300)).scene, []
    theme = replace(scene.theme, ageing=(1.0, 1.0, 1.0))
    for half_lives in (0, 5, 20):
        canvas = Canvas(new_surface((300, 300)))
        glow = Glow(scene.camera, canvas.rect, theme, 1)
        glow.lasting.trace([Curve.plain(np.eye(2), np.full(4, 2.0**half_lives, np.float32), 9.0)])
        for _ in range(half_lives):
            glow.develop(canvas, 1.0)
        glow.lasting.trace([Curve.plain(-np.eye(2), np.ones(4, np.float32), 9.0)])
        for _ in range(2):
            glow.develop(canvas, 0.0)
        pictures.append(picture(canvas))
    assert pictures[0].max() > 150
    assert np.abs(np.array(pictures[1:]) - pictures[0]).max() <= 2


@pytest.mark.parametrize("scale", [0.3, 1.0, 2.7])
def test_light_moves_to_another_view_and_leaves_none_behind(scale):
    old, new = Layer(16, 16, (32.0, 32.0, 20.0), 1), Layer(12, 20, (37.3, 21.6, 20 * scale), 1)
    old.trace([Curve.plain(np.array([(-1.0, 0.7), (0.9, -0.4)]), np.ones(4, np.float32), 3.0)])
    y, x = np.indices(new.light.shape[:2]) + 0.5
    places = [(y - 21.6) / scale + 31.5, (x - 37.3) / scale + 31.5]
    expected = map_coordinates(old.light[..., 0], places, order=1)
    new.take_from(old)
    assert expected.max() > 0.5
    assert new.light[..., 0] == pytest.approx(expected, abs=1e-5)
    assert not old.light.any()
    assert not old.marks.any()


def test_dark_cells_show_the_bloom_as_lit_ones_do():
    scene, pictures = Rig(size=(600, 600)).scene, []
    for is_all_lit in (False, True):
        canvas = Canvas(new_surface((700, 600)))
        glow = Glow(scene.camera, pygame.Rect(0, 0, 600, 600), scene.theme, 1)
        for _ in range(2):
            glow.fresh.trace([Curve.plain(np.eye(2), np.full(4, 7, np.float32), 9.0)])
            glow.fresh.marks |= is_all_lit
            glow.develop(canvas, 0.0)
        pictures.append(picture(canvas))
    assert np.abs(pictures[0] - pictures[1]).max() <= 2
    assert (pictures[0][:, 600:] == scene.theme.background).all()


def test_curves_that_share_the_cores_give_the_light_of_one_at_a_time():
    chance = np.random.default_rng(0)
    curves = [
        Curve(
            chance.normal(0, 0.5, 2) + chance.normal(0, 0.05, (40, 2)).cumsum(axis=0),
            np.linspace(0.99, 0, 40),
            chance.uniform(0, 3, (chance.integers(1, 9), 4)).astype(np.float32),
            chance.uniform(1, 9),
        )
        for _ in range(60)
    ]
    together, singly = (Layer(50, 50, (100.0, 100.0, 90.0), 1) for _ in range(2))
    together.trace(curves)
    for curve in curves:
        singly.trace([curve])
    assert together.light.any() and np.array_equal(together.light, singly.light)
