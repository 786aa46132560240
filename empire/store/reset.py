"""Starting over."""

from common import Home
from empire.store.database import DATABASE
from empire.store.transaction import Transaction, in_transaction


def delete_everything(home: Home) -> str:
    """Returns the name of the backup."""
    with home.locked():
        _read_every_game(home)  # so that a damaged or half-saved file is mended first
        backup = home.keep_copy(DATABASE.name, "EMPIRE_D.OLD", letter="O")
        _empty(home)
        DATABASE.keep_good_copy(home)
    return backup


@in_transaction
def _read_every_game(transaction: Transaction) -> None:
    transaction.games_as_stored()


@in_transaction
def _empty(transaction: Transaction) -> None:
    transaction.run("DELETE FROM games")
    transaction.run("DELETE FROM scores")
