"""What a newcomer meets first, and that the rest is one step away."""

import platformdirs
import pygame
import pytest

from presets.library import load_preset
from render.apps.workbench import app
from render.draw.canvas import Canvas
from render.draw.colour import contrast
from render.draw.theme import THEMES
from tools.player import workbench

PAIR = """pendulums:
  - {links: [{length: 1, mass: 1}], color: "#f08c1e"}
  - {links: [{length: 0.5, mass: 1}], label: Short}
theme: paper
"""


def names(player, owner):
    controls = player.router.controls
    return {each.key[1] for each in controls if each.key[0] == owner and each.takes_focus}


@pytest.fixture
def pair(home):
    (home / "pair.yaml").write_text(PAIR)
    with workbench(home / "pair.yaml", paused=True) as player:
        yield player


def test_the_hint_explains_only_colours_that_are_there_and_asks_until_it_is_obeyed(
    bench, monkeypatch
):
    said = []
    monkeypatch.setattr(app, "draw_notice", lambda _canvas, _look, text, *_: said.append(text))
    for key, words in (("", {"Tap"}), ("g", {"colours", "Tap"}), ("k", {"colours"}), ("g", set())):
        bench.key(*key)
        bench.run(0.1)
        said.clear()
        bench.frame()
        assert {"colours", "Tap"} & set(" ".join(said).split()) == words


def test_more_brings_the_rest_of_the_toolbar_without_moving_its_first_row(bench):
    first = names(bench, "toolbar")
    place = bench.place("toolbar", "more")
    assert not first & {"step", "rewind", "map"}
    bench.key("tab", mod=pygame.KMOD_SHIFT)
    bench.key("return")
    rest = {"speed", "rewind", "step", "ghosts", "measure", "map", "sound"}
    assert names(bench, "toolbar") == first | rest
    assert bench.place("toolbar", "more") == place
    bench.click("toolbar", "more")
    assert names(bench, "toolbar") == first


def test_a_tap_kicks_while_the_help_hides_the_editor(bench):
    bench.key("e", "h")
    bench.run(0.1)
    bench.drag(bench.joint())
    assert bench.session.chosen.now.work > 0


def test_the_editor_opens_on_plain_settings_and_shows_the_brake(bench):
    bench.key("e")
    assert not names(bench, "editor") & {"hinge_inertia", "dry_friction"}
    bench.click("editor", ("tab", "world"))
    assert "spin.rate" not in names(bench, "editor")
    assert bench.router.find(("editor", "settle")).text == "10"
    bench.enter(("editor", "settle"), "0")
    bench.click("editor", "save")
    bench.click("save", "save")
    assert load_preset("my-triple").settle == 0


def test_an_export_names_its_pendulum(pair):
    pair.session.choose(1)
    pair.key("e", mod=pygame.KMOD_CTRL)
    pair.app.actions.exports.finish()
    pair.frame()
    assert "Short" in pair.app.actions.messages.current.text
    (path,) = (platformdirs.user_documents_path() / "swingchain").iterdir()
    assert path.name.startswith("pair-pendulum-2-")


@pytest.mark.parametrize("size", [(720, 1280), (800, 600)])
def test_the_paused_hint_leaves_the_last_bob_in_sight(size, home, monkeypatch):
    (home / "upright.yaml").write_text("links: [{length: 1, mass: 1, repeat: 2, angle: 180}]")
    plates = []
    paragraph = Canvas.paragraph

    def noting(canvas, lines, style, at, *details, **more):
        if lines and lines[0].startswith("Paused"):
            size = max(map(style.width, lines)), len(lines) * style.line_height
            plates.append(pygame.Rect(at, size))
        return paragraph(canvas, lines, style, at, *details, **more)

    monkeypatch.setattr(Canvas, "paragraph", noting)
    with workbench(home / "upright.yaml", size, paused=True) as player:
        player.key("1")
        player.run(0.2)
        assert not plates[-1].inflate(30, 30).collidepoint(player.joint())


def test_an_orange_rod_stays_orange_on_paper(pair):
    pair.session.choose(0)
    pair.frame()
    middle = pygame.Vector2(pair.joint(0)).lerp(pair.joint(), 0.5)
    assert tuple(pair.canvas.surface.get_at(middle))[:3] == pytest.approx((240, 140, 30), abs=4)
    paper = THEMES["paper"]
    assert paper.lit_rod[0] > 230
    assert contrast(paper.lit_rod, paper.background) >= 3


def test_a_name_has_room_beside_its_earlier_versions(home):
    with workbench("triple", (800, 600), paused=True) as player:
        for gravity in (3, 4):
            player.session.edit(player.session.preset.changed(gravity=gravity))
            player.app.actions.panels.ask_to_save()
            player.frame()
            player.enter(("save", "name"), "Mine")
        player.click("save", "replace")
        player.key("p")
        player.run(0.2)
        player.click("gallery", ("manage", "Mine"))
        earlier = player.place("gallery", ("shelf", "earlier"))
        assert player.place("gallery", ("shelf", "name")).width > 2 * earlier.width


def test_escape_closes_the_second_row_before_it_quits(home):
    with workbench("triple", (1280, 720)) as player:
        player.click("toolbar", "more")
        player.key("escape")
        assert not player.router.find(("toolbar", "rewind"))
        assert not player.app.actions.quitting.is_requested
