"""A Windows Python with the project's dependencies, in a Wine prefix of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_PYTHON = "3.11"  # the `platform` module of later ones calls what Wine 8 lacks
_COMPILER = "x86_64-w64-mingw32-gcc"
_PROGRAMS = "wine", "micromamba", _COMPILER, "Xvfb", "xdotool"
# pydantic asks for its random bytes from a library that Wine 8 lacks.
_RANDOM_SOURCE = """
unsigned char __stdcall SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int __stdcall ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, (unsigned long) count);
}
"""


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


class Bottle:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder, self.prefix, self._python = folder, folder / "prefix", folder / "python"
        ours = ("SDL_", "PYTHON", "NUMBA_", "XDG_")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            "DISPLAY": display,
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=",
            "WINEPATH": ";".join(map(windows_path, (self._python, self._python / "Library/bin"))),
            "NUMBA_CACHE_DIR": windows_path(folder / "kernels"),
            "PYTHONPYCACHEPREFIX": windows_path(folder / "bytecode"),
        }

    def fill(self) -> None:
        """Each step is skipped if it was done before."""
        if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
            raise SystemExit(f"install {', '.join(missing)} first; see docs/platforms.md")
        if not (self._python / "python.exe").exists():
            conda = "--platform", "win-64", "-c", "conda-forge", f"python={_PYTHON}"
            _call("micromamba", "create", "-qy", "-p", self._python, *conda)
        _call(
            *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:"),
            *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON),
            *("--target", self._python / "Lib/site-packages", "-r", ROOT / "pyproject.toml"),
            *("--extra", "plot", "--extra", "video", "--extra", "test"),
        )
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            for words in (("wineboot", "-i"), ("winecfg", "-v", "win10")):
                self.start(*words).communicate()
        if not library.exists():
            compiling = _COMPILER, "-shared", "-xc", "-", "-o", str(library), "-ladvapi32"
            subprocess.run(compiling, input=_RANDOM_SOURCE, text=True, check=True)

    def start(self, *command: str) -> subprocess.Popen[str]:
        """With pipes for its streams: a Windows Python cannot start on a redirected file."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=ROOT,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def python(self, *arguments: str) -> subprocess.Popen[str]:
        return self.start(str(self._python / "python.exe"), *arguments)

    def stop(self) -> None:
        """End every program in this prefix."""
        subprocess.run(["wineserver", "-k"], env=self.environment, check=False)


def _call(*command: str | Path) -> None:
    subprocess.run(command, check=True)
