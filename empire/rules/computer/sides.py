"""Whom a power plays with and against, and so what each centre is worth to it.

A power plays for itself until another nears a win. It then joins a league of all who fear the same
leader. Membership is read from the board, so every computer finds the same league without a word.
"""

from typing import NamedTuple

from empire.rules.europe import CENTRES, NEIGHBOURS, POWERS
from empire.rules.position import Position, Unit
from empire.rules.seasons import WINNING_CENTRES

# A power fears a leader who has this many centres, and at least this many more than it has.
_ALARMS = ((14, 3), (16, 0))
# Before that it prefers the centres of one who is running away.
_RUNAWAY = (10, 3)
_RUNAWAYS_CENTRE = 1.3


class Side(NamedTuple):
    powers: tuple[str, ...]
    leader: str = ""  # whom a league is against

    def units(self, position: Position) -> dict[str, Unit]:
        return {at: u for at, u in sorted(position.units.items()) if u.power in self.powers}

    def centres(self, position: Position) -> list[str]:
        return sorted(at for at, owner in position.centres.items() if owner in self.powers)


def side_of(position: Position, power: str) -> Side:
    leader = _feared(position, power)
    if not leader:
        return Side((power,))
    living = {power, *position.centres.values(), *(unit.power for unit in position.units.values())}
    members = [each for each in POWERS if each in living and _feared(position, each) == leader]
    return Side(tuple(members), leader)


def runaway(position: Position, power: str) -> str:
    """The power that is well ahead of this one, if there is one."""
    return _ahead(position, power, *_RUNAWAY)


def stakes(position: Position, side: Side) -> dict[str, float]:
    """What it is worth to own each centre. Those worth nothing are left out."""
    if not side.leader:
        ahead = runaway(position, side.powers[0])
        return {
            at: _RUNAWAYS_CENTRE if position.centres.get(at) == ahead else 1.0
            for at in sorted(CENTRES)
        }
    # A league leaves alone whatever is neither its own nor the leader's, unless he may take it.
    owners = (side.leader, *side.powers)
    exposed = within_reach(position, side.leader)
    return {
        at: 1.0 for at in sorted(CENTRES) if position.centres.get(at) in owners or at in exposed
    }


def to_keep(position: Position, side: Side) -> frozenset[str]:
    """The centres that count for a side if left empty. For a league, any but the leader's do."""
    if not side.leader:
        return frozenset(side.centres(position))
    return frozenset(at for at in stakes(position, side) if position.centres.get(at) != side.leader)


def centres_needed(position: Position, side: Side) -> int:
    """To win, or for a league to be sure that the leader does not."""
    if not side.leader:
        return WINNING_CENTRES
    return len(stakes(position, side)) - WINNING_CENTRES + 1


def within_reach(position: Position, power: str) -> frozenset[str]:
    """The provinces in or beside which it has a unit."""
    posts = [at for at, unit in position.units.items() if unit.power == power]
    return frozenset(posts).union(*(NEIGHBOURS[at] for at in posts))


def _feared(position: Position, power: str) -> str:
    for centres, lead in _ALARMS:
        if leader := _ahead(position, power, centres, lead):
            return leader
    return ""


def _ahead(position: Position, power: str, centres: int, lead: int) -> str:
    counts = position.centre_counts()
    largest = max((each for each in POWERS if each != power), key=counts.__getitem__)
    return largest if counts[largest] >= max(centres, counts[power] + lead) else ""
