"""Hatchling's build hook: the checkout's four top-level names become one package, `swingchain`."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LAYERS = ("presets", "render", "sim")
LAYER_IMPORT = re.compile(
    rb"^([ \t]*from )((?:%s)(?:\.\w+)* import\b)" % "|".join(LAYERS).encode(), re.MULTILINE
)
INIT = b'"""Chaotic pendulums. The Python interface is swingchain.sim and swingchain.presets."""\n'
RUN_AS_MODULE = b"from swingchain.main import main\n\nraise SystemExit(main())\n"
# An editable install must not give a file a second module name: that breaks numba's cache.
EDITABLE_MAIN = b"from main import main as main\n"


def wheel_files(root: Path) -> Iterator[tuple[Path, bytes]]:
    """Each file of the package: its path inside `swingchain/`, and its content."""
    yield Path("__init__.py"), INIT
    yield Path("__main__.py"), RUN_AS_MODULE
    yield Path("py.typed"), b""
    for path in [root / "main.py", *(p for layer in LAYERS for p in (root / layer).rglob("*"))]:
        name = path.relative_to(root)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            content = path.read_bytes()
            if path.suffix == ".py":
                content = LAYER_IMPORT.sub(rb"\1swingchain.\2", content)
            yield name, content


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.staging = Path(tempfile.mkdtemp(prefix="swingchain-wheel-"))
        editable = version == "editable"
        files = [(Path("main.py"), EDITABLE_MAIN)] if editable else wheel_files(Path(self.root))
        for name, content in files:
            (self.staging / name).parent.mkdir(parents=True, exist_ok=True)
            (self.staging / name).write_bytes(content)
        key = "force_include_editable" if editable else "force_include"
        build_data[key] = {str(self.staging): "swingchain"}
        if editable:  # in ASCII, since Python 3.11 reads a .pth file in Windows' own code page
            path = self.staging / "swingchain.pth"
            path.write_text(f"import sys; sys.path.append({self.root!a})\n")
            build_data[key] = {
                str(self.staging / "main.py"): "swingchain/main.py",
                str(path): path.name,
            }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.staging)
