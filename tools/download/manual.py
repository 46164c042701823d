"""The manual as web pages, which a double click opens on any computer."""

import html
import re
import shutil
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

_PAGE_LINK = re.compile(r'(href="[^":#]*)\.md(?=["#])')
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font: 18px/1.5 system-ui, sans-serif }}
body {{ max-width: 48rem; margin: 2rem auto; padding: 0 1rem }}
img {{ max-width: 100% }}
table {{ border-collapse: collapse }}
th, td {{ border-bottom: 1px solid #8886; padding: 0.35rem 0.6rem }}
th, td {{ text-align: left; vertical-align: top }}
code {{ font-size: 0.88rem }}
pre {{ background: #8882; padding: 0.8rem; overflow-x: auto }}
</style>
{body}</html>
"""


def write_manual(checkout: Path, folder: Path) -> None:
    """It starts at README.html."""
    shutil.copytree(checkout / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.md"))
    markdown = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=4)
    for page in [*checkout.glob("*.md"), *(checkout / "docs").rglob("*.md")]:
        text = page.read_text(encoding="utf-8")
        title = html.escape(text.partition("\n")[0].lstrip("# "))
        body = _PAGE_LINK.sub(r"\1.html", markdown.render(text))
        target = folder / page.relative_to(checkout).with_suffix(".html")
        target.write_text(_PAGE.format(title=title, body=body), encoding="utf-8")
