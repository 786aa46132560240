"""What a piece, or a whole list, asks for: orders, a cancellation or a waiver."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from empire.rules import legal
from empire.rules.europe import ARMY, NAMES, SEAS
from empire.rules.givers import giver_at
from empire.rules.orders import BUILD, DISBAND, HOLD, Order, order_for
from empire.rules.position import Part, Position, Refused
from empire.rules.typed import grammar, names
from empire.rules.typed import vocabulary as v
from empire.rules.typed.grammar import Clause
from empire.rules.typed.lists import ListReader, Piece
from empire.rules.typed.scanner import Token, shape_of
from empire.rules.typed.settling import Ask, described, settle

LONGEST_TEXT = 10_000  # characters
MOST_PIECES = 200
REST_IN_DOUBT = "Something before it was refused, so it isn't clear which units hold."
_QUOTED = 60  # characters of a text that is too long
_LONGEST_REASON = 79


class Cancel(NamedTuple):
    province: str


class Waive(NamedTuple):
    power: str


class HoldAll(NamedTuple):
    power: str
    spares_ordered: bool  # as in "the rest hold"


Wish = Order | Cancel | Waive | HoldAll | str  # A string is a province that was only named.


class Reading(NamedTuple):
    orders: list[Order]
    unread: list[tuple[str, str]]  # each piece of text that couldn't be read, and the reason


def read_text(position: Position, power: str, text: str) -> Reading:
    """A power's legal orders, from a list as a player would paste it. Nobody is asked anything."""
    if len(text) > LONGEST_TEXT:
        return _too_long(text, f"{LONGEST_TEXT:,} characters")
    reader = ListReader(position.season)
    pieces: list[Piece] = []
    for line in text.splitlines():
        for piece in reader.pieces(line):
            del pieces[len(pieces) - piece.takes_back :]
            pieces.append(piece)
        if len(pieces) > MOST_PIECES:
            return _too_long(text, f"{MOST_PIECES} orders")
    orders: list[Order] = []
    unread: list[tuple[str, str]] = []
    is_rest_held = False
    for piece in pieces:
        try:
            wish = read_piece(position, power, piece, refuse_to_choose)
            if isinstance(wish, str):
                raise Refused(f"What should be done in {NAMES[wish]}?")
            if isinstance(wish, HoldAll) and unread:
                raise Refused(REST_IN_DOUBT)
        except Refused as refusal:
            unread.append((piece.text, str(refusal)))
            continue
        if isinstance(wish, Cancel):
            orders = [order for order in orders if order.province != wish.province]
        elif isinstance(wish, Order):
            orders.append(wish)
        elif isinstance(wish, HoldAll):
            is_rest_held = True
    if is_rest_held:
        orders += holds(position, power, orders)
    return Reading(orders, unread)


def holds(position: Position, power: str, spared: Sequence[Order]) -> list[Order]:
    """For each of the power's units that has none of these orders."""
    ordered = {order.province for order in spared}
    idle = (at for at in legal.posts(position, power) if at not in ordered)
    return [order_for(position.units[at], HOLD) for at in idle]


def _too_long(text: str, limit: str) -> Reading:
    return Reading([], [(f"{text[:_QUOTED]}...", f"A list may have at most {limit}.")])


def refuse_to_choose(name: str, provinces: Sequence[str]) -> str:
    reason = f"'{name}' could be {' or '.join(NAMES[at] for at in provinces)}."
    if len(reason) > _LONGEST_REASON:
        reason = f"'{name}' could be {', '.join(at.title() for at in provinces)}."
    raise Refused(reason)


