"""Today's best scores. They are read and written off the frame loop, and name nobody."""

import threading
from datetime import date
from pathlib import Path

from render.play.games.records import Best, Records


def today() -> str:
    return date.today().isoformat()


class DailyBests(Records):
    """Until the disk has answered, scores are kept in memory alone."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(period=today)
        self._on_disk: Records | None = None
        self.reader = threading.Thread(target=self._open, args=[folder], name="scores", daemon=True)
        self.reader.start()

    def best(self, key: str) -> Best | None:
        known = super().best(key), self._on_disk.best(key) if self._on_disk else None
        return max(filter(None, known), default=None)

    def offer(self, key: str, result: Best) -> bool:
        is_record = super().offer(key, result)
        if is_record and self._on_disk:
            self._on_disk.offer(key, result)
        return is_record

    def close(self) -> None:
        if self._on_disk:
            self._on_disk.close()

    def _open(self, folder: Path | None) -> None:
        self._on_disk = Records(folder, today)
