"""Run the real program, as a user does, and read what it wrote."""

import csv
import io
import os
import signal
import subprocess
import time
from contextlib import contextmanager

import numpy as np

from tools.processes import PROGRAM

PATIENCE = 240  # s: only a hang takes this long, even with a first compile on a busy machine
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def environment(extra=None):
    """The tests' environment with no display, so that no window opens on the user's desktop."""
    kept = {name: value for name, value in os.environ.items() if name not in _DISPLAY_VARIABLES}
    return {**kept, "PYTHONIOENCODING": "utf-8", **(extra or {})}


def heed_signals():
    """A `preexec_fn`. Tests that run in the background, or under nohup, inherit some as ignored."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def _settings(env, popen):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return {**pipes, "encoding": "utf-8", "env": environment(env), **popen}


def swingchain(*arguments, status=0, env=None, program=PROGRAM, **popen):
    """Run to the end. Asserts the exit status, and that there was no traceback."""
    command = [*program, *map(str, arguments)]
    result = subprocess.run(command, timeout=PATIENCE, check=False, **_settings(env, popen))
    assert "Traceback" not in str(result.stderr), result.stderr
    assert result.returncode == status, f"exit status {result.returncode}: {result.stderr}"
    return result


@contextmanager
def running(*arguments, env=None, program=PROGRAM, **popen):
    """The running process, which is ended with the block if it has not ended by itself."""
    with subprocess.Popen([*program, *map(str, arguments)], **_settings(env, popen)) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, what="the condition", patience=PATIENCE, process=None):
    """Poll until `condition()` gives something true, and return that. `process` must live on."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        if process is not None and process.poll() is not None:
            errors = process.stderr.read() if process.stderr else ""
            raise AssertionError(f"the program ended before {what}: {errors}")
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def read_table(text):
    """CSV as a dictionary of columns. A last row that is still being written is left out."""
    header, *rows = csv.reader(io.StringIO(text[: text.rfind("\n") + 1]))
    values = np.array(rows, dtype=float).reshape(len(rows), len(header))
    return dict(zip(header, values.T, strict=True))
