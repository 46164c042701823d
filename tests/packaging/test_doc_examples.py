"""The Python examples of the README and the docs run against the installed wheel."""

import re

import pytest

from tests.support.folders import ROOT

EXAMPLE = re.compile(r"^```python\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {page.name: EXAMPLE.findall(page.read_text(encoding="utf-8")) for page in PAGES}


def test_there_are_examples():
    assert any(EXAMPLES.values())


@pytest.mark.parametrize("page", [page for page, examples in EXAMPLES.items() if examples])
def test_a_pages_examples_run_in_order(page, from_wheel, tmp_path, home):
    script = tmp_path / "example.py"
    script.write_text("\n".join(EXAMPLES[page]), encoding="utf-8")
    assert from_wheel.run("python", script, cwd=tmp_path).stderr == ""
