"""A game and its members, from the day it is begun to the day its number is freed.

These are only values. A game is OPEN while people join it, and `lobby` has the rules for that. It
is then PLAYING and at last OVER, by the rules in `seasons`. Each rule returns a new Game.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from common import player_key
from empire.rules.europe import POWERS
from empire.rules.orders import Order
from empire.rules.position import Position, Refused, Season

_SHORTEST_SEASON = timedelta(hours=12)


class Skill(StrEnum):
    EASY = "easy"
    HARD = "hard"


class Stage(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    OVER = "over"


class Standing(StrEnum):
    ACTIVE = "active"
    ELIMINATED = "eliminated"
    RESIGNED = "resigned"
    ABANDONED = "abandoned"


class Ending(StrEnum):
    CONQUEST = "conquest"  # 18 centres
    LAST_EMPIRE = "last empire"
    LAST_YEAR = "last year"
    VOTE = "vote"
    DESERTED = "deserted"  # no person is left in it


class Mail(StrEnum):
    ALL = "all"
    PUBLIC = "public"
    NONE = "none"


class House(NamedTuple):
    """The sysop's rules."""

    most_games: int
    move_days: int
    judges_early: bool
    allows_computers: bool
    skill: Skill
    ranks_small_games: bool
    most_move_days: int
    allows_early_choice: bool
    allows_anonymity: bool
    allows_less_mail: bool
    most_pause_days: int
    clock_is_behind: bool = False


class Terms(NamedTuple):
    """What a game's founder has chosen. None follows the sysop's setting, even if that changes."""

    move_days: int | None = None
    judges_early: bool | None = None
    anonymous: bool = False
    mail: Mail = Mail.ALL


class Proposal(NamedTuple):
    """Of a draw, or of a pause."""

    power: str
    season: Season
    days: int = 0  # of a pause
    is_agreed: bool = False

    def has_lapsed_by(self, season: Season) -> bool:
        return season >= self.season._replace(year=self.season.year + 1)


class Attendance(NamedTuple):
    """In Springs and Falls."""

    seasons: int
    missed: int


class Member(NamedTuple):
    """A person who is in a game, or once was."""

    name: str
    power: str = ""  # until the deal
    standing: Standing = Standing.ACTIVE
    replacement: bool = False
    wants_computers: bool = False
    ready: bool = False
    votes_to_end: bool = False
    visited: bool = False  # since the last Spring or Fall was judged, or their part in it ended
    missed: int = 0  # Springs and Falls in a row
    points: int = 0  # won or lost in this game
    mail_read: int = 0  # the last letter seen
    wants_pause: bool = False
    seasons: int = 0  # Springs and Falls judged while they played
    missed_in_all: int = 0

    @property
    def active(self) -> bool:
        return self.standing is Standing.ACTIVE


class Game(NamedTuple):
    id: int  # never used again, as a number is
    number: int | None  # None for a practice game
    stage: Stage
    position: Position
    members: tuple[Member, ...]
    since: datetime  # when the present season, or wait, began
    deadline: datetime | None = None  # when it starts, is judged, or is forgotten
    computers: Skill | None = None  # of those that fill the seats nobody took
    ranked: bool = False
    ending: Ending | None = None
    terms: Terms = Terms()
    draw: Proposal | None = None
    pause: Proposal | None = None

    @property
    def hides_names(self) -> bool:
        return self.terms.anonymous and self.stage is not Stage.OVER

    @property
    def is_paused(self) -> bool:
        return self.pause is not None and self.pause.is_agreed

    @property
    def mail(self) -> Mail:
        """When it is over, the players may talk about it."""
        return Mail.ALL if self.stage is Stage.OVER else self.terms.mail

    def move_days(self, house: House) -> int:
        return self.terms.move_days or house.move_days

    def judges_early(self, house: House) -> bool:
        chosen = self.terms.judges_early
        return house.judges_early if chosen is None else chosen

    @property
    def is_practice(self) -> bool:
        return self.number is None

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.active]

    def member(self, name: str) -> Member | None:
        key = player_key(name)
        return next((member for member in self.members if player_key(member.name) == key), None)

    def on_record(self, name: str) -> Member:
        """As far as the rankings may know. Points lost as a power falls would name its player."""
        member = self.member(name)
        return member if member and not self.hides_names else Member(name)

    def is_active(self, name: str) -> bool:
        member = self.member(name)
        return self.stage is not Stage.OVER and member is not None and member.active

    def player(self, name: str) -> Member:
        """The caller as one who may act in this game, or Refused."""
        member = self.member(name)
        if self.stage is not Stage.PLAYING:
            raise Refused("This game is over." if self.ending else "This game has not begun.")
        if not member or not member.active:
            raise Refused("You are only watching this game.")
        return member

    def ruler(self, power: str) -> Member | None:
        """The last person to have held the power."""
        return next((member for member in reversed(self.members) if member.power == power), None)

    def is_neutral(self, power: str) -> bool:
        return not self.computers and not self.ruler(power)

    def is_vacant(self, power: str) -> bool:
        """Its player has gone, and it still has centres."""
        ruler = self.ruler(power)
        return bool(ruler and not ruler.active and self.position.centre_counts()[power])

    def computer_for(self, power: str, house: House) -> Skill | None:
        if not self.ruler(power):
            return self.computers
        if self.is_vacant(power) and house.allows_computers:
            return self.computers or house.skill
        return None

    def winner(self) -> str | None:
        if self.ending not in (Ending.CONQUEST, Ending.LAST_EMPIRE):
            return None
        return self.largest_power()

    def largest_power(self) -> str:
        counts = self.position.centre_counts()
        return max(self.survivors() or POWERS, key=lambda power: counts[power])

    def survivors(self) -> list[str]:
        counts = self.position.centre_counts()
        return [power for power in POWERS if counts[power] and not self.is_neutral(power)]

    def with_member(self, member: Member) -> "Game":
        """With that person's entry replaced, or added."""
        old = self.member(member.name)
        members = (member if other is old else other for other in self.members)
        return self._replace(members=tuple(members) if old else (*self.members, member))


class Desk(NamedTuple):
    """All that one caller may know of a game. It holds nobody else's orders."""

    game: Game
    member: Member | None
    orders: Sequence[Order]
    unread: int  # letters

    @property
    def power(self) -> str:
        """Empty unless the caller may give orders."""
        member = self.member
        return member.power if member and self.game.is_active(member.name) else ""

    @property
    def orders_missing(self) -> int:
        return self.game.position.orders_wanted(self.power) - len(self.orders) if self.power else 0

    @property
    def has_unseen_fate(self) -> bool:
        """The game has ended, or the caller's part in it has, since they last opened it."""
        if self.member is None or self.game.stage is Stage.OPEN:
            return False
        return not self.power and not self.member.visited


class Score(NamedTuple):
    name: str
    points: int

    def place_among(self, scores: Sequence["Score"]) -> int:
        """From 1. Equals share a place."""
        return 1 + sum(other.points > self.points for other in scores)


def midnight_after(moment: datetime, days: int = 1) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=days)


def deadline_after(moment: datetime, days: int) -> datetime:
    """The first of the days is never shorter than half a day."""
    return midnight_after(moment + _SHORTEST_SEASON - timedelta.resolution, days)
