"""Debian's Noto fonts, from the package fonts-noto-core."""

import os
from pathlib import Path

import pytest


def noto(script):
    file = Path(f"/usr/share/fonts/truetype/noto/NotoSans{script}-Regular.ttf").resolve()
    if not file.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs fonts-noto-core")
    return file
