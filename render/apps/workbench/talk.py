"""Tells a talk from ordinary use. A clicker's start button sends F5 and Esc by turns."""

import pygame

_CLICKER_KEYS = (
    *(pygame.K_F5, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_b, pygame.K_PERIOD),  # blank the screen
    *(pygame.K_TAB, pygame.K_RETURN),
)


class Talk:
    """Once a talk is on, Esc no longer quits, for the rest of the run."""

    def __init__(self, is_on: bool = False) -> None:
        self.is_on = is_on

    def hear(self, key: int, is_paused: bool = False) -> None:
        """`key` is a pygame.K_ constant. Someone who has paused means a period as a step."""
        self.is_on |= key in _CLICKER_KEYS and not (is_paused and key == pygame.K_PERIOD)
