"""`--log`, of `run` and `exhibit`: a CSV row for each frame, flushed as it goes."""

import contextlib
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from render.apps.export.table import column_names, format_row
from render.errors import Failure, is_closed_pipe
from sim.sample import Sample

if TYPE_CHECKING:  # The log is opened before the kernels, which these would load.
    from render.stage.knob_input import KnobInput
    from render.stage.stage import Stage
    from render.window.display import Display

FRAME_COLUMNS = (
    *("wall", "frame_ms", "held", "pivot_px", "pivot_py", "tip_px", "tip_py"),
    *("ghosts", "glow", "score", "knob", "button", "axis", "ghost_lag"),
)


def _header(links: int) -> str:
    return ",".join([*column_names(links), *FRAME_COLUMNS])


def _can_take(path: Path, links: int) -> bool:
    """Whether the file is empty, or has the columns for this many links."""
    with contextlib.suppress(OSError), path.open(encoding="utf-8", errors="replace") as stream:
        return stream.readline().strip() in ("", _header(links))
    return False


class FrameLog:
    """When the number of links changes, log.csv goes on in log-2.csv, then log-3.csv."""

    def __init__(self, path: Path, links: int, resumes: bool = False) -> None:
        """A log that `resumes` erases nothing, and has only one file for each number of links."""
        self._first = path
        self._resumes = resumes
        self._paths: dict[int, Path] = {}  # of a log that resumes, by the number of links
        self._path = path
        if resumes and path.is_file() and not _can_take(path, links):
            self._path = self._unused_path()
        self._stream = self._open(links)

    def write(
        self, stage: "Stage", display: "Display", knob: "KnobInput", wall: float, work: float
    ) -> None:
        """The frame began at `wall`, and took `work`. Both are in s."""
        snapshot = stage.session.snapshot
        chosen = snapshot.chosen
        # The log has columns for one tip, which is the last.
        pixels = stage.scene.camera.to_pixels((chosen.pivot, chosen.tips[-1]))
        score = snapshot.game.score if snapshot.game else 0
        self._write_row(
            chosen.now,
            wall,
            work * 1000,
            snapshot.held_link,
            *(pixels / display.density).ravel().tolist(),
            sum(each.ghosts.count for each in snapshot.pendulums),
            stage.scene.lighting.shrink,
            int(score) if score % 1 == 0 else score,
            round(knob.counts, 3),
            display.controllers.last_button,
            display.controllers.last_axis,
            snapshot.ghost_lag,
        )

    def close(self) -> None:
        with contextlib.suppress(OSError):  # the write that failed has been reported
            self._stream.close()

    def _write_row(self, sample: Sample, *frame: float) -> None:
        """`frame` holds a value for each of FRAME_COLUMNS."""
        if (links := len(sample.theta)) != self._links:
            self.close()
            if self._first.is_file():  # a pipe or a device just gets a new header
                is_first = self._resumes and _can_take(self._first, links)
                self._path = (
                    self._first if is_first else self._paths.get(links) or self._unused_path()
                )
            self._stream = self._open(links)
        self._put(self._stream, ",".join([format_row(sample), *map(repr, frame)]))

    def _unused_path(self) -> Path:
        names = (self._first.with_stem(f"{self._first.stem}-{n}") for n in count(2))
        return next(name for name in names if not name.exists())

    def _open(self, links: int) -> TextIO:
        self._links = links
        if self._resumes:
            self._paths[links] = self._path
        try:
            stream = self._path.open(
                "a" if self._resumes else "w", encoding="utf-8", newline="\n", buffering=1
            )
        except OSError as error:
            raise self._failure(error) from error
        if not (self._resumes and stream.seekable() and stream.tell()):
            self._put(stream, _header(links))
        return stream

    def _put(self, stream: TextIO, line: str) -> None:
        try:
            stream.write(line + "\n")
        except OSError as error:
            if is_closed_pipe(error):
                raise
            raise self._failure(error) from error

    def _failure(self, error: OSError) -> Failure:
        return Failure(f"cannot write the log {self._path}: {error.strerror or error}")
