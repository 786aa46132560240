"""Whose each file in the data folder is. A part is a game's, the kit's or the paper's."""

from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from common import Door, SetupError
from common.data.backups import is_worth_keeping
from common.data.players.roster import ROSTER
from doors.boards.store import BOARDS
from doors.games import Game
from doors.host.accounts import ACCOUNTS
from doors.menu import MENU, menu_with_records
from doors.paper import BULLETINS, PAPER_DOOR
from doors.players.kit import KitPlayers
from doors.scan import describe

KIT_DOOR: Door = MENU._replace(
    records=[ACCOUNTS, BOARDS, *menu_with_records().records],
    databases=[ROSTER.name],
    players=KitPlayers,
    last_day=None,
)
KIT = describe(KIT_DOOR, f"{__name__}:KIT_DOOR")
# Not PAPER.*, since a teacher may have a set of questions called PAPER.DAT.
PAPER = describe(PAPER_DOOR, "doors.paper:PAPER_DOOR")._replace(files=BULLETINS)


def parts_of(games: Sequence[Game]) -> list[Game]:
    """The kit, the games and the paper. A door may have gained a file since the scan."""
    parts = [KIT]
    for game in games:
        with suppress(SetupError):  # One that can't be loaded is still backed up, by its listing.
            game = describe(game.load(), game.target)
        parts.append(game)
    return [*parts, PAPER]


def files_of(part: Game, parts: Sequence[Game], folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.iterdir()) if path.is_file())
    return [path for path in files if owner_of(path.name, parts) == part.name]


def owner_of(file_name: str, parts: Sequence[Game]) -> str | None:
    """The part whose claim is the most exact: GUESTS.* beats *.DAT. In a tie, the first listed."""
    name = file_name.upper()
    for part in parts:
        if name in part.saved:
            return part.name
    if not is_worth_keeping(name):
        return None
    claims = [
        (_exactness(pattern, part), part.name)
        for part in parts
        for pattern in part.files
        if fnmatchcase(name, pattern)
    ]
    return max(claims, key=lambda claim: claim[0])[1] if claims else None


def _exactness(pattern: str, part: Game) -> tuple[bool, bool, int]:
    """A whole name comes first, then a door's own NAME.*, and then the longer pattern."""
    letters = pattern.replace("*", "").replace("?", "")
    return letters == pattern, pattern == f"{part.name.upper()}.*", len(letters)
