"""The licence texts of all that a download holds, with a list of them."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from tools.download.requirements import BuildError

_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|^notice|^l?gpl.*\.txt$|^ofl")
_NOT_TEXTS = ".py", ".pyc", ".pyi", ".html"
_INTRODUCTION = """\
This download holds the parts below. Each folder here has the licence texts of one part.

pygame-ce and python-bidi are under the LGPL, and so is the ALSA library that comes with pygame-ce
on Linux. You may replace them: they are ordinary files under "runtime", in "site-packages".
pygame-ce also brings SDL, which is under the zlib licence, and libraries for fonts and pictures.
Pillow brings the same ones, and its licence file has their texts.
"""


class Part(NamedTuple):
    name: str
    version: str
    licence: str  # its short name
    texts: dict[str, Path]  # by a name that differs for each


def gather(folder: Path, site_packages: Path, conda_packages: Sequence[Path]) -> None:
    """Raises BuildError for a part that has no licence text."""
    wheels = [
        each for each in distributions(path=[str(site_packages)]) if each.name != "swingchain"
    ]
    parts = [*map(_conda_part, conda_packages), *map(_wheel_part, wheels)]
    rows = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if not part.texts:
            raise BuildError(f"{part.name} {part.version} comes with no licence text")
        (folder / part.name).mkdir(parents=True)
        for name, path in part.texts.items():
            shutil.copyfile(path, folder / part.name / name)
        rows.append(f"{part.name} {part.version}: {part.licence}\n")
    (folder / "README.txt").write_text(_INTRODUCTION + "\n" + "".join(rows), encoding="utf-8")


def _conda_part(package: Path) -> Part:
    index = json.loads((package / "info/index.json").read_bytes())
    files = [path for path in (package / "info/licenses").rglob("*") if path.is_file()]
    return Part(index["name"], index["version"], index["license"], dict(_named(files)))


def _wheel_part(wheel: Distribution) -> Part:
    files = [
        Path(str(wheel.locate_file(file)))
        for file in wheel.files or ()
        if file.suffix not in _NOT_TEXTS
        and (_LICENCE_FILE.search(file.name) or "licenses" in file.parts[:-1])
    ]
    metadata = wheel.metadata
    classifiers = metadata.get_all("Classifier", [])
    names = [
        *metadata.get_all("License-Expression", []),
        *(each.rpartition(" :: ")[2] for each in classifiers if each.startswith("License")),
        *(text for text in metadata.get_all("License", []) if len(text) < 80),
        "see its folder",
    ]
    return Part(wheel.name, wheel.version, names[0], dict(_named(files)))


def _named(files: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Files of one name are numbered."""
    for index, path in enumerate(files):
        earlier = sum(other.name.lower() == path.name.lower() for other in files[:index])
        yield f"{earlier + 1}-{path.name}" if earlier else path.name, path
