"""How a game declares itself to the kit."""

from argparse import ArgumentParser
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
    # Adds the game's own flags, whose values are then in `home.options`.
    add_arguments: Callable[[ArgumentParser], None] | None = None
    # DOS spellings of those flags, such as {"/Q": "--questions"}. Their case doesn't count.
    switches: Mapping[str, str] = {}
    # Runs before the settings are read. An exit code means that it was a command, and not a call.
    command: Callable[[Home], int | None] | None = None
    # Files that hold play and are not record files. They are looked for and backed up as those are.
    databases: Sequence[str] = ()
    # For `doors check`, changing nothing: returns warnings, or raises what a call would.
    inspect: Callable[[Home], Sequence[str]] | None = None
    error_log: str | None = None  # a file that errors go to, besides the .LOG
    status_bar: Setting[bool] | None = None  # whether the sysop's screen starts with its bar
    epilog: str = ""  # the end of --help

    @property
    def saved_files(self) -> list[str]:
        return [*(file.name for file in self.records), *self.databases]
