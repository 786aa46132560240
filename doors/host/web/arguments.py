"""The flags that go with --web. The host's other jobs load this, so it loads no library."""

from argparse import ArgumentTypeError, Namespace

from common import SetupError
from common.door.arguments import Parser
from doors.host.addresses import Addresses, read_addresses
from doors.host.web.origins import read_origin

CLASS_PORT = 8023
EVERY_ADDRESS = "0.0.0.0"
# In place of the host's usual ones. A pupil may open the page well before the code is given out.
CLASS_NUMBERS = {"nodes": 100, "minutes": 120, "login_seconds": 1800, "waiting_per_address": 128}


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument_group("on the web").add_argument
    add(
        "--origin",
        dest="origins",
        action="append",
        default=[],
        type=_origin,
        metavar="URL",
        help="another site whose pages may use /ws (may be repeated)",
    )
    add(
        "--proxy",
        dest="proxies",
        action="append",
        default=[],
        type=_proxy,
        metavar="ADDRESS",
        help="a reverse proxy whose X-Forwarded headers are believed (may be repeated)",
    )
    add(
        "--class",
        dest="is_class",
        action="store_true",
        help=f"serve the quiz games to pupils on this network, at port {CLASS_PORT}",
    )
    add("--questions", metavar="NAME", help="with --class: the question set to play")


def settle(options: Namespace) -> None:
    """Refuse a flag that would do nothing, and fill in where a class is served."""
    if options.is_class:
        where = options.web or str(CLASS_PORT)
        options.web = f"{EVERY_ADDRESS}:{where}" if where.isdecimal() else where
    elif options.questions is not None:
        raise SetupError("--questions goes with --class.")
    if (options.origins or options.proxies) and not options.web:
        raise SetupError("--origin and --proxy go with --web PORT.")


def _origin(text: str) -> str:
    if origin := read_origin(text):
        return origin
    raise ArgumentTypeError(
        f"{text[:60]!r} is not an origin such as https://example.org, with no path and no *"
    )


def _proxy(text: str) -> Addresses:
    try:
        return read_addresses(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
