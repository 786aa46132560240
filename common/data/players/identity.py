"""Which player a caller is. Plain rules, with no file.

A name is the player, whatever its case and spacing. But a BBS may have two accounts whose names
reach us alike, such as Zero*Cool and ZeroCool once it has dropped the star. So each player keeps
what the BBS last said of their account, and a caller who is plainly another account gets a name
of their own, such as "ZeroCool (2)". Players are found by the name that they call as, and never by
that one, so it is no use to type it.

Another board's callers, and a class's pupils, are guests. All the guests from one place share an
id, and none of them is ever an account that lacks it.
"""

from collections.abc import Container, Sequence
from itertools import count
from typing import NamedTuple

from common.data.players import BOARD_ID
from common.dropfile import Caller
from common.dropfile.names import LONGEST_NAME, player_key

PUPIL_ID = "class:pupil"


class Account(NamedTuple):
    """What a BBS has said of one of its users. An empty string is what it has not said."""

    calls_as: str  # the key of their name
    spelling: str = ""  # that name, with only its case folded
    number: str = ""  # the drop file's
    user_id: str = ""  # from --user-id
    key: str = ""  # BBSDEV.DRP's

    @classmethod
    def of(cls, caller: Caller) -> "Account":
        number = "" if caller.user_number is None else str(caller.user_number)
        # Without a number a spelling proves nothing, and must not replace one that does.
        spelling = (caller.spelling or caller.name).casefold() if number else ""
        return cls(player_key(caller.name), spelling, number, caller.user_id, caller.user_key)

    @property
    def guest_id(self) -> str:
        """Empty for a local account."""
        return self.user_id if self.user_id.startswith((BOARD_ID, PUPIL_ID)) else ""

    @property
    def board(self) -> str:
        """The tag of the other board that they call from, if they do."""
        return self.user_id.removeprefix(BOARD_ID) if self.user_id.startswith(BOARD_ID) else ""

    @property
    def own_id(self) -> str:
        """A guest has none, since theirs is shared."""
        return "" if self.guest_id else self.user_id

    def is_other_than(self, other: "Account") -> bool:
        """Of two that call as one name."""
        if self.guest_id != other.guest_id:
            return True
        for ours, theirs in ((self.key, other.key), (self.user_id, other.user_id)):
            if ours and theirs:
                return ours != theirs
        return _differ(self.spelling, other.spelling) and _differ(self.number, other.number)

    def updated_by(self, newer: "Account") -> "Account":
        return Account(*(new or old for old, new in zip(self, newer, strict=True)))


class Player(NamedTuple):
    name: str  # as games know them
    account: Account
    since: str = ""  # the day that they were enrolled by calling
    banned: bool = False
    played: tuple[tuple[str, str], ...] = ()  # each game, and the day that it was last entered
    terminal: str = ""  # what they have said of it, in the call's own words

    @property
    def is_marked(self) -> bool:
        """Whether their name is not the one that they call as."""
        return player_key(self.name) != self.account.calls_as


def player_for(account: Account, players: Sequence[Player]) -> Player | None:
    players = [player for player in players if player.account.guest_id == account.guest_id]
    for player in players:
        if account.key and player.account.key == account.key:
            return player
        # The sysop has renamed a marked player, and now the BBS has too.
        has_id = account.own_id and player.account.user_id == account.user_id
        if has_id and player_key(player.name) == account.calls_as:
            return player
    possible = [
        player
        for player in players
        if player.account.calls_as == account.calls_as and not player.account.is_other_than(account)
    ]
    return max(possible, key=lambda player: _likeness(player, account), default=None)


def free_name(name: str, taken: Container[str]) -> str:
    """`taken` are keys."""
    marks = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(mark)].rstrip() + mark for mark in marks)
    return next(each for each in names if player_key(each) not in taken)


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _likeness(player: Player, account: Account) -> tuple[bool, ...]:
    known = player.account
    pairs = [
        (known.user_id, account.user_id),
        (known.spelling, account.spelling),
        (known.number, account.number),
    ]
    return *(bool(ours) and ours == theirs for ours, theirs in pairs), not player.is_marked


def removed(players: Sequence[Player], name: str, only: str = "") -> list[Player]:
    """From one game, or from all. A ban outlasts it."""
    gone = named(players, name)
    if not gone or not (only or gone.banned):
        return [player for player in players if player is not gone]
    played = tuple((game, day) for game, day in gone.played if only and game != only)
    return [gone._replace(played=played) if player is gone else player for player in players]


def named(players: Sequence[Player], name: str) -> Player | None:
    return next((each for each in players if player_key(each.name) == player_key(name)), None)


def renamed(players: Sequence[Player], old_name: str, new_name: str) -> list[Player]:
    """Whoever has the new name already is dropped, and their account gets the old player."""
    old = named(players, old_name)
    if not old:
        return list(players)
    new = old._replace(name=new_name)
    newcomer = named(players, new_name)
    if newcomer and newcomer is not old:
        new = new._replace(account=_heir(old, newcomer), banned=old.banned or newcomer.banned)
    elif not old.is_marked:  # A marked name may only be being tidied, with no change on the BBS.
        new = new._replace(account=old.account._replace(calls_as=player_key(new_name), spelling=""))
    return [new if each is old else each for each in players if each is old or each is not newcomer]


def restored(
    then: Sequence[Player], now: Sequence[Player], left_alone: Container[str]
) -> list[Player]:
    """An old roster, with the accounts that have since played games which are `left_alone`.

    To forget those would give their games to whoever next came with the name.
    """
    newer = {player_key(player.name): player for player in now}
    players = []
    for player in then:
        today = newer.pop(player_key(player.name), player)
        is_same = player.account.calls_as == today.account.calls_as
        if is_same and not player.account.is_other_than(today.account):
            player = player._replace(account=player.account.updated_by(today.account))
        players.append(player)
    for player in newer.values():
        if played := tuple((game, day) for game, day in player.played if game in left_alone):
            players.append(player._replace(played=played))
    return players


def _heir(old: Player, newcomer: Player) -> Account:
    ours, theirs = old.account, newcomer.account
    if ours.calls_as == theirs.calls_as:  # Of two accounts with one name, the old one is meant.
        return ours
    if ours.guest_id or theirs.guest_id:
        return ours._replace(calls_as=theirs.calls_as, spelling="")
    if newcomer.is_marked or not ours.is_other_than(theirs):
        return ours._replace(spelling="").updated_by(theirs)
    # The caller's second account, or a stranger who has left. Whichever calls next will do.
    return Account(theirs.calls_as)
