"""`swingchain run`: open the window at once, then load what it needs and play."""

import gc
from contextlib import ExitStack

import pygame

from presets.library import find_preset
from presets.schema import Preset
from render.draw.theme import THEMES
from render.errors import BadInput
from render.window.display import Display
from render.window.frame_log import FrameLog
from render.window.options import WindowOptions
from render.window.splash import wait_for
from render.workbench.source import Source


def load_kernels() -> None:
    from render.scene.warm_up import warm_up  # here, so that numba loads behind the splash

    warm_up()


def _wants_out(event: pygame.Event) -> bool:
    escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
    return escape or event.type in (pygame.QUIT, pygame.WINDOWCLOSE)


def run_window(options: WindowOptions) -> None:
    path = find_preset(options.preset)

    def adjusted(preset: Preset) -> Preset:
        return preset.with_counts(options.links, options.ghosts)

    source = Source(path, adjusted)
    preset = source.read()
    if options.log and options.log.is_file() and options.log.samefile(path):
        raise BadInput(f"cannot write the log {options.log}: it is the preset")

    with ExitStack() as cleanup:
        display = Display(options.size, options.fullscreen)
        cleanup.callback(display.close)
        log = FrameLog(options.log, len(preset.links)) if options.log else None
        if log:
            cleanup.callback(log.close)
        if not wait_for(load_kernels, display, THEMES[preset.theme], _wants_out):
            return

        from render.play.session import Session
        from render.window.loop import run_frames
        from render.workbench.actions import Actions
        from render.workbench.app import Workbench

        actions = Actions(Session(preset, paused=options.paused), source, options.ghosts)
        cleanup.callback(actions.exports.finish)
        app = Workbench(display, actions)

        def write_row(wall: float, work: float) -> None:
            assert log is not None
            session, camera = app.session, app.scene.camera
            ends = camera.to_pixels(session.simulation.chain.joints(session.now.theta)[[0, -1]])
            points = (ends / display.density).ravel().tolist()
            log.write(session.now, wall, work * 1000, session.held_link, *points)

        gc.freeze()  # a full collection over numba's objects would cost several frames
        run_frames(display, app, options.fps, options.duration, [write_row] if log else [])
