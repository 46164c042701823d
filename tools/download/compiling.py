"""Compiling a download's bytecode and kernels, by running its own Python."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sim.native.levels import LEVELS, PRECOMPILED, level_variables
from tools.download.requirements import BuildError
from tools.download.systems import System
from tools.wine.prefix import WinePrefix, windows_path

_INSIDE = Path(__file__).with_name("inside.py")


class DownloadPython:
    """It runs under `wine`, if that is given."""

    def __init__(self, runtime: Path, system: System, wine: WinePrefix | None) -> None:
        self._runtime = runtime
        self._system = system
        self._wine = wine

    def compile_bytecode(self) -> None:
        """It is checked by the source's hash, since unpacking changes the files' dates."""
        library = self._runtime / self._system.library
        mode = "--invalidation-mode", "checked-hash"
        # With -s, a file names no folder of the computer that built it.
        self._run("-m", "compileall", "-q", "-f", *mode, "-s", self._runtime, library)

    def draw_icon(self, path: Path) -> None:
        self._run(_INSIDE, "draw_icon", path)

    def trim_locales(self) -> None:
        self._run(
            _INSIDE, "trim_locales", self._runtime / self._system.packages / "babel/locale-data"
        )

    def compile_kernels(self, scratch: Path) -> None:
        """For each level of x86-64. Other processors compile at their first start."""
        if self._system.processor != "x86_64":
            return
        *others, lowest = LEVELS
        calls = scratch / "kernels.pickle"
        self._run(_INSIDE, "list_kernels", calls, **level_variables(lowest))
        with ThreadPoolExecutor() as pool:
            jobs = [
                pool.submit(self._run, _INSIDE, "compile_kernels", calls, **level_variables(level))
                for level in others
            ]
        for job in jobs:
            job.result()
        files = list((self._runtime / self._system.packages / "swingchain").rglob("*.nbc"))
        if not files or len(files) % len(LEVELS):
            raise BuildError(f"{len(files)} kernels were compiled, for {len(LEVELS)} levels")
        for file in files:  # numba has put them into `__pycache__`.
            folder = file.parent.with_name(PRECOMPILED)
            folder.mkdir(exist_ok=True)
            file.rename(folder / file.name)

    def _run(self, *arguments: str | Path, **variables: str) -> None:
        wine = self._wine
        words = [
            windows_path(each) if wine and isinstance(each, Path) else each for each in arguments
        ]
        inherited = wine.environment if wine else os.environ
        environment = {
            name: text for name, text in inherited.items() if not name.startswith("NUMBA_")
        }
        python = self._runtime / self._system.interpreter
        # The streams are pipes, since a Windows Python under Wine cannot start on a file.
        result = subprocess.run(
            [*(["wine"] if wine else []), python, "-I", "-B", *words],
            env=environment | variables,
            input=b"",
            capture_output=True,
            check=False,
        )
        if result.returncode:
            output = (result.stdout + result.stderr).decode(errors="replace")
            raise BuildError(f"the download's Python failed:\n{output}")
