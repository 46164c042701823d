"""Which keys are down: their repeats, their releases, and the text that is no text."""

from dataclasses import replace

from render.input import Event, Key, KeyUp

_DELAY, _INTERVAL = 0.4, 0.04  # s before the first repeat, and between the others


class Keyboard:
    """pygame drops the system's repeats, and its own pile up while a frame stalls."""

    def __init__(self) -> None:
        self._down: dict[int, Key] = {}  # by position, since the layout may change meanwhile
        self._latest: Key | None = None  # while it is down
        self._due: float | None = None  # wall seconds of its next repeat

    @property
    def is_in_shortcut(self) -> bool:
        """On X11, Ctrl+S also types its letter if that is not a Latin one."""
        return self._latest is not None and self._latest.ctrl

    def press(self, position: int, key: Key, time: float) -> list[Event]:
        """A key with no position, which only a program can press, is let go at once."""
        if not position:
            return [key, KeyUp(key.key)]
        missed = self.release(position)
        self._down[position] = self._latest = key
        self._due = time + _DELAY
        return [*missed, key]

    def release(self, position: int) -> list[Event]:
        if (key := self._down.pop(position, None)) is None:
            return []
        if key is self._latest:
            self._latest = None
        return [KeyUp(key.key)]

    def release_all(self) -> list[Event]:
        return [event for position in list(self._down) for event in self.release(position)]

    def stop_repeating(self) -> None:
        self._due = None

    def repeat(self, time: float) -> list[Event]:
        """At most one, however late it is."""
        if self._latest is None or self._due is None or time < self._due:
            return []
        self._due = max(self._due + _INTERVAL, time + _INTERVAL / 2)
        return [replace(self._latest, is_repeat=True)]
