"""The program's own words in other languages: those built in, and a technician's."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from presets.errors import RuleError, quoted
from presets.fields import squashed
from presets.texts import checked_text

Phrases = dict[str, str]  # translations by their English

OWN_NAME = "Language name"  # the phrase whose translation is the language's name in itself
LONGEST_PHRASE = 300  # characters

_FOLDER = Path(__file__).parent / "phrases"
_PLACEHOLDER = re.compile(r"\{[a-z_]+\}")


@cache
def english_phrases() -> dict[str, list[str]]:
    """Every phrase, by the part of the program that shows it."""
    return dict(yaml.load((_FOLDER / "en.yaml").read_bytes(), yaml.BaseLoader))


@cache
def builtin_phrases() -> dict[str, Phrases]:
    """The translations that come with the program, by language."""
    files = (file for file in sorted(_FOLDER.glob("*.yaml")) if file.stem != "en")
    translated = {file.stem: yaml.load(file.read_bytes(), yaml.BaseLoader) for file in files}
    return {"en": {OWN_NAME: "English"}, **translated}


def known_phrase(typed: str) -> str | None:
    """The program's phrase that this is, whatever its case, spacing and final dots."""
    return _by_essence().get(_essence(typed))


def lineage(code: str) -> list[str]:
    """The language's codes from the widest to its own: zh, zh-Hant, zh-Hant-TW."""
    parts = code.split("-")
    return ["-".join(parts[: count + 1]) for count in range(len(parts))]


def translations(code: str, own: Mapping[str, Phrases]) -> Phrases:
    """All that is translated into a language, with the technician's `own` wording on top."""
    merged: Phrases = {}
    for form in lineage(code):
        merged |= builtin_phrases().get(form, {}) | own.get(form, {})
    return merged


def checked_phrases(typed: Phrases) -> Phrases:
    """One language's phrases, by the program's spelling of them, each safe for `str.format`."""
    phrases: Phrases = {}
    for key, words in typed.items():
        english = known_phrase(key) or key
        try:
            if english in phrases:
                raise ValueError("this phrase is given twice; keep one")
            phrases[english] = _checked_translation(english, words)
        except ValueError as error:
            raise RuleError(str(error), key) from None
    return {english: words for english, words in phrases.items() if words}


def without_placeholders(phrase: str) -> str:
    return _PLACEHOLDER.sub("", phrase)


def _checked_translation(english: str, typed: str) -> str:
    if len(typed) > LONGEST_PHRASE:
        raise ValueError(f"found {len(typed):,} characters, but at most {LONGEST_PHRASE} fit")
    words = str(checked_text(typed, one_line=True))
    needed = sorted(set(_PLACEHOLDER.findall(english)))
    has_stray_brace = re.search("[{}]", without_placeholders(words))
    if words and (has_stray_brace or sorted(set(_PLACEHOLDER.findall(words))) != needed):
        rule = f"{' and '.join(needed)}, as written, and no other braces" if needed else "no braces"
        raise ValueError(f"found {quoted(words)}, but this translation must have {rule}")
    return words


@cache
def _by_essence() -> dict[str, str]:
    return {_essence(phrase): phrase for part in english_phrases().values() for phrase in part}


def _essence(phrase: str) -> str:
    return "".join(map(squashed, phrase[:LONGEST_PHRASE].split())).rstrip(".")
