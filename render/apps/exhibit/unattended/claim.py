"""One exhibit to a state folder, so that two screens on one computer keep their records apart."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout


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
                held.enter_context(FileLock(place / ".lock", timeout=0))
            except Timeout:
                continue
            except (OSError, NotImplementedError):  # read-only, or a file system without locks
                pass
            break
        yield place
