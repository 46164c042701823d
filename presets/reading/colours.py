"""Colours as people type them: #rrggbb, #rgb, or a name from CSS."""

from typing import Annotated

import webcolors
from pydantic import BeforeValidator

from presets.errors import quoted, suggestion
from presets.reading.fields import squashed


def _hexadecimal(value: object) -> str:
    typed = squashed(value) if isinstance(value, str) else ""
    names = webcolors.names()
    try:
        if typed in names:
            return str(webcolors.name_to_hex(typed))
        return str(webcolors.normalize_hex("#" + typed.removeprefix("#")))
    except ValueError:
        raise ValueError(
            f"found {quoted(value)}{suggestion(typed, names)}, but a colour is needed: a name such "
            'as white or teal, or "#ffb000" in quotes'
        ) from None


HexColour = Annotated[str, BeforeValidator(_hexadecimal)]  # always #rrggbb once it is read
