"""What the command line can ask of the drawing process."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from presets.exhibit.bookmark import Bookmark


@dataclass(frozen=True)
class ShowOptions:
    file: Path | None = None  # None for the built-in tour
    windowed: bool = False
    size: tuple[int, int] | None = None
    scores: Path | None = None  # the folder for today's best
    bookmark: Bookmark | None = None  # the scene to open with
    rests: dict[str, float] = field(default_factory=dict)  # s to leave a preset out, by digest

    def as_argument(self) -> str:
        return json.dumps(list(vars(self).values()), default=str)

    @classmethod
    def from_argument(cls, text: str) -> "ShowOptions":
        file, windowed, size, scores, bookmark, rests = json.loads(text)
        file, scores = file and Path(file), scores and Path(scores)
        return cls(
            file, windowed, size and tuple(size), scores, bookmark and Bookmark(*bookmark), rests
        )
