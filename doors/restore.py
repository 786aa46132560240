"""`doors restore`: bring back a backup, after making one more of how things stand."""

from argparse import Namespace
from contextlib import suppress

from common import Clock, Home, SetupError
from common.commandline import Parser, add_data_argument, say
from common.errors import Exit
from doors import backups


def add_arguments(parser: Parser) -> None:
    parser.add_argument("backup", nargs="?", metavar="DATE", help="leave it out to list them")
    parser.add_argument("--only", choices=backups.PARTS, help="one game, or 'doors' for the kit")
    add_data_argument(parser)


def run(options: Namespace, home: Home, clock: Clock) -> int:
    names = backups.names(home)
    if not names:
        raise SetupError(f"there is no backup in {backups.folder_of(home)}. Check --data.")
    if options.backup is None:
        say("\n".join(names))
        return Exit.LEFT
    if options.backup not in names:
        raise SetupError(f"there is no backup '{options.backup}'. There are {', '.join(names)}.")
    with suppress(SetupError):  # A bad DOORS.CFG may be the very thing to restore.
        home.load_settings()
    undo, troubles = backups.back_up(home, nightly=False)
    if troubles:  # A restore that could not be undone might lose the only good copy.
        raise SetupError(f"nothing was restored: {troubles[0]}")
    lines = []
    for part in [options.only] if options.only else backups.PARTS:
        try:
            files = backups.restore(home, options.backup, part)
            lines.append(
                f"restored {', '.join(files) or 'nothing of ' + part} from {options.backup}"
            )
        except SetupError as error:
            troubles.append(str(error))
    return backups.report(home, [*lines, f"to undo, restore {undo}"], troubles)
