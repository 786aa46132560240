"""`doors restore`: bring back a backup, after making one more of how things stand."""

from contextlib import suppress
from pathlib import Path

from common import Exit, Home, SetupError, find_in, say
from common.data.backups import folder_of
from common.data.backups import names as backup_names
from common.data.home import read_known_date, tools_home
from common.data.players.roster import ROSTER
from common.door import dates
from common.door.arguments import Parser, add_data_argument
from common.door.changing import drop_steps, finish_changes
from common.door.homes import home_in
from doors.backups.ownership import KIT, parts_of
from doors.backups.restoring import Restore
from doors.games import Game, all_games, loadable, named, shipped_games
from doors.menu import MENU
from doors.players import changes
from doors.standings import players_if_sound
from doors.tools.telling import tell


def add_arguments(parser: Parser) -> None:
    parser.add_argument("backup", nargs="?", metavar="DATE", help="leave it out to list them")
    parser.add_argument("--only", metavar="NAME", help="one game, 'paper', or 'doors' for the kit")
    add_data_argument(parser)


def run(home: Home) -> int:
    date = home.options.backup
    found = backup_names(home)
    if not found:
        raise SetupError(f"there is no backup in {folder_of(home)}. Check --data.")
    if date is None:
        say("\n".join(found))
        return Exit.LEFT
    if date not in found:
        raise SetupError(f"there is no backup '{date}'. There are {', '.join(found)}.")
    folder = folder_of(home) / date
    parts = parts_of(_games_now_and_then(home, folder))
    only = named(parts, home.options.only) if home.options.only else None
    dates.keep_date(home, [])
    tools = tools_home(home)
    with tools.locked():
        finish_changes(tools, loadable(parts))
        restore = Restore(home, folder, parts)
        players = players_if_sound(home)
        undo = restore.run(only)
        if KIT in restore.restored and find_in(folder, ROSTER.name):
            left_alone = {part.name for part in parts if part not in restore.restored}
            changes.after_restore(home, tools, players, left_alone, undo)
        # A change that could not be finished must not be made to the files that have come back.
        drop_steps(tools, {part.name for part in restore.restored})
    known = read_known_date(home)
    if known and known.jump and known.jump.backup == date:
        restore.refresh_bulletins()
        if known.jump.returned and not only and not restore.troubles:
            dates.forget_jump(home)
    lines = restore.lines or [f"restored nothing from {date}"]
    return tell(home, [*lines, f"to undo, restore {undo}"], restore.troubles)


def _games_now_and_then(home: Home, folder: Path) -> list[Game]:
    """The list of games may be among what was lost."""
    games = {game.name: game for game in shipped_games()}
    for place in (home_in(folder, MENU, home.clock), home):
        with suppress(SetupError):
            games |= {game.name: game for game in all_games(place)}
    return list(games.values())
