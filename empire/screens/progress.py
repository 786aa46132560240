"""What the caller sees while computers think."""

from common import Call, Canvas, Color
from empire.rules.europe import POWERS
from empire.rules.game import Game
from empire.screens import words
from empire.screens.look import named, page


class Progress:
    """Draws nothing until there is something to wait for."""

    def __init__(self, call: Call, title: str = "The armies of Europe are on the march") -> None:
        self._call = call
        self._title = title
        self._canvas: Canvas | None = None
        self._shown: tuple[int, str] | None = None

    def show(self, game: Game, power: str) -> None:
        """Call it often: it is also where a hang-up is noticed."""
        self._call.pause(0)
        if self._shown == (game.id, power) or (self._canvas and not power):
            return
        self._shown = game.id, power
        if self._canvas is None:
            self._canvas = page(self._call, self._title)
        canvas = self._canvas
        canvas.center(9, f"{words.game_name(game)}, {game.position.season}", Color.WHITE)
        if power:
            canvas.center(11, [named(power), " is thinking..."])
        if power and not canvas.plain:
            done = 4 * (POWERS.index(power) + 1)
            canvas.center(13, [("█" * done, Color.YELLOW), "░" * (4 * len(POWERS) - done)])
        self._call.show(canvas)
