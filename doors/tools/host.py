"""`doors host`: its command line."""

from argparse import Namespace

from common import Home, SetupError
from common.data.machine import require_scrypt
from common.door.arguments import Parser, add_data_argument, within
from common.errors import Exit
from doors.games import all_games, enabled_game
from doors.host import accounts, controls
from doors.host.hayes import USUAL_INIT
from doors.host.ways import WAYS
from doors.host.web import arguments as web
from doors.programs import command_for, command_of

_NUMBERS = (
    ("--speed", "BPS", 50, 4_000_000, 38400, "the port's speed"),
    ("--rings", "N", 1, 20, 1, "rings before answering"),
    ("--nodes", "N", 1, 255, 4, "callers at once, over the network"),
    ("--minutes", "N", 1, 1440, 60, "time for each call"),
    ("--login-seconds", "N", 5, 3600, 120, "time to log in"),
    ("--waiting-per-address", "N", 1, 1024, 64, "connections that have yet to log in"),
    ("--sign-ups-an-hour", "N", 1, 10_000, 40, "new accounts from one address"),
)


def add_arguments(parser: Parser) -> None:
    add_data_argument(parser)
    add = parser.add_argument_group("what to answer (on 127.0.0.1, if no ADDRESS)").add_argument
    for way in WAYS:
        add(f"--{way.flag}", metavar="[ADDRESS:]PORT", help=f"listen for {way.name}")
    add("--modem", metavar="DEVICE", help="answer a Hayes modem, or one at ip232://HOST:PORT")
    add("--serial", metavar="DEVICE", help="serve a null-modem cable")
    add = parser.add_argument_group("how").add_argument
    add("--door", metavar="NAME", default="doors", help="the game to launch (the menu)")
    add("--init", metavar="COMMAND", default=USUAL_INIT, help=f"for the modem ({USUAL_INIT})")
    for flag, unit, low, high, default, about in _NUMBERS:
        add(flag, metavar=unit, type=within(low, high), help=f"{about} ({default})")
    web.add_arguments(parser)
    controls = parser.add_argument_group("to do one thing and exit, while the host runs on")
    add = controls.add_mutually_exclusive_group().add_argument
    add("--who", action="store_true", help="list who is on")
    add("--kick", metavar="NODE_OR_NAME", help="send a caller off")
    add("--ban", metavar="ADDRESS", help="turn an address away, or a range such as 192.0.2.0/24")
    add("--unban", metavar="ADDRESS", help="lift a ban")
    add("--sign-ups", choices=("open", "closed"), type=str.lower, help="for new accounts")
    add("--reset-password", metavar="NAME", help="give a caller a one-time password")
    controls.add_argument("--json", action="store_true", help="with --who, for a script")


def run(home: Home) -> int:
    require_scrypt()
    options = home.options
    if options.json and not options.who:
        raise SetupError("--json goes with --who. Leave it out.")
    if options.reset_password is not None:
        controls.reset_password(home, options.reset_password)
    elif options.who:
        controls.show_who(home, as_json=options.json)
    elif options.kick is not None:
        controls.send_off(home, options.kick)
    elif options.ban is not None:
        controls.ban(home, options.ban)
    elif options.unban is not None:
        controls.unban(home, options.unban)
    elif options.sign_ups:
        controls.set_sign_ups(home, options.sign_ups)
    else:
        _serve(home)
    return Exit.LEFT


def _fill_in_numbers(options: Namespace) -> None:
    """Not by argparse, since a class has defaults of its own."""
    for flag, _, _, _, default, _ in _NUMBERS:
        name = flag.removeprefix("--").replace("-", "_")
        if getattr(options, name) is None:
            for_class = web.CLASS_NUMBERS.get(name, default)
            setattr(options, name, for_class if options.is_class else default)


def _serve(home: Home) -> None:
    from doors.host.running import run_host  # The other jobs need none of its libraries.

    options = home.options
    _fill_in_numbers(options)
    web.settle(options)
    if not (options.modem or options.serial or any(getattr(options, way.flag) for way in WAYS)):
        ports = ", ".join(f"--{way.flag} PORT" for way in WAYS)
        raise SetupError(f"say what to answer: {ports}, --modem DEVICE or --serial DEVICE.")
    all_games(home)  # A bad file should show now, and not at the first call.
    is_menu = options.door == "doors"
    command = command_for("doors") if is_menu else command_of(enabled_game(home, options.door))
    home.make_folder()
    home.load_settings()
    accounts.everyone(home)
    run_host(home, command)
