"""`doors games`: list the games, look for new ones, and turn them on or off."""

import json
from collections.abc import Sequence

from common import Exit, Home, SetupError, complain, say, shorten
from common.data.home import tools_home
from common.data.saved_file import check_size, copy_name
from common.door.arguments import Parser, add_data_argument
from doors.games import (
    LARGEST_LIST,
    LIST_FILE,
    Game,
    all_games,
    format_list,
    named,
    shipped_games,
    with_keys,
)
from doors.scan import scan, unlisted_warnings
from doors.tools.columns import in_columns

_TITLE_WIDTH = 32


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add_data_argument(parser)
    add("--json", action="store_true", help="print the list as JSON")
    add("--scan", action="store_true", help="look for doors that pip has installed or removed")
    add("--enable", action="append", default=[], metavar="NAME", help="put a game on the menu")
    add("--disable", action="append", default=[], metavar="NAME", help="take a game off it")


def run(home: Home) -> int:
    options = home.options
    troubles: list[str] = []
    if options.scan or options.enable or options.disable:
        home.make_folder()
        with tools_home(home).locked():
            troubles = _change_list(home)
    games = all_games(home)
    say(_as_json(games) if options.json else _as_table(games))
    for line in troubles if options.scan else unlisted_warnings(games):
        complain("doors", line)
    return Exit.SETUP if troubles else Exit.LEFT


def _change_list(home: Home) -> list[str]:
    """All of the changes, or none if a name is wrong. Returns the scan's troubles."""
    options = home.options
    before = _list_to_mend(home) if options.scan else all_games(home)
    games, troubles = scan(before) if options.scan else (before, [])
    to_enable = {named(games, name).name for name in options.enable}
    to_disable = {named(games, name).name for name in options.disable}
    if both := to_enable & to_disable:
        raise SetupError(f"{min(both)} can't be both enabled and disabled. Give one of the flags.")
    games = [
        game._replace(enabled=game.name in to_enable)
        if game.name in to_enable | to_disable
        else game
        for game in games
    ]
    data = format_list(games)
    check_size(home.path(LIST_FILE), data, LARGEST_LIST)
    home.update(LIST_FILE, data)
    _log_changes(home, before, games)
    return troubles


def _list_to_mend(home: Home) -> list[Game]:
    try:
        return all_games(home)
    except SetupError:
        kept = home.keep_copy(LIST_FILE, copy_name(LIST_FILE, "BAD"))
        complain("doors", f"{LIST_FILE} was damaged, and is kept as {kept}. Every game is enabled.")
        return with_keys(shipped_games())


def _log_changes(home: Home, before: Sequence[Game], after: Sequence[Game]) -> None:
    was_enabled = {game.name: game.enabled for game in before}
    for game in after:
        if was_enabled.pop(game.name, None) != game.enabled:
            home.log(f"{game.name} is {_state(game)}")
    for name in was_enabled:
        line = f"{name} is no longer installed, and is off the list. Its files are left alone."
        home.log(line)
        complain("doors", line)


def _state(game: Game) -> str:
    return "enabled" if game.enabled else "disabled"


def _as_json(games: Sequence[Game]) -> str:
    fields = ("name", "title", "enabled", "key", "group", "blurb")
    return json.dumps([{field: getattr(game, field) for field in fields} for game in games])


def _as_table(games: Sequence[Game]) -> str:
    rows = [("Key", "Name", "Title", "Group", "")]
    rows += [
        (game.key, game.name, shorten(game.title, _TITLE_WIDTH), game.group, _state(game))
        for game in games
    ]
    return in_columns(rows)
