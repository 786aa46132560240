"""Every file of a data folder that a program reads: whose it is, how it is read, and its limit.

Records and settings come from what each Door declares. Any other saved file must have a row here,
or nothing is collected; and a test looks for files that are stored or shipped, and have none.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from booksearch.scene import SCENE as LIBRARY
from booksearch.store import read_catalog
from common import Door, Home, SetupError
from common.data.home import read_known_date
from common.data.paper import store as paper
from common.data.players.changes import read_changes
from common.data.players.identity import Account
from common.data.players.roster import ROSTER
from common.door.changing import any_affects, name_after
from doors.backups.ownership import parts_of
from doors.games import all_games
from doors.host.bans import Bans
from doors.host.network.ssh_keys import host_keys
from doors.menu import MENU
from doors.paper import PAPER_DOOR
from empire.store import games, letters, notes
from hallow.scene import SCENE as STREET
from holidays.loading import scene_of
from holidays.series import OUR_OWN
from quiz.commands.exports.tables import answers_table, pupils_table, questions_table
from quiz.store import results
from quiz.store.library import Library
from quiz.store.old_encodings import noted_encoding
from quiz.store.password import read_password
from tests.empire.helpers import reports_of
from tests.proof.every_door import GUIDE, GUIDES
from tests.support.games import GAMES


class File(NamedTuple):
    name: str
    door: Door
    read: Callable[[Home], object]  # It raises SetupError if the file is refused or passed over.
    limit: str  # as the refusal gives it


def _empires_games(home):
    games.rankings(home)
    for desk in games.listed(home, "Fay"):
        reports_of(home, desk.game.id)
        letters.readable(home, desk.game.id, "Fay")
        notes.read(home, desk.game.id, "Fay")


def _paper(home):
    paper.read_to(home, "Fay")
    PAPER_DOOR.maintain(home)
    PAPER_DOOR.players(home).items()


def _results(home):
    answers = results.read(home)
    for table in (answers_table, pupils_table, questions_table):
        [*table(answers).rows]
    results.last_days(home)


def _roster(home):
    ROSTER.like(home, Account("fay"))
    ROSTER.everyone(home)


def _changes(home):
    changes = read_changes(home)
    any_affects(changes, MENU, "Fay")
    name_after(changes, GUIDE["tick"].door, "Fay")
    if not changes:
        raise SetupError("it is passed over")


def _known_date(home):
    home.today()
    if not read_known_date(home):
        raise SetupError("it is passed over")


def _password(home):
    if read_password(home).is_damaged:
        raise SetupError("it is passed over")


def _bans(home):
    faults = []
    Bans(home, faults.append).refresh()
    if faults:
        raise SetupError(faults[0])


def _noted_encoding(home):
    if not noted_encoding(home, home.path("LOOSE.QZ")):
        raise SetupError("it is passed over")


def _regular_set(scene, home):
    Library(scene, home).load(scene.regular_set)


PARTS = parts_of(GAMES)  # with the kit, and the paper
_DECLARING = [part.load() for part in PARTS]
SAVED = {name: door for door in _DECLARING for name in door.saved_files}
_RECORD_LIMIT = "65,536 KiB"
RECORDS = [
    File(file.name, door, file.read, _RECORD_LIMIT) for door in _DECLARING for file in door.records
]
_READERS = {"EMPIRE.DB": _empires_games, "PAPER.DB": _paper, "QUIZ.DB": _results}
# SQLite reads only the pages that it needs. The limit is on the copy that is kept of a damaged one.
DATABASES = [
    File(name, door, _READERS[name], "1,048,576 KiB")
    for name, door in SAVED.items()
    if name not in (ROSTER.name, *(file.name for file in RECORDS))
]
ROSTER_FILE = File(ROSTER.name, MENU, _roster, _RECORD_LIMIT)
SETTINGS = [
    File(f"{guide.name.upper()}.CFG", guide.door, Home.load_settings, "64 KiB") for guide in GUIDES
]
SETS = [
    File(scene.regular_set, GUIDE[scene.name].door, partial(_regular_set, scene), "8 MiB")
    for scene in (STREET, LIBRARY, *map(scene_of, OUR_OWN))
]
TEXTS = [
    File("DOORS.LST", MENU, all_games, "1,024 KiB"),
    File("DOORS.CHG", MENU, _changes, "4,096 KiB"),
    File("DOORS.DAY", MENU, _known_date, "passed over"),
    File("DOORS.BAN", MENU, _bans, "256 KiB"),
    File("DOORS.KEY", MENU, host_keys, "64 KiB"),
    File("QUIZ.PWD", GUIDE["hallow"].door, _password, "passed over"),
    File("H-E917E3.ENC", GUIDE["hallow"].door, _noted_encoding, "4 KiB"),
    File("BOOKS.LST", GUIDE["booksearch"].door, read_catalog, "256 KiB"),
]
FILES = [*RECORDS, *DATABASES, ROSTER_FILE, *SETTINGS, *SETS, *TEXTS]

# No call is refused for one of these. It gives way to the built-in one, is written afresh, or
# matters only by being there.
DISPENSABLE = (
    *(".ANS", ".ASC", ".HTM", ".SCR", ".HLP", ".DRV"),
    *(".BAK", ".LOG", ".LCK", ".NUM", ".DTE", ".VER"),
)
