"""A running exhibit, seen from outside as a technician sees it."""

import json
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.cli import PATIENCE, running, wait_for

DUMMY = {"SDL_VIDEODRIVER": "dummy"}


@dataclass
class Kiosk:
    process: subprocess.Popen
    state: Path

    def read(self, name):
        try:
            return (self.state / name).read_text(encoding="utf-8")
        except FileNotFoundError:
            return ""

    def until(self, condition, what):
        return wait_for(condition, what, process=self.process)

    def status(self, wanted=lambda status: True):
        """The first status that is as wanted. One that is not whole fails to parse."""

        def look():
            path = self.state / "status.json"
            return path.exists() and wanted(status := json.loads(path.read_text())) and status

        return self.until(look, "the status")

    def logged(self, text):
        self.until(lambda: text in self.read("exhibit.log"), f"'{text}' in the log")

    def child(self):
        """The drawing process's id, even before it draws."""
        listing = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children")
        return int(self.until(lambda: listing.read_text().split(), "a child")[0])

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.ended()

    def ended(self):
        """Wait for a good end. Returns standard error."""
        output, errors = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, output) == (0, ""), errors
        assert "Traceback" not in errors, errors
        return errors


@contextmanager
def kiosk(state, *arguments, env=DUMMY, size=("--size", "480x360"), **settings):
    with running(
        "exhibit", *arguments, *size, "--state-dir", state, env=env, **settings
    ) as process:
        yield Kiosk(process, state)
