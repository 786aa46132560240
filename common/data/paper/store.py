"""PAPER.DB, which every door in the folder shares. See docs/paper.md.

Its lock may be taken while a game's is held, and no other is taken while it is held. Functions
whose first argument is `paper` want the Home that `paper_home` gives.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from common.data.database import Database
from common.data.home import Home, home_named, hooks_of
from common.data.paper.story import Story
from common.data.paper.wording import checked
from common.data.saved_file import Damaged, write_good_copy
from common.dropfile.names import player_key
from common.errors import SetupError

if TYPE_CHECKING:
    from sqlite3 import Connection

    from common.data.lock.holder import HolderWatch

NAME = "paper"  # of its lock, its log and its bulletins
MOST_STORIES = 60  # in an issue
KEPT_FOR = timedelta(days=30)
MOST_ISSUES = 30
FEWEST_ISSUES = 7  # These stay whatever their age, since the clock may be wrong.
_PATIENCE = 2.0  # seconds with one holder of the lock
_GARBLED_PLACE = "a reader's place in it is garbled"

_SCHEMA = """
CREATE TABLE issues (number INTEGER PRIMARY KEY AUTOINCREMENT, day TEXT NOT NULL);
CREATE TABLE stories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issue INTEGER NOT NULL REFERENCES issues ON DELETE CASCADE,
    door TEXT NOT NULL,
    section TEXT NOT NULL,
    headline TEXT NOT NULL,
    body TEXT NOT NULL,
    names TEXT NOT NULL,
    weight INTEGER NOT NULL
);
CREATE TABLE readers (player TEXT PRIMARY KEY, read_to INTEGER NOT NULL) WITHOUT ROWID;
"""
_ARTICLES = """
SELECT id, issue, day, door, section, headline, body, names, weight
FROM stories JOIN issues ON number = issue
"""


class Article(NamedTuple):
    """A story that has been printed."""

    id: int  # A later one's is higher.
    issue: int
    day: date
    door: str  # the name of the one that posted it
    section: str  # and its title
    story: Story


def _check_rows(connection: "Connection", paper: Home) -> None:
    _articles(connection, MOST_ISSUES)
    _issues(connection)
    if connection.execute("SELECT 1 FROM readers WHERE typeof(read_to) != 'integer'").fetchone():
        raise Damaged(_GARBLED_PLACE)


PAPER = Database("PAPER.DB", b"LNTN", _SCHEMA, check=_check_rows)


def paper_home(home: Home) -> Home:
    """For use in a call. Its waits never end the call, and soon give up on a lock that is stuck."""
    paper = home_named(NAME, home)
    watch: HolderWatch | None = None

    def give_up_if_stuck() -> None:
        from common.data.lock import holder  # Few calls have to wait.

        nonlocal watch
        path = paper.path(f"{NAME}.LCK")
        watch = watch or holder.HolderWatch(path)
        watch.look()
        if watch.seconds_held >= _PATIENCE:
            raise SetupError(f"{holder.describe_holder(path)} is holding {path}. End that program.")

    hooks_of(paper).while_waiting = give_up_if_stuck
    return paper


def exists(home: Home) -> bool:
    return home.path(PAPER.name).exists()


def add(paper: Home, door: str, section: str, stories: Sequence[Story]) -> bool:
    """To today's issue. Returns whether they began it. They must have been `checked`."""
    today = paper.today()

    def work(connection: "Connection") -> bool:
        latest = "SELECT number, day FROM issues ORDER BY number DESC LIMIT 1"
        issue, day = connection.execute(latest).fetchone() or (0, "")
        is_new_issue = bool(day != str(today))
        if is_new_issue:
            issue = connection.execute(
                "INSERT INTO issues VALUES (NULL, ?)", [str(today)]
            ).lastrowid
            _prune(connection, today)
        connection.executemany(
            "INSERT INTO stories VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            [
                (issue, door, section, headline, body, json.dumps(names), weight)
                for headline, body, names, weight in stories
            ],
        )
        connection.execute(
            "DELETE FROM stories WHERE id IN (SELECT id FROM stories WHERE issue = ? "
            "ORDER BY weight DESC, id DESC LIMIT -1 OFFSET ?)",
            [issue, MOST_STORIES],
        )
        return is_new_issue

    return PAPER.transact(paper, work)


def articles(paper: Home, issues: int = MOST_ISSUES) -> list[Article]:
    """Those of the latest issues, newest first."""
    if not exists(paper):
        return []
    return PAPER.transact(paper, lambda connection: _articles(connection, issues))


def read_to(paper: Home, name: str) -> int:
    """The id of the last story that there was when they last read the paper."""
    if not exists(paper):
        return 0
    return PAPER.transact(paper, lambda connection: _read_to(connection, name))


def mark_read(paper: Home, name: str, last_id: int) -> None:
    statement = (
        "INSERT INTO readers VALUES (?, ?) "
        "ON CONFLICT (player) DO UPDATE SET read_to = max(read_to, excluded.read_to)"
    )
    _change(paper, lambda connection: connection.execute(statement, [player_key(name), last_id]))


