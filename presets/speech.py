"""The workbench's language, which holds for the whole process. It is English until it is set.

An exhibit changes language as it runs, and so carries its own in each `Look`.
"""

from presets.decimals import with_decimal_mark
from presets.phrases import Phrases, code_and_parents, translations, workbench_phrases

_code = "en"
_phrases: Phrases = {}


def speak(code: str) -> None:
    """`code` is in its usual spelling. Whatever is not translated stays English."""
    global _code, _phrases
    base = code_and_parents(code)[0]
    own = {} if base == "en" else workbench_phrases()
    _phrases = {english: words[base] for english, words in own.items() if base in words}
    _code, _phrases = code, translations(code, {}) | _phrases


def spoken_language() -> str:
    return _code


def say(english: str, **values: object) -> str:
    """The phrase translated, with any `values` in its placeholders just as they are."""
    phrase = _phrases.get(english, english)
    return phrase.format(**values) if values else phrase


def number(text: str) -> str:
    """Numbers written with a decimal point, as the language writes them."""
    return with_decimal_mark(text, _code)
