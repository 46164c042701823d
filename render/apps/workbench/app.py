"""The app that `swingchain run` shows: it routes input, and lays out and draws the parts."""

from dataclasses import replace

import pygame

from presets.exhibit.inputs import KnobSettings
from presets.speech import say, spoken_language
from render.apps.workbench.actions import Actions
from render.apps.workbench.controls import restore_offer, toolbar
from render.apps.workbench.controls.keys import action_for, works_while_typing
from render.apps.workbench.exports.screenshot import stage_picture
from render.apps.workbench.text_fields import keep_typed
from render.draw.canvas import Canvas
from render.draw.colour import Colour
from render.input import (
    MOUSE,
    ControllerButton,
    Dropped,
    Event,
    Frame,
    Key,
    Pointer,
    PointerPhase,
    Signal,
)
from render.play.events import THROWS, any_of
from render.play.readiness import is_compiling
from render.stage.building.marks import draw_marks
from render.stage.knob_input import KnobInput
from render.stage.stage import Layout
from render.ui.header import Words, ui_unit
from render.ui.notices import (
    chain_places,
    draw_notice,
    draw_ripple,
    hint_opacity,
    takes_captions_place,
    time_notice,
)
from render.ui.widgets import GAP, ROW, Look, Ui
from render.window.display import Display

_READING_TIME = 4.0  # s


