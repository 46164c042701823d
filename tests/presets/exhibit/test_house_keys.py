import pytest

from presets.errors import PresetError
from presets.exhibit.schema import Colors, Exhibit
from presets.library import parse_preset
from presets.reading.document import parse_document

HOUSE = Colors(background="#10243e", text="#ffffff", silk=("#00c2a8", "#ff0000"))


def parsed(text):
    return parse_document(f"presets: [double]\n{text}\n", "show.yaml", Exhibit)


@pytest.mark.parametrize(
    "typed",
    [
        '{background: "#10243e", text: white, silk: ["#00c2a8", red]}',
        "{background: #10243e, text: #FFF, silk: [#00c2a8, #f00]}  # ours",
        "{silk: [#00c2a8,#f00], text:#fff, background: #10243e}",
        "#ours\n  background: #10243e  # text: #000\n  Text: #fff\n  silk: #00c2a8, red",
        "\n  background: 10243e\n  text: white #000\n  silk: 00c2a8, #f00",
        "\n  background: #10243e\n  text: White\n  silk:\n    - #00c2a8\n    - #f00 # red",
    ],
)
def test_colours_are_read_with_or_without_quotes(typed):
    assert parsed(f"colors: {typed}").colors == HOUSE


@pytest.mark.parametrize("typed", ["accent: #ffb00", "accent: goldd", "silk: []", "silk: [#12]"])
def test_a_mistyped_colour_is_refused_at_its_line(typed):
    with pytest.raises(PresetError, match=r"show.yaml\D+3.*colors.(accent|silk)"):
        parsed(f"colors:\n  {typed}")


def test_a_pendulums_colour_needs_no_quotes_either():
    preset = parse_preset("pendulums:\n- color: #ffd700\n  links: [{length: 1, mass: 1}]")
    assert preset.pendulums[0].color == "#ffd700"


def test_detail_is_simple_unless_full_is_asked_for():
    assert (parsed("").detail, parsed("detail: Full").detail) == ("simple", "full")


def test_phrases_translate_a_story_paragraph_by_paragraph():
    long = "Long " * 150
    show = parsed(f"phrases:\n  de: {{Two lines: Zwo}}\n  nl:\n    {long}: {'Lang ' * 200}")
    story = {"en": f"{long}\n\nTwo\nlines.", "de": "Eins.\n\nZwei."}
    told = show.adapt(parse_preset("links: [{length: 1, mass: 1}]").changed(story=story)).story
    assert told["de"] == "Eins.\n\nZwo"
    assert told["nl"] == "Lang " * 199 + "Lang\n\nTwo lines."
