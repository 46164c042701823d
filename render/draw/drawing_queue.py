"""Drawing that waits for other cores, so that Python can go on while they paint the backdrop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Action = Callable[[], object]


class DrawingQueue:
    def __init__(self) -> None:
        self._is_allowed = False
        self._actions: list[Action] = []

    @property
    def is_waiting(self) -> bool:
        return bool(self._actions)

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Outside this block nothing waits. At its end, all has been drawn."""
        self._is_allowed = True
        try:
            yield
        finally:
            self._is_allowed = False
            self.catch_up()

    def wait_behind(self, finish: Action) -> None:
        """Other threads are painting the surface, and `finish` returns once they are done.

        All that is drawn from here on waits until the pixels are needed. So a picture that is
        blitted must stay as it is until then.
        """
        self.catch_up()
        if self._is_allowed:
            self._actions.append(finish)
        else:
            finish()

    def add(self, action: Action) -> None:
        """Call it once all that has been drawn so far is on the surface."""
        if self._actions:
            self._actions.append(action)
        else:
            action()

    def catch_up(self) -> None:
        actions = self._actions
        if actions:
            self._actions = []
            for action in actions:
                action()
