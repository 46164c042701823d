"""Standard output and standard error, made safe on any console, pipe or file."""

import codecs
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from anyascii import anyascii


def prepare_console() -> None:
    """End lines with LF everywhere, and spell out what the console's encoding lacks."""
    codecs.register_error("spell", _spell_in_ascii)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Closed by the caller, or started by pythonw.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="spell"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell", newline="\n")


def tell(message: str) -> None:
    """Write a line to standard error, if anyone is listening."""
    with suppress(OSError):
        print(message, file=sys.stderr)
    flush_or_discard(sys.stderr)


def flush_or_discard(stream: TextIO) -> None:
    """Empty a stream's buffer, so that Python has no failed write to complain of as it exits."""
    try:
        stream.flush()
    except OSError:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return anyascii(error.object[error.start : error.end]), error.end
