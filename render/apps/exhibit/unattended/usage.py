"""usage.csv: how many visits each preset had on each day, and nothing else."""

import csv
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from presets.errors import printable
from presets.files import whole_file

_HEADER = ["date", "preset", "visits"]
# Where a spreadsheet would see a formula begin. In much of Europe a semicolon starts a new cell.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
_COUNT = re.compile(r"[0-9]{1,18}")


def add_visits(path: Path, visits: Mapping[tuple[date, str], int]) -> None:
    """Add to the file's counts. Rows that a person has added or changed are kept as they are."""
    rows = _read(path) or [_HEADER]
    counted = {(row[0], row[1]): row for row in rows if len(row) > 2 and _COUNT.fullmatch(row[2])}
    for (day, preset), number in visits.items():
        key = day.isoformat(), _FORMULA.sub(r"\1'", printable(preset))
        if key not in counted:
            counted[key] = [*key, "0"]
            rows.append(counted[key])
        counted[key][2] = str(int(counted[key][2]) + number)
    with (
        whole_file(path) as draft,
        draft.open("w", encoding="utf-8", errors="surrogateescape", newline="") as file,
    ):
        csv.writer(file, lineterminator="\n").writerows(rows)


def _read(path: Path) -> list[list[str]]:
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            return list(csv.reader(file, strict=True))
    except FileNotFoundError:
        return []
    except csv.Error:
        path.replace(path.with_name(f"{path.stem}-damaged-{path.stat().st_mtime_ns}.csv"))
        return []
