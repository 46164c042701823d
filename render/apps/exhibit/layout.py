"""Where an exhibit's parts go. The buttons lie at the bottom, for children and wheelchairs."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from pygame import Rect

from render.apps.exhibit.buttons import ButtonPad
from render.ui.dock import Dock
from render.ui.header import Header

MARGIN = 18  # units
_PROMPT, _NARROWEST_PAD = 56, 300  # large units


class Places(NamedTuple):
    header: Header  # with the stage
    free: Rect  # all that no panel covers
    pad: Rect
    prompt_room: Rect  # a prompt stands on its lower edge


def arrange(
    area: Rect,
    dock: Dock,
    header_in: Callable[[Rect], Header],
    buttons: int,
    unit: float,
    large: float,
) -> Places:
    """Panels are sized in `unit`, and words and buttons in `large`, both px."""
    margin = round(MARGIN * unit)

    def along_the_bottom(of: Rect) -> tuple[Rect, Rect, Rect]:
        """The pad, the prompt's room, and what is left above them."""
        pad = ButtonPad.measure(buttons, of.width - 2 * margin, large)
        pad.midbottom = of.centerx, of.bottom - margin // 2
        above = of.move_to(height=max(1, pad.top - of.top - round(_PROMPT * large)))
        return pad, of.move_to(height=pad.top - of.top - margin // 2), above

    if area.height > area.width:
        pad, room, above = along_the_bottom(area)
        free = dock.arrange(above, unit)
        return Places(header_in(free), free, pad, room)
    free = dock.arrange(area, unit)
    header = header_in(free)
    if header.is_beside and header.rect.width > _NARROWEST_PAD * large:
        pad = ButtonPad.measure(buttons, header.rect.width, large)
        pad.bottomleft = header.rect.left, free.bottom - margin
        room = Rect(pad.left, 0, pad.width or header.rect.width, pad.top - margin)
        return Places(header, free, pad, room)
    pad, room, above = along_the_bottom(free)
    return Places(header_in(above), free, pad, room)


def above_the_prompt(header: Header, prompt_room: Rect, large: float) -> Header:
    """A scoreboard may fill the words' column down to the stage's foot, so this raises that."""
    if not header.is_beside:
        return header
    raised, foot = copy(header), prompt_room.bottom - round(_PROMPT * large)
    raised.stage = header.stage.move_to(height=max(1, foot - header.stage.top))
    return raised
