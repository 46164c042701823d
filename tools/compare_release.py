"""Does this checkout give another's results? `python -m tools.compare_release OTHER_CHECKOUT`.

For each built-in preset of the other checkout, compares the bytes of `simulate` and the pixels of
a picture from `record`, words and panels included. Both run in this Python environment.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path

import numpy as np

from tools.scratch_home import user_folders

_HERE = Path(__file__).resolve().parents[1]
_SAME = "same"


def table_difference(ours: Path, theirs: Path) -> str:
    lines = zip_longest(*(path.read_bytes().splitlines(keepends=True) for path in (ours, theirs)))
    return next((f"differs from line {n}" for n, (a, b) in enumerate(lines, 1) if a != b), _SAME)


def picture_difference(ours: Path, theirs: Path) -> str:
    import pygame

    a, b = (pygame.surfarray.array3d(pygame.image.load(path)) for path in (ours, theirs))
    if a.shape != b.shape:
        return "differs in size"
    gaps = np.abs(a.astype(int) - b).max(axis=2)
    if not gaps.any():
        return _SAME
    return f"{np.count_nonzero(gaps):,} pixels differ, by up to {gaps.max()} of 255"


_COMMANDS: dict[str, tuple[str, Callable[[Path, Path], str]]] = {
    "simulate": (".csv", table_difference),
    "record": (".png", picture_difference),
}


def compare(other: Path, arguments: list[str], folder: Path) -> str:
    """Run one command in both checkouts at once, and say how the results differ."""
    suffix, difference = _COMMANDS[arguments[0]]
    ours, theirs = (folder / f"{side}{suffix}" for side in ("ours", "theirs"))

    def failure(checkout: Path, output: Path) -> str:
        output.unlink(missing_ok=True)
        # Each checkout keeps its compiled kernels where its tests do.
        cache = {"NUMBA_CACHE_DIR": str(checkout / ".numba_cache")}
        result = subprocess.run(
            [sys.executable, str(checkout / "main.py"), *arguments, "-o", str(output)],
            cwd=folder,
            env=os.environ | user_folders(folder) | cache,
            capture_output=True,
            text=True,
            check=False,
        )
        said = " ".join(result.stderr.split())
        return f"failed in {checkout}: {said}" if result.returncode else ""

    with ThreadPoolExecutor() as pool:
        failures = list(pool.map(failure, (_HERE, other), (ours, theirs)))
    return "; ".join(filter(None, failures)) or difference(ours, theirs)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.compare_release", description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    parser.add_argument("--only", choices=_COMMANDS, help="compare just this command")
    parser.add_argument("--duration", default="10", help="seconds of motion; 10 by default")
    parser.add_argument("--size", default="1280x720", help="of the pictures; 1280x720 by default")
    options = parser.parse_args()
    other = options.other.resolve()
    names = sorted(path.stem for path in (other / "presets" / "builtin").glob("*.yaml"))
    if not names:
        parser.error(f"{other} is not a checkout of swingchain: it has no built-in presets")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    commands = [options.only] if options.only else list(_COMMANDS)
    print(f"| Preset | {' | '.join(commands)} |\n|---|{'---|' * len(commands)}")
    differing = 0
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            cells = []
            for command in commands:
                size = ["--size", options.size] if command == "record" else []
                arguments = [command, name, "--duration", options.duration, *size]
                cells.append(compare(other, arguments, Path(folder)))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
            differing += set(cells) != {_SAME}
    if differing:
        raise SystemExit(f"{differing} of {len(names)} presets differ.")


if __name__ == "__main__":
    main()
