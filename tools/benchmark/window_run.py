"""One run of a window under an Xvfb of its own, watched from outside. Linux only."""

import csv
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sim.chain import Floats
from tools.processes import PROGRAM, processor_seconds, resident_megabytes
from tools.virtual_screen import virtual_screen

HERE = Path(PROGRAM[1]).parent
_PATIENCE = 300.0  # s beyond a run's duration, which is enough to compile the kernels


@dataclass(frozen=True)
class Case:
    preset: str | None  # a name or a path; None is the plain pygame frame
    size: str = "1920x1080"
    ghosts: int | None = None  # None leaves the window free to lower the preset's count
    is_full: bool = True  # in quality
    is_paused: bool = False
    xdotool: str = ""  # arguments to run xdotool with at the first frame; {window} is filled in
    settling: float = 0.5  # s at the start that are not measured

    def command(self, checkout: Path) -> list[str]:
        """For a checkout or a download. One with no `--quality` may lower its quality."""
        if self.preset is None:
            return [sys.executable, str(Path(__file__).with_name("plain_frame.py"))]
        is_download = (checkout / "runtime").is_dir()
        program = (
            [checkout / "swingchain"] if is_download else [sys.executable, checkout / "main.py"]
        )
        sources = checkout.glob("render/*/*.py")
        has_quality = is_download or any(
            b'"--quality"' in source.read_bytes() for source in sources
        )
        return [
            *(*map(str, program), "run", self.preset),
            *(["--ghosts", str(self.ghosts)] * (self.ghosts is not None)),
            *(["--quality", "full"] * (self.is_full and has_quality)),
            *(["--paused"] * self.is_paused),
        ]


@dataclass(frozen=True)
class Run:
    launch: float  # s from starting the process to the first frame in which the chain has moved
    log: dict[str, Floats]  # by column, for the measured frames
    resident: float  # MB at most, while those frames are drawn
    processor: float  # share of one core meanwhile, with the process that plays the sound


def play(case: Case, seconds: float, checkout: Path = HERE) -> Run:
    """Run the program once, for `seconds` after it has settled."""
    duration, command = case.settling + seconds, case.command(checkout)
    with virtual_screen(case.size) as environment, tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "frames.csv")
        options = ["--size", case.size, "--duration", str(duration), "--log", str(log)]
        environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONPATH": str(checkout)}
        started = time.perf_counter()
        deadline = started + duration + _PATIENCE
        with subprocess.Popen([*command, *options], env=environment) as process:

            def is_running() -> bool:
                return process.poll() is None and time.perf_counter() < deadline

            try:
                while is_running() and not _has_begun(_rows(log), case.is_paused):
                    time.sleep(0.005)
                begun, samples = time.perf_counter(), []
                if case.xdotool:
                    window = _xdotool(f"search --onlyvisible --pid {process.pid}", environment)
                    _xdotool(case.xdotool.format(window=window.split()[-1]), environment)
                family = _family(process.pid)
                while is_running():
                    with suppress(FileNotFoundError, ProcessLookupError):  # It may be ending.
                        used = sum(map(processor_seconds, family)), resident_megabytes(process.pid)
                        samples.append((time.perf_counter() - begun, *used))
                    time.sleep(0.1)
            finally:
                process.kill()
        if process.returncode:
            raise SystemExit(f"`{' '.join(command)}` failed or hung.")
        rows = [row for row in _rows(log) if float(row["wall"]) >= case.settling]
    # Samples near the end may catch the program as it frees its memory.
    judged = [sample for sample in samples if case.settling <= sample[0] <= duration - 0.2]
    if len(rows) < 2 or len(judged) < 2:
        raise SystemExit(f"`{' '.join(command)}` drew too few frames to judge.")
    ages, used_seconds, resident = np.transpose(judged)
    columns = {name: np.array([float(row[name]) for row in rows]) for name in rows[0]}
    return Run(begun - started, columns, resident.max(), np.ptp(used_seconds) / np.ptp(ages))


def _xdotool(arguments: str, environment: dict[str, str]) -> str:
    command = ["xdotool", *arguments.split()]
    return subprocess.check_output(command, env=environment, stderr=subprocess.DEVNULL, text=True)


def _family(pid: int) -> list[int]:
    found = subprocess.run(["pgrep", "-P", str(pid), "-f", "render.sound"], stdout=subprocess.PIPE)
    return [pid, *map(int, found.stdout.split())]


def _has_begun(rows: Sequence[dict[str, str]], is_paused: bool) -> bool:
    return any(is_paused or float(row["t"]) > 0 for row in rows)


def _rows(log: Path) -> list[dict[str, str]]:
    text = log.read_text() if log.exists() else ""
    return list(csv.DictReader(text.split("\n")[:-1]))  # the last line may be half written
