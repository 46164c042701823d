"""The one way out of an exhibit. It needs no kernel, so it also works while they load."""

import pygame

from render.input import Key


def is_quit_key(key: Key) -> bool:
    return key.ctrl and key.shift and key.key == pygame.K_q
