"""An X server with no monitor, on which the tests and the benchmarks open real windows."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def x_server(size: str, display: str | None = None) -> Iterator[str]:
    """Run Xvfb for the block, and yield its display's name: `display`, or else a free one."""
    reader, writer = os.pipe()
    options = f"-displayfd {writer} -screen 0 {size}x24 -nolisten tcp -noreset".split()
    command = ["Xvfb", *([display] if display else []), *options]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writer)
            with os.fdopen(reader) as announcement:
                number = announcement.readline().strip()
            if not number:
                raise RuntimeError(f"Xvfb could not open a screen of {size}")
            yield f":{number}"
        finally:
            server.terminate()


def display_variables(display: str) -> dict[str, str]:
    """What a program needs to open its window there. An accelerated flip is slow in Xvfb."""
    return {
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "SDL_AUDIODRIVER": "dummy",
    }


@contextmanager
def virtual_screen(size: str) -> Iterator[dict[str, str]]:
    """The environment for a program that is to open its window on a new screen of this size."""
    with x_server(size) as display:
        yield {**os.environ, **display_variables(display)}
