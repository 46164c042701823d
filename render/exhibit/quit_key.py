"""The one way out of an exhibit. It needs no kernel, so it also works while they load."""

import pygame

from render.window.events import Key


def is_quit_key(key: Key) -> bool:
    return key.ctrl and key.shift and key.key == pygame.K_q


def leads_to_quit_key(key: Key) -> bool:
    return key.key in (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LSHIFT, pygame.K_RSHIFT)
