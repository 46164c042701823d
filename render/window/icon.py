"""The program's icon: a double pendulum on a rounded tile."""

from itertools import pairwise

import pygame

from render.draw.surfaces import new_surface
from render.draw.theme import THEMES

_GRID = 64  # The places below are on a square of this side.
_JOINTS = (20, 12), (44, 27), (30, 49)
_RADII = 4, 7, 9
_ROD = 2  # half its width


def icon(side: int) -> pygame.Surface:
    """It is drawn large and scaled down, since kernels for smooth shapes may not be loaded yet."""
    scale = 4 * side / _GRID
    picture = new_surface((4 * side, 4 * side), transparent=True)
    theme = THEMES["night"]
    picture.fill((*theme.control, 0))
    pygame.draw.rect(picture, theme.control, picture.get_rect(), border_radius=round(14 * scale))
    joints = [pygame.Vector2(joint) * scale for joint in _JOINTS]
    for start, end in pairwise(joints):
        across = (end - start).normalize().rotate(90) * _ROD * scale
        corners = start + across, end + across, end - across, start - across
        pygame.draw.polygon(picture, theme.rod, corners)
    colours = theme.rod, theme.silk[0], theme.accent
    for joint, radius, colour in zip(joints, _RADII, colours, strict=True):
        pygame.draw.circle(picture, colour, joint, radius * scale)
    return pygame.transform.smoothscale(picture, (side, side))
