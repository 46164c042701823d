"""What the scoreboard says in a game of targets."""

import math

from render.instruments.games.board import Board
from render.play.games.game import Phase
from render.play.games.targets import Miss, Targets
from render.ui.widgets import Look


def targets_board(game: Targets, look: Look) -> Board:
    say, best = look.say, game.best
    message = {
        Phase.READY: say("Pull it back and let go. Collect every ring."),
        Phase.AIMING: say("Too much energy!") if game.has_too_much_energy else say("Let go!"),
        Phase.RUNNING: look.fill(say("{seconds} s left"), seconds=math.ceil(game.seconds_left)),
        Phase.OVER: say("All rings!"),
    }.get(game.phase, "")
    if game.miss and game.phase is Phase.SHOWING:
        message = {
            Miss.TOO_STRONG: say("Too much energy!"),
            Miss.TOUCHED: say("It touched a crossed ring."),
            Miss.TIME_UP: say("Time is up. Try again."),
        }[game.miss]
    is_next = game.phase in (Phase.READY, Phase.AIMING)
    return Board(
        f"{int(game.is_collected.sum())}/{game.wanted}",
        look.fill(say("Try {number}"), number=game.tries + is_next),
        message,
        say("Release") if game.phase is Phase.READY and game.energy > 0 else "",
        look.fill(say("try {number}"), number=round(-best.merit)) if best else "",
    )
