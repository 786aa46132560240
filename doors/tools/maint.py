"""`doors maint`: the one line for cron or a batch file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from common import Exit, Home, SetupError, complain, run_maintenance
from common.data.backups import NoRoom, folder_of, names
from common.data.home import read_known_date, tools_home
from common.data.kit_settings import BACKUPS_KEPT
from common.door import dates
from common.door.arguments import Parser, add_data_argument
from common.door.run import has_been_played
from doors.backups import making, pruning
from doors.backups.ownership import PAPER, parts_of
from doors.games import Game, all_games, loadable, shipped_games
from doors.players import changes
from doors.tools.telling import tell

T = TypeVar("T")


def add_arguments(parser: Parser) -> None:
    add_data_argument(parser)
    parser.add_argument(
        "--accept-date",
        action="store_true",
        help="the clock is right, though the data has seen a later day: keep all play, and go on",
    )


def run(home: Home) -> int:
    troubles = []
    try:
        games = all_games(home)
    except SetupError as error:  # Here and below, a backup is still worth having.
        troubles.append(str(error))
        games = [game._replace(enabled=False) for game in shipped_games()]
    knows_every_game = not troubles
    parts = parts_of(games)
    played = [part for part in parts if has_been_played(part.name, part.saved, home)]
    if not played:
        raise SetupError(
            f"no game's files are in {home.folder}. Either nobody has played yet, "
            "or they are in another folder: name it with --data."
        )
    _settle_date(home, parts)
    if home.clock_is_behind:
        complain("doors", dates.behind_warning(home))
        _back_up(home, parts, nightly=False, prune=False)
        return Exit.SETUP
    with suppress(SetupError):  # Whatever stops this will stop a game's job too, and be said.
        troubles += changes.finish(home)
        changes.reserve_marked_names(home)
    enabled = {game.name for game in games if game.enabled} | {PAPER.name}
    codes = [_do_job(home, part, troubles) for part in played if part.name in enabled]
    try:
        home.load_settings()
    except SetupError as error:
        troubles.append(str(error))
    codes.append(tell(home, [], troubles))
    # A failing game's good backups must not be pruned away, one a night.
    codes.append(_back_up(home, parts, nightly=knows_every_game, prune=not any(codes)))
    return Exit.FAULT if Exit.FAULT in codes else max(codes)


def _settle_date(home: Home, parts: Sequence[Game]) -> None:
    doors = loadable(parts)
    try:
        _making_room(home, lambda: dates.keep_date(home, doors, needs_room=True))
    except NoRoom:
        dates.keep_date(home, doors)
    if home.options.accept_date:
        if home.clock_is_behind:  # Accepting it redates the games.
            _back_up(home, parts, nightly=False, prune=False)
        dates.accept_date(home)
        tell(home, [f"the date is now {home.today()}, and all play is kept"], [])
    if notice := dates.return_notice(read_known_date(home)):
        complain("doors", notice)  # Cron mails this, and not the rest.


def _do_job(home: Home, game: Game, troubles: list[str]) -> int:
    try:
        arguments = ["--data", str(home.folder)]
        return run_maintenance(game.load(), game.name, arguments, clock=home.clock)
    except SetupError as error:
        troubles.append(str(error))
    except SystemExit as error:
        troubles.append(f"{game.name}'s nightly job ended in {error!r}. Tell its author.")
    return Exit.SETUP


def _back_up(home: Home, parts: Sequence[Game], *, nightly: bool, prune: bool) -> Exit:
    def back_up() -> tuple[list[str], list[str]]:
        with tools_home(home).locked():
            if nightly and today in names(home):
                if pruning.is_whole(home, today, parts):
                    return [f"today's backup was made already, in {folder / today}"], []
                kept = pruning.set_aside(home, today)
                tell(home, [f"today's backup was not whole, and is now {kept}"], [])
            name, troubles = making.back_up(home, parts, nightly=nightly)
            return [f"backed up {'the rest to' if troubles else 'to'} {folder / name}"], troubles

    today = str(home.today())
    folder = folder_of(home)
    lines, troubles = _making_room(home, back_up)
    if prune and not troubles:
        with tools_home(home).locked():
            lines += pruning.redate(home)
            lines += _prune(home, home.settings[BACKUPS_KEPT])
    return tell(home, lines, troubles)


def _making_room(home: Home, work: Callable[[], T]) -> T:
    """On a full disk, the backups that tonight's would push out go first."""
    with suppress(NoRoom):
        return work()
    with tools_home(home).locked():
        tell(home, _prune(home, max(1, home.settings[BACKUPS_KEPT] - 1)), [])
    return work()


def _prune(home: Home, days_kept: int) -> list[str]:
    return [f"removed the old backup {name}" for name in pruning.prune(home, days_kept)]
