"""Every built-in preset has a story for the More button, in each of the four languages."""

import pytest

from presets.library import builtin_names, load_preset, parse_preset
from presets.writer import dump_preset
from render.apps.exhibit.glyphs import missing_glyphs
from render.draw.text import REGULAR

LANGUAGES = ["en", "de", "fr", "es"]


@pytest.mark.parametrize("name", builtin_names())
def test_a_story_has_paragraphs_that_the_bundled_font_can_draw(name):
    story = load_preset(name).story
    assert list(story) == LANGUAGES
    for text in story.values():
        paragraphs = text.split("\n\n")  # after YAML's `>-`, this takes two empty lines
        assert len(paragraphs) >= 2
        assert all(paragraph.strip() for paragraph in paragraphs)
        assert missing_glyphs(text, REGULAR) == ""


@pytest.mark.parametrize("name", builtin_names())
def test_saving_keeps_a_story_and_its_paragraphs(name):
    preset = load_preset(name)
    assert parse_preset(dump_preset(preset)).story == preset.story


def test_no_story_is_told_twice():
    stories = [load_preset(name).story for name in builtin_names()]
    texts = [text for story in stories if story for text in story.values()]
    assert len(set(texts)) == len(texts) > 0
