"""What a scoreboard shows, as words."""

from typing import NamedTuple


class Board(NamedTuple):
    score: str
    detail: str  # beside the score
    message: str
    button: str  # what `act` now does; empty for nothing
    best: str
    time_left: float | None = None  # the share of it, for a bar
    stars: int | None = None  # those that can still be won
