"""Files as people type them give the clean result, or a message with the line and the cause."""

import json
from pathlib import Path

import pytest
import yaml

from presets.errors import PresetError
from presets.library import parse_preset, read_preset

TYPED = Path(__file__).parents[2] / "data" / "typed"
CLEAN = (TYPED / "clean.yaml").read_text(encoding="utf-8")
LINK = "links:\n  - length: 1\n    mass: 1\n"
BAD = {
    "misspelt-key": (4, "did you mean 'length'"),
    "key-twice": (7, "angle"),
    "zero-length": (4, "length"),
    "negative-mass": (5, "bob_mass"),
    "no-mass": (4, "mass"),
    "wrong-unit": (4, "kg"),
    "not-a-number": (6, "angle"),
    "tab-indent": (5, "tab"),
    "comma-in-braces": (2, "comma"),
    "too-many-links": (7, "1,000 links"),
    "later-version": (1, "version"),
}


def problems(text):
    with pytest.raises(PresetError) as caught:
        parse_preset(text, "f.yaml")
    return caught.value.problems


@pytest.mark.parametrize("path", sorted((TYPED / "good").iterdir()), ids=lambda path: path.stem)
def test_good_samples_equal_the_clean_one(path):
    title = {"en": "Pendulum", "no": "Pendel"} if "norwegian" in path.name else "Café pendulum"
    preset, clean = read_preset(path), parse_preset(CLEAN)
    assert preset.changed(title="") == clean.changed(title="")
    assert preset.title == title or path.stem == "anchors"


@pytest.mark.parametrize("path", sorted((TYPED / "bad").iterdir()), ids=lambda path: path.stem)
def test_bad_samples_get_one_message(path):
    line, cause = BAD[path.stem]
    with pytest.raises(PresetError) as caught:
        read_preset(path)
    (problem,) = caught.value.problems
    assert problem.startswith(f"{path}:{line}: ")
    assert f"line {line}" not in problem
    assert cause in problem.removeprefix(str(path))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings_and_line_ends(encoding, mark, end):
    text = mark + CLEAN.replace("\n", end)
    assert parse_preset(text.encode(encoding)) == parse_preset(CLEAN)
    assert problems(text.replace("120", "x").encode(encoding))[0].startswith("f.yaml:6:")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  ", "\xa0\xa0"),
        (": ", ":\xa0"),
        (": ", "\xa0: "),
        (": ", ":"),
        (": ", "："),
        (": ", ":\t"),
        ("- ", "– "),
        ("- ", "•\t"),
        ("- ", "-\xa0"),
        ("\n", "\xa0\n"),
        ("\n", "\t\n\t\n\t# note\n"),
        ("\n", "\n\u200b"),
        ("\n", "\xa0# it’s a “note”: {\n"),
        ("0.25", "“0.25”"),
        ("0.25", "‘250 g’"),
        ("0.25", "!!float 0.25"),
        ("0.001", "1 × 10⁻³"),
        ("bob_mass", "bobMass"),
        ("bob_mass", "BOB–MASS"),
        ("bob_mass", "„bob_mass“"),
        ("Café", "Cafe\u0301"),
        ("0.001\n", "0.001\n---\n"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("links:", "angles_from: Down.\nlinks:"),
        ("0.001\n", "0.001\n\x1a"),
        ("0.001\n", "0.001\n    bob_drag: {linear:0,\xa0quadratic:\xa0“0”}\n    speed: ~\n"),
    ],
)
def test_pasted_typography(old, new):
    assert parse_preset(CLEAN.replace(old, new)) == parse_preset(CLEAN)


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_is_yaml_too(indent):
    data = yaml.safe_load(CLEAN) | {"caption": "“a”: b #c, length:1"}
    text = json.dumps(data, indent=indent, ensure_ascii=False)
    assert parse_preset(text) == parse_preset(CLEAN).changed(caption=data["caption"])


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Chaos: a demo", "Chaos: a demo"),
        ("Newton's rule: try it:  # note", "Newton's rule: try it:"),
        ("Run #2", "Run #2"),
        ("#1 pendulum", "#1 pendulum"),
        ("Run #2 # mine", "Run #2"),
        ("Run   #2", "Run"),
        ("In C#", "In C#"),
        ("“Chaos: run #a”", "Chaos: run #a"),
        ('"Chaos" and "order"', '"Chaos" and "order"'),
        ("'It''s “so”'  # note", "It's “so”"),
        ("Newton’s “cradle”\xa0?", "Newton’s “cradle”\xa0?"),
        ("[draft] 100% *new*", "[draft] 100% *new*"),
        ("Chaos: a long\n  title", "Chaos: a long title"),
        ('"Two\n  lines: one"', "Two lines: one"),
        ("|\n  length:1 # “kept”", "length:1 # “kept”"),
        ("no", "no"),
        ("010", "010"),
        ("2024-13-45", "2024-13-45"),
        ("\n  EN: Run #2\n# note\n  pt_br: Caos: já", {"en": "Run #2", "pt-BR": "Caos: já"}),
        ("{en: “Left, right”, fr: L’axe}", {"en": "Left, right", "fr": "L’axe"}),
    ],
)
def test_titles_keep_their_words(typed, title):
    assert parse_preset(f"title: {typed}\n{LINK}").title == title


