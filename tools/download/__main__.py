"""The steps of a build. `tools/bundle.py` runs this, once it has installed the tools."""

import subprocess
import sys
import tempfile
from contextlib import ExitStack
from importlib.metadata import distributions
from pathlib import Path

from tools import bundle
from tools.download import licences, runtime
from tools.download.archive import pack
from tools.download.compiling import DownloadPython
from tools.download.launchers import COMPILER, add_launchers
from tools.download.manual import write_manual
from tools.download.requirements import NAME, BuildError, replace_download
from tools.download.systems import System, system_named
from tools.wine.prefix import WinePrefix


def build(output: Path, system: System, has_video: bool) -> Path:
    """Returns the archive. Nothing in `output` changes unless the whole build succeeds."""
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        staging = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix=".", dir=output)))
        folder = staging / NAME
        own = folder / "runtime"

        _say("fetching Python and the dependencies")
        conda_packages = runtime.add_python(own, system, scratch)
        runtime.add_packages(own, system, has_video)
        licences.gather(folder / "licences", own / system.packages, conda_packages)
        runtime.remove_unused(own, system)
        write_manual(bundle.ROOT, folder / "manual")
        (installed,) = distributions(name="swingchain", path=[str(own / system.packages)])

        wine = None
        if system.name != bundle.THIS_SYSTEM:
            _say("starting Wine")
            wine = WinePrefix(scratch / "wine")
            cleanup.callback(wine.stop)
            wine.create([*COMPILER, "-target", system.compiler_target])
        _say("compiling, which takes a few minutes")
        python = DownloadPython(own, system, wine)
        python.trim_locales()
        python.compile_bytecode()
        python.draw_icon(scratch / "icon.png")
        add_launchers(folder, system, scratch / "icon.png", installed.version)
        python.compile_kernels(scratch)

        _say("packing the archive")
        name = f"{NAME}-{installed.version}-{system.name}-{system.processor}"
        archive = staging / f"{name}.{'zip' if system.is_windows else 'tar.xz'}"
        pack(folder, archive)
        replace_download(folder, output / NAME)
        return archive.replace(output / archive.name)


def _say(news: str) -> None:
    print(f"bundle: {news}", file=sys.stderr, flush=True)


def main() -> int:
    options = bundle.parse(sys.argv[1:])
    try:
        archive = build(options.output.resolve(), system_named(options.system), options.video)
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        _say(str(error))
        return 1
    except KeyboardInterrupt:
        return 1
    megabytes = archive.stat().st_size / 1e6
    _say(f"built {archive.with_name(NAME)}, and {archive.name} of {megabytes:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
