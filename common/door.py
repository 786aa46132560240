"""How a game declares itself to the kit."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from common.call import Call
from common.home import Home
from common.records import RecordFile
from common.settings import Setting
from common.term.cells import Level


class Handover(NamedTuple):
    """What a BBS says on the command line, when it writes no drop file."""

    name: str
    level: Level
    settings: Mapping[Setting[Any], str]  # for this call only


class Door(NamedTuple):
    """Give every field by keyword."""

    name: str  # of the command, and of its .CFG, .LCK and .LOG files
    title: str
    play: Callable[[Call, Home], None]
    settings: Sequence[Setting[Any]] = ()
    records: Sequence[RecordFile[Any]] = ()
    # The job for `--maint`. It returns what it did, a line each.
    maintain: Callable[[Home], Sequence[str]] | None = None
    # Sees the command line from its first word that is not a flag. None: that word is a PATH.
    read_handover: Callable[[Sequence[str]], Handover | None] | None = None
    epilog: str = ""  # the end of --help
