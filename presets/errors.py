"""The one error that bad input raises, and the pieces of its messages."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from presets.limits import MAX_PROBLEMS

KeyPath = tuple[str | int, ...]  # keys and list indices, from the top of a file down


class PresetError(ValueError):
    """Input that cannot be used. `problems` holds a one-line message for each fault."""

    def __init__(self, problems: str | Iterable[str], *more: str) -> None:
        lines = [problems] if isinstance(problems, str) else problems
        self.problems = tuple(printable(line) for line in (*lines, *more))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


class RuleError(ValueError):
    """Raised by a validator to blame a key below the value that it checks.

    With `alone`, the file's other problems are only consequences, and are left out.
    """

    def __init__(self, message: str, *at: str | int, alone: bool = False) -> None:
        super().__init__(message)
        self.at: KeyPath = at
        self.alone = alone


class Problem(NamedTuple):
    """One fault. Lines count from 1; 0 stands for a value that came from no file."""

    line: int
    path: KeyPath
    message: str

    def worded(self, name: str) -> str:
        """`name:4: links[1].length: message`, for editors, scripts and people alike."""
        keys = (f"[{k + 1}]" if isinstance(k, int) else f".{shortened(k)}" for k in self.path)
        place = f"{name}:{self.line}" if self.line else name
        return ": ".join(filter(None, (place, "".join(keys).removeprefix("."), self.message)))


def refusal(name: str, *problems: Problem) -> PresetError:
    """The error for a file's problems, in the order of their lines."""
    ordered = sorted(dict.fromkeys(problems), key=lambda problem: problem.line)
    lines = [problem.worded(name) for problem in ordered[:MAX_PROBLEMS]]
    if len(ordered) > MAX_PROBLEMS:
        lines.append(f"{name}: there are more problems; mend these {MAX_PROBLEMS} first")
    return PresetError(lines)


def printable(text: str) -> str:
    """The text on one line, with control characters spelt out so that no terminal obeys them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def shortened(text: str, width: int = 40) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def quoted(value: object) -> str:
    """A value that was found, as a message shows it."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return f"'{shortened(str(value))}'"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_lower = {name.lower(): name for name in known}
    word = word[:60].lower()
    close = difflib.get_close_matches(word, by_lower, n=1, cutoff=0.6)
    close = close or [name for name in by_lower if len(word) > 2 and word in name]
    return by_lower[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """` (did you mean 'x'?)`, or nothing when no known word is close."""
    close = nearest(word, known)
    return f" (did you mean '{close}'?)" if close else ""
