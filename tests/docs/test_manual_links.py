"""Every relative link, anchor and image in the manual leads somewhere."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.support.folders import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    """The page without its code blocks, where a # is no heading and brackets are no link."""
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    """The anchors that GitHub makes of the page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), flags=re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link and image: as written, its file, and its anchor."""
    for written in re.findall(r"\]\(([^)]+)\)", prose(page)):
        url = urlsplit(written)
        if not url.scheme:
            target = page.parent / unquote(url.path) if url.path else page
            yield written, target.resolve(), url.fragment


def broken_links(page):
    return [
        written
        for written, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert others
    assert {page.resolve() for page in others} <= {target for _, target, _ in links(readme)}


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "## 1. Set up, now\n"
        "```sh\n# comment [code](ignored.md)\n```\n"
        "[a](#1-set-up-now) [b](page.md#comment) ![c](gone.png) [d](https://example.org/x)\n",
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#comment", "gone.png"]
