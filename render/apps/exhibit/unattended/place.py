"""Which scene the next drawing process opens with, and which it leaves out. No clock is read."""

import json
from contextlib import suppress
from pathlib import Path

from presets.exhibit.bookmark import Bookmark

STRIKES = 3  # failures in one showing of a scene, after which it is left out
REST = 3600.0  # s for which it is, in case the fault was not its own
_FORGIVEN = 600.0  # s of health that clear a scene, which matters where there is only one
_LONGEST_FILE = 20_000  # bytes


class Place:
    def __init__(self, bookmark: Bookmark | None) -> None:
        self.bookmark = bookmark
        self._strikes, self._is_showing = 0, False
        self._rests: dict[str, float] = {}  # until when, by digest

    def turn_to(self, bookmark: Bookmark | None) -> None:
        """None at closing time."""
        if bookmark != self.bookmark:
            self.bookmark, self._strikes = bookmark, 0
        self._is_showing = bookmark is not None

    def fail(self, healthy: float, now: float) -> bool:
        """The process failed after so many healthy seconds. Returns whether its scene now rests."""
        was_showing, self._is_showing = self._is_showing, False
        if not (was_showing and self.bookmark):
            return False
        self._strikes = 1 if healthy >= _FORGIVEN else self._strikes + 1
        if self._strikes >= STRIKES:
            self._rests[self.bookmark.digest] = now + REST
        return self._strikes >= STRIKES

    def rests(self, now: float) -> dict[str, float]:
        """The seconds left of each."""
        self._rests = {digest: end for digest, end in self._rests.items() if end > now}
        return {digest: end - now for digest, end in self._rests.items()}


def place_text(exhibit: Path | None, bookmark: Bookmark | None) -> str:
    return json.dumps({"exhibit": str(exhibit or ""), "bookmark": bookmark}) + "\n"


def read_place(file: Path) -> dict[str, Bookmark]:
    """By the exhibit that it is for. Empty if it is missing or damaged, as after a power cut."""
    with suppress(OSError, ValueError, RecursionError):
        if file.is_file() and file.stat().st_size <= _LONGEST_FILE:
            match json.loads(file.read_bytes()):
                case {"exhibit": str(exhibit), "bookmark": [str(name), int(place), str(digest)]}:
                    return {exhibit: Bookmark(name, place, digest)}
    return {}
