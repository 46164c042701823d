"""What the launchers of a download do with a double click, a dropped file or a command."""

import os
import stat
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from render.extras import DOWNLOAD_VARIABLE

OWN_EXHIBIT = "exhibit.yaml"  # The exhibit's launcher runs it, if it lies beside the launcher.
_MOST_LINES = 16  # of a message box, which does not scroll
_LINE_LENGTH = 100  # characters


def isolate_children() -> None:
    """Child processes must use the download's Python alone, and write nothing into its folder."""
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    os.environ.update({"PYTHONNOUSERSITE": "1", "PYTHONDONTWRITEBYTECODE": "1"})
    os.environ[DOWNLOAD_VARIABLE] = "1"
    kernels = platformdirs.user_cache_path("swingchain", appauthor=False) / "kernels"
    os.environ.setdefault("NUMBA_CACHE_DIR", str(kernels))


def command_line(launcher: str, arguments: Sequence[str], folder: Path) -> list[str]:
    """What `launcher`, which is "window" or "exhibit" and lies in `folder`, is to run."""
    are_dropped = bool(arguments) and all(map(_is_dropped, arguments))
    if are_dropped:  # Of several files, the first one opens.
        return ["exhibit" if _is_exhibit(Path(arguments[0]), launcher) else "run", arguments[0]]
    if launcher == "window":
        return list(arguments)
    own = folder / OWN_EXHIBIT
    names_file = any(word.lower().endswith((".yaml", ".yml")) for word in arguments)
    return ["exhibit", *arguments, *[str(own)] * (own.is_file() and not names_file)]


def is_unwatched(arguments: Sequence[str]) -> bool:
    """Whether it was started from the desktop, where nobody would see standard error."""
    if sys.stderr is None:  # On Windows, it has no console.
        return True
    is_typed = not all(Path(each).is_absolute() for each in arguments)
    with suppress(OSError):
        # Windows calls even its null device a terminal, but pythonw never has one.
        has_terminal = os.isatty(2) and Path(sys.executable).stem != "pythonw"
        return not (is_typed or has_terminal or stat.S_ISFIFO(os.fstat(2).st_mode))
    return False


def show_failure(message: str) -> None:
    """In a message box, if there is a screen. It returns once that is closed."""
    import pygame

    lines = [part for line in message.splitlines() for part in textwrap.wrap(line, _LINE_LENGTH)]
    shown = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "..."]
    text = "swingchain cannot go on.\n\n" + "\n".join(shown).removeprefix("swingchain: ")
    with suppress(pygame.error):
        pygame.display.message_box("swingchain", text, message_type="error")


def _is_dropped(argument: str) -> bool:
    """A desktop gives a dropped file's whole path."""
    with suppress(OSError):
        return Path(argument).is_absolute() and Path(argument).is_file()
    return False


def _is_exhibit(path: Path, launcher: str) -> bool:
    """A faulty file is taken for what its launcher opens, so that the message fits it."""
    from presets.errors import PresetError
    from presets.exhibit.schema import read_exhibit
    from presets.library import load_preset

    try:
        if launcher == "exhibit":
            load_preset(str(path))
        else:
            read_exhibit(path)
    except PresetError:
        return launcher == "exhibit"
    return launcher != "exhibit"
