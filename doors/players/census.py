"""Everyone whom the roster, the host or any game knows. Taking it changes nobody."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from common import Door, Home, SetupError, clean, player_key
from common.data.players.identity import Account, Player
from common.data.players.roster import ROSTER
from common.door.failures import explain
from common.door.homes import home_beside
from common.door.run import has_been_played
from doors.games import Game, all_games
from doors.host import accounts


class Person(NamedTuple):
    player: Player  # as the roster has them, or would
    games: dict[str, str]  # each with the day that it was last played, if that is known

    @property
    def last_played(self) -> str:
        return max(self.games.values(), default="")


class Census(NamedTuple):
    people: dict[str, Person]  # by their keys, in order
    games: list[Game]
    doors: list[Door]  # that join in, and have been played
    left_out: list[str]  # a line for each door that doesn't
    troubles: dict[str, str]  # by door, for those whose players could not be read

    def find(self, name: str) -> Person | None:
        return self.people.get(player_key(clean(name)))

    def is_taken(self, name: str) -> bool:
        """Whether it is a player's, or one that a player calls as."""
        called_as = {person.player.account.calls_as for person in self.people.values()}
        return bool(self.find(name)) or player_key(name) in called_as

    def named(self, name: str) -> Person:
        if person := self.find(name):
            return person
        if not self.people:
            raise SetupError(f"there is no player '{name}', nor any other. Check --data.")
        wanted = player_key(clean(name))
        holding = [key for key in self.people if wanted and wanted in key]
        keys = dict.fromkeys([*get_close_matches(wanted, self.people, 3, 0.5), *holding])
        nearest = [self.people[key].player.name for key in list(keys)[:5]]
        advice = f"The nearest: {', '.join(nearest)}." if nearest else "'doors players' lists them."
        raise SetupError(f"there is no player '{name}'. {advice}")


def take_census(home: Home) -> Census:
    """`home` is the kit's. A player from before there was a roster is only in the games' files."""
    people = {
        player_key(each.name): Person(each, dict(each.played)) for each in ROSTER.everyone(home)
    }
    for account in accounts.everyone(home):
        _add(people, account.name)
    games = all_games(home)
    doors, left_out = joining_in(games, home)
    troubles = {}
    for door in doors:
        assert door.players
        try:
            for name, day in door.players(home_beside(home, door)).known().items():
                played = _add(people, name).games
                played[door.name] = max(played.get(door.name, ""), str(day or ""))
        except Exception as error:
            troubles[door.name] = f"{door.name}'s players can't be read: {explain(error, home)}"
    return Census(dict(sorted(people.items())), games, doors, left_out, troubles)


def joining_in(games: Sequence[Game], home: Home) -> tuple[list[Door], list[str]]:
    doors = []
    left_out = []
    for game in games:
        try:
            door = game.load()
        except SetupError as error:
            left_out.append(f"{game.name} is left out: {error}")
            continue
        if not door.players:
            left_out.append(f"{game.name} is left out: it has no part in 'doors players'.")
        elif has_been_played(door.name, door.saved_files, home):
            doors.append(door)
    return doors, left_out


def _add(people: dict[str, Person], name: str) -> Person:
    key = player_key(name)
    return people.setdefault(key, Person(Player(name, Account(key)), {}))
