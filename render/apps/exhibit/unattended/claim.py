"""One exhibit to a state folder, so that two screens on one computer keep their records apart."""

import errno
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO


@contextmanager
def claim_folder(folder: Path) -> Iterator[Path]:
    """Yield `folder`, or the first of its subfolders 2, 3, … that no other exhibit is using.

    The system drops the claim however the process ends. A folder that takes no lock counts as free.
    """
    with ExitStack() as held:
        for number in count(1):
            place = folder if number == 1 else folder / str(number)
            try:
                place.mkdir(parents=True, exist_ok=True)
                file = held.enter_context((place / ".lock").open("ab"))
            except OSError:
                break
            if not _is_taken(file):
                break
        yield place


def _is_taken(file: BinaryIO) -> bool:
    """Lock the file, unless another process has."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno == (errno.EACCES if sys.platform == "win32" else errno.EWOULDBLOCK)
    return False
