"""The parts of a download's build that need no network."""

import pickle
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import unquote

import babel.localedata
import pytest

from tests.support.folders import ROOT
from tools.download import archive, licences
from tools.download.inside import trim_locales
from tools.download.manual import write_manual
from tools.download.requirements import BuildError, replace_download


def bundle(*arguments, **options):
    command = [sys.executable, ROOT / "tools/bundle.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def test_a_folder_that_is_no_download_is_left_alone(tmp_path):
    (tmp_path / "swingchain").mkdir()
    (tmp_path / "swingchain/main.py").write_text("mine")
    done = bundle("-o", tmp_path)
    assert done.returncode == 2 and "is not a download" in done.stderr
    assert [path.name for path in tmp_path.rglob("*")] == ["swingchain", "main.py"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds for another system")
def test_a_build_that_cannot_work_says_so_before_it_fetches(tmp_path):
    assert (
        "apt install wine" in bundle("--system", "windows", "-o", tmp_path, env={"PATH": ""}).stderr
    )
    assert "cannot be built on linux" in bundle("--system", "macos", "-o", tmp_path).stderr


def test_a_newer_download_keeps_the_exhibit_beside_its_launcher(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    for path in (old / "runtime/stale", old / "exhibit.yaml", new / "runtime/fresh"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    replace_download(new, old)
    assert {path.name for path in old.rglob("*")} == {"exhibit.yaml", "runtime", "fresh"}


@pytest.mark.parametrize("name", ["a.zip", "a.tar.xz"])
def test_an_archive_unpacks_to_the_same_files(name, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_PIECE", 5000)
    contents = Path(__file__).read_bytes() * 9
    (tmp_path / "swingchain/é").mkdir(parents=True)
    (tmp_path / "swingchain/é/file").write_bytes(contents)
    archive.pack(tmp_path / "swingchain", tmp_path / name)
    shutil.unpack_archive(tmp_path / name, tmp_path / "out")
    assert (tmp_path / "out/swingchain/é/file").read_bytes() == contents


def test_licences_are_found_wherever_a_wheel_keeps_them(tmp_path, monkeypatch):
    wheels = [distribution(name) for name in ("pygame-ce", "font-source-sans-pro", "numpy")]
    monkeypatch.setattr(licences, "distributions", lambda path: wheels)
    licences.gather(tmp_path, tmp_path, [])
    for wheel, words in zip(wheels, ("LESSER GENERAL", "OPEN FONT", "NumPy"), strict=True):
        assert any(
            words.encode() in each.read_bytes() for each in (tmp_path / wheel.name).iterdir()
        )
        assert f"{wheel.name} {wheel.version}: " in (tmp_path / "README.txt").read_text()


def test_a_wheel_with_no_licence_text_stops_the_build(tmp_path):
    (tmp_path / "bare-1.dist-info").mkdir()
    (tmp_path / "bare-1.dist-info/METADATA").write_text("Name: bare\nVersion: 1\n")
    with pytest.raises(BuildError, match="bare 1 comes with no licence"):
        licences.gather(tmp_path / "licences", tmp_path, [])


def test_every_link_of_the_manual_leads_somewhere_inside_it(tmp_path):
    write_manual(ROOT, tmp_path)
    pages = list(tmp_path.rglob("*.html"))
    assert tmp_path / "README.html" in pages and len(pages) > 15
    for page in pages:
        for link in re.findall(r'(?:href|src)="([^":]*)"', page.read_text(encoding="utf-8")):
            name, _, anchor = unquote(link).partition("#")
            target = page.parent / name if name else page
            assert target.exists(), (page.name, link)
            assert not anchor or f'id="{anchor}"' in target.read_text(encoding="utf-8"), link


def test_trimmed_locales_keep_what_the_program_reads(tmp_path):
    for name in ("de", "ar"):
        whole = Path(babel.localedata.resolve_locale_filename(name))
        shutil.copy(whole, tmp_path)
        trim_locales(tmp_path)
        before, after = (pickle.loads(each.read_bytes()) for each in (whole, tmp_path / whole.name))
        for key in ("number_symbols", "months", "character_order"):
            assert repr(after.get(key)) == repr(before.get(key))
        assert (tmp_path / whole.name).stat().st_size < whole.stat().st_size / 4
