"""Every door's standings, and the boards' ranking, as data. Reading them changes no file."""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import NamedTuple

from common import Damaged, Database, Door, Home, SetupError, Standings, clean
from common.data.home import hooks_of
from common.data.players.identity import Player
from common.data.players.roster import ROSTER
from common.door.arguments import default_options
from doors.boards.ranking import BoardRank, rank_boards
from doors.games import Game, enabled_games

_CURE = "Run 'doors maint' with this --data."


class DoorStandings(NamedTuple):
    game: Game
    standings: Sequence[Standings] = ()
    error: str | None = None  # for the sysop: it may name a path


class AllStandings(NamedTuple):
    doors: Sequence[DoorStandings]
    boards: Sequence[BoardRank]  # empty until another board's caller has played


def all_standings(home: Home) -> AllStandings:
    """Raises SetupError only if the list of games can't be read."""
    doors = [_report(home, game) for game in enabled_games(home)]
    lists = [standings for door in doors for standings in door.standings]
    return AllStandings(doors, rank_boards(lists, players_if_sound(home)))


def players_if_sound(home: Home) -> list[Player]:
    """To read a roster that is damaged or deleted would mend it."""
    with suppress(Damaged, SetupError):
        if ROSTER.read_sound(home, ROSTER.name):
            return ROSTER.everyone(home)
    return []


class _ReadOnlyHome(Home):
    """To read a door's file is also to lock it, and to upgrade it if it is old.

    Here no lock file is made, nothing is logged, and a record file is upgraded in memory only.
    """

    def __init__(self, home: Home, door: Door) -> None:
        super().__init__(
            home.folder,
            door.name,
            home.clock,
            door.settings,
            options=default_options(door),
            shares_with=door.shares_with,
        )
        self._door = door
        hooks_of(self).while_waiting = hooks_of(home).while_waiting

    def locked(self) -> AbstractContextManager[None]:
        lock_file = self.path(f"{self._lock_name}.LCK")
        return super().locked() if lock_file.exists() else nullcontext()

    def write(self, name: str, data: bytes, *, copy_of: str | None = None) -> None:
        pass

    def keep_copy(
        self, name: str, copy_name: str, *, letter: str = "B", data: bytes | None = None
    ) -> str:
        """Each repair and upgrade begins here. A database's can't be done in memory."""
        if any(isinstance(each, Database) and each.name == name for each in self._door.databases):
            raise SetupError(f"{self.path(name)} is damaged, or of an older version. {_CURE}")
        return copy_name

    def log(self, message: str) -> None:
        pass

    def log_error(self, message: str) -> None:
        pass


def _report(home: Home, game: Game) -> DoorStandings:
    """Somebody else's code may run here, so whatever it raises is that door's trouble alone."""
    try:
        door = game.load()
        standings = _standings(_ReadOnlyHome(home, door), door)
        return DoorStandings(game, [_cleaned(each) for each in standings])
    except SetupError as error:
        return DoorStandings(game, error=clean(str(error)))
    except Exception as error:
        return DoorStandings(
            game, error=clean(f"a fault in the door: {type(error).__name__}: {error}")
        )


def _standings(home: Home, door: Door) -> Sequence[Standings]:
    if not door.standings:
        return ()
    for file in door.records:
        try:
            file.read_sound(home, file.name)
        except Damaged as damage:
            raise SetupError(f"{home.path(file.name)} is damaged ({damage}). {_CURE}") from None
    try:
        return door.standings(home)
    except SetupError:
        if door.saved_files and not any(home.path(name).exists() for name in door.saved_files):
            return ()  # Its first read would have made its database.
        raise


def _cleaned(standings: Standings) -> Standings:
    """Raises if a row can't be printed, as text or as JSON."""
    keys = list(standings.rows[0]) if standings.rows else []
    rows = [{clean(key): _cleaned_value(row[key]) for key in keys} for row in standings.rows]
    json.dumps(rows, allow_nan=False)
    return Standings(clean(standings.name), clean(standings.title), rows)


def _cleaned_value(value: str | float | None) -> str | float | None:
    return value if value is None or isinstance(value, int | float) else clean(str(value))
