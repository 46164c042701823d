"""A real window whose state is read from its `--log`."""

from contextlib import contextmanager

import numpy as np

from tests.support.cli import read_table, wait_for


class Log:
    def __init__(self, path):
        self.path = path

    def table(self):
        text = self.path.read_text() if self.path.exists() else ""
        return read_table(text) if text.count("\n") > 1 else None

    def last(self):
        return {name: column[-1] for name, column in wait_for(self.table, "a frame").items()}

    def until(self, holds, what="the window to react"):
        """The first last row, from now on, of which `holds` is true."""
        return wait_for(lambda: holds(row := self.last()) and row, what, patience=30)

    def after(self, seconds):
        wall = self.last()["wall"]
        return self.until(lambda row: row["wall"] >= wall + seconds)


def tip(row):
    return np.array([row["tip_px"], row["tip_py"]])


def pivot(row):
    return np.array([row["pivot_px"], row["pivot_py"]])


@contextmanager
def logged_window(screen, path, *arguments, **settings):
    with screen.open(*arguments, "--log", path, **settings) as window:
        log = Log(path)
        log.last()
        yield window, log
