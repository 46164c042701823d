"""The exhibit's log: a few files of bounded size."""

import logging
import sys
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

    def handleError(self, record: logging.LogRecord) -> None:
        """In place of printing a traceback."""
        if isinstance(error := sys.exception(), OSError):
            raise error