def unread_count(home: Home, name: str) -> int:
    """Any Home in the folder will do. A failure is only logged, and counts as none."""

    def count(connection: "Connection") -> int:
        statement = "SELECT count(*) FROM stories WHERE id > ?"
        return int(connection.execute(statement, [_read_to(connection, name)]).fetchone()[0])

    try:
        return PAPER.transact(paper_home(home), count) if exists(home) else 0
    except Exception as error:
        log_failure(home, "read", error)
        return 0


def log_failure(home: Home, verb: str, error: Exception) -> None:
    why = str(error) if isinstance(error, SetupError) else repr(error)
    home.log_error(f"can't {verb} the paper: {why}")


def prune(paper: Home) -> int:
    """Returns how many issues went."""
    if not exists(paper):
        return 0
    return PAPER.transact(paper, lambda connection: _prune(connection, paper.today()))


def strike(paper: Home, story_id: int) -> bool:
    """Returns whether it was there."""

    def work(connection: "Connection") -> bool:
        return bool(connection.execute("DELETE FROM stories WHERE id = ?", [story_id]).rowcount)

    return exists(paper) and PAPER.transact(paper, work)


def replace_good_copy(paper: Home) -> None:
    """After a change by the sysop, or a repair would bring back what they took out."""
    with paper.locked(), suppress(Damaged):
        if data := PAPER.read_sound(paper, PAPER.name):
            write_good_copy(paper, PAPER.name, data)


def rename(paper: Home, old: str, new: str) -> None:
    def work(connection: "Connection") -> None:
        for article in _naming(connection, old):
            names = {
                key: new if player_key(name) == player_key(old) else name
                for key, name in article.story.names.items()
            }
            statement = "UPDATE stories SET names = ? WHERE id = ?"
            connection.execute(statement, [json.dumps(names), article.id])
        statement = "UPDATE OR REPLACE readers SET player = ? WHERE player = ?"
        connection.execute(statement, [player_key(new), player_key(old)])

    _change(paper, work)


def remove(paper: Home, name: str, door: str = "") -> None:
    """Every story that names them, or only those that one door posted."""

    def work(connection: "Connection") -> None:
        for article in _naming(connection, name):
            if door.lower() in ("", article.door):
                connection.execute("DELETE FROM stories WHERE id = ?", [article.id])
        if not door:
            connection.execute("DELETE FROM readers WHERE player = ?", [player_key(name)])

    _change(paper, work)


def _change(paper: Home, work: "Callable[[Connection], object]") -> None:
    """Only a story starts a paper."""
    if exists(paper):
        PAPER.transact(paper, work)


def _read_to(connection: "Connection", name: str) -> int:
    statement = "SELECT read_to FROM readers WHERE player = ?"
    row = connection.execute(statement, [player_key(name)]).fetchone()
    if row and not isinstance(row[0], int):
        raise Damaged(_GARBLED_PLACE)
    return int(row[0]) if row else 0


def _naming(connection: "Connection", name: str) -> list[Article]:
    return [
        article
        for article in _articles(connection, MOST_ISSUES)
        if player_key(name) in map(player_key, article.story.names.values())
    ]


def _articles(connection: "Connection", issues: int) -> list[Article]:
    latest = "SELECT DISTINCT issue FROM stories ORDER BY issue DESC LIMIT ?"
    rows = connection.execute(f"{_ARTICLES} WHERE issue IN ({latest}) ORDER BY id DESC", [issues])
    try:
        return [_parsed(row) for row in rows]
    except (ValueError, TypeError, AttributeError):
        raise Damaged("a story in it is garbled") from None


def _parsed(row: Sequence[Any]) -> Article:
    story_id, issue, day, door, section, headline, body, names, weight = row
    if not (isinstance(door, str) and isinstance(section, str)):
        raise TypeError(door, section)
    story = checked(Story(headline, body, json.loads(names), weight))
    return Article(story_id, issue, date.fromisoformat(day), door, section, story)


def _issues(connection: "Connection") -> list[tuple[int, date]]:
    """Newest first."""
    rows = connection.execute("SELECT number, day FROM issues ORDER BY number DESC")
    try:
        return [(number, date.fromisoformat(day)) for number, day in rows]
    except (ValueError, TypeError):
        raise Damaged("an issue's date is garbled") from None


def _prune(connection: "Connection", today: date) -> int:
    # An issue that was dated by a clock that was ahead would otherwise keep its date for years.
    connection.execute("UPDATE issues SET day = :today WHERE day > :today", {"today": str(today)})
    old = [
        [number]
        for newer, (number, day) in enumerate(_issues(connection))
        if newer >= MOST_ISSUES or (newer >= FEWEST_ISSUES and day < today - KEPT_FOR)
    ]
    connection.executemany("DELETE FROM issues WHERE number = ?", old)
    return len(old)
