"""`doors players`: who has played what, and renaming, banning and removing them."""

import json
from argparse import SUPPRESS

from common import Exit, Home, SetupError, complain, confirm, say
from common.door.arguments import Parser, add_data_argument
from common.link import system
from doors.players import changes
from doors.players.census import Census, Person, take_census
from doors.players.changes import Done
from doors.tools.columns import in_columns

_WORDS = {
    "rename": ("Give a player, and all their games, a new name.", ("OLD", "NEW")),
    "ban": ("Keep a player out of every door. Their records stay.", ("NAME",)),
    "unban": ("Let them in again.", ("NAME",)),
    "remove": ("Drop a player's records.", ("NAME",)),
    "swap": ("Exchange the games of two accounts that call as one name.", ("NAME", "OTHER")),
    "forget-ids": ("Forget every id and user number, for a change of BBS software.", ()),
}


def add_arguments(parser: Parser) -> None:
    add_data_argument(parser)
    one = parser.add_mutually_exclusive_group().add_argument
    one("--json", action="store_true", help="print the list as JSON")
    one("--edit", action="store_true", help="open the full-screen editor")
    parser.add_argument("--yes", action="store_true", help="don't ask before dropping records")
    words = parser.add_subparsers(dest="word", metavar="WORD", title="with no word, it lists them")
    for word, (about, names) in _WORDS.items():
        command = words.add_parser(word, help=about, description=about)
        for name in names:
            command.add_argument(name.lower(), metavar=name)
        # Flags may come before the word or after it, so these have no defaults.
        command.add_argument("--data", metavar="DIR", default=SUPPRESS, help="the data folder")
        command.add_argument("--yes", action="store_true", default=SUPPRESS, help="don't ask")
        if word == "remove":
            command.add_argument("--only", metavar="GAME", help="from this game alone")


def run(home: Home) -> int:
    options = home.options
    if options.word and (options.json or options.edit):
        raise SetupError(f"'{options.word}' can't be given with --json or --edit.")
    troubles = changes.finish(home)
    census = take_census(home)
    if not census.people and (options.word or options.edit):
        raise SetupError(f"nobody has played in {home.folder}. Check --data.")
    if options.edit:
        return _edit(home)
    if not options.word:
        say(_as_json(census) if options.json else _as_table(census, home))
        troubles += census.troubles.values()
    elif done := _change(home, census):
        say(f"doors: {done}")
        troubles = list(done.troubles)
        for line in census.troubles.values():  # Of games that this change had no need of.
            complain("doors", line)
    else:
        say("Nothing was changed.")
        return Exit.LEFT
    is_about_games = options.word in (None, "rename") or (
        options.word == "remove" and not options.only
    )
    for line in [*(census.left_out if is_about_games else ()), *troubles]:
        complain("doors", line)
    return Exit.SETUP if troubles else Exit.LEFT


def _change(home: Home, census: Census) -> Done | None:
    """None if the sysop thinks better of it. No lock is held while they are asked."""
    options = home.options
    if options.word == "rename":
        old = census.named(options.old)
        new = changes.new_name(options.new)
        changes.check_rename(census, options.old, new)
        newcomer = census.find(new)
        drops = newcomer is not None and newcomer is not old
        if newcomer and drops:
            name = newcomer.player.name
            warning = f"{name} has called already. {old.player.name}'s records would replace theirs"
            if not _agrees(home, f"{warning} ({_games_of(newcomer) or 'they have none yet'})."):
                return None
        return changes.rename(home, options.old, options.new, drop=drops)
    if options.word == "remove":
        person = census.named(options.name)
        games = changes.game_named(census, options.only) if options.only else _games_of(person)
        if not _agrees(home, f"This drops {person.player.name}'s records ({games or 'none yet'})."):
            return None
        return changes.remove(home, options.name, options.only)
    if options.word == "swap":
        return changes.swap(home, options.name, options.other)
    if options.word == "forget-ids":
        return changes.forget_ids(home)
    return changes.set_banned(home, options.name, banned=options.word == "ban")


def _agrees(home: Home, warning: str) -> bool:
    if home.options.yes:
        return True
    answer = confirm(warning)
    if answer is None:
        raise SetupError("there was no answer, so nothing was changed. In a script, give --yes.")
    return answer


def _edit(home: Home) -> Exit:
    from cfg.terminal import run_at_terminal
    from doors.players.pages import player_editor

    if not system.has_keyboard():
        raise SetupError("the editor needs a terminal. See 'doors players --help' for scripts.")
    return run_at_terminal(player_editor(home, "the sysop"))


def _games_of(person: Person) -> str:
    return ", ".join(person.games)


def _as_json(census: Census) -> str:
    return json.dumps(
        [
            {
                "name": person.player.name,
                "games": list(person.games),
                "banned": person.player.banned,
                "last_played": person.last_played or None,
                "played": {game: day or None for game, day in person.games.items()},
                "user_id": person.player.account.user_id or person.player.account.key or None,
                "user_number": int(number) if (number := person.player.account.number) else None,
            }
            for person in census.people.values()
        ]
    )


def _as_table(census: Census, home: Home) -> str:
    if not census.people:
        return f"Nobody has played in {home.folder}."
    rows = [("Player", "Last played", "Games", "")]
    for person in census.people.values():
        player = person.player
        notes = ["banned"] if player.banned else []
        if player.is_marked:
            notes.append(f"calls as {player.account.calls_as}")
        rows.append(
            (player.name, person.last_played or "-", _games_of(person) or "-", "; ".join(notes))
        )
    return in_columns(rows)
