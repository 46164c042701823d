"""What the command line can ask of the drawing process."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class ShowOptions:
    file: Path | None = None  # None for the built-in tour
    windowed: bool = False
    size: tuple[int, int] | None = None
    scores: Path | None = None  # the folder for today's best

    def as_argument(self) -> str:
        return json.dumps([self.file, self.windowed, self.size, self.scores], default=str)

    @classmethod
    def from_argument(cls, text: str) -> "ShowOptions":
        file, windowed, size, scores = json.loads(text)
        return cls(file and Path(file), windowed, size and tuple(size), scores and Path(scores))