def read_piece(
    position: Position,
    power: str,
    piece: Piece,
    ask: Ask,
    *,
    numbered: Sequence[str] = (),
    may_imply: bool = True,
) -> Wish:
    """An order is legal for `power`, or if that is empty for whoever can give it.

    `numbered` are the provinces that 1, 2 and so on stand for. At Christmas Eve a unit that is only
    named is built or disbanded, if `may_imply`.
    """
    if piece.fault:
        _check_owner(piece.power or power, power)
        raise Refused(piece.fault)
    draft = None
    holding = grammar.holding_units(piece.tokens)
    if not holding and not grammar.is_waiver(piece.tokens):
        tokens = [_unit_numbered(token, numbered) for token in piece.tokens]
        if position.season.has_retreats:
            tokens = _as_retreat(position, piece.power or power, tokens)
        draft = grammar.parse(tokens)
        if not draft:
            raise grammar.explain(piece.tokens)
    first = piece.tokens[0]
    nation = first.meanings[0] if first.symbol == v.NATION else ""
    owner = (draft.unit.nation if draft else nation) or piece.power or power
    _check_owner(owner, power)
    if holding and not position.season.has_moves:
        raise Refused("Units hold only in Spring and Fall.")
    if holding:
        return HoldAll(owner, spares_ordered=holding == v.OTHER_UNITS)
    if not draft:
        return _waive(position, owner)
    unit = draft.unit
    is_winter = position.season.part is Part.CHRISTMAS
    is_implied = is_winter and may_imply and not {v.NUMBER, v.RESULT} & set(shape_of(piece.tokens))
    if unit.verb == grammar.NO_VERB and piece.verb and is_implied:
        unit = unit._replace(verb=piece.verb)
    if unit.verb == v.CANCEL:
        return Cancel(_post(position, owner, unit, ask))
    if unit.verb == v.RETREAT_OR_REMOVE:
        if not is_winter:
            raise Refused("A retreat says where to, as in bur-gas. Or type: disband bur.")
        unit = unit._replace(verb=DISBAND)
    if unit.verb == grammar.NO_VERB:
        at = _post(position, owner, unit, ask)
        if not is_implied:
            return at
        verb = DISBAND if at in position.units and giver_at(position, at) else BUILD
        unit = unit._replace(verb=verb, who=unit.who._replace(meanings=(at,)))
    order = settle(position, owner, draft._replace(unit=unit), ask)
    if order.place in SEAS and _holds_only_armies(position, piece.route_from):
        raise Refused("That may be the rest of a route. A convoy reads: lon-nwy, nth c lon-nwy.")
    return order


def _holds_only_armies(position: Position, provinces: Sequence[str]) -> bool:
    return {position.units[at].kind for at in provinces if at in position.units} == {ARMY}


def _check_owner(owner: str, power: str) -> None:
    if power and owner != power:
        raise Refused(f"That is given as {owner.title()}'s order, and not {power.title()}'s.")


def _as_retreat(position: Position, power: str, tokens: list[Token]) -> list[Token]:
    """A retreat may say that its unit is dislodged, or leave the unit out if there is only one."""
    shape = shape_of(tokens)
    found = re.match("[AFUN]*P(!)[-MRD]", shape)
    if found and "dislodged" in tokens[found.start(1)].text:
        return [*tokens[: found.start(1)], *tokens[found.end(1) :]]
    if not re.fullmatch("[MR]-P", shape):
        return tokens
    posts = legal.posts(position, power) if power else list(position.dislodged)
    if len(posts) != 1:
        raise Refused("Which unit? A retreat reads: bur-gas.")
    return [Token(v.PLACE, posts[0].lower(), 0, 0, (posts[0],)), *tokens]


def _unit_numbered(token: Token, numbered: Sequence[str]) -> Token:
    if token.symbol != v.NUMBER:
        return token
    if not numbered:
        raise Refused(f"'{token.text[:16]}' has no place in an order.")
    if len(token.text) > 2 or not 1 <= int(token.text) <= len(numbered):
        raise Refused(f"The numbers run from 1 to {len(numbered)}.")
    return token._replace(symbol=v.PLACE, meanings=(numbered[int(token.text) - 1],))


def _waive(position: Position, power: str) -> Waive:
    if position.season.part is not Part.CHRISTMAS:
        raise Refused("Only a build can be waived, at Christmas Eve.")
    if power and position.builds(power) < 0:
        raise Refused(f"{power.title()} must disband, and has no build to waive.")
    return Waive(power)


def _post(position: Position, power: str, unit: Clause, ask: Ask) -> str:
    """The province that a name alone means: if it can be, one in which an order can be given."""
    name = unit.who
    givers = ((at, giver_at(position, at)) for at in name.meanings)
    posts = [at for at, giver in givers if giver and power in ("", giver)]
    found = described(position, unit, posts, is_acting=True) or posts or name.meanings
    if len(found) == 1 or (names.is_whole(name.text) and not posts):
        return found[0]
    return ask(name.text, found)
