"""The exhibit's log: a few files of bounded size."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

_FILE_BYTES = 1_000_000
_OLDER_FILES = 4


class LogFile(RotatingFileHandler):
    """Open only while a line is written, so it may be moved or deleted at any time."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _FILE_BYTES, _OLDER_FILES, "utf-8", True, "backslashreplace")
        layout = "%(asctime)s %(levelname)s %(message)s"
        self.setFormatter(logging.Formatter(layout, "%Y-%m-%d %H:%M:%S"))

    def emit(self, record: logging.LogRecord) -> None:
        """Raises OSError if the line could not be written."""
        try:
            super().emit(record)
        finally:
            self.close()

    def doRollover(self) -> None:
        """Windows cannot move a file that a viewer holds. The log then grows until it can."""
        self.close()
        numbered = [Path(f"{self.baseFilename}.{n}") for n in range(_OLDER_FILES + 1)]
        with suppress(OSError):
            # The log moves first, to number 0, so that nothing is dropped for a move that fails.
            if not numbered[0].exists():
                Path(self.baseFilename).replace(numbered[0])
            gap = next((n for n, path in enumerate(numbered) if not path.exists()), _OLDER_FILES)
            for n in range(gap, 0, -1):
                numbered[n - 1].replace(numbered[n])

    def handleError(self, record: logging.LogRecord) -> None:
        """In place of printing a traceback."""
        if isinstance(error := sys.exception(), OSError):
            raise error
