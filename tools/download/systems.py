"""How a download differs from one operating system to another."""

import platform
from pathlib import Path
from typing import NamedTuple

PYTHON = "3.11"  # Later ones call functions that Wine 8 lacks.


class System(NamedTuple):
    name: str
    processor: str
    conda_platform: str
    wheel_platform: str  # as uv names it
    compiler_target: str  # as zig names it
    interpreter: Path  # This and the next lie in the download's folder `runtime`.
    library: Path  # Python's own

    @property
    def is_windows(self) -> bool:
        return self.name == "windows"

    @property
    def packages(self) -> Path:
        return self.library / "site-packages"


_POSIX = Path(f"bin/python{PYTHON}"), Path(f"lib/python{PYTHON}")
_WINDOWS = Path("python.exe"), Path("Lib")
_SYSTEMS = (
    System(
        "linux", "x86_64", "linux-64", "x86_64-manylinux_2_28", "x86_64-linux-gnu.2.17", *_POSIX
    ),
    System(
        "linux",
        "arm64",
        "linux-aarch64",
        "aarch64-manylinux_2_28",
        "aarch64-linux-gnu.2.17",
        *_POSIX,
    ),
    System(
        "windows", "x86_64", "win-64", "x86_64-pc-windows-msvc", "x86_64-windows-gnu", *_WINDOWS
    ),
    System("macos", "x86_64", "osx-64", "x86_64-apple-darwin", "x86_64-macos", *_POSIX),
    System("macos", "arm64", "osx-arm64", "aarch64-apple-darwin", "aarch64-macos", *_POSIX),
)


def system_named(name: str) -> System:
    """With this computer's kind of processor, since the build runs the download's Python."""
    is_arm = platform.machine().lower() in ("aarch64", "arm64") and name != "windows"
    processor = "arm64" if is_arm else "x86_64"
    return next(each for each in _SYSTEMS if (each.name, each.processor) == (name, processor))
