"""The `mcrace` and `pitmast` commands."""

from common import Door, run, run_maintenance
from mcrace.commands import pit_master
from mcrace.play import play
from mcrace.screens.look import TITLE
from mcrace.settings import SETTINGS, STATUS_BAR
from mcrace.store.season import DATA

DOOR = Door(
    name="mcrace",
    title=TITLE,
    play=play,
    settings=SETTINGS,
    records=(DATA,),
    maintain=pit_master,
    error_log="RACE_ERR.LOG",
    status_bar=STATUS_BAR,
)


def main() -> int:
    return run(DOOR)


def pitmast() -> int:
    return run_maintenance(DOOR, "pitmast")
