"""DOORS.BRD: the boards that may call, each with a hash of its secret."""

import hashlib
import hmac
import re
from datetime import date
from typing import NamedTuple

from common import Home, RecordFile, SetupError, shorten
from doors.boards.header import TAG
from doors.host.addresses import Addresses, read_address, read_addresses, written
from doors.host.private import keep_private, new_secret

_MOST_BOARDS = 1000
_SECRET_LENGTH = 16  # 79 bits. Nobody can guess so many, so the hash need not be slow or salted.
_WIDEST_RANGE = {4: 24, 6: 64}  # the shortest prefix, by the version of IP


class Board(NamedTuple):
    tag: str
    digest: bytes
    addresses: str  # that need no secret; empty if there are none
    added: date

    def has_secret(self, secret: bytes) -> bool:
        return hmac.compare_digest(self.digest, _digest(secret))

    def trusts(self, address: str) -> bool:
        return bool(self.addresses) and read_address(address) in read_addresses(self.addresses)


BOARDS = RecordFile("DOORS.BRD", b"DRBD", Board, "name b32 name day")


def read_tag(text: str) -> str:
    tag = text.removeprefix("[").removesuffix("]")
    if not re.fullmatch(TAG, tag):
        raise SetupError(
            f"'{shorten(text, 40)}' can't be a tag. Give 1 to 6 letters and digits, such as ABC."
        )
    return tag.upper()


def all_boards(home: Home) -> list[Board]:
    return BOARDS.read(home) if home.path(BOARDS.name).exists() else []


def add(home: Home, tag: str, addresses: Addresses | None, *, replace: bool) -> str:
    """Returns its secret, which is kept nowhere."""
    secret = new_secret(_SECRET_LENGTH)
    board = Board(
        tag, _digest(secret.encode()), written(addresses) if addresses else "", home.today()
    )
    with home.locked():
        with BOARDS.change(home) as boards:
            if replace:
                boards.remove(_named(boards, tag))
            _check_room(boards, tag)
            if addresses:
                _check_addresses(boards, addresses)
            boards[:] = sorted([*boards, board])
        keep_private(BOARDS, home)
    return secret


def remove(home: Home, tag: str) -> None:
    _named(all_boards(home), tag)  # In the wrong folder, not even a lock is to be made.
    with BOARDS.change(home) as boards:
        boards.remove(_named(boards, tag))


def _named(boards: list[Board], tag: str) -> Board:
    for board in boards:
        if board.tag == tag:
            return board
    raise SetupError(f"there is no board {tag}. 'doors boards list' shows them; check --data.")


def _check_room(boards: list[Board], tag: str) -> None:
    if any(board.tag == tag for board in boards):
        raise SetupError(
            f"there is a board {tag} already. Choose another tag, or add --replace to give that "
            "board a new secret."
        )
    if len(boards) >= _MOST_BOARDS:
        raise SetupError(f"there are {_MOST_BOARDS:,} boards already. Remove one.")


def _check_addresses(boards: list[Board], addresses: Addresses) -> None:
    widest = _WIDEST_RANGE[addresses.version]
    if addresses.prefixlen < widest:
        raise SetupError(
            f"anyone in {written(addresses)} could call as this board. Give its own address, or a "
            f"range no wider than /{widest}."
        )
    for board in boards:
        if board.addresses and read_addresses(board.addresses).overlaps(addresses):
            raise SetupError(
                f"{board.tag} is trusted at {board.addresses}, so each board could speak for the "
                "other. Leave --from out, and have this one send its secret."
            )


def _digest(secret: bytes) -> bytes:
    return hashlib.sha256(secret.strip().lower()).digest()
