"""Numbers with the decimal mark of a language."""

import re
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from presets.phrases import code_and_parents

_DECIMAL_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")


@cache
def decimal_mark(language: str) -> str:
    """For a code in its usual spelling, such as `de` or `es-MX`. A point if it is unknown."""
    for form in reversed(code_and_parents(language)):
        with suppress(UnknownLocaleError, ValueError):
            return get_decimal_symbol(Locale.parse(form, sep="-"))
    return "."


def with_decimal_mark(text: str, language: str) -> str:
    """The text, with each point between two digits as that language writes it."""
    return _DECIMAL_POINT.sub(decimal_mark(language), text)


def with_decimal_point(typed: str, language: str) -> str:
    """Where the comma is the decimal mark, `1,234` is not in doubt."""
    is_decimal = decimal_mark(language) == "," and typed.count(",") == 1 and "." not in typed
    return typed.replace(",", ".") if is_decimal else typed
