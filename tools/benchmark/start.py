"""The time from launch until the chain moves, on a first start and on later ones."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.scratch_home import user_folders
from tools.virtual_screen import virtual_screen

_ROOT = Path(__file__).resolve().parents[2]
_LATER = 7


def launch(checkout: Path, folder: Path, environment: dict[str, str], linger: float = 0.0) -> float:
    """In s. The kernels are cached in `folder`. The window stays open for `linger` s more."""
    log = folder / "log.csv"
    log.unlink(missing_ok=True)
    own = {"NUMBA_CACHE_DIR": str(folder / "kernels"), "PYTHONPATH": "", **user_folders(folder)}
    command = [sys.executable, str(checkout / "main.py"), "--size", "1920x1080", "--log", str(log)]
    started = time.perf_counter()
    with subprocess.Popen(
        [*command, "--duration", str(0.2 + linger)], env=environment | own
    ) as run:
        while run.poll() is None and not (log.exists() and log.read_text().count("\n") > 2):
            time.sleep(0.005)
        seconds = time.perf_counter() - started
    if run.returncode:
        raise SystemExit(f"{checkout} did not start")
    return seconds


def report(*others: Path) -> None:
    checkouts = [_ROOT, *others]
    with virtual_screen("1920x1080") as environment, tempfile.TemporaryDirectory() as scratch:
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in checkouts]
        pairs = list(zip(checkouts, folders, strict=True))
        # Ours goes last, and lingers, since it goes on compiling after its first frame.
        firsts = [launch(*pair, environment, 30.0 * (pair[0] == _ROOT)) for pair in pairs[::-1]][
            ::-1
        ]
        turns = [[launch(*pair, environment) for pair in pairs] for _ in range(_LATER)]
    for checkout, first, later in zip(checkouts, firsts, zip(*turns, strict=True), strict=True):
        print(f"{checkout.name}: first start {first:.1f} s, later {statistics.median(later):.2f} s")


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    report(*map(Path, sys.argv[1:]))
