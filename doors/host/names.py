"""Which names a newcomer may take."""

import re
from contextlib import suppress

from disarm import skeleton_key

from common import Home
from common.data.kit_settings import RESERVED_NAMES
from common.door.homes import home_beside
from common.dropfile.read import unpadded
from doors.games import loadable
from doors.players.census import Census, take_census

SIGN_UP_NAME = "new"  # over SSH
_OFFICIAL = (
    "sysop", "the sysop", "cosysop", "admin", "administrator", "root", "moderator", "operator",
    "system", "porchlight", "teacher", "computer", SIGN_UP_NAME,
)  # fmt: skip
_TAGGED = r"\[[^\]]+\]"  # as another board's callers are
_MARKED = r"\([\dlo]+\)$"  # as the roster marks a second account. In a shape 1 is l, and 0 is o.


def settled(name: str) -> str:
    """As every door will take it. One drops a last name of "NLN" or ".", so "Al ." would be Al."""
    while name != unpadded(name):
        name = unpadded(name)
    return name


def objection_to(name: str, home: Home) -> str:
    """Why nobody may sign up under it, in words for the caller. Empty if they may."""
    if objection := objection_to_spelling(name):
        return objection
    census = take_census(home)
    if census.is_taken(name):
        return "A player here has that name. Choose another, or ask the sysop."
    bare = _bare_shapes(name)
    if any(bare & _bare_shapes(each) for each in _reserved(census, home)):
        return "That name is reserved. Choose another."
    for player, _ in census.people.values():
        if look_alike(name, player.name) or look_alike(name, player.account.calls_as):
            return "That looks too like the name of a player here. Choose another."
    return ""


def objection_to_spelling(name: str) -> str:
    """Those objections that hold whoever else plays here."""
    shape = _shape(name)
    if not any(char.isalnum() for char in shape):
        return "A name needs a letter or a digit."
    if re.match(_TAGGED, shape):
        return "Names that begin with a [TAG] are for other boards' callers."
    if re.search(_MARKED, shape):
        return "A name can't end with a number in brackets."
    return ""


def look_alike(one: str, other: str) -> bool:
    return bool(_shapes(one) & _shapes(other))


def is_official(name: str) -> bool:
    """Whether it looks like Sysop, Teacher or the like."""
    return any(_bare_shapes(name) & _bare_shapes(each) for each in _OFFICIAL)


def _reserved(census: Census, home: Home) -> list[str]:
    names = [*_OFFICIAL, *home.settings[RESERVED_NAMES].split(",")]
    for door in loadable(census.games):
        if door.players:
            with suppress(Exception):  # That game's trouble shows when it is played.
                names += door.players(home_beside(home, door)).reserved()
    return names


def _bare_shapes(name: str) -> set[str]:
    """-=Sysop=- and Sys Op claim as much as Sysop does."""
    return {"".join(filter(str.isalnum, shape)) for shape in _shapes(name)}


def _shapes(name: str) -> set[str]:
    """Case doesn't count in a name, but it decides whether an I looks like an l."""
    return {_shape(name), _shape(name.casefold())}


def _shape(name: str) -> str:
    """Equal for names that look alike, by Unicode's confusables. The library omits rn for m."""
    return skeleton_key(name, digit_policy="tr39").replace("rn", "m")
