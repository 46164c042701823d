"""One line of text with a caret and a selection. Places lie between characters, from 0."""

import re

USUAL_LONGEST = 80  # characters


class TextEdit:
    """At first all of it is selected, so that typing replaces it."""

    def __init__(self, text: str, longest: int = USUAL_LONGEST) -> None:
        self.text, self.longest = text, longest
        self.anchor, self.caret = 0, len(text)  # the selection lies between them
        self.first_shown = 0  # in a field that is too narrow for it all

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move_to(self, place: int, select: bool = False) -> None:
        self.caret = max(0, min(len(self.text), place))
        if not select:
            self.anchor = self.caret

    def move(self, step: int, select: bool = False, by_word: bool = False) -> None:
        """Left (-1) or right (1). Leaving a selection, the caret stops at that end of it."""
        if self.selected and not (select or by_word):
            self.move_to(self.span[step > 0])
        else:
            self.move_to(self._beside(step, by_word), select)

    def insert(self, text: str) -> None:
        """In place of the selection. What does not fit is cut from `text`, not from the rest."""
        start, end = self.span
        room = max(0, self.longest - len(self.text) + end - start)
        text = "".join(each if each.isprintable() else " " for each in text[:room])
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))

    def erase(self, step: int, by_word: bool = False) -> None:
        """The selection, or else what lies to the left (-1) or right (1)."""
        if not self.selected:
            self.move_to(self._beside(step, by_word), select=True)
        self.insert("")

    def _beside(self, step: int, by_word: bool) -> int:
        ahead = self.text[self.caret :] if step > 0 else self.text[: self.caret][::-1]
        word = re.match(r"\s*\S*", ahead) if by_word else None
        return self.caret + step * (word.end() if word else 1)
