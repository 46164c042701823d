"""Presets with several pendulums."""

import pytest

from presets.errors import PresetError
from presets.library import parse_preset, read_preset
from presets.writer import dump_preset
from tests.support.folders import ROOT

BOB = "links: [{length: 1, mass: 1}]"
SAMPLE = ROOT / "tests/data/formats/v1/added-keys-pendulums.yaml"


def test_each_has_the_presets_forces_unless_it_has_its_own():
    earth, moon = (part.chain() for part in read_preset(SAMPLE).parts())
    assert (earth.gravity, earth.is_shaken, len(earth)) == (9.81, False, 1)
    assert (moon.gravity, moon.is_shaken, moon.drive_torque, len(moon)) == (1.62, True, 0.1, 2)


def test_they_are_saved_whole():
    preset = read_preset(SAMPLE)
    assert parse_preset(dump_preset(preset)) == preset


def test_a_changed_part_keeps_its_physics_to_itself_and_shares_its_look():
    preset = read_preset(SAMPLE)
    changed = preset.with_parts({0: preset.part(0).changed(gravity="mars", theme="paper")})
    assert [part.gravity for part in changed.parts()] == [3.71, 1.62]
    assert (changed.theme, changed.pendulums[1]) == ("paper", preset.pendulums[1])


@pytest.mark.parametrize("typed", ['"#FFD700"', "Gold", "ffd700", "' gold '"])
def test_a_colour_may_be_typed_in_several_ways(typed):
    assert parse_preset(f"pendulums: [{{colour: {typed}, {BOB}}}]").pendulums[0].color == "#ffd700"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"{BOB}\npendulums: [{{{BOB}}}]", "found pendulums as well"),
        ("pendulums: []", "1 to 64"),
        (f"pendulums: [&p {{{BOB}}}{', *p' * 64}]", "found 65 pendulums"),
        ("pendulums: [&p {links: [{length: 1, mass: 1, repeat: 501}]}, *p]", "1,002 links in all"),
        ("pendulums: [{label: A}]", r"pendulums\[1\].links: this key is required"),
        (f"pendulums: [{{at: [2,5, 0], {BOB}}}]", "3 numbers.*decimal points"),
        (f"pendulums: [{{at: [1e9, 0], {BOB}}}]", "10,000"),
        (f"pendulums: [{{color: gould, {BOB}}}]", "gold"),
        (f"pendulums: [&p {{{BOB}}}, *p]\nghosts: {{count: 1500000}}", "at most 1,000,000"),
        (f"pendulums: [{{theme: paper, {BOB}}}]", "at the top level"),
    ],
)
def test_a_slip_is_named(text, says):
    with pytest.raises(PresetError, match=says):
        parse_preset(text)
