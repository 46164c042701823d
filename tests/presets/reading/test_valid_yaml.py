"""Text that YAML reads well is never mended, even in a file whose other lines need it."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from presets.exhibit.schema import Exhibit
from presets.library import parse_preset, read_preset
from presets.reading.document import parse_document

LINKS = "links:\n  - {length: 1, mass: 1}\n"
PASTED_LINKS = "links:\n\xa0\xa0– {length:1, mass:\xa0“1”}\n"
LINES = [
    *("– first", "•\tsecond", "− 5 degrees", "-\xa0third", "\xa0\xa0set in", "\u200bhidden"),
    *("length:1", "say “so”, then", "a {brace", "l’axe\xa0{x}", "it is 5:\xa0six", "```"),
]
BLOCK_LINES = [*LINES, "title: Run #a", "\t# no comment", "\t", "it's", '"', "  – deeper"]
SHAPES = {  # with the margin of their lines
    "caption: |\n  Notes\n{}  end\n": 2,
    "caption: &a >-  # folded\n  Notes\n{}  end\n": 2,
    "caption:\n  en: |2\n    Notes\n{}    end\n  de: Notizen\n": 4,
    'caption: "Notes\n{}  end"\n': 2,
    "caption: {{en: 'Notes\n{}  end', de: Notizen}}\n": 2,
}


def typed(shape, lines):
    return shape.format("".join(f"{' ' * SHAPES[shape]}{line}\n" for line in lines))


def as_yaml_reads(text):
    return parse_preset(LINKS).changed(caption=yaml.safe_load(text)["caption"])


def test_dashes_and_bullets_stay_in_a_caption():
    caption = read_preset(Path(__file__).parents[2] / "data/typed/dashes.yaml").caption
    assert caption == "Notes:\n– first point\n• second point\n− 5 degrees"


@pytest.mark.parametrize("links", [LINKS, PASTED_LINKS], ids=["valid", "pasted"])
@pytest.mark.parametrize("shape", SHAPES)
@given(data=st.data())
def test_blocks_and_quotes_hold_what_yaml_says(shape, links, data):
    pool = LINES if "'Notes" in shape or '"Notes' in shape else BLOCK_LINES
    text = typed(shape, data.draw(st.lists(st.sampled_from(pool), max_size=4)))
    assert parse_preset(text + links) == parse_preset(links + text) == as_yaml_reads(text)


@pytest.mark.parametrize(
    "text",
    [
        "caption: Notes\n  – first\n  • it's second\n",
        "caption: “Notes\n  – first”\n",
        "caption: No:thing\n  – first\n",
        "caption:\n  − 5 degrees\n",
        "caption: {en: Say “hi”, de: Mit length:1}\n",
        "caption: |\n  \xa0\xa0set in\n  not set in\n",
        'caption: {en: "one, length:1\n  two"}\n',
        'caption: "a\n```\nb"\n',
    ],
)
def test_other_valid_texts(text):
    assert parse_preset(text + LINKS) == as_yaml_reads(text)


@pytest.mark.parametrize(
    ("text", "caption"),
    [
        ("caption: |\n\xa0\xa0one\n\xa0\xa0two\n", "one\ntwo"),
        ("caption: |\n  one\n\xa0\xa0two\n", "one\ntwo"),
        ("caption:\n  en:One\n  de:Eins\n", {"en": "One", "de": "Eins"}),
        ("caption: “One”\n", "One"),
        ("caption: &a It's run #2\n", "It's run #2"),
    ],
)
def test_what_was_plainly_meant_otherwise_is_still_mended(text, caption):
    assert parse_preset(text + LINKS).caption == caption


def test_lists_are_still_mended_beside_a_text():
    preset = parse_preset(f"caption: |\n  – a\npanels:\n  – energy\n  – phase\n{LINKS}")
    assert (preset.caption, preset.panels) == ("– a", ("energy", "phase"))


def test_an_exhibit_s_phrases_are_spared_and_mended_alike():
    text = "presets: [double]\nphrases:\n  de:\n    Slow motion: >\n      – langsam\n"
    assert parse_document(text, "e", Exhibit).phrases == {"de": {"Slow motion": "– langsam"}}
    text = "presets: [double]\nphrases:\n  de:\n    Slow motion: “langsam”\n"
    assert parse_document(text, "e", Exhibit).phrases == {"de": {"Slow motion": "langsam"}}
