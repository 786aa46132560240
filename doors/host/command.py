"""The host's command line, and its life from start to a clean stop."""

import tempfile
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from common import Clock, Home, SetupError
from common.commandline import Parser, add_data_argument, say, within
from common.errors import Exit
from common.home import make_folder
from common.signals import noting_signals
from doors.games import GAMES
from doors.host import accounts
from doors.host.exchange import Exchange
from doors.host.modem import USUAL_INIT, Modem, NullModem
from doors.host.telnet import TelnetServer


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add_data_argument(parser)
    add("--telnet", metavar="[ADDRESS:]PORT", help="listen, on 127.0.0.1 unless told otherwise")
    add("--modem", metavar="DEVICE", help="answer a Hayes modem")
    add("--serial", metavar="DEVICE", help="serve a null-modem cable")
    add("--speed", type=within(50, 4_000_000), default=38400, help="the port's (default 38400)")
    add("--init", default=USUAL_INIT, help=f"the modem's set-up (default {USUAL_INIT})")
    add("--rings", type=within(1, 20), default=1, help="rings before answering (default 1)")
    add("--nodes", type=within(1, 255), default=4, help="telnet callers at once (default 4)")
    add("--minutes", type=within(1, 1440), default=60, help="for each call (default 60)")
    add("--login-seconds", type=within(5, 3600), default=120, help="to log in (default 120)")
    doors = ["doors", *(game.name for game in GAMES)]
    add("--door", choices=doors, default="doors", help="what to launch (default: the menu)")
    add("--reset-password", metavar="NAME", help="give a caller a one-time password, and exit")


def run(options: Namespace, home: Home, clock: Clock) -> int:
    if options.reset_password is not None:
        name, password = accounts.reset_password(home, options.reset_password)
        say(f"{name} can now log in with {password}, and must then choose a new password.")
        return Exit.LEFT
    if not (options.telnet or options.modem or options.serial):
        raise SetupError("say what to answer: --telnet PORT, --modem DEVICE or --serial DEVICE.")
    make_folder(home.folder)
    home.load_settings()
    accounts.ACCOUNTS.read(home)  # A bad file should show now, and not at the first call.
    with ExitStack() as stack:
        stopping = stack.enter_context(noting_signals())
        node_folders = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="porchlight-")))
        exchange = Exchange(home, clock, options, node_folders, stopping)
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
        exchange.report("Ready. Ctrl-C stops the host.")
        while not stopping:
            clock.sleep(0.1)
        exchange.wait_for_all()
    exchange.report("Stopped.")
    return Exit.LEFT
