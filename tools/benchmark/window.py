"""The real window under an Xvfb of its own: frame rate, memory and launch time. Linux only."""

import argparse
import csv
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from tools.processes import PROGRAM, resident_megabytes
from tools.virtual_screen import virtual_screen

_BUDGET = 16.7  # ms for a frame
_PATIENCE = 180.0  # s beyond a run's duration, which is enough to compile the kernels


@dataclass(frozen=True)
class Case:
    preset: str  # a name or a path
    size: str = "1920x1080"
    ghosts: int | None = None  # None leaves the window free to lower the preset's count
    settling: float = 0.0  # s at the start that are not judged
    keys: str = ""  # pressed through xdotool at the start

    @property
    def arguments(self) -> list[str]:
        ghosts = [] if self.ghosts is None else ["--ghosts", str(self.ghosts)]
        return [self.preset, "--size", self.size, *ghosts]


CASES = (
    Case("double", ghosts=10_000),
    Case("double", "3840x2160", settling=3.0),
    Case("double", ghosts=10_000, keys="e 1 2 3 4 5 m", settling=2.0),
)


@dataclass(frozen=True)
class Run:
    launch: float  # s from starting the process to the first frame in which the chain has moved
    walls: list[float]  # s, for each judged frame
    frame_ms: list[float]
    resident: list[float]  # MB, sampled while those frames are drawn


def report(seconds: float = 30.0, launches: int = 5, cases: Sequence[Case] = CASES) -> None:
    """Print a row for each case, judged over `seconds`, then the launch time."""
    if shutil.which("Xvfb") is None or sys.platform != "linux":
        raise SystemExit("The window's benchmark needs Linux and Xvfb.")
    first = Case("double")
    play(first, 0.5)  # fills the kernels' cache
    print(f"| Window, {seconds:g} s | fps | Median ms | 99% ms | Under {_BUDGET} ms | RSS, MB |")
    print("|---|---|---|---|---|---|")
    for case in cases:
        run = play(case, seconds)
        fps = (len(run.walls) - 1) / (run.walls[-1] - run.walls[0])
        median, slow = np.percentile(run.frame_ms, [50, 99])
        share = np.mean(np.less(run.frame_ms, _BUDGET))
        label = " ".join(case.arguments) + (f", keys {case.keys}" if case.keys else "")
        label += f", after {case.settling:g} s" if case.settling else ""
        memory = f"{run.resident[0]:.0f} to {run.resident[-1]:.0f}, peak {max(run.resident):.0f}"
        print(f"| {label} | {fps:.1f} | {median:.1f} | {slow:.1f} | {share:.1%} | {memory} |")
    times = [play(first, 0.5).launch for _ in range(launches)]
    print(
        f"\nLaunch to first moving frame, kernels cached: {statistics.median(times):.2f} s "
        f"(median of {launches}; {min(times):.2f} to {max(times):.2f})"
    )


def play(case: Case, seconds: float) -> Run:
    """Run the program once, for `seconds` after it has settled."""
    duration = case.settling + seconds
    with virtual_screen(case.size) as environment, tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "frames.csv")
        options = [*case.arguments, "--duration", str(duration), "--log", str(log)]
        started = time.perf_counter()
        with subprocess.Popen([*PROGRAM, "run", *options], env=environment) as process:
            try:
                press = partial(_press, case.keys, environment)
                moved, samples = _watch(process, log, started + duration + _PATIENCE, press)
            finally:
                process.kill()
        if process.returncode:
            raise SystemExit(f"`run {' '.join(case.arguments)}` failed or hung.")
        rows = [row for row in _rows(log) if float(row["wall"]) >= case.settling]
    # Samples near the end may catch the program as it frees its memory.
    resident = [size for age, size in samples if case.settling <= age <= duration - 0.2]
    if len(rows) < 2 or not resident:
        raise SystemExit(f"`run {' '.join(case.arguments)}` drew too few frames to judge.")
    walls, frame_ms = ([float(row[name]) for row in rows] for name in ("wall", "frame_ms"))
    return Run(moved - started, walls, frame_ms, resident)


def _press(keys: str, environment: dict[str, str]) -> None:
    if keys:
        subprocess.run(["xdotool", "key", *keys.split()], env=environment, check=True)


def _watch(
    process: "subprocess.Popen[bytes]", log: Path, deadline: float, begin: Callable[[], None]
) -> tuple[float, list[tuple[float, float]]]:
    """When the chain first moved, and samples of the seconds since then and the resident MB."""

    def is_running() -> bool:
        return process.poll() is None and time.perf_counter() < deadline

    while is_running() and not any(float(row["t"]) > 0 for row in _rows(log)):
        time.sleep(0.005)
    moved, samples = time.perf_counter(), []
    begin()
    while is_running():
        samples.append((time.perf_counter() - moved, resident_megabytes(process.pid)))
        time.sleep(0.1)
    return moved, samples


def _rows(log: Path) -> list[dict[str, str]]:
    text = log.read_text() if log.exists() else ""
    return list(csv.DictReader(text.split("\n")[:-1]))  # the last line may be half written


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("presets", nargs="*", metavar="PRESET", help="run these at 1080p, not the usual cases")
    add("--seconds", type=float, default=30.0, help="judged in each case (default: 30)")
    add("--launches", type=int, default=5, help="launches to time (default: 5)")
    options = parser.parse_args()
    cases = [Case(preset) for preset in options.presets] or CASES
    report(options.seconds, max(1, options.launches), cases)


if __name__ == "__main__":
    main()
