"""Telling the paper. Only the program whose transaction changed the game does so, and so once."""

from common import Home, post_stories
from empire.rules import events
from empire.rules.game import Game, Stage
from empire.screens.stories import stories_of
from empire.store import history


def report(home: Home, before: Game, game: Game) -> None:
    """After a game has been started or judged."""
    year = before.position.season.year
    if before.stage is Stage.OPEN:
        found = events.of_start(game)
    elif game.position.centres != before.position.centres:
        springs = history.owners_each_spring(home, game.id, until=year)
        found = events.of_year(game, [*springs[:-1], before.position.centres])
    else:
        found = events.of_ending(game)
    _post(home, game, found, year)


def report_if_over(home: Home, game: Game) -> None:
    """After a vote or a resignation. Neither is news itself, but either may end the game."""
    _post(home, game, events.of_ending(game), game.position.season.year)


def _post(home: Home, game: Game, found: list[events.Event], year: int) -> None:
    if found and not game.is_practice:
        post_stories(home, stories_of(game, found, year))
