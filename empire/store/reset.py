"""Starting over."""

from common import Home
from empire.store.database import DATABASE
from empire.store.transaction import Transaction, in_transaction


def delete_everything(home: Home) -> str:
    """Returns the name of the backup."""
    with home.locked():
        backup = DATABASE.keep_copy(home, "EMPIRE_D.OLD")
        _empty(home)
        DATABASE.keep_good_copy(home)
    return backup


@in_transaction
def _empty(transaction: Transaction) -> None:
    transaction.run("DELETE FROM games")
    transaction.run("DELETE FROM scores")
