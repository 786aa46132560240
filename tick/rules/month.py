"""The month's winnings, and runs of wins.

A streak is staked at the deal, and only a win gives it back. So a game that is never finished ends
the streak with nothing more to save, whether the caller hung up or the door was killed.
"""

from datetime import date
from typing import NamedTuple

from common import player_key


class Tally(NamedTuple):
    """One player's month. Only the run carries over to the next."""

    name: str
    day: date  # last played
    winnings: int = 0
    run: int = 0  # wins in a row, up to the last game that was finished
    best_run: int = 0
    jackpots: int = 0
    eaten: int = 0
    in_play: bool = False  # a game has been dealt and not finished

    @property
    def streak(self) -> int:
        return 0 if self.in_play else self.run

    def after_deal(self) -> "Tally":
        return self._replace(run=self.streak, in_play=True)

    def after_win(self, dollars: int, *, is_jackpot: bool) -> "Tally":
        return self._replace(
            winnings=self.winnings + dollars,
            run=self.run + 1,
            best_run=max(self.best_run, self.run + 1),
            jackpots=self.jackpots + 1 if is_jackpot else self.jackpots,
            in_play=False,
        )

    def after_dragon(self) -> "Tally":
        return self._replace(run=0, eaten=self.eaten + 1, in_play=False)


class Winner(NamedTuple):
    name: str
    first_day: date  # of the month that they won
    winnings: int
    announced: bool = False


class Month(NamedTuple):
    first_day: date
    tallies: tuple[Tally, ...] = ()  # best first
    winner: Winner | None = None  # of the last month that had one

    @property
    def players(self) -> list[Tally]:
        """Those who have finished a game this month."""
        return [tally for tally in self.tallies if tally.winnings or tally.eaten]

    @property
    def leader(self) -> Tally | None:
        return self.tallies[0] if self.tallies and self.tallies[0].winnings else None

    def place_of(self, name: str) -> int | None:
        """Among `players`, from 0."""
        keys = [player_key(tally.name) for tally in self.players]
        return keys.index(player_key(name)) if player_key(name) in keys else None

    def tally_of(self, name: str) -> Tally:
        key = player_key(name)
        own = (tally for tally in self.tallies if player_key(tally.name) == key)
        return next(own, Tally(name, self.first_day))

    def with_tally(self, tally: Tally, today: date) -> "Month":
        """Of equal winnings, those that were reached first stay ahead."""
        by_player = {player_key(each.name): each for each in self.tallies}
        by_player[player_key(tally.name)] = tally._replace(day=max(today, self.first_day))
        ranked = sorted(by_player.values(), key=lambda each: -each.winnings)
        return self._replace(tallies=tuple(ranked))

    def on(self, today: date) -> "Month":
        """This month, or the one that has followed it."""
        if today.replace(day=1) <= self.first_day:
            return self
        leader = self.leader
        winner = Winner(leader.name, self.first_day, leader.winnings) if leader else self.winner
        carried = tuple(
            Tally(each.name, each.day, run=each.run, best_run=each.streak, in_play=each.in_play)
            for each in self.tallies
            if each.run
        )
        return Month(today.replace(day=1), carried, winner)


class Result(NamedTuple):
    """What one game changed."""

    before: Tally
    after: Tally
    place: int | None = None  # in the top ten, from 0
    overtaken: Tally | None = None  # who led the month until this game
