"""Run a checkout under Wine: `python -m tools.wine FOLDER [--only STEP] [TEST ...]`."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tools import trials
from tools.bundle import ROOT
from tools.download.systems import PYTHON
from tools.trials import Copy
from tools.virtual_screen import x_server
from tools.wine.prefix import MINGW, WinePrefix, windows_path

_PROGRAMS = "wine", "micromamba", *MINGW, "Xvfb", "xdotool"


def install_python(python: Path) -> None:
    """A Windows Python with the project's dependencies. What is there already is skipped."""
    if not (python / "python.exe").exists():
        conda = "--platform", "win-64", "-c", "conda-forge", f"python={PYTHON}"
        subprocess.run(["micromamba", "create", "-qy", "-p", python, *conda], check=True)
    subprocess.run(
        [
            *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:"),
            *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
            *("--target", python / "Lib/site-packages", "-r", ROOT / "pyproject.toml"),
            *("--extra", "plot", "--extra", "video", "--extra", "test"),
        ],
        check=True,
    )


def checkout_under(wine: WinePrefix, python: Path, folder: Path) -> Copy:
    environment = wine.environment | {
        "WINEPATH": ";".join(map(windows_path, (python, python / "Library/bin"))),
        "NUMBA_CACHE_DIR": windows_path(folder / "kernels"),
        "PYTHONPYCACHEPREFIX": windows_path(folder / "bytecode"),
    }
    program = "wine", str(python / "python.exe"), windows_path(ROOT / "main.py")
    return Copy(program, (*program, "exhibit"), environment, folder, wine.folder)


def suite(copy: Copy, tests: list[str]) -> None:
    pytest = *copy.window[:2], "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"
    program = replace(copy, folder=ROOT).start(*pytest, *tests)
    for line in program.stdout or ():
        print(line, end="", flush=True)
    if program.wait():
        raise SystemExit("some tests failed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the Windows Python and the prefix")
    parser.add_argument("--only", choices=("window", "exhibit", "suite"))
    options, tests = parser.parse_known_args()
    if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
        raise SystemExit(f"install {', '.join(missing)} first; see docs/platforms.md")
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    steps: dict[str, Callable[[Copy], None]] = {
        "window": trials.window,
        "exhibit": trials.exhibit,
        "suite": lambda copy: suite(copy, tests),
    }
    with x_server("1280x720") as display:
        wine = WinePrefix(folder / "prefix", display)
        try:
            install_python(folder / "python")
            wine.create()
            for name in [options.only] if options.only else steps:
                steps[name](checkout_under(wine, folder / "python", folder))
        finally:
            wine.stop()


if __name__ == "__main__":
    main()
