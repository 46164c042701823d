"""Undo and redo of every change to the preset, whether by the editor, a key or a pose."""

from collections import deque

from presets.schema import Preset
from render.play.session import Session

_DEPTH = 200


def _starts(preset: Preset) -> list[tuple[float, float]]:
    return [(link.angle, link.speed) for link in preset.links]


class Undo:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._known = session.preset
        self._past: deque[Preset] = deque(maxlen=_DEPTH)
        self._future: list[Preset] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def note(self) -> None:
        """Call between gestures, so that a whole drag of a slider is one step."""
        preset = self._session.preset
        if preset is not self._known and preset != self._known:
            self._past.append(self._known)
            self._future.clear()
        self._known = preset

    def undo(self) -> None:
        self.note()
        if self._past:
            self._future.append(self._return_to(self._past.pop()))

    def redo(self) -> None:
        self.note()
        if self._future:
            self._past.append(self._return_to(self._future.pop()))

    def _return_to(self, preset: Preset) -> Preset:
        """Returns what it replaced. A different start can only be seen by starting from it."""
        was_posed = any(a != b for a, b in zip(_starts(preset), _starts(self._known), strict=False))
        self._session.edit(preset)
        if was_posed and len(preset.links) == len(self._known.links):
            self._session.restart()
        replaced, self._known = self._known, preset
        return replaced
