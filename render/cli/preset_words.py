"""All of a preset's words that reach the screen."""

from presets.reading.texts import Text
from presets.schema import Preset


def words_of(preset: Preset) -> list[Text]:
    return [*preset.texts().values(), *(each.label for each in preset.pendulums if each.label)]
