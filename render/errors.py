"""The two ways in which a command can fail. Each carries a whole message for the user."""

import errno
import sys


class BadInput(Exception):
    """An option or a file that the user must correct. The exit status is 2."""


class Failure(Exception):
    """Sound input that could not be acted on: no display, a full disk. The exit status is 1."""


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the reader of an output has gone, as `head` does. That is no failure."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None  # what Windows says of a write to such a pipe
    return isinstance(error, BrokenPipeError)
