"""`doors maint`: the one line for cron or a batch file."""

from argparse import Namespace

from common import Clock, Home, SetupError, run_maintenance
from common.commandline import add_data_argument as add_arguments
from common.commandline import complain
from common.errors import Exit
from common.kit_settings import BACKUPS_KEPT
from common.runner import has_been_played
from doors import backups
from doors.games import GAMES
from doors.host.accounts import ACCOUNTS

__all__ = ["add_arguments", "run"]


def run(options: Namespace, home: Home, clock: Clock) -> int:
    played = [game.door for game in GAMES if has_been_played(game.door, home)]
    if not played and not home.path(ACCOUNTS.name).exists():
        raise SetupError(
            f"no game's files are in {home.folder}. Either nobody has played yet, "
            "or they are in another folder: name it with --data."
        )
    arguments = ["--data", str(home.folder)]
    codes = [run_maintenance(door, door.name, arguments, clock=clock) for door in played]
    try:
        home.load_settings()
    except SetupError as error:  # A backup is still worth having.
        complain("doors", str(error))
        codes.append(Exit.SETUP)
    # A failing game's good backups must not be pruned away, one a night.
    codes.append(_back_up(home, prune=not any(codes)))
    return Exit.FAULT if Exit.FAULT in codes else max(codes)


def _back_up(home: Home, *, prune: bool) -> Exit:
    today, folder = home.today().isoformat(), backups.folder_of(home)
    troubles: list[str] = []
    with home.locked():
        if today in backups.names(home):
            lines = [f"today's backup was made already, in {folder / today}"]
        else:
            name, troubles = backups.back_up(home, nightly=True)
            lines = [f"backed up {'the rest ' * bool(troubles)}to {folder / name}"]
        if prune and not troubles:
            removed = backups.prune(home, home.settings[BACKUPS_KEPT])
            lines += [f"removed the old backup {name}" for name in removed]
    return backups.report(home, lines, troubles)
