"""No text that visitors see is cut, overlaps another, leaves the screen or is too small."""

import json

import pygame
import pytest

from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.draw.text import Style, shortened
from render.draw.theme import THEMES
from render.ui.card import Card
from render.ui.router import Router
from render.ui.widgets import Look
from tests.support.noto import noto
from tests.support.proof import SCREENS, every_scene, faults, faults_of_exhibit

WORDS = {
    "ar": "ذراعان طول كل منهما 50 cm، ولا أحد يستطيع التنبؤ بالحركة (Poincaré، عام 1890). ",
    "he": "שתי זרועות באורך 50 cm, ואיש אינו יכול לחזות את התנועה (Poincaré, שנת 1890). ",
}


@pytest.mark.parametrize("size", SCREENS)
def test_every_built_in_scene_and_level(size, tmp_path):
    assert faults_of_exhibit(every_scene(tmp_path), size) == []


@pytest.mark.parametrize("size", SCREENS)
def test_an_exhibit_in_arabic_and_hebrew(size, tmp_path):
    def words(times):
        return {"en": "Two arms. " * times} | {code: text * times for code, text in WORDS.items()}

    preset = {
        "title": {"en": "Double pendulum", "ar": "البندول المزدوج", "he": "מטוטלת כפולה"},
        "caption": words(7),  # too long for the wall
        "story": words(60),
        "links": [{"length": 0.5, "mass": 1, "angle": 150, "repeat": 2}],
    }
    exhibit = {
        "presets": ["own.yaml", "butterfly", "rings-1", "robot"],
        "languages": ["en", "ar", "he"],
        "fonts": {"ar": str(noto("Arabic")), "he": str(noto("Hebrew"))},
        "phrases": {"ar": {"Language name": "العربية"}, "he": {"Language name": "עברית"}},
    }
    for name, content in (("own", preset), ("show", exhibit)):
        (tmp_path / f"{name}.yaml").write_text(json.dumps(content))
    assert faults_of_exhibit(tmp_path / "show.yaml", size) == []


def test_the_proofreader_finds_each_kind_of_fault():
    canvas, style = Canvas(new_surface((1080, 1080))), Style(20, (255, 255, 255))

    def fill(ui, _):
        ui.canvas.text("inside", style, (10, 10))
        ui.canvas.text("spilling", style, (170, 60))

    def draw():
        canvas.text("fine", style, (10, 10))
        canvas.text("small", Style(19, style.colour), (10, 50))
        canvas.text(shortened("one two three", style, 60), style, (10, 90))
        canvas.text("outside", style, (1060, 10))
        canvas.text("子", style, (10, 130))
        canvas.text("beneath", style, (470, 560))
        card = Card("card", Router())
        card.refresh(pygame.Rect(500, 500, 200, 100), Look(THEMES["night"], 1), 0, fill)
        card.show(canvas)
        canvas.text("across", style, (520, 512))

    assert faults(draw, canvas) == [
        "'small' is only 19 px",
        "'one…' is cut",
        "'outside' leaves the screen",
        "'子' has empty boxes",
        "'beneath' is covered",
        "'spilling' leaves its room",
        "'inside' overlaps 'across'",
    ]
