"""What the scoreboard says in a game of targets."""

from render.instruments.games.board import Board
from render.play.games.game import Phase
from render.play.games.targets import Miss, Targets
from render.ui.widgets import Look


def targets_board(game: Targets, look: Look) -> Board:
    say, best = look.say, game.best
    message = {
        Phase.READY: say("Pull it back and let go."),
        Phase.AIMING: say("Too much energy!")
        if game.has_too_much_energy
        else say("Aim, and let go!"),
        Phase.RUNNING: say("Collect every ring!"),
        Phase.OVER: say("All rings!"),
    }.get(game.phase, "")
    if game.miss and game.phase is Phase.SHOWING:
        message = {
            Miss.TOO_STRONG: say("Too much energy!"),
            Miss.TOUCHED: say("It touched a crossed ring."),
            Miss.TIME_UP: say("Time is up. Try again."),
        }[game.miss]
    elif game.phase is Phase.RUNNING and game.score == game.wanted:
        message = say("Now keep clear of the cross…")
    elif game.phase is Phase.READY and game.has_too_much_energy:
        message = say("Too much energy!")
    elif game.phase is Phase.READY and game.tries:
        message = say("The faint line was your last try.")
    number = game.tries + (game.phase in (Phase.READY, Phase.AIMING))
    return Board(
        f"{int(game.is_collected.sum())}/{game.wanted}",
        look.fill(say("Try {number}"), number=number),
        message,
        say("Release") if game.phase is Phase.READY and game.pendulum.now.theta.any() else "",
        look.fill(say("on try {number}"), number=round(-best.merit)) if best else "",
        game.seconds_left / game.rules.duration,
        game.stars_for(number),
    )
