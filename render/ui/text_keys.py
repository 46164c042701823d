"""The keys that edit text, and the clipboard."""

from contextlib import suppress

import pygame

from render.input import Key
from render.ui.text_edit import TextEdit

_MOVES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_ERASES = {pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}


def press(edit: TextEdit, key: Key) -> None:
    if key.key in _MOVES:
        edit.move(_MOVES[key.key], select=key.shift, by_word=key.ctrl)
    elif key.key in _ERASES:
        edit.erase(_ERASES[key.key], by_word=key.ctrl)
    elif key.key in (pygame.K_HOME, pygame.K_END):
        edit.move_to(0 if key.key == pygame.K_HOME else len(edit.text), select=key.shift)
    elif key.ctrl:
        with suppress(pygame.error):  # with no clipboard, nothing is cut
            _shortcut(edit, key.key)


def _shortcut(edit: TextEdit, key: int) -> None:
    if key == pygame.K_a:
        edit.select_all()
    elif key in (pygame.K_c, pygame.K_x) and edit.selected:
        pygame.scrap.put_text(edit.selected)
        if key == pygame.K_x:
            edit.insert("")
    elif key == pygame.K_v and (pasted := " ".join(pygame.scrap.get_text().split())):
        edit.insert(pasted)
