"""The panel that changes the running preset."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from presets.building import Part
from presets.decimals import with_decimal_point
from presets.limits import MAX_GHOST_LINKS, MAX_LINKS
from presets.reading.quantities import PLANETS
from presets.schema import Preset
from presets.speech import number, say
from render.apps.workbench.editor import settings
from render.apps.workbench.editor.part_settings import part_settings
from render.apps.workbench.editor.pendulums import draw_chooser, draw_colours
from render.apps.workbench.editor.settings import Setting
from render.apps.workbench.editor.words import draw_words
from render.apps.workbench.edits.unsaved_edits import UnsavedEdits
from render.play.events import PlayEvent
from render.play.session import Session
from render.play.switches import remove_link, toggle_exposure
from render.stage.building.builder import Builder
from render.stage.building.tray import TOOLS, advice, draw_part_buttons, draw_tools
from render.ui.panel import PADDING, Panel
from render.ui.widgets import ROW, Ui, cut_bottom, cut_top

_HEIGHT = 620.0  # units, with one pendulum


class Editor(Panel):
    name = "editor"
    title = "Edit"
    width = 500.0
    least_height = most_height = _HEIGHT
    builder: Builder  # It needs the stage, which needs this panel, so it is set afterwards.

    def __init__(
        self,
        session: Session,
        edits: Callable[[], UnsavedEdits],
        save: Callable[[], None],
        revert: Callable[[], None],
        start_new: Callable[[], None],
    ) -> None:
        super().__init__(session)
        self._edits = edits
        self._save = save
        self._revert = revert
        self._tab = "links"
        self._start_new = start_new
        self._link = 0
        self._all = False
        self._group = ""  # of the settings that a newcomer does not need; empty while none shows
        self._machine = ""

    @property
    def link(self) -> int:
        part = self.builder.chosen
        if part and part.kind == "link":
            self._link = part.number
        return min(self._link, len(self._part.links) - 1)

    @property
    def builds(self) -> bool:
        """Whether the tray's tab is open."""
        return self._tab == "links"

    @property
    def _other_part(self) -> Part | None:
        """The chosen pivot, spring or peg."""
        part = self.builder.chosen
        return part if part and part.kind != "link" and self.builder.tool else None

    @property
    def chosen_links(self) -> range:
        """The links that are highlighted on the stage."""
        return self._targets if self.builds and not self._other_part else range(0)

    @property
    def _targets(self) -> range:
        """The links that a change applies to, even if a second finger has switched tabs."""
        count = len(self._part.links)
        return range(count) if self._all else range(self.link, self.link + 1)

    @property
    def _part(self) -> Preset:
        """The chosen pendulum, as a preset of its own."""
        return self.session.preset.part(self.session.chosen_index)

    def choose_link(self, link: int) -> None:
        self._link = link % len(self._part.links)
        self.builder.choose(Part("link", self._link))

    def show_links(self) -> None:
        self._tab = "links"
        self._group = ""
        self._all = False

    def reset(self) -> None:
        self._machine = ""

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.least_height = self.most_height = _HEIGHT + ROW * (
            len(self.session.snapshot.pendulums) > 1
        )

    def stamp(self) -> Hashable:
        edits = self._edits()
        building = self.builder.tool, self.builder.is_at_work, self.builder.chosen
        return self.link, building, edits.undo.can_undo, edits.undo.can_redo, edits.can_revert

    def draw(self, ui: Ui, area: FRect) -> None:
        edits = self._edits()
        draw_chooser(ui, area, self.session)
        tabs = {
            "links": say("Links"),
            "world": say("World"),
            "look": say("Look"),
            "words": say("Words"),
        }
        ui.choice("tab", ui.row(area), tabs, self._tab, partial(setattr, self, "_tab"))
        footer = cut_bottom(area, (ROW - 2) * ui.unit)
        cut_top(area, 4 * ui.unit)
        pages = self._draw_links, self._draw_world, self._draw_look, self._draw_words
        dict(zip(tabs, pages, strict=True))[self._tab](ui, area)
        undo = edits.undo
        back, forward, original, save = ui.columns(footer, 1, 1, 1.3, 2.3)
        ui.button("undo", back, undo.undo if undo.can_undo else None, say("Undo"))
        ui.button("redo", forward, undo.redo if undo.can_redo else None, say("Redo"))
        ui.button("original", original, self._revert if edits.can_revert else None, say("Original"))
        ui.button("save", save, self._save, say("Save as preset…"))

    def _draw_links(self, ui: Ui, area: FRect) -> None:
        if not self.session.game and (self._other_part or self.builder.is_bare or not self._group):
            self._draw_tray(ui, area)
        if part := self._other_part:
            self._draw_other_part(ui, area, part)
        elif not self.builder.is_bare:
            self._draw_link(ui, area)

    def _draw_tray(self, ui: Ui, area: FRect) -> None:
        builder, unit = self.builder, ui.unit
        whole = area.inflate(2 * PADDING * unit, 240 * unit)
        cut_bottom(area, 6 * unit)
        buttons = cut_bottom(area, ROW * unit).inflate(0, -3 * unit)
        tools = cut_bottom(area, 68 * unit).inflate(0, -4 * unit)
        ui.label(cut_bottom(area, 30 * unit), advice(builder), ui.style(17, ui.theme.muted))
        new, *cells = ui.columns(tools, *[1] * 6)
        ui.button("new", new, self._start_new, say("New"), "plus")
        draw_tools(ui, dict(zip(TOOLS, cells, strict=True)), builder, whole)
        if builder.tool:
            draw_part_buttons(ui, ui.columns(buttons, 1, 1, 1, 1), builder)

    def _draw_other_part(self, ui: Ui, area: FRect, part: Part) -> None:
        names = {"pivot": say("Pivot"), "spring": say("Spring"), "peg": say("Peg")}
        ui.label(ui.row(area), names[part.kind], ui.style(18, bold=True), "center")
        for setting in part_settings(part):
            self._number(ui, area, setting)

    def _draw_link(self, ui: Ui, area: FRect) -> None:
        count = len(self._part.links)
        has_room = self.session.preset.link_count < MAX_LINKS
        back, which, on, every, less, more = ui.columns(ui.row(area), 4, 12, 4, 4.4, 4.4, 4.4)
        can_turn = count > 1 and not self._all
        previous, following = (partial(self.choose_link, self.link + step) for step in (-1, 1))
        ui.button("previous", back, previous if can_turn else None, icon="back")
        text = say("All {count} links") if self._all else say("Link {number} of {count}")
        text = text.format(number=self.link + 1, count=count)
        ui.label(which, text, ui.style(18 if count < 100 else 16, bold=True), "center")
        ui.button("next", on, following if can_turn else None, icon="forward")
        ui.button(
            "all", every, partial(setattr, self, "_all", not self._all), say("All"), on=self._all
        )
        ui.button("remove", less, self._remove_link if count > 1 else None, icon="minus")
        ui.button("add", more, self._add_link if has_room else None, icon="plus")
        for setting in settings.BODY_SETTINGS:
            self._number(ui, area, setting)
        self._draw_link_groups(ui, area)

    def _draw_link_groups(self, ui: Ui, area: FRect) -> None:
        row = ui.row(area)
        label, buttons = ui.columns(row, 114, row.width / ui.unit - 120)
        ui.label(label, say("More"), ui.style(18, ui.theme.muted))
        groups = {name: say(name) for name in settings.LINK_GROUPS}
        ui.choice("group", buttons, groups, self._group, self._toggle_group)
        for setting in settings.LINK_GROUPS.get(self._group, ()):
            self._number(ui, area, setting)

    def _toggle_group(self, name: str) -> None:
        self._group = "" if name == self._group else name

    def _draw_gravity(self, ui: Ui, area: FRect) -> None:
        if self.session.snapshot.hides_gravity:
            text = say("Gravity is hidden until you have answered.")
            ui.label(ui.row(area), text, ui.style(18, ui.theme.muted))
            return
        self._number(ui, area, settings.GRAVITY)
        planets = {gravity: say(name.capitalize()) for name, gravity in PLANETS.items()}
        choose = partial(self._set, settings.GRAVITY)
        ui.choice("planet", ui.row(area), planets, self._value(settings.GRAVITY), choose)

    def _draw_world(self, ui: Ui, area: FRect) -> None:
        self._draw_gravity(ui, area)
        self._number(ui, area, settings.TIME_SCALE)
        self._number(ui, area, settings.BRAKE_TIME)
        preset = self._part
        movable = preset.pendulum().has_movable_pivot
        self._switch(
            ui,
            ui.row(area),
            "Movable pivot",
            say("Movable pivot"),
            settings.with_movable_pivot,
            movable,
        )
        cut_top(area, 6 * ui.unit)

        running = settings.running_machines(preset)
        self._machine = shown = self._machine or next(iter(running), "")
        names = {name: say(name) + " •" * (name in running) for name in settings.MACHINES}
        cells = ui.columns(ui.row(area), *[1] * len(names))
        for cell, (name, text) in zip(cells, names.items(), strict=True):
            show = partial(setattr, self, "_machine", name)
            ui.button(("machine", name), cell, show, text, on=name == shown)
        if shown == "Rail":
            rail, robot = ui.columns(ui.row(area), 1, 1)
            self._switch(
                ui,
                rail,
                "Cart on a rail",
                say("Cart on a rail"),
                settings.with_rail,
                preset.rail is not None,
            )
            self._switch(ui, robot, "Robot", say("Robot"), settings.with_robot, preset.robot)
        if not shown:
            hint = say("Choose a machine to move the pendulum.")
            ui.label(ui.row(area), hint, ui.style(17, ui.theme.muted), "center")
        elif shown != "Rail" or preset.rail:
            for setting in settings.MACHINES[shown]:
                self._number(ui, area, setting)

    def _switch(
        self,
        ui: Ui,
        rect: FRect,
        name: str,
        text: str,
        turned: Callable[[Preset, bool], Preset],
        is_on: bool,
    ) -> None:
        def turn() -> None:
            self.session.edit_chosen(turned(self._part, not is_on))

        ui.button(name, rect, turn, text, on=is_on)

    def _draw_look(self, ui: Ui, area: FRect) -> None:
        session = self.session
        preset = self._part
        trail = session.preset.trail
        ghosts = session.preset.ghosts
        themes = {"night": say("Night"), "paper": say("Paper"), "contrast": say("High contrast")}
        ui.choice("theme", ui.row(area), themes, preset.theme, lambda x: self._change(theme=x))
        self._number(ui, area, settings.TRAIL)
        traced = preset.traced_joints()
        link = self.link + 1

        def trace(joints: object) -> Callable[[], None]:
            return partial(self._change, trail=dict(trail) | {"joints": joints})

        tip, every, one = ui.columns(ui.row(area), 1, 1, 1.2)
        ui.button("tip", tip, trace("tip"), say("Tip only"), on=trail.joints == "tip")
        ui.button("joints", every, trace("all"), say("All joints"), on=trail.joints == "all")
        toggled = trace(sorted({*traced} ^ {link}))
        ui.button(
            "joint",
            one,
            toggled,
            say("End of link {number}", number=link),
            on=link in traced,
        )
        ui.button(
            "exposure",
            ui.row(area),
            partial(toggle_exposure, session),
            say("Long exposure"),
            on=trail.exposure,
        )
        for setting in settings.GHOST_SETTINGS:
            self._number(ui, area, setting)
        gather = partial(self._change, ghosts=dict(ghosts) | {"gather": not ghosts.gather})
        ui.button("gather", ui.row(area), gather, say("Gather scattered ghosts"), on=ghosts.gather)
        if session.preset.pendulums:
            draw_colours(ui, area, session)

    def _draw_words(self, ui: Ui, area: FRect) -> None:
        original = self._edits().original
        preset = self.session.preset
        is_changed = self._edits().undo.borrowed_words.is_changed
        draw_words(
            ui, area, self.session, is_changed and bool(original.caption) > bool(preset.caption)
        )

    def _number(self, ui: Ui, area: FRect, setting: Setting) -> None:
        row = ui.row(area)
        slider_width = row.width / ui.unit - 280
        label, slider, entry = ui.columns(row, 114, slider_width, 154)
        value = self._value(setting)
        ui.label(label, say(setting.label), ui.style(18))
        ui.slider(
            (setting.path, "slider"),
            slider,
            setting.share_of(value),
            lambda share: self._slide(setting, setting.value_at(share)),
            lambda step: self._slide(setting, setting.nudged(self._value(setting), step)),
        )
        text = f"{value:.0f}" if setting is settings.GHOST_COUNT else f"{value:.4g}"
        ui.entry(
            setting.path,
            entry,
            number(text),
            lambda typed: self._set(setting, with_decimal_point(typed, ui.look.language)),
            setting.kind.unit,
        )

    def _value(self, setting: Setting) -> float:
        preset = self._part
        return setting.read(
            preset.links[self.link] if setting in settings.LINK_SETTINGS else preset
        )

    def _slide(self, setting: Setting, value: float) -> None:
        if setting is settings.GHOST_COUNT:
            value = min(int(value), MAX_GHOST_LINKS // self.session.preset.link_count)
        if setting is settings.HINGE_INERTIA:
            links = {self._part.links[index] for index in self._targets}
            value = max([value, *map(settings.least_hinge_inertia, links)])
        if value != self._value(setting):
            self._set(setting, value)

    def _set(self, setting: Setting, value: float | str) -> None:
        preset = self._part
        if setting in settings.LINK_SETTINGS:
            self.session.edit_chosen(
                settings.with_link_value(preset, self._targets, setting, value)
            )
        else:
            self.session.edit_chosen(setting.written(preset, value))
        if setting is settings.START_ANGLE:
            self._edits().count_start_as_edit(self.session.preset)
            self.session.restart()

    def _change(self, **fields: object) -> None:
        self.session.edit(self.session.preset.changed(**fields))

    def _add_link(self) -> None:
        preset = self._part
        self.session.edit_chosen(
            preset.relinked([*preset.links, preset.links[-1].as_later_repeat()])
        )
        self.choose_link(len(preset.links))

    def _remove_link(self) -> None:
        if len(self._part.links) > 1:
            remove_link(self.session, self.link)
