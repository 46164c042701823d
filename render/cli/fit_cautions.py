"""What `check` says of words that do not fit an exhibit's screen at their usual size."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from presets.errors import printable, quoted
from presets.exhibit.schema import Exhibit
from presets.limits import LONGEST_STORY, MAX_LANGUAGES
from presets.reading.texts import in_language
from presets.schema import Preset
from render.apps.exhibit.buttons import labels
from render.apps.exhibit.languages import languages_of
from render.apps.exhibit.layout import logo_box, text_sizes
from render.apps.exhibit.wording import wall_for
from render.draw.theme import THEMES
from render.ui.widgets import Look
from render.ui.words import Block

_SCREENS = pygame.Rect(0, 0, 1920, 1080), pygame.Rect(0, 0, 1080, 1920)
_NOTICEABLE = 0.85  # of its usual size; a text that shrinks less is not worth a word


def preset_fit_cautions(preset: Preset) -> Iterator[str]:
    """In each of its languages, as one scene of an exhibit with the usual buttons."""
    texts = preset.title, preset.caption, preset.invitation, preset.story
    codes = dict.fromkeys(code for text in texts if isinstance(text, dict) for code in text)
    exhibit = Exhibit(presets=("a", "b"), languages=tuple(codes)[:MAX_LANGUAGES] or ("en",))
    for code, caution in _cautions(exhibit, Path(), preset):
        yield f"{code}: {caution}" if codes else caution


def exhibit_fit_cautions(
    exhibit: Exhibit, folder: Path, presets: Sequence[Preset]
) -> Iterator[str]:
    for preset in presets:
        name = printable(quoted(in_language(preset.title) or in_language(preset.caption)))
        for code, caution in _cautions(exhibit, folder, exhibit.adapt(preset)):
            yield f"{code}: {name}: {caution}"


def _cautions(exhibit: Exhibit, folder: Path, preset: Preset) -> Iterator[tuple[str, str]]:
    """Each with the code of its language."""
    languages = languages_of(exhibit, folder)
    for language, following in zip(languages, [*languages[1:], languages[0]], strict=True):
        look = Look(THEMES["night"], 1.0, language.fonts, language.say, language.code)
        walls = [
            wall_for(
                screen,
                look,
                exhibit,
                preset,
                "-",
                labels=labels(language.say, following.name),
                scenes=len(exhibit.presets),
                logo=logo_box(screen) if exhibit.logo else (0, 0),
                has_picture=bool(preset.picture),
            )
            for screen in _SCREENS
        ]
        longer = max(
            walls[0].blocks[1:], key=lambda b: len(b.lines), default=walls[0].blocks[0]
        ).key
        for blocks in zip(*(wall.blocks for wall in walls), strict=True):
            pairs = list(zip(blocks, _SCREENS, strict=True))
            # A short text shrinks with a long one beside it, through no fault of its own.
            is_cause = blocks[0].key in ("title", longer)
            if any(
                not block.is_whole or (is_cause and _is_small(block, on)) for block, on in pairs
            ):
                fates = "; ".join(_fate(*pair) for pair in pairs)
                yield language.code, f"the {blocks[0].key} is long: {fates}"
        if len(in_language(preset.story, language.code)) > LONGEST_STORY:
            yield language.code, f"only the story's first {LONGEST_STORY:,} characters are shown"


def _is_small(block: Block, screen: pygame.Rect) -> bool:
    sizes = text_sizes(screen)
    usual = sizes.title if block.key == "title" else _NOTICEABLE * sizes.body
    return block.size < usual


def _fate(block: Block, screen: pygame.Rect) -> str:
    where = f"at {screen.width}×{screen.height} it"
    if block.is_whole:
        return f"{where} fits, in {round(block.size)} px type"
    return f"{where} is cut, and continues in the story behind the More button"
