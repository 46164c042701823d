"""What every preset of the collection has: its words, its picture and a look of its own."""

import re

import pytest

from presets.library import TOUR, builtin_names, load_preset
from tools.pictures import IMAGES, MOMENTS, MOST_BYTES

LANGUAGES = ["en", "de", "fr", "es"]
COLLECTION = [name for name in TOUR if not load_preset(name).challenge]  # levels have own tests


def sentences(text):
    return re.findall(r"[^.!?]+[.!?]", text)


def test_the_tour_and_the_pictures_cover_the_collection():
    assert sorted(TOUR) == sorted(builtin_names())
    assert sorted(COLLECTION) == sorted(MOMENTS)


@pytest.mark.parametrize("name", COLLECTION)
def test_words_are_short_and_in_every_language(name):
    preset = load_preset(name)
    for text in preset.title, preset.caption, preset.invitation:
        assert list(text) == LANGUAGES
        assert len(set(text.values())) == len(LANGUAGES)
    for language in LANGUAGES:
        assert len(sentences(preset.caption[language])) == 2
        assert len(sentences(preset.invitation[language])) == 1
        assert max(len(part.split()) for part in sentences(preset.caption[language])) <= 14


@pytest.mark.parametrize("name", COLLECTION)
def test_the_docs_show_its_picture(name):
    page = (IMAGES.parent / "collection.md").read_text(encoding="utf-8")
    assert f"images/presets/{name}.webp" in page
    assert 5000 < (IMAGES / "presets" / f"{name}.webp").stat().st_size <= MOST_BYTES


def test_no_two_are_dressed_alike():
    def dress(preset):
        ghosts, trail = min(preset.ghosts.count, 25), preset.trail
        shown = preset.panels, preset.overlays, preset.scenery, preset.theme
        links = tuple(len(part.links) for part in preset.parts())
        return links, ghosts, trail.joints, trail.exposure, *shown

    assert len({dress(load_preset(name)) for name in COLLECTION}) == len(COLLECTION)
