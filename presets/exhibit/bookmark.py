"""Where a tour is, so that another process can go on from there."""

from typing import NamedTuple


class Bookmark(NamedTuple):
    name: str  # as the exhibit file names the preset
    place: int  # in the tour, from 0, since a preset may be listed twice
    digest: str  # of the preset's file, in hexadecimal
