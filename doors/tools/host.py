"""`doors host`: its command line, and its life from start to a clean stop."""

from contextlib import ExitStack

from common import Home, SetupError
from common.data.machine import require_scrypt
from common.door.arguments import Parser, add_data_argument, within
from common.door.output import say
from common.errors import Exit
from doors.games import all_games, enabled_game
from doors.host import accounts
from doors.host.hayes import USUAL_INIT
from doors.host.host import Host
from doors.host.modem import Modem, NullModem
from doors.host.telnet import TelnetServer
from doors.players.census import take_census
from doors.programs import command_for, command_of
from doors.serving.service import noting_stops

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
    add("--modem", metavar="DEVICE", help="answer a Hayes modem, or one at ip232://HOST:PORT")
    add("--serial", metavar="DEVICE", help="serve a null-modem cable")
    add("--init", metavar="COMMAND", default=USUAL_INIT, help=f"for the modem ({USUAL_INIT})")
    for flag, unit, low, high, default, about in _NUMBERS:
        add(
            flag, metavar=unit, type=within(low, high), default=default, help=f"{about} ({default})"
        )
    add("--door", metavar="NAME", default="doors", help="the game to launch (the menu)")
    add("--reset-password", metavar="NAME", help="give a caller a one-time password, and exit")


def run(home: Home) -> int:
    require_scrypt()
    options = home.options
    if options.reset_password is not None:
        name = _account_for(home, options.reset_password)
        password = accounts.reset_password(home, name)
        say(f"{name} can now log in with {password}, and must then choose a new password.")
        return Exit.LEFT
    if not (options.telnet or options.modem or options.serial):
        raise SetupError("say what to answer: --telnet PORT, --modem DEVICE or --serial DEVICE.")
    all_games(home)  # A bad file should show now, and not at the first call.
    is_menu = options.door == "doors"
    command = command_for("doors") if is_menu else command_of(enabled_game(home, options.door))
    home.make_folder()
    home.load_settings()
    accounts.everyone(home)
    with ExitStack() as stack:
        stopping = stack.enter_context(noting_stops())
        host = Host(home, command, stopping)
        lines: list[Modem | NullModem | TelnetServer] = []
        if options.modem:
            lines.append(Modem(host, len(lines) + 1, options))
            stack.callback(lines[-1].close)
        if options.serial:
            lines.append(NullModem(host, len(lines) + 1, options.serial, options.speed))
            stack.callback(lines[-1].close)
        if options.telnet:
            nodes = range(len(lines) + 1, len(lines) + 1 + options.nodes)
            lines.append(TelnetServer(host, nodes, options.telnet))
            stack.callback(lines[-1].close)
        for line in lines:
            host.start(line.serve)
        host.report(f"Ready, with the data in {home.folder}. Ctrl-C stops the host.")
        while not stopping:
            home.clock.sleep(0.1)
        host.wait_for_all()
    host.report("Stopped.")
    host.finish_printing()
    return Exit.LEFT


def _account_for(home: Home, name: str) -> str:
    """A player who has none gets one, since they can't sign up under their own name."""
    if account := accounts.find(home, name):
        return account.name
    player = take_census(home).named(name).player
    if player.is_marked or player.account.user_id not in ("", accounts.USER_ID):
        raise SetupError(
            f"{player.name} is an account on a BBS, and would be another player here. "
            "Have them sign up under another name."
        )
    return player.name
