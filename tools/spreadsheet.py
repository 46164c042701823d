"""Open the CSV in LibreOffice under an English and a German locale, and compare every cell.

python -m tools.spreadsheet     needs `soffice`, from Debian's libreoffice-calc
"""

import csv
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from tools.processes import PROGRAM

_ENGLISH, _GERMAN = 1033, 1031  # LibreOffice's numbers for en-US and de-DE
_LAST_PLACE = 1e-20  # LibreOffice writes its values with at most 20 decimals
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_COMMANDS = (
    "simulate double --duration 2",
    "simulate robot --duration 2 --positions --degrees",
    "section double --duration 30 --positions",
)


def opened(path: Path, separator: str, locale: int) -> list[float | None]:
    """The cells below the header, row by row; None for one that is no number."""
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    reading = f"--infilter=CSV:{ord(separator)},34,76,1,,{locale}"
    command = ["soffice", profile, "--headless", reading, "--convert-to", "fods", path.name]
    subprocess.run(command, cwd=path.parent, check=True, capture_output=True)
    cells: list[float | None] = []
    for row in list(ElementTree.parse(path.with_suffix(".fods")).iter(f"{_TABLE}table-row"))[1:]:
        for cell in row:
            if kind := cell.get(f"{_OFFICE}value-type"):
                value = float(cell.attrib[f"{_OFFICE}value"]) if kind == "float" else None
                cells += [value] * int(cell.get(f"{_TABLE}number-columns-repeated", 1))
    return cells


def check(folder: Path, command: str) -> bool:
    point, comma = folder / "point.csv", folder / "comma.csv"
    for path, flags in ((point, []), (comma, ["--decimal-comma"])):
        subprocess.run([*PROGRAM, *command.split(), *flags, "-o", str(path)], check=True)
    texts = [cell for row in list(csv.reader(point.read_text().splitlines()))[1:] for cell in row]
    print(f"{command}: {len(texts):,} cells, {sum('e' in text for text in texts)} with exponents")
    is_sound = True
    for name, cells, should_agree in (
        ("points in English", opened(point, ",", _ENGLISH), True),
        ("commas in German", opened(comma, ";", _GERMAN), True),
        ("points in German, which must fail", opened(point, ",", _GERMAN), False),
    ):
        right = sum(
            cell is not None and math.isclose(cell, float(text), rel_tol=1e-13, abs_tol=_LAST_PLACE)
            for cell, text in zip(cells, texts, strict=True)
        )
        print(f"    {name}: {right:,} are the right number", flush=True)
        is_sound &= (right == len(texts)) == should_agree
    return is_sound


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        results = [check(Path(folder), command) for command in _COMMANDS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
