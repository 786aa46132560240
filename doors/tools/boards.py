"""`doors boards`: the other boards that may send their callers here by rlogin."""

import json
from argparse import SUPPRESS
from collections import Counter
from contextlib import suppress

from common import Exit, Home, SetupError, plural, say, wrap
from common.data.players import BOARD_ID
from common.door.arguments import Parser, add_data_argument
from doors.boards import store
from doors.boards.entries import entries_for
from doors.host.addresses import Addresses, addresses_given, written
from doors.host.presence import ask_to_send_off, who_is_on
from doors.standings import players_if_sound
from doors.tools.columns import in_columns

_WORDS = {
    "add": "Make a board's secret, and print what its sysop must type.",
    "list": "List the boards.",
    "remove": "Turn a board away, and end its calls. Its players' records stay.",
}
_TEXT_WIDTH = 79


def add_arguments(parser: Parser) -> None:
    add_data_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, for a script")
    words = parser.add_subparsers(dest="word", metavar="WORD", title="with no word, it lists them")
    for word, about in _WORDS.items():
        add = words.add_parser(word, help=about, description=about).add_argument
        # Flags may come before the word or after it, so these have no defaults.
        add("--data", metavar="DIR", default=SUPPRESS, help="the data folder")
        if word != "remove":
            add("--json", action="store_true", default=SUPPRESS, help="print JSON, for a script")
        if word != "list":
            add("tag", metavar="TAG", help="1 to 6 letters and digits")
        if word == "add":
            add("--from", dest="address", help="trust this address or range, with no secret")
            add("--replace", action="store_true", help="give a board a new secret and --from")


def run(home: Home) -> int:
    options = home.options
    if options.word == "add":
        tag = store.read_tag(options.tag)
        trusted = None if options.address is None else addresses_given("--from", options.address)
        _add(home, tag, trusted)
    elif options.word == "remove":
        _remove(home, store.read_tag(options.tag))
    else:
        _list(home)
    return Exit.LEFT


def _add(home: Home, tag: str, addresses: Addresses | None) -> None:
    home.make_folder()
    secret = store.add(home, tag, addresses, replace=home.options.replace)
    trusted = written(addresses) if addresses else None
    done = "has a new secret" if home.options.replace else "is added"
    home.log(f"sysop: the board {tag} {done}" + (f", trusted at {trusted}" if trusted else ""))
    if home.options.json:
        say(json.dumps({"tag": tag, "secret": secret, "from": trusted}))
        return
    notes = [f"{tag} {done}. Its secret is {secret}, which can't be shown again."]
    if players := _headcounts(home)[tag]:
        notes.append(f"Its callers get the games of the {plural(players, 'player')} with that tag.")
    if trusted:
        notes.append(
            f"Calls from {trusted} need no secret. Anyone who can call from there can play as "
            f"any of {tag}'s callers, so it must not be an address that others share."
        )
    notes.append(
        "Send its sysop the entry for their BBS, with HOST and PORT filled in as they would reach "
        "'doors host --rlogin'."
    )
    lines = [line for note in notes for line in wrap(note, _TEXT_WIDTH)]
    for bbs, entry in entries_for(tag, secret, is_trusted=bool(trusted)).items():
        lines += ["", bbs, *(f"  {line}" for line in entry)]
    say("\n".join(lines))


def _remove(home: Home, tag: str) -> None:
    store.remove(home, tag)
    home.log(f"sysop: the board {tag} is removed")
    with suppress(SetupError):  # No host is running.
        for caller in who_is_on(home):
            if caller.user_id == BOARD_ID + tag:
                ask_to_send_off(home, caller)
    say(f"{tag} is removed. Its players' records stay.")


def _list(home: Home) -> None:
    boards = store.all_boards(home)
    players = _headcounts(home)
    if home.options.json:
        rows = [
            {"tag": tag, "from": addresses or None, "added": str(added), "players": players[tag]}
            for tag, _, addresses, added in boards
        ]
        say(json.dumps(rows))
    elif boards:
        cells = [
            (tag, str(added), f"{players[tag]:,}", addresses or "-")
            for tag, _, addresses, added in boards
        ]
        say(in_columns([("Tag", "Added", "Players", "Needs no secret from"), *cells]))
    else:
        say(f"There are no boards in {home.folder}. 'doors boards add TAG' adds one.")


def _headcounts(home: Home) -> Counter[str]:
    return Counter(player.account.board for player in players_if_sound(home))
