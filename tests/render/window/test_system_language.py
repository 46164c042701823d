"""Which language the window opens in."""

import pygame
import pytest

from presets.speech import say, speak
from render.window.language import system_language
from tests.support.cli import swingchain

SPANISH_DESKTOP = [{"language": "ca", "country": None}, {"language": "es", "country": "MX"}]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=de_DE.UTF-8", "de-DE"),
        ("LANG=fr_BE@euro LC_ALL=", "fr-BE"),
        ("LANG=de_DE LC_MESSAGES=es_ES", "es-ES"),
        ("LANG=de_DE LC_MESSAGES=es_ES LC_ALL=fr_FR", "fr-FR"),
        ("LC_ALL=de_DE LANGUAGE=it:../x::fr:de", "fr"),
        ("LANG=de_DE LC_ALL=C", "en"),
        ("LANG=POSIX", "en"),
        ("LANG=C.UTF-8", "en"),
        ("LANG=it_IT.UTF-8", "en"),
        ("", "es-MX"),
    ],
)
def test_the_variables_count_in_gettext_s_order_and_then_the_desktop(variables, code, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for setting in variables.split():
        monkeypatch.setenv(*setting.split("="))
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: SPANISH_DESKTOP)
    assert system_language() == code


def test_a_region_speaks_its_language_and_values_stay_as_they_are():
    try:
        speak("de-AT")
        assert (say("Help"), say("Map"), say("{odd}")) == ("Hilfe", "Karte", "{odd}")
        assert say("From today, {time}", time="{1.5}") == "Von heute, {1.5}"
    finally:
        speak("en")
    assert say("Help") == "Help"


def test_a_bad_code_is_refused_and_an_unknown_language_is_told_of():
    assert "en, de, fr and es" in swingchain("run", "--language", "german", status=2).stderr
    brief = "run", "--duration", "0.1", "--size", "320x240", "--language"
    unknown = swingchain(*brief, "it", env={"SDL_VIDEODRIVER": "dummy"})
    assert "it is in English" in unknown.stderr
