"""Numbers as people type and paste them, read exactly."""

import re
import unicodedata
from fractions import Fraction

from presets.errors import quoted

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"

_LONGEST = 400  # characters: the largest float has 309 digits
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("º˚", "°")
    | dict.fromkeys("⋅∙•∗", "·")
    | dict.fromkeys(INVISIBLE, "")
    | {"’": "'", "∕": "/"}
)
_RAISED = re.compile("[⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_VULGAR = re.compile("[¼-¾⅐-⅞]")

_DIGITS = r"(?:[0-9]|[.,](?=[0-9]))(?:[0-9.,]|[_' ](?=[0-9]))*+"
# A power of ten that lost its raised type in pasting is known by its sign: 2×10-3.
_POWER = (
    r"(?:e| ?[×x*·] ?10(?: ?(?:\^|\*\*) ?|(?=-)))(?P<open>\()?(?P<power>[-+]?[0-9]+)(?(open)\))"
)
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?:(?P<whole>[0-9]+) )?(?P<over>[0-9]+) ?/ ?(?P<under>[0-9]+)"
    rf"|(?P<digits>{_DIGITS})(?:{_POWER})?)",
    re.IGNORECASE,
)
_BARE_POWER = re.compile(r"^([-+]?)(?=10(?:\^|\*\*))")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ ',.])[0-9]{3}(?:\1[0-9]{3})*")
_THREE_PLACES = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def plain_signs(text: str) -> str:
    """Pasted typography as a keyboard would give it: `−2 × 10⁻³` becomes `-2 × 10^-3`."""
    if len(text) > _LONGEST:
        raise ValueError(f"found {quoted(text)}, which is too long for a number")
    if not text.isascii():
        text = _VULGAR.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text.translate(_PLAIN_SIGNS)))
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS).replace("\u2044", "/")
    return " ".join(text.split())


def split_number(text: str, *, whole: bool = False) -> tuple[Fraction, str] | None:
    """The number that `text` starts with, and what follows it; None if it starts with none.

    `text` has been through `plain_signs`. Where a `whole` number is wanted, `2.000` is as
    doubtful as `2,000`.
    """
    written = _BARE_POWER.sub(r"\g<1>1×", text)
    match = _NUMBER.match(written)
    if match is None:
        return None
    if match["under"]:
        if not int(match["under"]):
            raise ValueError(f"found {quoted(text)}, which divides by zero")
        value = int(match["whole"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    else:
        power = int(match["power"] or 0)
        # Beyond ±1000 every value is out of a float's range, and callers refuse it.
        value = _decimal(match["digits"], whole) * Fraction(10) ** max(-1000, min(power, 1000))
    return (-value if match["sign"] == "-" else value), written[match.end() :].strip()


def _decimal(digits: str, whole: bool) -> Fraction:
    if _THREE_PLACES.fullmatch(digits) and (whole or "," in digits):
        mark = "comma" if "," in digits else "point"
        large, small = re.sub("[.,]", "", digits), digits.replace(",", ".")
        advice = f"{large} or {small.rstrip('0').rstrip('.')}"
        raise ValueError(
            f"found '{digits}', which is ambiguous: the {mark} may mark thousands or decimals; "
            f"write {advice}"
        )
    bare = digits.replace("_", "")
    marks = [mark for mark in bare if mark in ".,"]
    has_point = bool(marks) and marks.count(marks[-1]) == 1
    before, _, after = bare.rpartition(marks[-1]) if has_point else (bare, "", "")
    # A mark at the very end is punctuation, and says nothing about the others: `1.500,`.
    if _GROUPED.fullmatch(before) and (after or not has_point):
        before = re.sub("[ ',.]", "", before)
    if re.fullmatch("(?:[0-9]{3} )+[0-9]{1,3}", after):
        after = after.replace(" ", "")
    if not (before + after).isdigit():
        raise ValueError(f"found {quoted(digits)}, which is not one number, such as 1234.5")
    return Fraction(int(before + after), 10 ** len(after))
