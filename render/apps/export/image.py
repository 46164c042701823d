"""A surface as a PNG file. It needs nothing but pygame."""

import errno
import io
from pathlib import Path

import pygame


def write_png(surface: pygame.Surface, path: Path) -> None:
    """Write in place, whatever the path's suffix. Raises OSError."""
    # Python does the writing, so that a full disk is an OSError that names its cause.
    encoded = io.BytesIO()
    try:
        pygame.image.save(surface, encoded, "png")
    except pygame.error as error:
        raise OSError(errno.EIO, f"cannot encode the picture: {error}") from error
    path.write_bytes(encoded.getbuffer())