class Workbench:
    def __init__(
        self, display: Display, actions: Actions, knob: KnobSettings | None = None
    ) -> None:
        self._display = display
        self.actions = actions
        self.stage = actions.stage
        self.session = self.stage.session
        self.scene = self.stage.scene
        self.knob = KnobInput(self.session, knob)
        display.capture_mouse(self.knob.takes_mouse)
        self._toolbar = toolbar.Toolbar(actions)
        self._offer = restore_offer.RestoreOffer(actions)
        self._has_played = False
        self._seen_message = actions.messages.current
        self._built = 0  # the builder's count of changes, as last seen

    @property
    def finished(self) -> bool:
        return self.actions.quitting.may_close

    def may_doze(self) -> bool:
        """Whether nothing but input is likely to change the picture."""
        actions = self.actions
        has_news = actions.messages.current is not self._seen_message
        self._seen_message = actions.messages.current
        is_busy = actions.dock.is_working or actions.exports.is_busy or is_compiling()
        return self.session.clock.paused and not (
            is_busy or has_news or self.session.snapshot.events
        )

    def handle(self, event: Event) -> None:
        actions = self.actions
        router = self.actions.router
        actions.is_fullscreen = self._display.is_fullscreen
        actions.volume.notice(event)
        if isinstance(event, Key) and router.entry is None:
            actions.presenter_mode.notice_key(event.key, self.session.clock.paused)
        if isinstance(event, Pointer) and event.id == MOUSE and self.knob.takes_mouse:
            self.knob.handle(event)
            if event.phase is PointerPhase.DOWN:
                self.session.gestures.kick()
        elif isinstance(event, Pointer):
            self._handle_pointer(event)
        elif isinstance(event, ControllerButton):
            self.session.gestures.kick()
        elif event is Signal.QUIT:
            actions.quitting.request()
        elif isinstance(event, Dropped):
            actions.loader.open(event.path)
        elif router.entry and isinstance(event, Key) and works_while_typing(event):
            self._handle_shortcut_while_typing(event)
        elif actions.builder.handle_beneath(router, event):
            pass
        elif router.handle(event):
            self._toolbar.wake()
        elif self.knob.handle(event) or self.stage.arrow_keys.handle(event):
            pass
        elif isinstance(event, Key) and event.key == pygame.K_RETURN and self.session.game:
            if onward := self.session.game.next_level:
                router.attempt(onward)
        elif isinstance(event, Key) and (action := action_for(event)):
            router.attempt(action, actions)
        else:
            self.stage.touch.handle(event)
        # A click from one field into the next ends an undo step, although typing goes on.
        has_lifted = isinstance(event, Pointer) and event.phase is PointerPhase.UP
        if self._built != actions.builder.changes:
            self._built = actions.builder.changes
            actions.open_presets.edits.count_start_as_edit(self.session.preset)
        is_busy = router.is_busy or actions.builder.is_busy
        if not is_busy or (has_lifted and router.entry):
            actions.open_presets.edits.undo.checkpoint()

    def update(self, frame: Frame) -> None:
        actions = self.actions
        session = self.session
        if actions.wants_fullscreen_toggled:
            actions.toggle_fullscreen()
            self._display.toggle_fullscreen()
        if actions.open_presets.file.was_edited(frame.seconds):
            actions.loader.reload()
        actions.loader.update()
        actions.open_presets.record_edits()
        actions.quitting.report_writes()
        actions.messages.expire()

        self.stage.fit_screen(self._display.surface().size)
        # The help hides the editor, and its reader will want to try a kick.
        is_editing = "editor" in actions.dock.opened and "help" not in actions.dock.places
        self.stage.touch.only_chooses = is_editing
        actions.builder.offer("editor" in actions.dock.opened and actions.editor.builds)
        actions.builder.update()
        self.stage.update(frame)
        actions.tape.record(session.snapshot)
        if actions.builder.is_at_work:  # It has marks of its own.
            self.scene.hovered = None
        self._has_played |= any_of(session.snapshot.events, THROWS)
        actions.volume.play(session.snapshot)
        # The volume is saved only once a drag has ended, since `attempt` redraws every card.
        if actions.volume.is_unsaved and not actions.router.is_busy:
            actions.router.attempt(actions.volume.keep)
        self._toolbar.update(frame.seconds)
        if session.snapshot.held_link:
            actions.editor.choose_link(session.snapshot.held_link - 1)
        can_act = self.scene.hovered or session.snapshot.is_touched or actions.router.hovered
        self._display.set_cursor(
            pygame.SYSTEM_CURSOR_HAND if can_act else pygame.SYSTEM_CURSOR_ARROW
        )
        self._display.set_typing(actions.router.entry is not None)

    def draw(self, canvas: Canvas) -> None:
        actions = self.actions
        scene = self.scene
        window = canvas.rect
        unit = ui_unit(window.size, self._display.density)
        layout, plate = self._lay_out(self._toolbar.room_above(window, unit), unit)
        assert layout.header is not None
        scene.picked = actions.editor.chosen_links if "editor" in actions.dock.places else ()
        scene.picked = () if actions.wants_screenshot else scene.picked
        self.stage.draw_scene(canvas, layout)
        look = Look(scene.theme, unit)
        hides_caption = takes_captions_place(layout.header, unit)
        if actions.wants_screenshot:
            actions.wants_screenshot = False
            picture = stage_picture(self.stage, canvas, layout, look)
            actions.router.attempt(actions.save_picture, picture)
        draw_marks(canvas, look, scene.camera, actions.builder)
        notice = self._notice(canvas, hides_caption)
        self.stage.draw_over(canvas, layout, look, title_only=notice is not None and hides_caption)
        if notice:
            room = layout.free.copy()
            room.height = min(room.height, plate.top - room.top) if plate else room.height
            # A plate that dodged a moving chain could not be read.
            chain = chain_places(scene) if self.session.snapshot.paused else []
            place = draw_notice(canvas, look, notice[0], layout.header, room, *notice[1:], chain)
            if place and actions.messages.tells_of_saved_file and actions.exports.last_saved:
                self._draw_folder_button(canvas, look, place)
        if plate:
            self._offer.draw(canvas, look, plate, self._toolbar.opacity)
        if actions.panels.popup or not (self.session.game and self.session.game.is_celebrating):
            self._toolbar.draw(canvas, look)

    def _draw_folder_button(self, canvas: Canvas, look: Look, notice: pygame.Rect) -> None:
        """It lies next to the notice that names a saved file, unless the Share panel has one."""
        if "share" in self.actions.dock.places:
            return
        gap = GAP * look.unit
        button = pygame.FRect(notice.left, notice.bottom + gap, 190 * look.unit, ROW * look.unit)
        if notice.centery > canvas.rect.centery:
            button.bottom = notice.top - gap
        ui = Ui(canvas, look, self.actions.router, owner="notice")
        ui.button("folder", button, self.actions.exports.open_folder, say("Open folder"))
        self.actions.router.controls += ui.controls

    def _lay_out(self, area: pygame.Rect, unit: float) -> tuple[Layout, pygame.Rect | None]:
        """Also returns the place of any offer to restore edits, which never covers the chain."""
        words = Words.of(
            self.session.preset, self.actions.open_presets.file.name, spoken_language()
        )
        layout = self.stage.lay_out(area, unit, words)
        assert layout.header is not None
        if not self._offer.is_wanted:
            return layout, None
        beside = self._offer.place_beside(layout.header, layout.free, unit)
        if beside and not self.session.game:  # A game's scoreboard fills that column.
            return layout, beside
        area = area.move_to(height=area.height - round(restore_offer.STRIP * unit))
        return self.stage.lay_out(area, unit, words), self._offer.place_below(area, unit)

    def _handle_shortcut_while_typing(self, key: Key) -> None:
        router = self.actions.router
        if key.key == pygame.K_q:
            router.attempt(self.actions.quitting.request)
        elif router.entry and router.entry.key == ("save", "name"):
            router.handle(replace(key, key=pygame.K_RETURN))
        elif router.finish_typing():
            router.attempt(self.actions.panels.ask_to_save)

    def _handle_pointer(self, pointer: Pointer) -> None:
        actions = self.actions
        if not self.session.snapshot.is_touched:
            self._toolbar.wake()
        under = actions.router.at(pointer.at)
        owner = under.key[0] if under and isinstance(under.key, tuple) else ""
        if pointer.phase is PointerPhase.DOWN and owner not in ("toolbar", "measure", "sound"):
            actions.panels.popup = ""
        entry = actions.router.entry
        if pointer.phase is PointerPhase.DOWN and entry and not (under and under.key == entry.key):
            keep_typed(actions.router)
        if not actions.builder.handle_beneath(actions.router, pointer):
            self.stage.handle(pointer)

    def _notice(
        self, canvas: Canvas, hides_caption: bool
    ) -> tuple[str, Colour | None, float] | None:
        """Returns the notice's text, colour and opacity.

        With the first hint, it also draws a ripple on the chain.
        """
        message = self.actions.messages.current
        snapshot = self.session.snapshot
        if (progress := self.actions.exports.progress()) and self.actions.quitting.is_requested:
            closing = say("The window closes after that. Ctrl+Q quits without it.")
            return f"{progress}\n{closing}", None, 1.0
        if message:
            text = f"{message.text}\n{progress}".rstrip()
            return text, self.scene.theme.warning if message.is_error else None, 1.0
        if self._waits_for_kernels():
            return say("Compiling the physics for this computer."), None, 1.0
        if progress:
            return progress, None, 1.0
        if self.actions.builder.is_at_work:
            return None if self.actions.builder.is_bare else (say("Space runs it."), None, 1.0)
        if snapshot.game and snapshot.paused and not snapshot.trouble:
            return say("Paused. Space plays on."), None, 1.0
        if text := time_notice(snapshot):
            return text, None, 1.0
        # Where the hint must cover the caption, the caption is given time to be read first.
        delay = _READING_TIME if hides_caption and snapshot.preset.caption else 0.0
        opacity = hint_opacity(snapshot.elapsed - delay)
        # Someone who has opened a panel is past the first screen, and should keep the caption.
        is_crowded = hides_caption and self.actions.dock.opened != list(snapshot.preset.panels)
        if snapshot.game or is_crowded or not opacity:
            return None
        hint = self._first_hint(canvas, hides_caption)
        return (hint, None, opacity) if hint else None

    def _waits_for_kernels(self) -> bool:
        places = self.actions.dock.places
        if self.actions.loader.awaited or ("gallery" in places and is_compiling()):
            return True
        return not self.stage.are_panels_ready and bool(places or self.session.loaded > 1)

    def _first_hint(self, canvas: Canvas, hides_caption: bool) -> str:
        """Says what the colours are, if there are any, and what to do until that has been done."""
        snapshot = self.session.snapshot
        touch = self.stage.touch
        sentences = []
        if snapshot.has_ghosts:
            sentences.append(say("The colours are copies that started almost alike."))
        if self.knob.settings:
            if not self.knob.counts:
                sentences.append(say("Turn the knob to swing the pendulum!"))
        elif not (touch.has_caught or touch.only_chooses or self._has_played):
            draw_ripple(canvas, self.scene, snapshot.elapsed)
            if sentences or not (hides_caption and snapshot.preset.invitation):
                sentences.append(say("Tap the pendulum, or throw it!"))
        return " ".join(sentences)
