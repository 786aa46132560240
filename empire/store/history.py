"""A game's judged seasons. Screens read them one at a time, since a long game has hundreds."""

from empire.rules.position import Part, Refused, Season, read_season
from empire.rules.seasons import Report
from empire.store import codec
from empire.store.transaction import Transaction, in_transaction


@in_transaction
def judged_seasons(transaction: Transaction, game_id: int) -> list[Season]:
    """From the first."""
    rows = transaction.run("SELECT season FROM reports WHERE game = ?", game_id)
    with codec.reading():
        return sorted(read_season(code) for (code,) in rows)


def all_reports(transaction: Transaction, game_id: int) -> list[Report]:
    rows = transaction.run("SELECT report FROM reports WHERE game = ? ORDER BY id", game_id)
    return [codec.load_report(text) for (text,) in rows]


@in_transaction
def report_of(transaction: Transaction, game_id: int, season: Season) -> Report:
    statement = "SELECT report FROM reports WHERE game = ? AND season = ?"
    if rows := transaction.run(statement, game_id, season.code):
        return codec.load_report(rows[0][0])
    raise Refused("That game is no more.")


@in_transaction
def latest_reports(transaction: Transaction, game_id: int) -> list[Report]:
    """The last Spring or Fall, and any retreats and builds since."""
    rows = transaction.run(
        "SELECT report FROM reports WHERE game = :game AND id >= "
        "(SELECT coalesce(max(id), 0) FROM reports WHERE game = :game AND season LIKE '%M') "
        "ORDER BY id",
        game=game_id,
    )
    return [codec.load_report(text) for (text,) in rows]


@in_transaction
def owners_each_spring(transaction: Transaction, game_id: int, until: int) -> list[dict[str, str]]:
    """Who held each centre, in every year up to and including `until`."""
    statement = "SELECT report FROM reports WHERE game = ? AND season LIKE 'S%M' AND season <= ?"
    rows = transaction.run(f"{statement} ORDER BY id", game_id, Season(until, Part.SPRING).code)
    return [codec.load_owners_before(text) for (text,) in rows]
