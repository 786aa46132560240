"""The `mcrace` and `pitmast` commands. A hook imports what it needs, to keep the title quick."""

from collections.abc import Sequence

from common import Door, Home, run, run_maintenance
from mcrace.play import play
from mcrace.screens.look import TITLE
from mcrace.settings import SETTINGS, STATUS_BAR
from mcrace.store.season import DATA


def _maintain(home: Home) -> Sequence[str]:
    from mcrace.commands import pit_master

    return pit_master(home)


DOOR = Door(
    name="mcrace",
    title=TITLE,
    play=play,
    settings=SETTINGS,
    records=(DATA,),
    maintain=_maintain,
    error_log="RACE_ERR.LOG",
    status_bar=STATUS_BAR,
)


def main() -> int:
    return run(DOOR)


def pitmast() -> int:
    return run_maintenance(DOOR, "pitmast")
