"""Run the Windows build under Wine: `python -m tools.wine FOLDER [--only STEP] [TEST ...]`."""

import argparse
import csv
import json
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tools.virtual_screen import x_server
from tools.wine.bottle import Bottle, windows_path

_PATIENCE = 600  # s, which allows for a first compile

Found = TypeVar("Found")


def wait_for(find: Callable[[], Found | None], what: str, program: subprocess.Popen[str]) -> Found:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline and program.poll() is None:
        with suppress(OSError, ValueError, IndexError):  # a file that is still being written
            if found := find():
                return found
        time.sleep(0.1)
    output = program.communicate()[0] if program.poll() is not None else ""
    raise SystemExit(f"gave up waiting for {what}\n{output}")


def xdotool(bottle: Bottle, *words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], env=bottle.environment, check=True)


def window(bottle: Bottle) -> None:
    """Throw a hanging chain, save it, and quit."""
    preset, log = bottle.folder / "hanging.yaml", bottle.folder / "log.csv"
    preset.write_text("links: [{length: 1, mass: 1, repeat: 2}]\n")
    log.unlink(missing_ok=True)

    def row() -> dict[str, float]:
        rows = list(csv.DictReader(log.read_text().splitlines()[:-1]))
        return {name: float(value) for name, value in rows[-1].items()}

    def saved() -> set[Path]:
        return set(bottle.prefix.glob("drive_c/users/*/AppData/Local/swingchain/presets/*.yaml"))

    before = saved()
    program = bottle.python(
        "main.py", windows_path(preset), "--fullscreen", "--log", windows_path(log)
    )
    wait_for(lambda: row()["wall"] > 2, "the window", program)
    x, y = round(row()["tip_px"]), round(row()["tip_py"])
    xdotool(bottle, "mousemove", x, y, "sleep", 0.3, "mousedown", 1)
    wait_for(lambda: row()["held"], "the catch", program)
    swipe = [("mousemove", x + 16 * step, y - 8 * step, "sleep", 0.01) for step in range(25)]
    xdotool(bottle, *(word for move in swipe for word in move), "mouseup", 1)
    wait_for(lambda: not row()["held"] and row()["work"] > 5, "the throw", program)
    print(f"window: the throw gave {row()['work']:.0f} J")
    xdotool(bottle, "key", "ctrl+s", "sleep", 1, "key", "Return")
    (file,) = wait_for(lambda: saved() - before, "the saved preset", program)
    xdotool(bottle, "key", "ctrl+q")
    output = program.communicate(timeout=_PATIENCE)[0]
    if program.returncode or "Traceback" in output:
        raise SystemExit(f"the window ended badly:\n{output}")
    print(f"window: saved {file.name}, and quit")


def exhibit(bottle: Bottle) -> None:
    """Kill the process that draws, and see another take its place."""
    status = bottle.folder / "state/status.json"
    status.unlink(missing_ok=True)

    def drawing(other_than: int) -> int | None:
        now = json.loads(status.read_text())
        return int(now["pid"]) if now.get("fps") and now["pid"] != other_than else None

    program = bottle.python("main.py", "exhibit", "--state-dir", windows_path(status.parent))
    first = wait_for(lambda: drawing(0), "the exhibit", program)
    bottle.start("taskkill", "/f", "/pid", str(first)).communicate()
    killed = time.monotonic()
    wait_for(lambda: drawing(first), "the exhibit to come back", program)
    print(f"exhibit: drawing again {time.monotonic() - killed:.0f} s after a crash")
    xdotool(bottle, "mousemove", 5, 5, "click", 1, "sleep", 0.5, "key", "ctrl+shift+q")
    if program.wait(_PATIENCE):
        raise SystemExit(f"the exhibit ended badly:\n{program.communicate()[0]}")


def suite(bottle: Bottle, tests: list[str]) -> None:
    program = bottle.python("-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *tests)
    for line in program.stdout or ():
        print(line, end="", flush=True)
    if program.wait():
        raise SystemExit("some tests failed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the Windows Python and the prefix")
    parser.add_argument("--only", choices=("window", "exhibit", "suite"))
    options, tests = parser.parse_known_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    steps: dict[str, Callable[[Bottle], None]] = {
        "window": window,
        "exhibit": exhibit,
        "suite": lambda bottle: suite(bottle, tests),
    }
    with x_server("1280x720") as display:
        bottle = Bottle(options.folder.resolve(), display)
        try:
            bottle.fill()
            for name in [options.only] if options.only else steps:
                steps[name](bottle)
        finally:
            bottle.stop()


if __name__ == "__main__":
    main()
