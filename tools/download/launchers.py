"""The programs that people start. Each hands over to `main.launch` in the download's Python."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.download.systems import System

COMPILER = sys.executable, "-m", "ziglang", "cc"  # one C compiler for every system
_PROGRAM = "import sys, swingchain.main; sys.exit(swingchain.main.launch())"
_NAMES = {"window": "swingchain", "exhibit": "swingchain-exhibit"}

# Explorer and the Task Manager show the description. The manifest asks for no administrator.
_RESOURCES = """\
1 ICON "icon.ico"
1 24 "manifest.xml"
1 VERSIONINFO FILEVERSION {numbers} PRODUCTVERSION {numbers}
BEGIN
  BLOCK "StringFileInfo" BEGIN BLOCK "040904b0" BEGIN
    VALUE "FileDescription", "{title}"
    VALUE "ProductName", "swingchain"
    VALUE "ProductVersion", "{version}"
  END END
  BLOCK "VarFileInfo" BEGIN VALUE "Translation", 0x409, 1200 END
END
"""
_MANIFEST = """\
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3"><security><requestedPrivileges>
    <requestedExecutionLevel level="asInvoker"/>
  </requestedPrivileges></security></trustInfo>
</assembly>
"""


def add_launchers(folder: Path, system: System, icon: Path, version: str) -> None:
    """`icon` is a .png with an .ico beside it, in a folder that may be written to."""
    for kind, name in _NAMES.items():
        if not system.is_windows:
            _compile(folder / name, system, kind, system.interpreter.as_posix())
            continue
        resources = _write_resources(icon, name.replace("-", " "), version)
        no_console = "-Wl,--subsystem,windows"
        _compile(folder / f"{name}.exe", system, kind, "pythonw.exe", resources, no_console)
        if kind == "window":  # A terminal prefers a .com to an .exe of the same name.
            _compile(icon.with_name("terminal.exe"), system, kind, "python.exe", resources)
            shutil.move(icon.with_name("terminal.exe"), folder / f"{name}.com")
    if not system.is_windows:  # A program file cannot hold an icon there.
        shutil.copy(icon, folder / "swingchain.png")


def _write_resources(icon: Path, title: str, version: str) -> Path:
    icon.with_name("manifest.xml").write_text(_MANIFEST, encoding="ascii")
    numbers = ",".join([*version.split(".")[:3], "0"])
    script = icon.with_name(f"{title.replace(' ', '-')}.rc")
    script.write_text(_RESOURCES.format(numbers=numbers, title=title, version=version), "ascii")
    return script


def _compile(target: Path, system: System, kind: str, python: str, *more: str | Path) -> None:
    source = Path(__file__).with_name(f"launcher_{'windows' if system.is_windows else 'posix'}.c")
    values = {"KIND": kind, "PYTHON": python, "PROGRAM": _PROGRAM}
    definitions = [f'-D{name}="{value}"' for name, value in values.items()]
    options = "-target", system.compiler_target, "-Os", "-s", "-Wall", *definitions
    subprocess.run([*COMPILER, *options, source, *more, "-o", target], check=True)
