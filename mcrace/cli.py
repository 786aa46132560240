"""The `mcrace` and `pitmast` commands. Each hook imports what it needs, for a quick title."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from common import Door, Greeting, Home, Standings, run, run_maintenance
from mcrace.play import play
from mcrace.screens.look import EMBLEM, TITLE
from mcrace.settings import SETTINGS, STATUS_BAR
from mcrace.store.data_file import DATA

if TYPE_CHECKING:
    from common import Players


def _maintain(home: Home) -> Sequence[str]:
    from mcrace.commands.upkeep import maintain

    return maintain(home)


def _last_day(home: Home) -> date | None:
    from mcrace.store.season import last_day

    return last_day(home)


def _players(home: Home) -> "Players":
    from mcrace.commands.players import DragstripPlayers

    return DragstripPlayers(home)


def _greeting(home: Home, name: str) -> Greeting | None:
    from mcrace.commands.summary import greeting

    return greeting(home, name)


def _standings(home: Home) -> Sequence[Standings]:
    from mcrace.commands.summary import standings

    return standings(home)


DOOR = Door(
    name="mcrace",
    title=TITLE,
    blurb="Race for this month's podium",
    description="A few races every day, on your reflexes. Look after your car, challenge other "
    "callers, and end the month on the podium.",
    emblem=EMBLEM,
    files=("RACETOP.*", "TRACK.ANS", "TRACK.ASC"),
    pictures={"MCRACE.*": (79, 22), "TRACK.*": (79, 16)},
    play=play,
    settings=SETTINGS,
    records=(DATA,),
    maintain=_maintain,
    players=_players,
    last_day=_last_day,
    greeting=_greeting,
    standings=_standings,
    inspect=lambda home: home.inspect_text("MCRACE.DRV"),
    error_log="RACE_ERR.LOG",
    status_bar=STATUS_BAR,
)


def main() -> int:
    return run(DOOR)


def pitmast() -> int:
    return run_maintenance(DOOR, "pitmast")
