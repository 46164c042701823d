"""Where a command's result goes: standard output, or a file that appears whole or not at all."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from render.errors import BadInput, Failure


@contextmanager
def output_file(path: Path, source: Path) -> Iterator[Path]:
    """The path to write in place of `path`. `source` is the preset, which must not be replaced."""
    from presets.files import whole_file

    try:
        if path.is_dir():
            raise BadInput(f"cannot write {path}: it is a folder; give the name of a file")
        if path.is_file() and path.samefile(source):
            raise BadInput(f"cannot write {path}: it is the preset; give another name")
        if not path.parent.is_dir():
            raise Failure(f"cannot write {path}: the folder {path.parent} does not exist")
        with whole_file(path) as temporary:
            yield temporary
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror or error}") from error


@contextmanager
def text_output(path: Path | None, source: Path) -> Iterator[TextIO]:
    """A stream with LF line ends: standard output for no path or `-`, or else the file."""
    if path is None or str(path) in ("-", "/dev/stdout"):
        yield sys.stdout
        return
    with (
        output_file(path, source) as target,
        target.open("w", encoding="utf-8", newline="\n") as stream,
    ):
        yield stream
