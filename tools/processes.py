"""The command that starts this checkout's program, and what Linux tells of a process."""

import os
import sys
from contextlib import suppress
from pathlib import Path

PROGRAM = (sys.executable, str(Path(__file__).resolve().parents[1] / "main.py"))


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def processor_seconds(pid: int) -> float:
    fields = _status_fields(pid)
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")  # user and system


def is_alive(pid: int) -> bool:
    """An orphan that has ended stays a zombie where nothing collects it, as in a container."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return _status_fields(pid)[0] != "Z"
    return False


def _status_fields(pid: int) -> list[str]:
    """Those after the process's name, which may hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
