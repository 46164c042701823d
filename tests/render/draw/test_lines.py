"""Lines are drawn in strips of pixels, and near-straight runs as one."""

import numpy as np
import pygame
import pytest

from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from tests.support.rig import picture

SIZE = 61, 47


def coverage(points, width):
    y, x = np.indices(SIZE[::-1]) + 0.5
    pixels = (x + 1j * y)[..., None]
    ends = points @ [1, 1j]
    starts, steps = ends[:-1], np.diff(ends)
    along = np.clip(((pixels - starts) / steps).real, 0, 1)
    return np.clip(width / 2 + 0.5 - np.abs(pixels - starts - along * steps).min(axis=-1), 0, 1)


@pytest.mark.parametrize(
    ("points", "levels"),
    [
        (np.array([(-9.3, 4.2), (70.1, 39.7)]), 2),
        (np.array([(3.3, 40.0), (58.6, 5.5), (59.9, 44.1), (20.2, 2.4)]), 2),
        (np.array([(10.0, 20.0), (40.0, 20.0), (25.0, 20.0)]), 2),  # It doubles back.
        (np.column_stack([np.arange(-2, 64), 23 + 18 * np.sin(np.arange(66) / 9)]), 12),
    ],
)
@pytest.mark.parametrize("width", [1.0, 6.5])
@pytest.mark.parametrize("clip", [(0, 0, *SIZE), (13, 5, 46, 30)])
def test_a_line_covers_what_lies_within_its_width_once(points, levels, width, clip):
    canvas = Canvas(new_surface(SIZE))
    canvas.fill((0, 0, 0))
    inside = np.zeros(SIZE[::-1])
    inside[clip[1] : clip[1] + clip[3], clip[0] : clip[0] + clip[2]] = 1
    with canvas.clipped(pygame.Rect(clip)):
        canvas.line(points, width, (255, 255, 255), 0.5)
    canvas.line([(-5, -5), (-9, -9), (-5, -20)], 1, (255, 255, 255))
    expected = 127.5 * coverage(points, width) * inside
    assert np.abs(picture(canvas)[..., 1] - expected).max() <= levels
