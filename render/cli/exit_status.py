"""From whatever ended a command to a message on standard error and an exit status."""

import os
import sys
import traceback
from collections.abc import Callable

from render.cli.console import flush_or_discard, tell
from render.cli.options import UsageError
from render.errors import BadInput, Failure, is_closed_pipe
from render.extras import is_download

SUCCESS, FAILURE, BAD_INPUT = 0, 1, 2
DEBUG_VARIABLE = "SWINGCHAIN_DEBUG"


def report(error: BaseException, on_failure: Callable[[str], object] | None = None) -> int:
    """Say what went wrong, and return the exit status."""
    flush_or_discard(sys.stdout)
    if isinstance(error, UsageError) and on_failure:
        on_failure(error.complaint)
    if isinstance(error, SystemExit):  # argparse has printed the help or its complaint.
        return error.code if isinstance(error.code, int) else FAILURE
    if is_closed_pipe(error):
        return SUCCESS
    if os.environ.get(DEBUG_VARIABLE):
        tell("".join(traceback.format_exception(error)).rstrip())
    status, message = explain(error)
    tell(message)
    if on_failure and not isinstance(error, KeyboardInterrupt):
        on_failure(message)
    return status


def explain(error: BaseException) -> tuple[int, str]:
    """The exit status, and the message."""
    match error:
        case BadInput():
            return BAD_INPUT, f"swingchain: {error}"
        case Failure():
            return FAILURE, f"swingchain: {error}"
        case KeyboardInterrupt():
            return FAILURE, "swingchain: interrupted"
        case MemoryError():
            return FAILURE, "swingchain: out of memory"
        case OSError():
            place = f"{error.filename}: " if error.filename else ""
            return FAILURE, f"swingchain: {place}{error.strerror or error}"
        case ImportError():
            advice = "In a checkout, `python tools/start.py` installs all that is needed."
            if is_download():
                advice = "Unpack the whole download again, and keep its files together."
            return FAILURE, f"swingchain: a package is missing or broken: {error}\n{advice}"
    return _explain_from_layers(error)


def _explain_from_layers(error: BaseException) -> tuple[int, str]:
    try:
        # Imported late, since `sim` loads numpy.
        from presets.errors import PresetError
        from sim.errors import SimulationError
    except Exception:  # Their import may be the very thing that failed.
        return FAILURE, _unexpected(error)
    if isinstance(error, PresetError):
        return BAD_INPUT, "\n".join(error.problems)
    if isinstance(error, SimulationError):
        return FAILURE, f"swingchain: {error}"
    return FAILURE, _unexpected(error)


def _unexpected(error: BaseException) -> str:
    return (
        f"swingchain: unexpected {type(error).__name__}: {error}\n"
        f"This is a bug. Set {DEBUG_VARIABLE}=1 and run again to see where it happened."
    )
