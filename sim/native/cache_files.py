"""Compiled kernels on disk, each under a checksum: damaged machine code would kill the process."""

import hashlib
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from numba.core.serialize import dumps

_CHECKSUM_BYTES = hashlib.sha256().digest_size


class CacheKey(NamedTuple):
    variant: str  # argument types and processor; each has a file of its own
    origin: str  # sources and compiler; a new version overwrites the old one's file


class ChecksummedFiles:
    """One kernel's cache files. They replace numba's, which are loaded without any check.

    A checksum covers the contents, the file's name and the key. So a file that is damaged, half
    written, swapped or stale counts as missing, and needs neither a lock nor a sync.
    """

    def __init__(self, folder: Path, kernel_name: str, shipped: Path | None = None) -> None:
        """Files that were `shipped` in that folder are tried first, and are never written."""
        self._folder = folder
        self._read_folders = [shipped, folder] if shipped else [folder]
        self._kernel_name = kernel_name

    def load(self, key: CacheKey) -> Any:
        """None unless these very bytes were saved under `key`."""
        for folder in self._read_folders:
            with suppress(OSError):
                stored = (folder / self._name(key)).read_bytes()
                checksum, contents = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
                if checksum == self._checksum(key, contents):
                    return pickle.loads(contents)
        return None

    def save(self, key: CacheKey, compiled: Any) -> None:
        path = self._folder / self._name(key)
        contents = dumps(compiled)
        path.unlink(missing_ok=True)  # The file may be read-only although its folder is not.
        path.write_bytes(self._checksum(key, contents) + contents)

    def _name(self, key: CacheKey) -> str:
        variant = hashlib.sha256(key.variant.encode()).hexdigest()[:12]
        return f"{self._kernel_name}.{variant}.nbc"

    def _checksum(self, key: CacheKey, contents: bytes) -> bytes:
        return hashlib.sha256(repr((self._kernel_name, key)).encode() + contents).digest()
