"""`doors maint`: the one line for cron or a batch file."""

from collections.abc import Sequence

from common import Exit, Home, SetupError, run_maintenance
from common.data.kit_settings import BACKUPS_KEPT
from common.door.arguments import add_data_argument as add_arguments
from common.door.run import has_been_played
from doors import backups
from doors.games import Game, all_games, shipped_games

__all__ = ["add_arguments", "run"]


def run(home: Home) -> int:
    troubles = []
    try:
        games = all_games(home)
    except SetupError as error:  # Here and below, a backup is still worth having.
        troubles.append(str(error))
        games = [game._replace(enabled=False) for game in shipped_games()]
    knows_every_game = not troubles
    parts = backups.parts_of(games)
    played = {part.name for part in parts if has_been_played(part.name, part.saved, home)}
    if not played:
        raise SetupError(
            f"no game's files are in {home.folder}. Either nobody has played yet, "
            "or they are in another folder: name it with --data."
        )
    codes = []
    for game in games:
        try:
            if game.enabled and game.name in played:
                arguments = ["--data", str(home.folder)]
                codes.append(run_maintenance(game.load(), game.name, arguments, clock=home.clock))
        except SetupError as error:
            troubles.append(str(error))
        except SystemExit as error:
            troubles.append(f"{game.name}'s nightly job ended in {error!r}. Tell its author.")
    try:
        home.load_settings()
    except SetupError as error:
        troubles.append(str(error))
    codes.append(backups.report(home, [], troubles))
    # A failing game's good backups must not be pruned away, one a night.
    codes.append(_back_up(home, parts, whole=knows_every_game, prune=not any(codes)))
    return Exit.FAULT if Exit.FAULT in codes else max(codes)


def _back_up(home: Home, parts: Sequence[Game], *, whole: bool, prune: bool) -> Exit:
    today = home.today().isoformat()
    folder = backups.folder_of(home)
    troubles: list[str] = []
    with home.locked():
        if today in backups.names(home):
            lines = [f"today's backup was made already, in {folder / today}"]
        else:
            name, troubles = backups.back_up(home, parts, nightly=whole)
            lines = [f"backed up {'the rest to' if troubles else 'to'} {folder / name}"]
        if prune and not troubles:
            removed = backups.prune(home, home.settings[BACKUPS_KEPT])
            lines += [f"removed the old backup {name}" for name in removed]
    return backups.report(home, lines, troubles)
