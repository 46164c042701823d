"""`check` on colours, pictures and stories."""

import pytest
from PIL import Image

from render.cli import cautions
from render.cli.findings import findings_of

LINKS = "links: [{length: 1, mass: 1}]\n"


@pytest.fixture
def check(tmp_path):
    def check(exhibit, preset=""):
        (tmp_path / "p.yaml").write_text(LINKS + preset, encoding="utf-8")
        (tmp_path / "show.yaml").write_text(f"presets: [p.yaml]\n{exhibit}", encoding="utf-8")
        return findings_of(str(tmp_path / "show.yaml"))

    return check


@pytest.mark.parametrize(
    ("colors", "said"),
    [
        ("background: white, text: #767676", ""),
        ("background: red", ""),
        ("background: white, text: #777777", "text: #777777 on the background #ffffff has a "),
        ("background: white, text: #777777", "4.48:1, but text needs 4.5:1"),
        ("background: white, accent: yellow", "accent: #ffff00 on the background #ffffff"),
        ("background: navy, silk: [teal, black]", "silk: #000000 will hardly show"),
    ],
)
def test_weak_contrast_is_warned_of_with_its_figures(check, colors, said):
    problems, warnings = check(f"colors: {{{colors}}}")
    assert (problems, len(warnings)) == ([], bool(said))
    assert said in "".join(warnings)


def test_bad_pictures_are_named_at_their_lines_beside_other_problems(check, tmp_path):
    (tmp_path / "a.jpg").write_text("words")
    _, picture, logo = check("logo: gone.png\nfps: 0", "picture: a.jpg").problems
    assert "p.yaml:2: picture: cannot use" in picture
    assert "show.yaml:2: logo: cannot use" in logo
    assert findings_of(str(tmp_path / "p.yaml")).problems == [picture]
    Image.new("RGB", (4, 4)).save(tmp_path / "a.jpg")
    assert check("logo: a.jpg", "picture: a.jpg") == ([], [])


def test_a_storys_glyphs_are_checked(check, tmp_path):
    assert "U+5B50" in check("", "story: 子").cautions[0]
    assert "U+5B50" in findings_of(str(tmp_path / "p.yaml")).cautions[0]
    assert "U+5B50" in check("phrases: {en: {Tale: 子}}", "story: Tale").cautions[0]


def test_a_builtin_story_needs_translating_only_once_it_is_begun(check, monkeypatch):
    story, begun = 'story: {en: "One\\n\\nTwo"}', "\nphrases: {de: {One: Eins}}"
    assert check("languages: de", story).cautions[0].split()[-2:] == ["One:", "Two:"]
    monkeypatch.setattr(cautions, "_builtin_stories", lambda: [{"en": "One\n\nTwo"}])
    assert check("languages: de", story) == ([], [])
    assert check("languages: de" + begun, story).cautions[0].split()[-2:] == ["phrases.de", "Two:"]
