"""Undo and redo of every change to the preset, whether by the editor, a key or a pose."""

from collections import deque

from presets.schema import Preset
from render.play.session import Session, Setup

_DEPTH = 200


def _starts(preset: Preset) -> list[tuple[float, float]]:
    return [(link.angle, link.speed) for spec in preset.specs() for link in spec.links]


class Undo:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._known = session.setup
        self._past: deque[Setup] = deque(maxlen=_DEPTH)
        self._future: list[Setup] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def note(self) -> None:
        """Call between gestures, so that a whole drag of a slider is one step."""
        setup = self._session.setup
        if setup != self._known:
            self._past.append(self._known)
            self._future.clear()
        self._known = setup

    def insert(self, preset: Preset) -> None:
        """Make this what the next undo returns to."""
        self.note()
        self._past.append(Setup(preset))

    def undo(self) -> None:
        self.note()
        if self._past:
            self._future.append(self._return_to(self._past.pop()))

    def redo(self) -> None:
        self.note()
        if self._future:
            self._past.append(self._return_to(self._future.pop()))

    def _return_to(self, setup: Setup) -> Setup:
        """Returns what it replaced. A different start can only be seen by starting from it."""
        replaced = self._known
        self._session.edit(*setup)
        if self._session.setup.serials == replaced.serials and _starts(setup.preset) != _starts(
            replaced.preset
        ):
            self._session.restart()
        self._known = self._session.setup
        return replaced
