"""The `challenge` key."""

import pytest

from presets.errors import PresetError
from presets.library import parse_preset

BOB = "links: [{length: 1, mass: 1}]\n"


def test_its_numbers_take_units():
    ring = "{at: [50 cm, -2 ft], radius: 80 mm}"
    text = f"challenge: {{kind: Targets, seconds: 0.1 min, energy: 0.02 kJ, rings: [{ring}]}}"
    rules = parse_preset(BOB + text).challenge
    assert (rules.kind, rules.duration, rules.energy) == ("targets", 6, 20)
    assert (rules.rings[0].at, rules.rings[0].radius) == ((0.5, -0.6096), 0.08)


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("seconds: 5", "challenge.kind: this key is required"),
        ("kind: flip", "did you mean 'flips'"),
        ("kind: flips, seconds: 0", "positive"),
        ("kind: flips, seconds: 1 h", "to 600 s"),
        ("kind: flips, rings: [{at: [0, 1]}]", "for targets, not flips"),
        ("kind: flips, stars: [9, 5, 1]", "rising"),
        ("kind: flips, stars: [1, 5]", "three numbers"),
        ("kind: targets", "no ring to collect"),
        ("kind: targets, rings: [{at: [0, 1], avoid: yes}]", "no ring to collect"),
        ("kind: targets, rings: [{at: [0,5, 1]}]", "decimal points"),
        ("kind: balance", "no rail"),
        (f"kind: predict, ahead: [{'1, ' * 21}]", "at most 20"),
    ],
)
def test_a_slip_is_named(keys, says):
    with pytest.raises(PresetError, match=says):
        parse_preset(f"{BOB}challenge: {{{keys}}}")


def test_a_challenge_takes_one_pendulum():
    with pytest.raises(PresetError, match="takes one"):
        parse_preset(f"pendulums: [&p {{{BOB.strip()}}}, *p]\nchallenge: {{kind: flips}}")
