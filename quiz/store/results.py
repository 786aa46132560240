"""The pupils' answers. Each function is one transaction, and only `keep` makes the file."""

import fnmatch
from collections.abc import Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING

from common import Damaged, Home, SetupError, player_key
from quiz.rules.results import Answer, SetQuestion
from quiz.store.database import DAMAGED_COPY, DATABASE, GOOD_COPY

if TYPE_CHECKING:
    from sqlite3 import Connection

_GARBLED = "an answer's time, pupil or question is garbled"
_OF_PUPIL = "pupil IN (SELECT id FROM pupils WHERE player = ?)"


def keep(home: Home, answers: Sequence[Answer]) -> None:
    """They are all one pupil's."""

    def add_all(connection: "Connection", name: str) -> None:
        pupil = _pupil_id(connection, name)
        for answer in answers:
            time = answer.when.isoformat(" ", "seconds")
            question = _question_id(connection, answer.question)
            connection.execute(
                "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                (time, pupil, question, answer.choice, answer.is_right, answer.is_repeat),
            )

    with home.owed_to(answers[0].pupil) as name:
        if name is not None:
            DATABASE.transact(home, lambda connection: add_all(connection, name))


def read(home: Home, since: datetime | None = None) -> list[Answer]:
    """Oldest first."""
    if not _exists(home):
        return []
    return DATABASE.transact(home, lambda connection: _answers_since(connection, since))


def count(home: Home, pupil: str | None) -> int:
    """One pupil's answers, or everyone's."""
    if not _exists(home):
        return 0
    condition, values = _whose(pupil)
    statement = f"SELECT count(*) FROM answers WHERE {condition}"
    [(found,)] = DATABASE.transact(
        home, lambda connection: [*connection.execute(statement, values)]
    )
    return int(found)


def last_days(home: Home) -> dict[str, date]:
    """Each pupil, with the day of their last answer."""

    def look(connection: "Connection") -> dict[str, date]:
        check_rows(connection)
        rows = connection.execute(
            "SELECT name, time FROM answers JOIN pupils ON pupils.id = pupil "
            "WHERE answers.id IN (SELECT max(id) FROM answers GROUP BY pupil)"
        )
        return {name: datetime.fromisoformat(time).date() for name, time in rows}

    return DATABASE.transact(home, look) if _exists(home) else {}


def rename(home: Home, old: str, new: str) -> None:
    """A pupil who has meanwhile played under the new name gets both lots of answers."""

    def change(connection: "Connection") -> None:
        old_key = player_key(old)
        if not connection.execute("SELECT 1 FROM pupils WHERE player = ?", [old_key]).fetchone():
            return
        pupil = _pupil_id(connection, new)
        connection.execute("UPDATE pupils SET name = ? WHERE id = ?", [new, pupil])
        connection.execute(f"UPDATE answers SET pupil = ? WHERE {_OF_PUPIL}", [pupil, old_key])
        connection.execute("DELETE FROM pupils WHERE player = ? AND id != ?", [old_key, pupil])

    if _exists(home):
        DATABASE.transact(home, change)


def delete(home: Home, pupil: str | None) -> int:
    """One pupil's answers, or everyone's. Returns how many there were."""
    if not _exists(home):
        return 0
    return DATABASE.transact(home, lambda connection: _delete(connection, pupil))


def clear(home: Home, pupil: str | None) -> int:
    """As `delete`, and from the good copy too. Don't hold the lock: the copy's comes first."""
    with home.locked():
        deleted = delete(home, pupil)
        copy = home.path(GOOD_COPY)
        try:
            copy.unlink(missing_ok=True)  # It must go even if there is no room for a new one.
        except OSError as error:
            raise SetupError(
                f"the results are cleared, but their copy can't be removed ({error.strerror}). "
                f"Delete {copy}."
            ) from None
    DATABASE.keep_good_copy(home)
    whose = "everyone's" if pupil is None else "one pupil's"  # The log gains no name by this.
    home.log(f"{whose} results were cleared")
    return deleted


