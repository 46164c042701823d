"""A surface as a PNG file. It needs nothing but pygame."""

import errno
import io
from pathlib import Path

import pygame

from presets.files import whole_file


def save_png(surface: pygame.Surface, path: str | Path, *, overwrite: bool = True) -> None:
    """The file appears whole or not at all. Raises OSError, such as FileExistsError."""
    with whole_file(path, overwrite=overwrite) as temporary:
        write_png(surface, temporary)


def write_png(surface: pygame.Surface, path: Path) -> None:
    """Write in place, whatever the path's suffix."""
    # Python does the writing, so that a full disk is an OSError that names its cause.
    encoded = io.BytesIO()
    try:
        pygame.image.save(surface, encoded, "png")
    except pygame.error as error:
        raise OSError(errno.EIO, f"cannot encode the picture: {error}") from error
    path.write_bytes(encoded.getbuffer())