def test_keys_inside_braces_are_not_taken_for_text():
    preset = parse_preset("{\n title: A, gravity: 2,\n links: [{length: 1, mass: 1}]\n}")
    assert (preset.title, preset.gravity) == ("A", 2)


def test_own_keys_beat_merged_ones_and_the_first_merge_wins():
    text = "links:\n- &a {length: 1, mass: 1}\n- &b {length: 2, mass: 2, angle: 5}\n"
    link = parse_preset(text + "- {Bob Mass: 3, <<: [*a, *b]}").links[2]
    assert (link.length, link.bob_mass, link.angle) == (1, 3, 5)


@pytest.mark.parametrize(
    ("extra", "line", "cause"),
    [
        ("    angle: 1,000", 4, "links[1].angle: found '1,000', which is ambiguous"),
        ("    bob_mass: 2", 4, "twice, first as 'mass' at line 3"),
        ("    gravity: 2", 4, "at the top level"),
        ("angle: 2", 4, "under links"),
        ("   angle: 2", 4, "indentation"),
        ("      angle: 2", 4, "indentation"),
        ("    angle 2\n    speed: 1", 4, "colon"),
        ("    angle: [1]", 4, "found a list"),
        ("    repeat: 0", 4, "from 1 to 1,000"),
        ("    repeat: 1.000", 4, "ambiguous"),
        ("  - mass: 1", 4, "links[2].length: this key is required"),
        ("  -", 4, "links[2]: found nothing"),
        ("  - {length: 1, rod_mass: 1, rod_center: 0, rod_inertia: 0}", 4, "inertia"),
        ("  - {length: 1e200, mass: 1e200}", 4, "finite"),
        ("title: Run #a", 4, "ambiguous"),
        ("title: Run # 2", 4, "ambiguous"),
        ("title: A: b\n  gravity: 2", 4, "colon"),
        ("title: {en: Left, right}", 4, "comma"),
        ("title:\n  Fun: a demo", 5, "language code"),
        ("title: {english: A}", 4, "language code"),
        ("title:\n  en: A\n  EN: B", 6, "twice"),
        ('title: "A\ngravity: 2', 4, "never closed"),
        ('title: "\\0"', 4, "U+0000"),
        ("title: \x1b[0m", 4, "U+001B"),
        ("spin: {rate: 1\ngravity: 2", 4, "'}'"),
        ("spin: 180", 4, "rate, offset"),
        ("ghosts: {count: 2,000}", 4, "comma"),
        ("theme: papr", 4, "did you mean 'paper'"),
        ("panels:\n  - energy\n  - fase", 6, "panels[2]: found 'fase' (did you mean 'phase'?)"),
        ("trail:\n  joints: [2]", 5, "numbered 1 to 1"),
        ("trail: {joints: top}", 4, "tip, all or a list"),
        ("trail: {exposure: maybe}", 4, "true or false"),
        ("time_scale: 0", 4, "positive"),
        ("version: 2\nwind: 3\ngravity: x", 4, "up to version 1"),
        ("---\ngravity: 2", 5, "second document"),
    ],
)
def test_a_fault_gets_one_message(extra, line, cause):
    (problem,) = problems(f"{LINK}{extra}\n")
    assert problem.startswith(f"f.yaml:{line}: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"# nothing\n", "empty"),
        (b"title: A", "links: this key is required"),
        (b"links: []", "1 to 1,000"),
        (b"links:\n  length: 1", "'- '"),
        (b"- 1", "found a list"),
        (b"{\\rtf1\\ansi", "word processor"),
        (CLEAN.encode("utf-16")[:-1], "save the file as plain text in UTF-8"),
    ],
)
def test_files_that_hold_no_chain(data, cause):
    (problem,) = problems(data)
    assert cause in problem


def test_every_problem_is_reported_at_once_in_order():
    text = "gravity: x\nlinks:\n- {length: 0, mass: 1}\n- {length: 1}\n- {lenght: 1}\nthem: paper\n"
    places = [problem.split(": ")[:2] for problem in problems(text + "spin: {rate: 2 kg}")]
    assert places == [
        ["f.yaml:1", "gravity"],
        ["f.yaml:3", "links[1].length"],
        ["f.yaml:4", "links[2]"],
        ["f.yaml:5", "links[3].lenght"],
        ["f.yaml:6", "them"],
        ["f.yaml:7", "spin.rate"],
    ]
