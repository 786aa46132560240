"""Judging while a caller waits."""

from contextlib import suppress
from datetime import timedelta

from common import Call, Home
from empire.commands import upkeep
from empire.rules.game import Game
from empire.screens.progress import Progress
from empire.store import games
from empire.store.database import DATABASE

# Of the two seconds that a caller may be kept, the rest is for the last save and the good copy.
_FOR_OTHERS = timedelta(seconds=1)


class _OutOfTime(Exception):
    """What is left of other people's games is judged when they are selected."""


def catch_up(call: Call, home: Home, game_id: int) -> None:
    if _log(home, upkeep.catch_up(home, game_id, call.chance, Progress(call).show)):
        upkeep.post_bulletins(home)


def catch_up_on_arrival(call: Call, home: Home) -> None:
    """The caller's own games, and as many others as there is time for."""
    due = games.due(home)
    progress = Progress(call)
    for game in due:
        if game.is_active(call.name):
            call.pause(0)
            _log(home, upkeep.catch_up(home, game.id, call.chance, progress.show))
    began = home.clock.now()

    def watch(game: Game, power: str) -> None:
        if abs(home.clock.now() - began) > _FOR_OTHERS:
            raise _OutOfTime
        progress.show(game, power)

    with suppress(_OutOfTime):
        for game in due:
            if not game.is_active(call.name):
                watch(game, "")
                _log(home, upkeep.catch_up(home, game.id, call.chance, watch))
    if due:
        call.pause(0)
        DATABASE.keep_good_copy(home)
    upkeep.post_bulletins(home)


def _log(home: Home, lines: list[str]) -> bool:
    for line in lines:
        home.log(line)
    return bool(lines)
