"""An order, and the standard notation in which it is stored and exchanged."""

import re
from functools import lru_cache
from typing import NamedTuple

from empire.rules.europe import PLACES
from empire.rules.position import Refused, Unit

HOLD = "H"
MOVE = "-"
SUPPORT = "S"
CONVOY = "C"
RETREAT = "R"
DISBAND = "D"
BUILD = "B"

_KNOWN = {place: place for place in ("", *PLACES)}  # so that orders share the map's strings
_PLACE = "([A-Z]{3}(?:/[NSE]C)?)"
_NOTATION = re.compile(
    rf"([AF]) {_PLACE} (?:([HDB])|([-R]) {_PLACE}( VIA)?|([SC]) ([AF]) {_PLACE}(?: - {_PLACE})?)"
)


class Order(NamedTuple):
    kind: str
    place: str
    verb: str
    target: str = ""  # where the unit goes, or where the one that it aids goes
    aided_kind: str = ""
    aided: str = ""  # the place of the unit that it supports or convoys
    by_sea: bool = False  # an army that could march asks for a convoy

    def __str__(self) -> str:
        text = f"{self.kind} {self.place} {self.verb}"
        if self.aided:
            text += f" {self.aided_kind} {self.aided}{' -' if self.target else ''}"
        return f"{text} {self.target}{' VIA' if self.by_sea else ''}" if self.target else text

    @property
    def province(self) -> str:
        return self.place[:3]


def order_for(unit: Unit, verb: str, target: str = "", aided: Unit | None = None) -> Order:
    if aided:
        return Order(unit.kind, unit.place, verb, target, aided.kind, aided.place)
    return Order(unit.kind, unit.place, verb, target)


@lru_cache(maxsize=4096)
def read_order(text: str) -> Order:
    """The reverse of `str`. What people type is read in `typed`."""
    found = _NOTATION.fullmatch(text) or _NOTATION.fullmatch(_tidied(text))
    if not found:
        raise Refused("It is not in the notation: A PAR - BUR, A MUN S A RUH - BUR, F BRE H.")
    kind, place, alone, going, target, via, aiding, aided_kind, aided, goal = found.groups("")
    try:
        place = _KNOWN[place]
        aided = _KNOWN[aided]
        target = _KNOWN[target or goal]
    except KeyError as unknown:
        raise Refused(f"There is no place called {unknown.args[0]}.") from None
    return Order(kind, place, alone or going or aiding, target, aided_kind, aided, bool(via))


def _tidied(text: str) -> str:
    return " ".join(text.upper().replace("-", " - ").split())
