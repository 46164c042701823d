"""A download's archive: a .zip for Windows, or a .tar.xz, which keeps programs runnable."""

import io
import lzma
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

_PIECE = 32 << 20  # bytes. An .xz may be several streams, so that all cores can compress it.
_FILTERS = {"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 3}


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        with zipfile.ZipFile(
            archive, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
        ) as packed:
            for path in sorted(folder.rglob("*")):
                packed.write(path, path.relative_to(folder.parent))
        return
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    whole = plain.getbuffer()
    pieces = [whole[start : start + _PIECE] for start in range(0, len(whole), _PIECE)]
    with ThreadPoolExecutor(4) as pool, archive.open("wb") as file:
        file.writelines(pool.map(partial(lzma.compress, filters=_FILTERS), pieces))


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
