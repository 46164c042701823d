"""`list` and `check`."""

from presets.library import user_folder
from tests.support.cli import swingchain

GOOD = "title: {}\nlinks:\n  - {{length: 1, mass: 1}}\n"
TWO_MISTAKES = "links:\n  - length: 0\n    mass: 1\n  - length: 1\n    mass: -1\n"


def save(name, text):
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / name).write_text(text, encoding="utf-8")


def test_every_listed_name_passes_check():
    names = [line.split()[0] for line in swingchain("list").stdout.splitlines()]
    assert {"double", "triple", "damped-triple", "n-link", "turning-arm"} <= set(names)
    result = swingchain("check", *names)
    assert (result.stdout.splitlines(), result.stderr) == ([f"{name}: ok" for name in names], "")


def test_list_gives_one_line_to_each_saved_preset_even_a_broken_one(home):
    built_in = len(swingchain("list").stdout.splitlines())
    save("mine.yaml", GOOD.format('"Two\\nlines"'))
    save("broken.yaml", TWO_MISTAKES)
    lines = swingchain("list").stdout.splitlines()
    assert len(lines) == built_in + 2
    by_name = {line.split()[0]: line for line in lines}
    assert "Two lines" in by_name["mine"]
    assert "problems" in by_name["broken"]


def test_a_console_gets_a_spelling_of_what_it_cannot_encode(home):
    save("mine.yaml", GOOD.format("Été at 120° 振"))
    assert "Ete at 120deg Zhen" in swingchain("list", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert "Été at 120° 振" in swingchain("list").stdout


def test_check_reports_every_problem_of_every_file(tmp_path):
    (tmp_path / "bad.yaml").write_text(TWO_MISTAKES)
    (tmp_path / "bon été.yml").write_text(GOOD.format("Fine"))
    result = swingchain("check", "bad.yaml", "gone.yaml", "bon été.yml", status=2, cwd=tmp_path)
    assert result.stdout == "bon été.yml: ok\n"
    first, second, third, *_, summary = result.stderr.splitlines()
    assert all(word in first for word in ("bad.yaml", "2", "length"))
    assert all(word in second for word in ("bad.yaml", "5", "mass"))
    assert "gone.yaml" in third
    assert "2 of 3" in summary
