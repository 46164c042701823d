"""A real X server with a real pointer and keyboard: Xvfb, driven by xdotool.

def test_pause(screen):
    with screen.open("double", "--size", "800x600") as window:
        window.key("space")
"""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import pytest

from tests.support.cli import PATIENCE, environment, running, wait_for
from tools.virtual_screen import display_variables, x_server


@dataclass
class Screen:
    display: str

    @property
    def env(self):
        return display_variables(self.display)

    def xdotool(self, *arguments, check=True):
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=environment(self.env),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=check,
        ).stdout.strip()

    @contextmanager
    def open(self, *arguments, env=None, **settings):
        """Start swingchain with these arguments, and give its window the focus."""
        with running(*arguments, env={**self.env, **(env or {})}, **settings) as process:

            def focused():
                """SDL replaces its window when it turns to OpenGL, so one found may be gone."""
                found = self.xdotool("search", "--onlyvisible", "--pid", process.pid, check=False)
                with suppress(IndexError, subprocess.CalledProcessError):
                    window = Window(self, process, found.split()[-1])
                    window.focus()
                    return window

            yield wait_for(focused, "the window", process=process)


@dataclass
class Window:
    screen: Screen
    process: subprocess.Popen
    id: str

    def focus(self):
        self.screen.xdotool("windowfocus", "--sync", self.id)

    def move(self, x, y):
        """Put the pointer at a place in window coordinates."""
        self.screen.xdotool("mousemove", "--window", self.id, "--", round(x), round(y))

    def press(self, button=1):
        self.screen.xdotool("mousedown", button)

    def release(self, button=1):
        self.screen.xdotool("mouseup", button)

    def key(self, *names):
        self.screen.xdotool("key", *names)

    def resize(self, width, height):
        self.screen.xdotool("windowsize", "--sync", self.id, width, height)

    def wait(self):
        """Wait for the program to end, and assert that it ended well."""
        _, errors = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, errors
        assert "Traceback" not in errors, errors


@pytest.fixture(scope="session")
def xvfb():
    """One server for the whole run. Tests ask for `screen`."""
    if missing := [tool for tool in ("Xvfb", "xdotool") if shutil.which(tool) is None]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")
    with x_server("1920x1080") as display:
        yield Screen(display)


@pytest.fixture
def screen(xvfb):
    """The screen. A test that fails in mid-drag leaves no button or key down for the next."""
    yield xvfb
    xvfb.xdotool("mouseup", 1, "keyup", "shift", "mousemove", 1919, 1079)
