"""The arrow keys drive a cart, unless the robot has it."""

import pygame

from render.input import Event, Key, KeyUp
from render.play.session import Session

_DIRECTIONS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class CartKeys:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._down: list[int] = []  # the last one counts

    @property
    def can_drive(self) -> bool:
        chosen = self._session.chosen
        is_offered = chosen.simulation.rail is not None and chosen.preset.has_movable_pivot
        return is_offered and not chosen.mount.robot_is_on

    def handle(self, event: Event) -> bool:
        """Returns whether the key was the cart's."""
        if not isinstance(event, Key | KeyUp) or event.key not in _DIRECTIONS:
            return False
        was_down = event.key in self._down
        if isinstance(event, KeyUp):
            self._down = [key for key in self._down if key != event.key]
        elif not self.can_drive or event.ctrl:
            return False
        elif not (was_down or event.is_repeat):
            self._down.append(event.key)
        self._session.push_cart(_DIRECTIONS[self._down[-1]] if self._down else 0)
        return was_down or isinstance(event, Key)
