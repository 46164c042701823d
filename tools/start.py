"""Set up .venv in this checkout, then run swingchain or its tests. It needs only Python.

python tools/start.py [ARGUMENTS]          run swingchain
python tools/start.py --test [ARGUMENTS]   run pytest
python tools/start.py --setup              install the development tools, and stop
"""

# An old Python must be able to read this file, to be told that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
RECEIPT = VENV / "swingchain-installed.txt"


class SetupError(Exception):
    """The message says what the user can do about it."""


def main(arguments: list[str]) -> int:
    mode = arguments[0] if arguments and arguments[0] in ("--test", "--setup") else None
    try:
        set_up(development=mode is not None)
        if mode == "--setup":
            return 0
        if mode == "--test":
            os.chdir(ROOT)
            become([str(PYTHON), "-m", "pytest", "--numprocesses=auto", *arguments[1:]])
        become([str(PYTHON), str(ROOT / "main.py"), *arguments])
    except (SetupError, OSError) as error:
        say(f"could not set up {VENV}: {error}")
    except KeyboardInterrupt:
        say("interrupted; the same command goes on from here")
    return 1


def set_up(development: bool) -> None:
    """Does nothing if this checkout, with this pyproject.toml, was installed before."""
    key = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed = RECEIPT.read_text().split() if RECEIPT.exists() and PYTHON.exists() else []
    if key in installed and (not development or "dev" in installed):
        return

    if not succeeds(PYTHON, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"):
        make_environment()
    installer = find_installer()
    say(f"installing into {VENV}; this is done once, and takes a minute or so")
    if install(installer, ".[plot,video,dev]" if development else ".[plot,video]"):
        RECEIPT.write_text(f"{key} dev" if development else key)
    elif not development and install(installer, "."):
        say("sheets and videos are not available here; all else is. Delete .venv to try again")
        RECEIPT.write_text(key)
    else:
        raise SetupError(
            "the installer failed, for the reason above. It needs the network, and a version of\n"
            "Python that numba supports. To try another Python, delete .venv first."
        )


def install(installer: list[str], target: str) -> bool:
    # Standard output belongs to the command's result, which may be going to a file.
    command = [*installer, "--quiet", "--editable", target]
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def make_environment() -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(f"it needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    if VENV.exists() and any(VENV.iterdir()) and not (VENV / "pyvenv.cfg").exists():
        raise SetupError("it exists, but is not a virtual environment. Move it away.")
    if not succeeds(sys.executable, "-c", "import venv"):
        raise SetupError(f"this Python has no venv module.\n{advice()}")

    import venv

    # Without pip, this works on Debian and Ubuntu too, which ship ensurepip separately.
    venv.create(VENV, clear=True, symlinks=not WINDOWS, with_pip=False)


def find_installer() -> list[str]:
    """A command that installs into .venv. None of them touches the system's packages."""
    # On an older Mac, the newest numba or av may come only as source, which needs a compiler.
    pip_install = ["install", "--prefer-binary", "--no-user", "--disable-pip-version-check"]
    if succeeds(PYTHON, "-c", "import pip") or succeeds(PYTHON, "-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip", *pip_install]
    outside_pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if succeeds(*outside_pip, "list", "--disable-pip-version-check"):
        return [*outside_pip, *pip_install]
    uv = shutil.which("uv")
    if uv:
        return [uv, "pip", "install", "--python", str(PYTHON)]
    raise SetupError(f"this Python has neither ensurepip nor pip.\n{advice()}")


def advice() -> str:
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    return (
        f"On Debian or Ubuntu, run: sudo apt install {package}\n"
        "Elsewhere, install your system's package of pip, or uv. Then run this command again."
    )


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def become(command: list[str]) -> NoReturn:
    """Hand over the terminal, the signals and the exit status."""
    if WINDOWS:  # It has no true exec. Ctrl-C reaches both processes, and is the child's to handle.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def say(message: str) -> None:
    print(f"swingchain: {message}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
