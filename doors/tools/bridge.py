"""`doors bridge`: its command line."""

from contextlib import closing

from common import Home, SetupError
from common.door.arguments import Parser, add_data_argument
from common.errors import Exit
from common.paths import find_in, locate
from doors.bridge.bridge import Bridge
from doors.bridge.protocol import STUB
from doors.games import all_games
from doors.serving.service import noting_stops


def add_arguments(parser: Parser) -> None:
    parser.add_argument("folder", metavar="DIR", help=f"the folder that holds {STUB}")
    add_data_argument(parser)


def run(home: Home) -> int:
    folder = locate(home.options.folder).absolute()
    if not find_in(folder, STUB):
        raise SetupError(
            f"there is no {STUB} in {folder}. Name the folder that 'doors install dosbox --to DIR' "
            "filled."
        )
    all_games(home)  # A bad file should show now, and not at the first call.
    home.make_folder()
    home.load_settings()
    with noting_stops() as stopping, closing(Bridge(home, folder, stopping)) as bridge:
        bridge.serve()
    return Exit.LEFT
