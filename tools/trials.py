"""Jobs that a user does, tried from outside on a copy of swingchain that may run under Wine."""

import csv
import json
import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tools.wine.prefix import windows_path

PATIENCE = 300  # s, which allows for a first compile
_TABS_TO_SAVE = 10  # in Share: past four pages, three shapes and two formats

Found = TypeVar("Found")


@dataclass(frozen=True)
class Copy:
    """A copy of the program, and the surroundings in which it runs."""

    window: Sequence[str]  # the command of the program
    exhibit: Sequence[str]  # the command of its exhibit
    environment: dict[str, str]
    folder: Path  # for the trials' own files
    home: Path  # Somewhere in it, the program saves the user's files.
    has_video: bool = True

    @property
    def is_windows(self) -> bool:
        return "WINEPREFIX" in self.environment

    def start(self, *words: str | Path, is_watched: bool = True) -> subprocess.Popen[str]:
        """With pipes if it `is_watched`: a Windows Python cannot start on a redirected file."""
        command = [windows_path(w) if self.is_windows and isinstance(w, Path) else w for w in words]
        stream = subprocess.PIPE if is_watched else subprocess.DEVNULL
        return subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=stream,
            stdout=stream,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def xdotool(self, *words: object) -> None:
        environment = os.environ | {"DISPLAY": self.environment["DISPLAY"]}
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True)

    def kill(self, pid: int) -> None:
        if self.is_windows:
            self.start(self.window[0], "taskkill", "/f", "/pid", str(pid)).communicate()
        else:
            os.kill(pid, signal.SIGKILL)

    def saved(self, pattern: str) -> set[Path]:
        return {path for path in self.home.rglob(pattern) if not path.name.startswith(".")}


def wait_for(find: Callable[[], Found | None], what: str, program: subprocess.Popen[str]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline and program.poll() is None:
        with suppress(OSError, ValueError, IndexError):  # a file that is still being written
            if found := find():
                return found
        time.sleep(0.1)
    program.kill()
    raise SystemExit(f"gave up waiting for {what}\n{program.communicate()[0] or ''}")


def finish(program: subprocess.Popen[str], what: str, status: int = 0) -> str:
    """Wait for its end, and return its output."""
    output = program.communicate(timeout=PATIENCE)[0] or ""
    if program.returncode != status or "Traceback" in output:
        raise SystemExit(f"{what} ended badly, with status {program.returncode}:\n{output}")
    return output


def window(copy: Copy) -> None:
    """Throw a hanging chain, save it, make a clip of the throw, and quit."""
    preset, log = copy.folder / "hanging.yaml", copy.folder / "log.csv"
    preset.write_text("links: [{length: 1, mass: 1, repeat: 2}]\n")
    log.unlink(missing_ok=True)

    def row() -> dict[str, float]:
        rows = list(csv.DictReader(log.read_text().splitlines()[:-1]))
        return {name: float(value) for name, value in rows[-1].items()}

    presets, clips = copy.saved("presets/*.yaml"), copy.saved("*.gif")
    program = copy.start(*copy.window, preset, "--fullscreen", "--log", log)
    wait_for(lambda: row()["wall"] > 2, "the window", program)
    x, y = round(row()["tip_px"]), round(row()["tip_py"])
    copy.xdotool("mousemove", x, y, "sleep", 0.3, "mousedown", 1, "sleep", 0.4)
    wait_for(lambda: row()["held"], "the catch", program)
    swipe = [("mousemove", x + 16 * step, y - 8 * step, "sleep", 0.01) for step in range(25)]
    copy.xdotool(*(word for move in swipe for word in move), "mouseup", 1)
    wait_for(lambda: not row()["held"] and row()["work"] > 5, "the throw", program)
    print(f"window: the throw gave {row()['work']:.0f} J")
    copy.xdotool("key", "ctrl+s", "sleep", 1, "key", "Return")
    (file,) = wait_for(lambda: copy.saved("presets/*.yaml") - presets, "the preset", program)
    copy.xdotool(
        "mousemove",
        5,
        5,
        "key",
        "--delay",
        200,
        "c",
        *["Tab"] * (_TABS_TO_SAVE + copy.has_video),
        "Return",
    )
    (clip,) = wait_for(lambda: copy.saved("*.gif") - clips, "the clip", program)
    copy.xdotool("key", "ctrl+q")
    finish(program, "the window")
    print(f"window: saved {file.name} and {clip.name}, and quit")


def exhibit(copy: Copy) -> None:
    """Kill the process that draws, and see another take its place."""
    status = copy.folder / "state/status.json"
    status.unlink(missing_ok=True)

    def drawing(other_than: int) -> int | None:
        now = json.loads(status.read_text())
        return int(now["pid"]) if now.get("fps") and now["pid"] != other_than else None

    program = copy.start(*copy.exhibit, "--state-dir", status.parent)
    first = wait_for(lambda: drawing(0), "the exhibit", program)
    copy.kill(first)
    killed = time.monotonic()
    wait_for(lambda: drawing(first), "the exhibit to come back", program)
    print(f"exhibit: drawing again {time.monotonic() - killed:.0f} s after a crash")
    copy.xdotool("mousemove", 5, 5, "click", 1, "sleep", 0.5, "key", "ctrl+shift+q")
    finish(program, "the exhibit")
