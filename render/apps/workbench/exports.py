"""Files saved from the window. They are written on a thread, so that no frame waits for a disk."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs
import pygame

from presets.files import whole_file
from render.apps.export.image import write_png
from render.apps.export.table import write_table
from render.play.history import Origin
from sim.errors import SimulationError
from sim.sample import Sample

_RATE = 60  # rows a second, as `simulate` gives by default
_LONGEST_MOTION = 600.0  # s


def thrown_motion(origin: Origin, until: float) -> Iterator[Sample]:
    """The motion since the chain was let go, with time and the ledger counted from then."""
    simulation, first = origin.simulation.copy(), origin.sample
    for row in range(int(min(until - first.time, _LONGEST_MOTION) * _RATE + 1e-9) + 1):
        sample = simulation.sample(first.time + row / _RATE)
        yield sample._replace(
            time=row / _RATE,
            dissipated=sample.dissipated - first.dissipated,
            work=sample.work - first.work,
            drift=sample.drift - first.drift,
        )


class Exports:
    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="export")
        self._jobs: list[Future[Path]] = []

    def save_picture(self, surface: pygame.Surface, name: str) -> None:
        picture = surface.copy()
        folder = platformdirs.user_pictures_path()
        self._start(folder, name, ".png", lambda path: write_png(picture, path))

    def save_motion(self, origin: Origin, until: float, name: str) -> None:
        def write(path: Path) -> None:
            with path.open("w", encoding="utf-8", newline="\n") as stream:
                write_table(stream, len(origin.sample.theta), thrown_motion(origin, until))

        self._start(platformdirs.user_documents_path(), name, ".csv", write)

    def news(self) -> tuple[str, bool] | None:
        """Of the next finished export: what to tell the user, and whether it failed."""
        if not (self._jobs and self._jobs[0].done()):
            return None
        try:
            return f"Saved {self._jobs.pop(0).result()}", False
        except (OSError, SimulationError) as error:
            return f"Could not save: {error}", True

    def finish(self) -> None:
        self._writer.shutdown()

    def _start(self, folder: Path, name: str, suffix: str, write: Callable[[Path], None]) -> None:
        def save() -> Path:
            own = folder / "swingchain"
            own.mkdir(parents=True, exist_ok=True)
            stem = f"{name}-{datetime.now():%Y-%m-%d-%H%M%S}"
            paths = (own / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
            path = next(path for path in paths if not path.exists())
            with whole_file(path, overwrite=False) as temporary:
                write(temporary)
            return path

        if len(self._jobs) < 4:  # a key held down must not pile up pictures in memory
            self._jobs.append(self._writer.submit(save))
