"""The real window and frame loop with no pendulum, so that it starts at once. It notes its keys."""

import json
import sys
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import pygame

from render.input import Key, KeyUp, Typed
from render.window.display import Display
from render.window.events import Translator
from tests.support.cli import wait_for


@contextmanager
def probe(screen, folder, *flags):
    """Its window, and a function that gives the events since it was last called."""
    path, seen = folder / "events", 0
    path.write_text("")

    def lines():
        return [json.loads(line) for line in path.read_text().split("\n")[:-1]]

    def news():
        nonlocal seen
        window.key("F9")  # marks the end
        end = {"kind": "KeyUp", "key": pygame.K_F9}
        wait_for(lambda: end in lines()[seen:], "the keys", process=window.process)
        fresh = lines()[seen:]
        seen += len(fresh)
        return [each for each in fresh if each.get("key") != pygame.K_F9]

    program = sys.executable, "-m", "tests.render.window.probe"
    with screen.open(path, *flags, program=program, cwd=Path(__file__).parents[3]) as window:
        news()
        yield window, news


def _main(path, *flags):
    display, translator = Display((640, 480), "fullscreen" in flags), Translator()
    if "unattended" in flags:
        display.leave_unattended()
    with Path(path).open("a", buffering=1) as notes:
        while True:
            now = pygame.time.get_ticks() / 1000
            for event in translator.read(display.events(), (640, 480), 1.0, now, now):
                if event == Key(pygame.K_F11):
                    display.toggle_fullscreen()
                if isinstance(event, Key | KeyUp | Typed):
                    print(json.dumps({"kind": type(event).__name__, **asdict(event)}), file=notes)
            display.surface()
            display.flip()
            pygame.time.wait(10)


if __name__ == "__main__":
    _main(*sys.argv[1:])
