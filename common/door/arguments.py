"""The arguments that every door takes."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NoReturn

from common.decoding import encoding_named
from common.door.declaration import Door, Handover
from common.errors import SetupError
from common.term.cells import WIDTH, Level, Size
from common.term.encoding import ENCODINGS
from common.version import VERSION


class Parser(argparse.ArgumentParser):
    """A mistake is a set-up error of one line, and a flag can't be abbreviated."""

    def __init__(self, **options: Any) -> None:
        # Without a width, argparse would import shutil on every call, to measure the terminal.
        formatter = partial(argparse.HelpFormatter, width=WIDTH)
        with _untranslated():
            super().__init__(allow_abbrev=False, formatter_class=formatter, **options)

    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message}. See '{self.prog} --help'.")

    def add_version(self) -> None:
        version = f"%(prog)s (Porchlight) {VERSION}"
        # Without `help`, Python 3.13 would search for a translation of its own words.
        about = "show program's version number and exit"
        self.add_argument("--version", action="version", version=version, help=about)

    def with_name(self, arguments: Sequence[str]) -> list[str]:
        """--name joined to its value, so that -=Owl=- or /Q is not taken for a flag.

        One of our long flags stays a flag: it follows --name when the BBS had no name to give.
        """
        flags = {flag for action in self._actions for flag in action.option_strings} - {"-h"}
        words: list[str] = []
        for word in arguments:
            if words[-1:] == ["--name"] and word.partition("=")[0] not in flags:
                words[-1] += f"={word}"
            else:
                words.append(word)
        return words

    def first_word(self, arguments: Sequence[str]) -> int:
        """Where the first argument stands that is neither a flag nor a flag's value."""
        with_value = {
            flag for action in self._actions if action.nargs != 0 for flag in action.option_strings
        }
        at = 0
        while at < len(arguments) and arguments[at].startswith("-"):
            at += 2 if arguments[at] in with_value else 1
        return at


@contextmanager
def _untranslated() -> Iterator[None]:
    """Searching for argparse's translations, of which Python has none, slows a start by 3%."""
    names = vars(argparse)
    translate = names["_"]
    names["_"] = str
    try:
        yield
    finally:
        names["_"] = translate


def add_data_argument(parser: Parser) -> None:
    parser.add_argument(
        "--data",
        metavar="DIR",
        help="the folder for scores and settings (default: $DOORS_DATA, else the current one)",
    )


def add_call_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("path", nargs="?", metavar="PATH", help="the drop file, or its folder")
    add_data_argument(parser)
    add("--node", type=within(0, 65535), metavar="N", help="which node's drop file to take")
    link = parser.add_argument_group("the caller's line (default: as the drop file says)")
    one = link.add_mutually_exclusive_group().add_argument
    one("--stdio", action="store_true", help="standard input and output")
    one("--socket", type=within(0, 2**63), metavar="HANDLE", help="an inherited socket")
    one("--connect", type=within(1, 65535), metavar="PORT", help="dial the BBS on 127.0.0.1")
    one("--port", metavar="DEVICE_OR_URL", help="a serial port, or a pyserial URL")
    one("--local", action="store_true", help="play at this keyboard")
    add("--name", help="the player, in place of a drop file's (locally: the login name)")
    add("--console", action="store_true", help="show the sysop's screen")
    add("--encoding", choices=("auto", *ENCODINGS), default="auto", type=str.lower)
    add("--terminal", choices=[level.value for level in Level], type=str.lower)
    add("--minutes", type=int, metavar="N", help="time left, in place of the drop file's")


def add_later_arguments(parser: Parser) -> None:
    """Those that 0.1.0 lacked. A door that had a flag of the same name first keeps it."""

    def add(flag: str, **details: Any) -> None:
        with suppress(argparse.ArgumentError):
            parser.add_argument(flag, **details)

    add(
        "--user-id",
        dest="kit_user_id",
        metavar="ID",
        help="the BBS's own id for this caller, or 'file' for the drop file's user number",
    )
    add(
        "--file-encoding",
        dest="kit_file_encoding",
        type=_encoding,
        metavar="NAME",
        help="that of any text file that is not Unicode, such as cp1252",
    )
    add(
        "--screen",
        dest="kit_screen",
        type=_screen,
        metavar="COLUMNSxROWS",
        help="the caller's screen, such as 40x25, in place of the drop file's",
    )


def parse_door_arguments(
    door: Door, arguments: Sequence[str]
) -> tuple[argparse.Namespace, Handover | None]:
    parser = Parser(prog=door.name, description=door.title, epilog=door.epilog)
    parser.add_version()
    add_call_arguments(parser)
    if door.maintain:
        parser.add_argument("--maint", action="store_true", help="do the nightly job, and exit")
    if door.add_arguments:
        door.add_arguments(parser)
    add_later_arguments(parser)
    arguments = [door.switches.get(word.upper(), word) for word in parser.with_name(arguments)]
    words_begin = parser.first_word(arguments)
    handover = door.read_handover(arguments[words_begin:]) if door.read_handover else None
    return parser.parse_args(arguments[:words_begin] if handover else arguments), handover


def default_options(door: Door) -> argparse.Namespace:
    """The door's own flags, for when it is run by some other command than its own."""
    if not door.add_arguments:
        return argparse.Namespace()
    parser = Parser(add_help=False)
    door.add_arguments(parser)
    return parser.parse_args([])


def data_argument_in(arguments: Sequence[str]) -> str | None:
    """--data, from a command line that has not been parsed, or can't be."""
    for word, following in zip(arguments, [*arguments[1:], None], strict=False):
        if word == "--data":
            return following if following and not following.startswith("-") else None
        if word.startswith("--data="):
            return word.partition("=")[2]
    return None


def within(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        upper = f"to {high}" if high <= 65535 else "up"
        raise argparse.ArgumentTypeError(f"'{text}' is not a number from {low} {upper}")

    return read


def _encoding(name: str) -> str:
    try:
        return encoding_named(name)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"'{name}' is not an encoding. Name one such as cp437, cp1252 or cp1250"
        ) from None


def _screen(text: str) -> Size:
    columns, _, rows = text.lower().partition("x")
    try:
        return int(columns), int(rows)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 80x24") from None
