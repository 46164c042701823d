"""The game of each kind of challenge."""

from presets.challenge import GameKind
from render.play.games.balance import Balance
from render.play.games.flips import Flips
from render.play.games.game import Game
from render.play.games.predict import Predict
from render.play.games.targets import Targets

GAMES: dict[GameKind, type[Game]] = {
    "targets": Targets,
    "flips": Flips,
    "predict": Predict,
    "balance": Balance,
}
