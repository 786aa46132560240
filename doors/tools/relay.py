"""`doors relay`: its command line. It is a door, so it takes all that a door takes."""

import os
import re

from common import Home, SetupError, shorten
from common.decoding import decode
from common.door.arguments import Parser, add_call_arguments, add_later_arguments
from common.errors import reason
from common.paths import locate
from doors.boards.relay import Destination, relay_call
from doors.boards.store import read_tag
from doors.games import is_name

_SECRET_VARIABLE = "DOORS_SECRET"
_LONGEST_SECRET = 64
_LARGEST_FILE = 1024  # bytes that are read of it
_NO_SECRET = "none"  # Some servers refuse an empty field.


def add_arguments(parser: Parser) -> None:
    parser.add_version()
    server = parser.add_argument_group("the door server")
    add = server.add_argument
    add("--to", required=True, metavar="HOST:PORT", help="where it listens for rlogin")
    add("--tag", required=True, help="this board's, as the server knows it")
    add("--door", default="", metavar="NAME", help="go straight to this game")
    one = server.add_mutually_exclusive_group().add_argument
    one("--secret-file", metavar="FILE", help=f"holds the secret (default: ${_SECRET_VARIABLE})")
    one("--secret", help="the secret itself, where other users of this machine can see it")
    add_call_arguments(parser)
    add_later_arguments(parser)


def run(home: Home) -> int:
    options = home.options
    if options.console:
        raise SetupError("a relay draws nothing, so it has no sysop's screen. Leave out --console.")
    if options.door and not is_name(options.door):
        raise SetupError(f"'{shorten(options.door, 40)}' is no game's name. Give one such as tick.")
    host, port = _host_and_port(options.to)
    destination = Destination(host, port, read_tag(options.tag), _secret(home), options.door)
    return relay_call(home, destination)


def _host_and_port(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[(\S+)\]|([^\s:]+)):([0-9]{1,5})", text)
    if not found or not 1 <= int(found[3]) <= 65535:
        raise SetupError(f"--to {shorten(text, 60)}: write HOST:PORT, such as example.org:2513.")
    return found[1] or found[2], int(found[3])


def _secret(home: Home) -> str:
    options = home.options
    if options.secret_file is not None:
        secret = _read_secret(options.secret_file)
    elif options.secret is not None:
        secret = options.secret
    else:
        secret = os.environ.get(_SECRET_VARIABLE) or _NO_SECRET
    if not re.fullmatch(rf"[!-~]{{1,{_LONGEST_SECRET}}}", secret.strip()):
        raise SetupError(
            f"the secret must be one word of up to {_LONGEST_SECRET} ASCII characters. "
            "Give it as 'doors boards add' printed it."
        )
    return secret.strip()


def _read_secret(name: str) -> str:
    path = locate(name)
    try:
        if not path.is_file():  # Opening a pipe could wait for ever.
            raise SetupError(f"{path} is not a file. Give --secret-file one that holds the secret.")
        with path.open("rb") as file:
            return decode(file.read(_LARGEST_FILE)).text
    except OSError as error:
        raise SetupError(
            f"can't read {path}: {reason(error)}. Let the door's user read it."
        ) from None
