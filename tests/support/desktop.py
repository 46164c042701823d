"""An X server of one test's own, whose keyboard layout and window manager it may choose."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.cli import PATIENCE, environment, wait_for
from tests.support.screen import Screen
from tools.virtual_screen import x_server

# X11's numbers for the keys' positions, named as on the US layout.
POSITIONS = {
    **{key: code for code, key in enumerate("1234567890-=", 10)},
    **{key: code for code, key in enumerate("qwertyuiop[]", 24)},
    **{key: code for code, key in enumerate("asdfghjkl;'", 38)},
    **{key: code for code, key in enumerate("zxcvbnm,./", 52)},
    **{"ctrl": 37, "shift": 50, "altgr": 108, "space": 65},
}
_TOOLS = "Xvfb", "xdotool", "setxkbmap", "openbox", "xprop", "xwininfo", "xclip"


class Desktop(Screen):
    def run(self, *command):
        settings = {"env": environment(self.env), "timeout": PATIENCE}
        return subprocess.check_output(command, text=True, **settings)

    def strike(self, *chords):
        """Press keys by position, such as "ctrl+q", whatever the layout prints on them."""
        for chord in chords:
            codes = [POSITIONS[name] for name in chord.split("+")]
            downs = [word for code in codes for word in ("keydown", code)]
            self.xdotool(*downs, *(word for code in codes[::-1] for word in ("keyup", code)))

    @contextmanager
    def beside(self, *command):
        """Another program, for the length of the block."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment(self.env), **quiet) as process:
            try:
                yield
            finally:
                process.kill()

    @contextmanager
    def managed(self):
        with self.beside("openbox"):
            wait_for(lambda: "_NET_WORKAREA" in self.run("xprop", "-root"), "openbox")
            yield


@contextmanager
def desktop(layout="us"):
    if missing := [tool for tool in _TOOLS if shutil.which(tool) is None]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")
    with x_server("1280x720") as display:
        screen = Desktop(display)
        screen.xdotool(
            "key", "shift"
        )  # the first key brings in xdotool's keyboard, with its layout
        screen.run("setxkbmap", layout)
        yield screen
