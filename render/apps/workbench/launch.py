"""`swingchain run`: open the window at once, then load what it needs and play."""

import gc
import logging
from contextlib import ExitStack
from functools import partial

import pygame

from presets.library import find_preset, user_folder
from presets.phrases import is_builtin_language
from presets.schema import Preset
from presets.speech import speak
from render.apps.export.frame_log import FrameLog
from render.apps.workbench.edits.preset_file import PresetFile
from render.apps.workbench.options import WindowOptions
from render.apps.workbench.presenter_mode import PresenterMode
from render.draw.theme import THEMES
from render.errors import BadInput
from render.stage.loading import load_kernels
from render.window.display import Display
from render.window.language import system_language
from render.window.splash import wait_for

_log = logging.getLogger("swingchain")


def ends_splash(presenter_mode: PresenterMode, event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
    presenter_mode.notice_key(event.key)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        is_latin = 0 < event.key < 128  # other alphabets have their Q where English does
        return bool(event.key == pygame.K_q if is_latin else event.scancode == pygame.KSCAN_Q)
    return event.key == pygame.K_ESCAPE and not presenter_mode.is_on


def run_window(options: WindowOptions) -> None:
    path = find_preset(options.preset)

    def adjusted(preset: Preset) -> Preset:
        return preset.with_counts(options.links, options.ghosts)

    file = PresetFile(path, adjusted)
    preset = file.read()
    if options.log and options.log.is_file() and options.log.samefile(path):
        raise BadInput(f"cannot write the log {options.log}: it is the preset")

    language = options.language or system_language()
    if not is_builtin_language(language):
        _log.warning(
            "the window speaks en, de, fr and es, so it is in English, "
            "except for the texts that a preset has in %s",
            language,
        )
    speak(language)

    with ExitStack() as cleanup:
        display = Display(options.size, options.fullscreen, vsync=options.vsync, fps=options.fps)
        cleanup.callback(display.close)
        log = FrameLog(options.log, len(preset.part(0).links)) if options.log else None
        if log:
            cleanup.callback(log.close)
        presenter_mode = PresenterMode(is_on=options.fullscreen)
        if not wait_for(
            partial(load_kernels, preset),
            display,
            THEMES[preset.theme],
            partial(ends_splash, presenter_mode),
        ):
            return

        from render.apps.workbench.actions import Actions
        from render.apps.workbench.app import Workbench
        from render.play.games.records import Records
        from render.play.session import Session
        from render.sound.speaker import Speaker
        from render.window.loop import run_frames

        records = Records(user_folder().parent)
        cleanup.callback(records.close)
        actions = Actions(
            Session(
                preset, paused=options.paused, plans_in_background=True, records=records, seed=None
            ),
            file,
            options.ghosts,
            presenter_mode,
            options.full_quality,
        )
        cleanup.callback(actions.quitting.close)
        speaker = Speaker()
        cleanup.callback(speaker.close)
        actions.volume.connect(speaker, options.mute)
        app = Workbench(display, actions, options.knob)

        gc.freeze()  # a full collection over numba's objects would cost several frames

        listeners = [partial(log.write, app.stage, display, app.knob)] if log else []
        run_frames(display, app, options.fps, options.duration, listeners, app.may_doze)
        if not actions.quitting.is_requested and actions.exports.is_busy:  # the duration is over
            actions.quitting.is_requested = True
            while not app.finished and actions.exports.is_busy:
                run_frames(display, app, options.fps, duration=1.0)