def traces(home: Home) -> list[str]:
    """Where else a pupil may be found, once their results are cleared."""
    present = sorted(path.name.upper() for path in home.folder.iterdir())
    logs = fnmatch.filter(present, "*.LOG")
    older_logs = [log.replace(".LOG", ".OLD") for log in logs]
    places = {
        "names, and how each game went": [*logs, *older_logs],
        "the top tens, which the bulletins repeat": fnmatch.filter(present, "*.HIG"),
        "a damaged copy of the results": [DAMAGED_COPY],
        "the results as they were at each backup": ["BACKUPS"],
    }
    found = {holds: [name for name in names if name in present] for holds, names in places.items()}
    return [f"{', '.join(names)}: {holds}" for holds, names in found.items() if names]


def check_rows(connection: "Connection") -> None:
    """SQLite has no checksums, so a spoilt row shows only by making no sense."""
    if connection.execute(
        "SELECT 1 FROM answers WHERE datetime(time) IS NULL "
        "OR pupil NOT IN (SELECT id FROM pupils) OR question NOT IN (SELECT id FROM questions)"
    ).fetchone():
        raise Damaged(_GARBLED)
    _check_text(connection)


def _check_text(connection: "Connection") -> None:
    """One spoilt byte can turn a row's text into a number, or into nothing."""
    if connection.execute(
        "SELECT 1 FROM pupils WHERE typeof(name) != 'text' "
        "UNION ALL SELECT 1 FROM questions WHERE typeof(set_name) != 'text' "
        "OR typeof(text) != 'text' OR typeof(right_answer) != 'text' "
        "UNION ALL SELECT 1 FROM answers WHERE typeof(choice) != 'text'"
    ).fetchone():
        raise Damaged(_GARBLED)


def _exists(home: Home) -> bool:
    return home.path(DATABASE.name).exists()


def _whose(pupil: str | None) -> tuple[str, list[str]]:
    """A condition on answers, and its values."""
    return ("TRUE", []) if pupil is None else (_OF_PUPIL, [player_key(pupil)])


def _pupil_id(connection: "Connection", name: str) -> int:
    """The first spelling of a name is the one that stays."""
    key = player_key(name)
    connection.execute("INSERT OR IGNORE INTO pupils VALUES (NULL, ?, ?)", [key, name])
    [(pupil,)] = connection.execute("SELECT id FROM pupils WHERE player = ?", [key])
    return int(pupil)


def _question_id(connection: "Connection", question: SetQuestion) -> int:
    connection.execute("INSERT OR IGNORE INTO questions VALUES (NULL, ?, ?, ?)", question)
    [(found,)] = connection.execute(
        "SELECT id FROM questions WHERE set_name = ? AND text = ? AND right_answer = ?", question
    )
    return int(found)


def _answers_since(connection: "Connection", since: datetime | None) -> list[Answer]:
    _check_text(connection)
    pupils = dict(connection.execute("SELECT id, name FROM pupils"))
    questions = {
        row[0]: SetQuestion(*row[1:]) for row in connection.execute("SELECT * FROM questions")
    }
    rows = connection.execute(
        "SELECT * FROM answers WHERE :since IS NULL OR datetime(time) >= datetime(:since) "
        "ORDER BY id",
        {"since": since and since.isoformat(" ", "seconds")},
    )
    try:
        return [
            Answer(
                datetime.fromisoformat(time),
                pupils[pupil],
                questions[question],
                choice,
                bool(is_right),
                bool(is_repeat),
            )
            for _, time, pupil, question, choice, is_right, is_repeat in rows
        ]
    except (KeyError, TypeError, ValueError):
        raise Damaged(_GARBLED) from None


def _delete(connection: "Connection", pupil: str | None) -> int:
    connection.execute("PRAGMA secure_delete = ON")
    condition, values = _whose(pupil)
    deleted = connection.execute(f"DELETE FROM answers WHERE {condition}", values).rowcount
    connection.execute("DELETE FROM pupils WHERE id NOT IN (SELECT pupil FROM answers)")
    connection.execute("DELETE FROM questions WHERE id NOT IN (SELECT question FROM answers)")
    if deleted:
        for table in ("pupils", "questions", "answers"):
            _write_afresh(connection, table)
    return deleted


def _write_afresh(connection: "Connection", table: str) -> None:
    """Rows that were once moved leave scraps in pages still in use, which no DELETE wipes."""
    connection.execute(f"CREATE TABLE kept AS SELECT * FROM {table}")
    connection.execute(f"DELETE FROM {table}")
    connection.execute(f"INSERT INTO {table} SELECT * FROM kept")
    connection.execute("DROP TABLE kept")
