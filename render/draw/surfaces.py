"""Surfaces in the one pixel format that the kernels write."""

import pygame

RGB_MASKS = (0xFF0000, 0x00FF00, 0x0000FF)


def new_surface(size: tuple[int, int], *, transparent: bool = False) -> pygame.Surface:
    if transparent:
        return pygame.Surface(size, pygame.SRCALPHA, 32, (*RGB_MASKS, 0xFF000000))
    return pygame.Surface(size, 0, 32, (*RGB_MASKS, 0))
