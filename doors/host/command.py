"""The host's command line, and its life from start to a clean stop."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from common import Clock, Home, SetupError
from common.commandline import Parser, add_data_argument, say, within
from common.errors import Exit
from common.signals import noting_signals
from doors.games import GAMES
from doors.host import accounts
from doors.host.exchange import Exchange
from doors.host.modem import USUAL_INIT, Modem, NullModem
from doors.host.telnet import TelnetServer

_NUMBERS = (
    ("--speed", "BPS", 50, 4_000_000, 38400, "the port's speed"),
    ("--rings", "N", 1, 20, 1, "rings before answering"),
    ("--nodes", "N", 1, 255, 4, "telnet callers at once"),
    ("--minutes", "N", 1, 1440, 60, "time for each call"),
    ("--login-seconds", "N", 5, 3600, 120, "time to log in"),
)


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add_data_argument(parser)
    add("--telnet", metavar="[ADDRESS:]PORT", help="listen, on 127.0.0.1 unless told otherwise")
    add("--modem", metavar="DEVICE", help="answer a Hayes modem")
    add("--serial", metavar="DEVICE", help="serve a null-modem cable")
    add("--init", metavar="COMMAND", default=USUAL_INIT, help=f"for the modem ({USUAL_INIT})")
    for flag, unit, low, high, default, about in _NUMBERS:
        add(
            flag, metavar=unit, type=within(low, high), default=default, help=f"{about} ({default})"
        )
    doors = ["doors", *(game.name for game in GAMES)]
    add("--door", choices=doors, default="doors", help="what to launch (the menu)")
    add("--reset-password", metavar="NAME", help="give a caller a one-time password, and exit")


def run(options: Namespace, home: Home, clock: Clock) -> int:
    if options.reset_password is not None:
        name, password = accounts.reset_password(home, options.reset_password)
        say(f"{name} can now log in with {password}, and must then choose a new password.")
        return Exit.LEFT
    if not (options.telnet or options.modem or options.serial):
        raise SetupError("say what to answer: --telnet PORT, --modem DEVICE or --serial DEVICE.")
    home.make_folder()
    home.load_settings()
    accounts.ACCOUNTS.read(home)  # A bad file should show now, and not at the first call.
    with ExitStack() as stack:
        stopping = stack.enter_context(_noting_stops())
        exchange = Exchange(home, clock, options, stopping)
        lines: list[Modem | NullModem | TelnetServer] = []
        if options.modem:
            lines.append(Modem(exchange, len(lines) + 1, options))
            stack.callback(lines[-1].close)
        if options.serial:
            lines.append(NullModem(exchange, len(lines) + 1, options.serial, options.speed))
            stack.callback(lines[-1].close)
        if options.telnet:
            nodes = range(len(lines) + 1, len(lines) + 1 + options.nodes)
            lines.append(TelnetServer(exchange, nodes, options.telnet))
            stack.callback(lines[-1].close)
        for line in lines:
            exchange.start(line.serve)
        exchange.report(f"Ready, with the data in {home.folder}. Ctrl-C stops the host.")
        while not stopping:
            clock.sleep(0.1)
        exchange.wait_for_all()
    exchange.report("Stopped.")
    return Exit.LEFT


@contextmanager
def _noting_stops() -> Iterator[list[Exit]]:
    """To a door SIGHUP always ends the call. A host under nohup has to outlive its terminal."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        with noting_signals() as noted:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            yield noted
    else:
        with noting_signals() as noted:
            yield noted
