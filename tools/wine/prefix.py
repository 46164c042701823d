"""A Wine prefix of its own, in which a Windows Python can run swingchain."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

# pydantic asks for its random bytes from a library that Wine 8 lacks.
_RANDOM_SOURCE = """
unsigned char __stdcall SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int __stdcall ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, (unsigned long) count);
}
"""
MINGW = ("x86_64-w64-mingw32-gcc",)


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


class WinePrefix:
    def __init__(self, folder: Path, display: str = "") -> None:
        self.folder = folder
        ours = ("SDL_", "PYTHON", "NUMBA_", "XDG_")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            "DISPLAY": display,
            "HOME": str(folder),  # Wine would otherwise link Pictures to the real user's.
            "LC_ALL": "C.UTF-8",  # Wine reads the names of files in this encoding.
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # numpy needs more of the C library than Wine's own copy has.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=;winemenubuilder.exe=",
        }

    def create(self, compiler: Sequence[str] = MINGW) -> None:
        """`compiler` is the command of a C compiler for Windows. It does nothing a second time."""
        library = self.folder / "drive_c/windows/system32/bcryptprimitives.dll"
        self.folder.mkdir(parents=True, exist_ok=True)
        if not library.exists():
            for words in (("wineboot", "-i"), ("winecfg", "-v", "win10")):
                quiet = subprocess.DEVNULL
                subprocess.run(["wine", *words], env=self.environment, stderr=quiet, check=True)
        if not library.exists():
            source = self.folder / "random.c"
            source.write_text(_RANDOM_SOURCE)
            subprocess.run([*compiler, "-shared", source, "-o", library, "-ladvapi32"], check=True)

    def stop(self) -> None:
        """End every program in this prefix."""
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=self.environment, check=False)
