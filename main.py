"""The swingchain command line: parse, call one function, report errors."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from render.cli.console import prepare_console
from render.cli.exit_status import report
from render.cli.interrupts import catch_interrupts
from render.cli.parser import parse

__version__ = "0.1.0"


def main(
    arguments: Sequence[str] | None = None, on_failure: Callable[[str], object] | None = None
) -> int:
    """Run one command, and return 0 for success, 2 for bad input or 1 for any other failure.

    A failure's message goes to standard error, and then to `on_failure`.
    """
    _prepare_imports()
    prepare_console()
    try:
        with catch_interrupts():
            options = parse(sys.argv[1:] if arguments is None else arguments, __version__)
            options.execute(options)
            sys.stdout.flush()
    except (Exception, KeyboardInterrupt, SystemExit) as error:
        return report(error, on_failure)
    return 0


def launch() -> int:
    """What a download's launchers call. They give their folder and their kind, then arguments."""
    from render.cli import launchers

    _prepare_imports()
    launchers.isolate_children()
    folder, launcher, *arguments = sys.argv[1:]
    on_failure = launchers.show_failure if launchers.is_unwatched(arguments) else None
    return main(launchers.command_line(launcher, arguments, Path(folder)), on_failure)


def _prepare_imports() -> None:
    """pygame and numpy read these when they are imported, which nothing above has done."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for system in ("X11", "WAYLAND"):  # pygame would name the window's class after the script.
        os.environ[f"SDL_VIDEO_{system}_WMCLASS"] = "swingchain"


if __name__ == "__main__":
    sys.exit(main())
