"""The language that the user's system asks for."""

import os
import re
from contextlib import suppress

import pygame

from presets.phrases import is_builtin_language
from presets.reading.texts import language_code

_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # in gettext's order, which SDL's is not


def system_language() -> str:
    """The first of the user's languages that the program speaks, or else English."""
    named = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    for name in named.split(":") if named else _desktop_languages():
        with suppress(ValueError):  # C and POSIX are no languages
            if is_builtin_language(code := language_code(re.split("[.@]", name)[0])):
                return code
    return "en"


def _desktop_languages() -> list[str]:
    """From the settings of Windows and macOS."""
    locales = pygame.system.get_pref_locales()
    return ["-".join(filter(None, (each["language"], each["country"]))) for each in locales]
