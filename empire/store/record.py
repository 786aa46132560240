"""A whole game, read at one moment."""

from empire.rules.record import Record
from empire.store import history, letters
from empire.store.transaction import Transaction, in_transaction


@in_transaction
def record_of(transaction: Transaction, number: int) -> Record | None:
    """It mends no date, and so saves nothing."""
    found = transaction.games_as_stored("number = ?", number)
    if not found:
        return None
    [game] = found
    reports = history.all_reports(transaction, game.id)
    return Record(game, transaction.house, reports, letters.public(transaction, game.id))
