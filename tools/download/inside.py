"""Steps of a build that the download's own Python takes: `python inside.py STEP PATH`."""

import importlib
import pickle
import sys
from pathlib import Path

_ICON_SIDES = 16, 24, 32, 48, 64, 256  # px
_UNUSED_LOCALE_DATA = (
    *("compact_", "compound_unit", "currency_", "date_fields", "interval_formats", "languages"),
    *("meta_zones", "scripts", "territories", "time_zones", "unit_", "variants"),
)


def draw_icon(path: Path) -> None:
    """Writes a .png, and beside it an .ico for Windows."""
    import pygame
    from PIL import Image
    from swingchain.render.window.icon import icon

    pygame.image.save(icon(max(_ICON_SIDES)), path)
    with Image.open(path) as image:
        image.save(path.with_suffix(".ico"), sizes=[(side, side) for side in _ICON_SIDES])


def trim_locales(folder: Path) -> None:
    """Of each of Babel's languages, swingchain reads only its numbers, dates and direction."""
    for path in folder.glob("*.dat"):
        data = pickle.loads(path.read_bytes())
        unused: dict[str, object] = {key: {} for key in data if key.startswith(_UNUSED_LOCALE_DATA)}
        path.write_bytes(pickle.dumps(data | unused, protocol=2))


def list_kernels(path: Path) -> None:
    """Run, and so compile, every kernel. Write down the types that each was called with."""
    from numba.core.dispatcher import Dispatcher
    from swingchain.render.stage.warm_up import warm_up

    warm_up()
    modules = [module for name, module in sys.modules.items() if name.startswith("swingchain.")]
    calls = {
        (each.py_func.__module__, each.py_func.__name__, signature)
        for module in modules
        for each in vars(module).values()
        if isinstance(each, Dispatcher) and each.targetoptions.get("nogil")
        for signature in each.signatures
    }
    path.write_bytes(pickle.dumps(calls))


def compile_kernels(path: Path) -> None:
    """Compile the listed kernels without running them: this processor may lack their level."""
    for module, name, signature in pickle.loads(path.read_bytes()):
        getattr(importlib.import_module(module), name).compile(signature)


if __name__ == "__main__":
    steps = {
        step.__name__: step for step in (draw_icon, trim_locales, list_kernels, compile_kernels)
    }
    steps[sys.argv[1]](Path(sys.argv[2]))
